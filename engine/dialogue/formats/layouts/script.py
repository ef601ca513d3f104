"""What transcripts and plays share: once the speakers' lines are known, what is every other line?"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from entityscope.engine.dialogue.formats.layouts.labels import WRAPS_FROM, Cue, cue_of, is_finished
from entityscope.engine.dialogue.formats.layouts.stamps import STAMP_ALONE
from entityscope.engine.dialogue.formats.parsed import ANY_BRACKETS, ParsedText, Speech, number_of
from entityscope.engine.dialogue.names import name_words

_NUMBER = r"(?:\d+|[IVX]+\b|(?i:one|two|three|four|five)\b)"
_HEADING = re.compile(
    r"(?i:scene\b\s*(?:\d+|[:.-]|$)|(?:int|ext|int\./ext|i/e)\.\s)|(?:INT|EXT)\s|[-=*_]{3,}$|"
    rf"(?:ACT|Act|SCENE|Scene) {_NUMBER}\s?(?:[:.,\u2013\u2014-]|$|SCENE|Scene)|"
    r"(?:THE )?(?:FIRST|SECOND|THIRD|FOURTH|FIFTH) ACT\b"
)
_BRACKETED_HEADING = re.compile(r"(\[\s*+scene\b[^\[\]]*\]?|\(\s*+scene\b\s*+[:\d][^()]*\)?)", re.IGNORECASE)
_MARKER = re.compile(
    r"(?:commercial break|(?:opening|closing|end) (?:credits|titles)|the end|end|(?-i:END OF .*|CURTAIN|Curtain|"
    r"ACT DROP|TABLEAU|FINIS)|(?:meeting|transcription) ended after [\d:]+)\W*",
    re.IGNORECASE,
)
_ENTRANCE = re.compile(r"(?:[\w ]{1,40}\. )?(?:Enter|Re-enter|Exit|Exeunt)(?:\.|$| (?:the |an? |two )?[A-Z])")
_PERSONAL = re.compile(r"[?!]|\b(?:i|me|my|we|us|our|you|your|u)\b", re.IGNORECASE)
_SOMETHING_HAPPENS = re.compile(r"(?:They \w+|(?:He|She|Everyone|(?:The|An?)(?: \w+){1,2}) (?!is|was|has)\w+s)\b")
_DIRECTION_LINES = 12
_LONGEST_PLAIN_ACTION = 80
_LONGEST_WRAPPED_LINE = 150


class Line(NamedTuple):
    number: int
    text: str


def heading_of(line: str) -> str | None:
    """The title of the scene that this line begins, if it begins one."""
    line = line.removeprefix("# ")
    if not (_BRACKETED_HEADING.match(line) or _HEADING.match(line)):
        return None
    return re.sub(r"^\W*(?:scene\s*:)?\s*", "", line[:300], flags=re.IGNORECASE).rstrip("]) ")


def is_marker(line: str) -> bool:
    return _MARKER.fullmatch(line) is not None


def is_entrance(line: str) -> bool:
    return _ENTRANCE.match(line) is not None and not _PERSONAL.search(line)


def script_lines(lines: Sequence[str]) -> list[Line]:
    """A bracket that wraps over several lines is one line, and a heading glued to a speech is a line of its own."""
    result = []
    for number, line in _brackets_joined([line.strip() for line in lines]):
        parts = [part.strip() for part in _BRACKETED_HEADING.split(line) if part.strip()]
        result += [Line(number, part) for part in parts or [""]]
    return result


def _brackets_joined(lines: Sequence[str]) -> Iterator[Line]:
    start = 0
    while start < len(lines):
        last, depth = start, _depth(lines[start])
        for below in lines[start + 1 : start + _DIRECTION_LINES] if depth > 0 else ():
            if depth <= 0 or not below or cue_of(below):
                break
            last, depth = last + 1, depth + _depth(below)
        end = last + 1 if depth == 0 else start + 1
        yield Line(start + 1, " ".join(lines[start:end]))
        start = end


def _depth(line: str) -> int:
    return line.count("(") + line.count("[") - line.count(")") - line.count("]")


class Script:
    """Goes down the lines, and gives each to a speech or a scene, or skips it.

    A *loose* paragraph follows a speech and has no speaker. It may be more of the speech, or it may be action, and
    `with_action` says which this reading takes it for. Either is a guess, and worse where it looks like the other.
    """

    def __init__(self, cues: Mapping[int, Cue], with_action: bool, in_verse: bool = False) -> None:
        self.parsed, self.cues, self.with_action, self.in_verse = ParsedText(), cues, with_action, in_verse
        self.names = {word for cue in cues.values() for word in name_words(cue.label)}
        self.speech: Speech | None = None
        self.doubt = 0.0
        """Of the paragraph in hand."""
        self.skipping = False
        self.loose: list[int] = []
        self.proven = len(cues) > len({cue.label for cue in cues.values()})
        """Whether this is plainly a dialogue. If not, a name vouches for no more than its own paragraph."""

    def read(self, lines: Sequence[Line], other_reading: str, unspoken: Mapping[int, str]) -> ParsedText:
        """`unspoken` gives the places of lines that are known to be nobody's, each with the reason."""
        opening = next((place for place, line in enumerate(lines) if line.text), None)
        self.proven |= opening in self.cues and len(self.cues) > 1
        above = ""
        for place, line in enumerate(lines):
            if place in unspoken:
                self.parsed.skip(*line, unspoken[place])
                self.speech = None
            elif place in self.cues:
                self.speech = self.parsed.say(line.number, self.cues[place].label, self.cues[place].said)
                self.doubt, self.skipping = 0, False
            elif line.text:
                self._take(line, above)
            above = line.text
        self._own_up(other_reading)
        return self.parsed

    def _take(self, line: Line, above: str) -> None:
        wrapped = self.speech and len(above) >= WRAPS_FROM and not is_finished(above) and line.text[0].islower()
        if not wrapped and self._is_structure(line):
            return
        if self.speech is None:
            self.parsed.skip_unexplained(*line)
            return
        if self.in_verse and is_finished(above) and is_entrance(line.text) and not self.skipping:
            self.parsed.skip(*line, "action")
            return
        if any(self.speech.parts[:2]) and self._is_loose(line.text, above):
            self._begin_loose(line)
        if self.skipping:
            self.parsed.skip(*line, "action", self.doubt)
        else:
            self.parsed.go_on(self.speech, line.text, self.doubt)

    def _is_structure(self, line: Line) -> bool:
        if (title := heading_of(line.text)) is not None:
            self.parsed.begin_scene(title)
            self.speech = None
        elif is_marker(line.text):
            self.parsed.skip(*line, "marker")
            self.speech = None
        elif line.text.startswith("# "):
            self.parsed.skip(*line, "heading")
        elif STAMP_ALONE.fullmatch(line.text):
            self.parsed.skip(*line, "time")
        elif not ANY_BRACKETS.sub("", line.text).strip():
            self.parsed.skip(*line, "stage direction")
        else:
            return False
        return True

    def _is_loose(self, text: str, above: str) -> bool:
        if not above or len(above) > _LONGEST_WRAPPED_LINE:
            return True
        if self.in_verse:
            return False
        ends_sentence = above.endswith(tuple(".!?"))
        return ends_sentence and (len(above) < WRAPS_FROM or self._looks_like_action(text))

    def _begin_loose(self, line: Line) -> None:
        if is_entrance(line.text):
            self.doubt, self.skipping = 0, True
            return
        self.skipping = self.with_action
        as_it_looks, against_its_look = (0.4, 0.8) if self.proven else (0.95, 1.0)
        self.doubt = as_it_looks if self._looks_like_action(line.text) == self.with_action else against_its_look
        self.loose.append(line.number)

    def _looks_like_action(self, text: str) -> bool:
        """Such as "Omar leaves." or "The door opens.": about a speaker or short, and with no I, you or question."""
        if _PERSONAL.search(text):
            return False
        about_speaker = text.split(maxsplit=1)[0].casefold() in self.names
        return about_speaker or (len(text) <= _LONGEST_PLAIN_ACTION and _SOMETHING_HAPPENS.match(text) is not None)

    def _own_up(self, other_reading: str) -> None:
        if self.loose:
            self.parsed.other_format = other_reading
            done, other = (
                ("left out as action", "speech") if self.with_action else ("joined to the speech above", "action")
            )
            self.parsed.notes.append(
                f"Text with no speaker was {done} in {number_of(len(self.loose), 'place')}, first at line "
                f"{self.loose[0]}. If it is {other}, read it as {other_reading}."
            )
