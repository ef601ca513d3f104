"""Text in which nobody is marked as speaking. It is the narrator's, a sentence a turn."""

import re
from collections.abc import Iterator
from itertools import groupby

from entityscope.engine.dialogue.formats.layouts.labels import ABBREVIATIONS
from entityscope.engine.dialogue.formats.layouts.stamps import STAMP_ALONE
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText, without_italics
from entityscope.engine.dialogue.formats.parsed import ParsedText
from entityscope.engine.dialogue.scene import NARRATOR

NARRATED = f"No speakers were found, so the text is read as prose, spoken by the {NARRATOR}."
_CHAPTER = re.compile(
    r"(?:# )?((?:CHAPTER|Chapter) (?:\d+|[IVXLC]+|[A-Z][A-Za-z-]+)(?:(?:[.:\u2013\u2014]| [-\u2013\u2014]).{0,100})?|"
    r"[IVX]{1,7}\.?)|([-=*_] ?){3,80}"
)
_SENTENCE_END = re.compile(r"(?<![.!?])[.!?]++[\"'\u201d\u2019)\]]*+\s++(?=\u2022|[\"'\u201c\u2018(\[]?[^\W_a-z])")
_LAST_WORD = re.compile(r"\b[^\W\d]+$")


def parse_prose(visible: VisibleText) -> ParsedText:
    parsed = ParsedText(directions=None)
    numbered = _without_times(visible, parsed)
    for filled, paragraph in groupby(numbered, key=lambda pair: bool(pair[1])):
        numbers, lines = zip(*paragraph, strict=True)
        if chapter := _CHAPTER.fullmatch(lines[0]):
            parsed.begin_scene(chapter[1] or "")
        elif lines[0].startswith("# "):
            parsed.skip(numbers[0], lines[0], "heading")
        start = 1 if chapter or lines[0].startswith("# ") else 0
        if filled:
            narrate(parsed, numbers[0], " ".join(lines[start:]))
    return parsed


def _without_times(visible: VisibleText, parsed: ParsedText) -> Iterator[tuple[int, str]]:
    """A video's transcript has a time above each of its lines."""
    for number, line in enumerate(map(str.strip, visible.lines), start=1):
        if STAMP_ALONE.fullmatch(line) and line[0].isdecimal() and line[-1].isdecimal():
            parsed.skip(number, line, "time")
        else:
            yield number, line


def narrate(parsed: ParsedText, line: int, text: str) -> None:
    for place, sentence in enumerate(sentences(without_italics(text))):
        parsed.say(line, NARRATOR, sentence).opens_paragraph = place == 0


def sentences(text: str) -> Iterator[str]:
    """A sentence ends at a stop before a capital, unless the stop is that of an initial or of a title such as Mrs."""
    start = 0
    for end in _SENTENCE_END.finditer(text):
        word = _LAST_WORD.search(text, max(end.start() - 10, 0), end.start())
        shortened = word is not None and (word[0].lower() in ABBREVIATIONS or (len(word[0]) == 1 and word[0] != "I"))
        if not (shortened and end[0].strip() == "."):
            yield text[start : end.end()].strip()
            start = end.end()
    if text[start:].strip():
        yield text[start:].strip()
