"""What transcripts and plays share: once the speakers' lines are known, what is every other line?"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from entityscope.engine.dialogue.formats.layouts.action import is_personal, looks_like_action
from entityscope.engine.dialogue.formats.layouts.labels import WRAPS_FROM, Cue, cue_of, is_finished
from entityscope.engine.dialogue.formats.layouts.stamps import STAMP_ALONE
from entityscope.engine.dialogue.formats.parsed import ANY_BRACKETS, ParsedText, Speech, number_of
from entityscope.engine.mentions.names import name_words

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
_WRAPPED_DIRECTION = re.compile(r"\*[^*]+\*|\{[^{}]+\}|<[^<>]+>|[\u2669-\u266c].*|-- ?\w[^-]{0,40}--")
_UNSPOKEN = re.compile(rf"{ANY_BRACKETS.pattern}|#\d\d:\d\d:\d\d(?:[-.]\d+)?#")
"""The second is a time, as f4transkript and MAXQDA put one after each turn."""
SHOW_NOTES = "show notes"
_DIRECTION_LINES = 12
_LONGEST_WRAPPED_LINE = 150


class Line(NamedTuple):
    number: int
    text: str


def heading_of(line: str) -> str | None:
    """The title of the scene that this line begins, if it begins one."""
    line = line.removeprefix("# ")
    if not (_BRACKETED_HEADING.match(line) or _HEADING.match(line)):
        return None
    return re.sub(r"^\W*(?:scene\s*:)?\s*", "", line, flags=re.IGNORECASE).rstrip("]) ")


def is_marker(line: str) -> bool:
    return _MARKER.fullmatch(line) is not None


def is_direction(line: str) -> bool:
    """Whether the whole of it is in brackets or between stars or dashes, or is music."""
    return not ANY_BRACKETS.sub("", line).strip() or _WRAPPED_DIRECTION.fullmatch(line) is not None


def is_entrance(line: str) -> bool:
    return _ENTRANCE.match(line) is not None and not is_personal(line) and "!" not in line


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


def _wraps(lines: Sequence[Line], cues: Mapping[int, Cue]) -> bool:
    """Whether its lines are cut at a margin: then many of those with no speaker begin in the midst of a sentence."""
    below_full = [
        line.text[0].islower() and not is_finished(above.text)
        for place, (above, line) in enumerate(pairwise(lines), start=1)
        if line.text and place not in cues and len(above.text) >= WRAPS_FROM
    ]
    return 4 * sum(below_full) > len(below_full)


class Script:
    """Goes down the lines, and gives each to a speech or a scene, or skips it.

    A *loose* paragraph follows a speech and has no speaker. It may be more of the speech, or it may be action, and
    `with_action` says which this reading takes it for. Either is a guess, and worse where it looks like the other.
    Even among action, a paragraph with an I, a you or a question in it is speech.
    """

    def __init__(self, cues: Mapping[int, Cue], with_action: bool, in_verse: bool = False) -> None:
        self.parsed = ParsedText(directions=_UNSPOKEN)
        self.cues, self.with_action, self.in_verse = cues, with_action, in_verse
        self.names = {word for cue in cues.values() for word in name_words(cue.label)}
        self.speech: Speech | None = None
        self.doubt = 0.0
        """Of the paragraph in hand."""
        self.skipping = False
        self.loose: list[int] = []
        self.spoken_among_action: list[int] = []
        self.wraps = False
        self.proven = len(cues) > len({cue.label for cue in cues.values()})
        """Whether this is plainly a dialogue. If not, a name vouches for no more than its own paragraph."""

    def read(self, lines: Sequence[Line], other_reading: str, unspoken: Mapping[int, str]) -> ParsedText:
        """`unspoken` gives the places of lines that are known to be nobody's, each with the reason."""
        opening = next((place for place, line in enumerate(lines) if line.text), None)
        self.proven |= opening in self.cues and len(self.cues) > 1
        self.wraps = _wraps(lines, self.cues)
        above = ""
        for place, line in enumerate(lines):
            if place in unspoken:
                self.parsed.skip(*line, unspoken[place], doubt=0.1 if unspoken[place] == SHOW_NOTES else 0)
                self.speech = None
            elif place in self.cues:
                cue = self.cues[place]
                self.speech = self.parsed.say(line.number, cue.label, cue.said, cue.aside)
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
            if self.with_action and self.proven and self.loose and looks_like_action(line.text, self.names):
                self.parsed.skip(*line, "action", doubt=0.4)
            else:
                self.parsed.skip_unexplained(*line)
            return
        if self.in_verse and is_finished(above) and is_entrance(line.text) and not self.skipping:
            self.parsed.skip(*line, "action")
            return
        if any(self.speech.parts[:2]) and self._is_loose(line.text, above):
            self._begin_loose(line)
        if self.skipping:
            self.parsed.skip_below(self.speech, *line, self.doubt)
        else:
            self.parsed.go_on(self.speech, line.text, self.doubt)

    def _is_structure(self, line: Line) -> bool:
        if (title := heading_of(line.text)) is not None:
            self.parsed.begin_scene(title, line.number)
            self.speech = None
        elif is_marker(line.text):
            self.parsed.skip(*line, "marker")
            self.speech = None
        elif line.text.startswith("# "):
            self.parsed.skip(*line, "heading")
        elif STAMP_ALONE.fullmatch(line.text):
            self.parsed.skip(*line, "time")
        elif is_direction(line.text):
            self.parsed.skip(*line, "stage direction")
        else:
            return False
        return True

    def _is_loose(self, text: str, above: str) -> bool:
        if not above or len(above) > _LONGEST_WRAPPED_LINE:
            return True
        if self.in_verse:
            return False
        if not is_finished(above) or above.endswith(":"):
            return not self.wraps and text[0].isupper() and looks_like_action(text, self.names)
        is_short = len(above) < WRAPS_FROM
        return is_short or looks_like_action(text, self.names) or (self.skipping and not self.wraps)

    def _begin_loose(self, line: Line) -> None:
        if is_entrance(line.text):
            self.doubt, self.skipping = 0, True
            return
        self.skipping = self.with_action and not is_personal(line.text)
        as_it_looks, against_its_look = (0.4, 0.8) if self.proven else (0.95, 1.0)
        self.doubt = as_it_looks if looks_like_action(line.text, self.names) == self.with_action else against_its_look
        (self.loose if self.skipping == self.with_action else self.spoken_among_action).append(line.number)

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
        if spoken := self.spoken_among_action:
            self.parsed.notes.append(
                "Text with no speaker was joined to the speech above, for its I, you or question, in "
                f"{number_of(len(spoken), 'place')}, first at line {spoken[0]}."
            )
