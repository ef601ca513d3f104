"""Finding what was said in the text that it was read from, so that each token can say where it stood."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from entityscope.engine.dialogue.formats.parsed import INVISIBLE, Speech

_LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")
_LASTING = re.compile(rf"[^\s_*\\`\x00-\x1f\x7f{INVISIBLE}]+")
"""Characters that no reader takes out of a speech, as it may spaces and the marks of italics."""
_LINK_MARKS = re.compile(r"\[(?=[^\[\]]{1,500}\]\()|\]\((?:https?:|mailto:|[./#])[^\s()]{0,2000}\)")
_REACH = 20_000
"""How far ahead the rest of a speech is looked for, past whatever was skipped."""
_WORD_REACH = 300


class Locator:
    """Goes down a text once, a speech at a time."""

    def __init__(self, text: str, is_markdown: bool) -> None:
        text = _LINK_MARKS.sub(lambda marks: " " * len(marks[0]), text) if is_markdown else text
        self.text = text
        self.line_starts = [0, *(end.end() for end in _LINE_END.finditer(text))]
        self.lasting = _lasting(text)
        self.offsets = array("I")
        """Of each character of `lasting`, in the text."""
        for run in _LASTING.finditer(text):
            self.offsets.extend(range(*run.span()))
        self.offsets.append(len(text))
        self.done = 0
        """How much of `lasting` is behind us."""

    def characters(self, speech: Speech, pieces: Iterable[tuple[str, bool]], labelled: bool) -> list[int]:
        """The offset of each spoken character but the spaces. Each piece comes with whether it is spoken."""
        line_start = self.line_starts[min(speech.line, len(self.line_starts)) - 1]
        self.done = bisect_left(self.offsets, line_start, self.done)
        if labelled:
            self._pass_label(speech)
        found: list[int] = []
        for piece, is_spoken in pieces:
            if self._move_to(piece, _REACH):
                offsets = self._take(piece)
            else:  # Markup was taken out of it.
                offsets = [offset for word in piece.split() for offset in self._word(word)]
            found += offsets if is_spoken else []
        return found

    def _pass_label(self, speech: Speech) -> None:
        label = _lasting(speech.label)
        line_end = self.line_starts[speech.line] if speech.line < len(self.line_starts) else len(self.text)
        end = min(bisect_left(self.offsets, line_end), self.done + _WORD_REACH + len(label))
        if (start := self.lasting.find(label, self.done, end)) >= 0:
            self.done = start + len(label)

    def _move_to(self, piece: str, reach: int) -> bool:
        start = self.lasting.find(_lasting(piece), self.done, self.done + reach + len(piece))
        self.done = max(start, self.done)
        return start >= 0

    def _word(self, word: str) -> list[int]:
        if self._move_to(word, _WORD_REACH):
            return self._take(word)
        if len(word) > 1:
            return [offset for character in word for offset in self._word(character)]
        return [self.offsets[self.done]]

    def _take(self, piece: str) -> list[int]:
        """The piece is known to come next."""
        characters = "".join(piece.split())
        if _LASTING.fullmatch(characters):
            self.done += len(characters)
            return self.offsets[self.done - len(characters) : self.done].tolist()
        found: list[int] = []
        for character in characters:
            if _LASTING.match(character):
                found.append(self.offsets[self.done])
                self.done += 1
            else:
                start = found[-1] + 1 if found else self.offsets[self.done - 1] + 1 if self.done else 0
                found.append(max(self.text.find(character, start, self.offsets[self.done]), start))
        return found


def token_offsets(written: Sequence[str], characters: Sequence[int], start: int = 0) -> tuple[tuple[int, ...], int]:
    """Each token's first character, from the one numbered `start`, and the number of the character after the last."""
    offsets = []
    for token in written:
        offsets.append(characters[start])
        start += len(token.strip())
    return tuple(offsets), start


def _lasting(text: str) -> str:
    return "".join(_LASTING.findall(text))
