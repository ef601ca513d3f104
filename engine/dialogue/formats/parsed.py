"""What a reader of plain dialogue finds, before any word is split or any speaker is matched."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from entityscope.engine.errors import InputError

LONGEST_LABEL = 200
ROUND, SQUARE = r"\((?:[^()]|\([^()]*+\))*+\)", r"\[[^\[\]]*\]"
"""A round bracket may hold another."""
ANY_BRACKETS = re.compile(f"{ROUND}|{SQUARE}")
SQUARE_BRACKETS = re.compile(SQUARE)
INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
"""Marks of writing direction, and the like."""

COLOUR_CODE = re.compile(r"\x1b(?:\[[\d;:?]*[A-Za-z]|\(B|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\))")
"""As a terminal's log has them."""
_SPACES = dict.fromkeys([*range(0x20), 0x7F, 0xA0, 0x202F], " ")
_WINDOWS_PUNCTUATION = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}
"""No text means these control characters. Like a browser, we take each for the Windows character that it once was."""
_READABLE = _SPACES | _WINDOWS_PUNCTUATION | dict.fromkeys(map(ord, INVISIBLE), "")

_LONGEST_TITLE = 300
_REACH = 5_000
"""How many characters a speaker's name vouches for, on the lines below it."""
_TITLE_MATTER = 500
"""How many characters may stand above a dialogue, as its title, at a quarter of the usual doubt."""


@dataclass(frozen=True)
class Skip:
    line: int
    text: str
    reason: str


@dataclass
class Speech:
    line: int
    label: str
    parts: list[str]
    """Its lines, where the source wraps it."""
    aside: str = ""
    """What stands in brackets after the name."""
    length_below: int = 0
    opens_paragraph: bool = True


@dataclass
class Section:
    """What will be a scene."""

    title: str = ""
    line: int = 0
    """Of its heading, if it has one."""
    speeches: list[Speech] = field(default_factory=list)
    new_text: bool = False
    """Whether another story or dialogue begins here, with people of its own."""


@dataclass
class ParsedText:
    """Speeches in scenes, with an account of the text that the reader left out or was unsure of."""

    directions: re.Pattern[str] | None = ANY_BRACKETS
    """What is not spoken, inside a speech. In a chat or in prose, brackets are the writer's own."""
    has_accounts: bool = False
    """Whether a program wrote the labels. Each is then one speaker, even `Mum & Dad`."""
    scenes: list[Section] = field(default_factory=lambda: [Section()])
    skipped: list[Skip] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Choices that the user should know were made."""
    other_format: str = ""
    """The input format that would have guessed otherwise, where there was a guess."""
    credible: bool = True
    """False where what looked like speakers may as well be the headings of some prose."""
    turns: int = 0
    doubted: float = 0
    above_first_turn: int = 0

    @property
    def labels(self) -> set[str]:
        return {speech.label.casefold() for section in self.scenes for speech in section.speeches}

    def share_of(self, size: int) -> float:
        """How much of a text of `size` characters this reading accounts for, from 0 to 1."""
        if not (self.turns and self.credible):
            return 0
        forgiven = 0.75 * min(self.above_first_turn, _TITLE_MATTER) if self.turns > 1 else 0
        return max(0, 1 - (self.doubted - forgiven) / size)

    def begin_scene(self, title: str = "", line: int = 0, new_text: bool = False) -> None:
        self.scenes.append(Section(line=line, new_text=new_text))
        if line and title[_LONGEST_TITLE:]:
            self.skip(line, title, "heading")
        self.name_scene(title)

    def name_scene(self, title: str) -> None:
        self.scenes[-1].title = readable(title[:_LONGEST_TITLE])

    def say(self, line: int, label: str, text: str, aside: str = "") -> Speech:
        if len(label) > LONGEST_LABEL:
            raise InputError(f"line {line}: the speaker's name is over the limit of {LONGEST_LABEL} characters")
        speech = Speech(line, " ".join(readable(label).split()), [text], aside)
        self.scenes[-1].speeches.append(speech)
        self.turns += 1
        return speech

    def go_on(self, speech: Speech, text: str, doubt: float = 0) -> None:
        """Adds a line to a speech. `doubt` runs from 0, where it surely belongs there, to 1."""
        self.doubted += len(text) * (1 if speech.length_below > _REACH else doubt)
        speech.parts.append(text)
        speech.length_below += len(text)

    def skip(self, line: int, text: str, reason: str, doubt: float = 0) -> None:
        self.skipped.append(Skip(line, text.strip(), reason))
        self.doubted += len(text) * doubt

    def skip_below(self, speech: Speech, line: int, text: str, doubt: float) -> None:
        """Action under a speech. A name vouches for no more of it than of its own words."""
        self.skip(line, text, "action", 1 if speech.length_below > _REACH else doubt)
        speech.length_below += len(text)

    def skip_unexplained(self, line: int, text: str) -> None:
        self.skip(line, text, "no speaker", doubt=1)
        self.above_first_turn += 0 if self.turns else len(text)

    def spoken(self, speech: Speech) -> str:
        """Its words, without the stage directions, which the corpus leaves out too."""
        pieces = list(self.pieces(speech))
        for direction in (piece for piece, is_spoken in pieces if not is_spoken):
            self.skip(speech.line, direction, "stage direction")
        text = " ".join(piece for piece, is_spoken in pieces if is_spoken)
        if not text:
            self.skip(speech.line, f"{speech.label}:", "says nothing")
        return text

    def pieces(self, speech: Speech) -> Iterator[tuple[str, bool]]:
        """Its lines, cut at each direction, and whether each piece is spoken."""
        if speech.aside:
            yield speech.aside, False
        text, done = "\n".join(map(readable, speech.parts)), 0
        for direction in self.directions.finditer(text) if self.directions else ():
            yield from ((line, True) for line in _filled_lines(text[done : direction.start()]))
            yield " ".join(_filled_lines(direction[0])), False
            done = direction.end()
        yield from ((line, True) for line in _filled_lines(text[done:]))


def readable(text: str) -> str:
    return COLOUR_CODE.sub("", text).translate(_READABLE)


def number_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def first_few(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:5]) + (f" and {len(distinct) - 5:,} more" if len(distinct) > 5 else "")


def _filled_lines(text: str) -> Iterator[str]:
    return filter(None, map(str.strip, text.split("\n")))
