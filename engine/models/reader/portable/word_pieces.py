"""BERT's word pieces, where the compiled `tokenizers` cannot run. A test holds the two to the same ids and places."""

import re
import string
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from entityscope.engine.errors import InputError

_NORMALIZER = {
    "type": "BertNormalizer",
    "clean_text": True,
    "handle_chinese_chars": True,
    "strip_accents": None,
    "lowercase": True,
}
_CHINESE = re.compile(
    "[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
    "\U00020000-\U0002a6df\U0002a700-\U0002b81f\U0002b920-\U0002ceaf\U0002f800-\U0002fa1f]"
)

Letter = tuple[str, int]
"""As the vocabulary spells it, and where the character that it came from ends in the text."""


@dataclass(frozen=True)
class WordPieces:
    ids: Mapping[str, int]
    unknown: int
    longest_word: int
    special: tuple[str, ...]
    """Such as `[MASK]`, which is one piece wherever it stands."""

    @classmethod
    def described_by(cls, tokenizer: Mapping[str, Any]) -> Self:
        """From the JSON that `tokenizers` reads."""
        model = tokenizer["model"]
        kind = model["type"], tokenizer["normalizer"], tokenizer["pre_tokenizer"]
        if kind != ("WordPiece", _NORMALIZER, {"type": "BertPreTokenizer"}):
            raise InputError("only an encoder with the word pieces of an uncased BERT can run in a browser")
        special = tuple(token["content"] for token in tokenizer["added_tokens"])
        return cls(model["vocab"], model["vocab"][model["unk_token"]], model["max_input_chars_per_word"], special)

    def split(self, text: str) -> tuple[list[int], list[int]]:
        """The pieces' ids, and the character at which each ends."""
        pieces: list[tuple[int, int]] = []
        start = 0
        for special in re.finditer("|".join([*map(re.escape, self.special), r"\Z"]), text):
            for word in _words(text, start, special.start()):
                pieces += self._pieces(word)
            if special[0]:
                pieces.append((self.ids[special[0]], special.end()))
            start = special.end()
        return [piece for piece, _ in pieces], [end for _, end in pieces]

    def _pieces(self, word: list[Letter]) -> list[tuple[int, int]]:
        """The longest piece that fits, again and again. A word that cannot be spelled so is unknown as a whole."""
        spelled, unknown = "".join(letter for letter, _ in word), [(self.unknown, word[-1][1])]
        if len(word) > self.longest_word:
            return unknown
        pieces, start = [], 0
        while start < len(word):
            mark = "##" if start else ""
            end = next((end for end in range(len(word), start, -1) if mark + spelled[start:end] in self.ids), None)
            if end is None:
                return unknown
            pieces.append((self.ids[mark + spelled[start:end]], word[end - 1][1]))
            start = end
        return pieces


def _words(text: str, start: int, end: int) -> Iterator[list[Letter]]:
    word: list[Letter] = []
    for place in range(start, end):
        for letter in _normalised(text[place]):
            if letter != " ":
                word.append((letter, place + 1))
            elif word:
                yield word
                word = []
    if word:
        yield word


@cache
def _normalised(character: str) -> str:
    """In lower case and without accents. A mark or a Chinese character is a word, and so gets a space on each side."""
    if character in "\t\n\r" or unicodedata.category(character).startswith("Z"):
        return " "
    if character == "\ufffd" or unicodedata.category(character) in ("Cc", "Cf", "Co"):
        return ""
    bare = "".join(part for part in unicodedata.normalize("NFD", character) if unicodedata.category(part) != "Mn")
    if _CHINESE.match(character):
        return f" {bare} "
    return "".join(f" {letter} " if _is_a_mark(letter) else letter for letter in bare.lower())


def _is_a_mark(letter: str) -> bool:
    return letter in string.punctuation or unicodedata.category(letter).startswith("P")
