"""CoNLL-U with CorefUD's `Entity=` marks, the format of GUM and of the CRAC shared tasks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

import conllu
from conllu.exceptions import ParseException

from entityscope.engine.dialogue.formats.annotated.chains import Brackets, Document, Sentence, bracket_marks, split_key
from entityscope.engine.errors import InputError

_FIELDS = ("id", "form", "3", "4", "5", "6", "7", "8", "9", "misc")
"""The columns that are only numbered are not needed, so the library leaves them unparsed."""
_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_PART = re.compile(r"\[(\d+)/\d+\]$")
"""A mention with a gap in it comes in parts: e7[1/2] and e7[2/2]."""
_NO_CHAIN = "unknown"
"""Our own id for a mention whose referent is not given."""
_LINKED, _UNLINKED = "Entity", "Unlinked"
"""Those mentions have an attribute of their own, or other programs would take them all for one entity."""
_ROW = re.compile(r"1\t(?:[^\t]+\t){8}[^\t]+")


class _Reader:
    """Takes a file sentence by sentence."""

    def __init__(self) -> None:
        self.documents: list[Document] = []
        self.attributes = ["eid", "etype"]
        self.brackets = Brackets()
        self.length = 0

    def sentence(self, sentence: conllu.TokenList) -> None:
        notes = sentence.metadata
        if "newdoc id" in notes or "newdoc" in notes or not self.documents:
            self.brackets.check_closed()
            key = notes.get("newdoc id") or f"document{len(self.documents) + 1}"
            self.documents.append(Document(*split_key(key)))
            self.brackets, self.length = Brackets(), 0
        if notes.get("global.Entity"):
            self.attributes = notes["global.Entity"].split("-")
        for token in sentence:
            if len(token) != len(_FIELDS) or token["id"] is None or not token["form"].strip():
                raise InputError(f"a CoNLL-U row has {len(_FIELDS)} columns between tabs, and the first is its number")
            start = self.length
            self.length += isinstance(token["id"], int)
            for attribute in (_LINKED, _UNLINKED):
                self._mark((token["misc"] or {}).get(attribute) or "", start)
        words = tuple(token["form"] for token in sentence if isinstance(token["id"], int))
        self.documents[-1].sentences.append(Sentence(notes.get("speaker") or "", words, tuple(_written(sentence))))

    def _mark(self, marks: str, start: int) -> None:
        for begun, ends_too, ended in _BRACKET.findall(marks):
            values = (begun or ended).split("-")
            named = dict(zip(self.attributes, values, strict=False))
            chain = named.get("eid") or named.get("GRP") or values[0]  # Older GUM puts the type first.
            if begun:
                self.brackets.begin(chain, start, named.get("etype", ""))
            if ends_too or ended:
                self._end(chain)

    def _end(self, chain: str) -> None:
        """A mention in parts is kept as its first. One with no word of its own, a dropped pronoun, is left out."""
        span, part = self.brackets.end(chain, self.length), _PART.search(chain)
        if span.start < span.end and (part is None or part[1] == "1"):
            whole = _PART.sub("", chain)
            self.documents[-1].spans.append(replace(span, chain="" if whole == _NO_CHAIN else whole))


def _written(sentence: conllu.TokenList) -> Iterator[str]:
    """Each word with the space before it. A row such as `1-2 I'm` says that its words are written as one."""
    gap, joined_until, gap_after_joined = " ", 0, " "
    for token in sentence:
        number = token["id"]
        gap_after = "" if (token["misc"] or {}).get("SpaceAfter") == "No" else " "
        if isinstance(number, int):
            yield gap + token["form"]
            gap = gap_after
            if number <= joined_until:
                gap = gap_after_joined if number == joined_until else ""
        elif number[1] == "-":
            joined_until, gap_after_joined = number[2], gap_after


def parse_corefud(text: str) -> list[Document]:
    reader = _Reader()
    for filled, group in groupby(enumerate(text.split("\n"), start=1), key=lambda pair: bool(pair[1].strip())):
        numbers, lines = zip(*group, strict=True)
        try:
            for sentence in conllu.parse("\n".join(lines), fields=_FIELDS) if filled else ():
                reader.sentence(sentence)
        except (InputError, ParseException, ValueError) as error:
            raise InputError(f"the sentence at line {numbers[0]}: {str(error)[:200]}") from error
    reader.brackets.check_closed()
    return reader.documents


def is_corefud(text: str) -> bool:
    """Whether its first row has CoNLL-U's ten columns, with no table's header above it."""
    rows = (line for line in text[:50_000].split("\n") if line.strip() and not line.startswith("#"))
    first = re.sub(r"^[01][-.]\d+", "1", next(rows, ""))
    return _ROW.fullmatch(first) is not None


def to_corefud(documents: Iterable[Document]) -> str:
    """Entity ids are unique in the file, as CorefUD asks. There is no syntax, so those columns are empty."""
    sentences = []
    for place, document in enumerate(documents, start=1):
        linked = [replace(span, chain=f"d{place}e{span.chain}") for span in document.spans if span.chain]
        unlinked = [replace(span, chain=_NO_CHAIN) for span in document.spans if not span.chain]
        marks = zip(*(bracket_marks(replace(document, spans=spans)) for spans in (linked, unlinked)), strict=True)
        key = f"{document.name}_{document.part}"
        opening = {"newdoc id": key, "global.Entity": "eid-etype-head-other"}
        for number, sentence in enumerate(document.sentences, start=1):
            notes = (opening if number == 1 else {}) | {"sent_id": f"{key}-{number}"}
            if sentence.speaker:
                notes["speaker"] = sentence.speaker
            sentences.append(_token_list(sentence, marks, notes).serialize())
    return "".join(sentences)


def _token_list(sentence: Sentence, marks: Iterator[tuple[list[str], ...]], notes: dict[str, str]) -> conllu.TokenList:
    tokens, text = [], ""
    following = [*sentence.written[1:], " "]
    for number, (word, after) in enumerate(zip(sentence.tokens, following, strict=True), start=1):
        spaced = after[:1].isspace()
        linked, unlinked = map("".join, next(marks))
        misc = {_LINKED: linked, "SpaceAfter": "" if spaced else "No", _UNLINKED: unlinked}
        filled = {"id": number, "form": word, "misc": {key: value for key, value in misc.items() if value} or None}
        tokens.append(conllu.Token(dict.fromkeys(_FIELDS) | filled))
        text += word + (" " if spaced else "")
    return conllu.TokenList(tokens, conllu.Metadata(notes | {"text": text.strip()}))
