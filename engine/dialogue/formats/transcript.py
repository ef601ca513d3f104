"""Transcripts as fans and students type them: `Name: line`, among headings, directions and credits."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from entityscope.engine.dialogue.formats.draft import Draft
from entityscope.engine.dialogue.formats.labels import Cue, cue_of, find_cues, is_aside, is_name
from entityscope.engine.dialogue.formats.page import Page
from entityscope.engine.dialogue.formats.script import Script, heading_of, script_lines

_CREDIT = re.compile(
    r".*\b(?:by|notes?)|(?:transcri|teleplay|copyright|originally|aired|air date|episode|season|title|source)\b.*"
    r"|transcri\w+|date|cast|(?:cut|fade|dissolve) (?:to|in|out)",
    re.IGNORECASE,
)
_PARTICULARS = re.compile(
    r"time|place|location|setting|duration|language|subject|topic|attendees|participants|present|speakers|characters|"
    r"keywords|tags|url|credit|\w+ date|from|to|cc|sent",
    re.IGNORECASE,
)
_TITLE_LINES = 10


def parse_transcript(page: Page, with_action: bool = False) -> Draft:
    lines = script_lines(page.lines)
    texts = [line.text for line in lines]
    cues = find_cues(texts, page.speakers)
    known = {place for place, cue in cues.items() if cue.label in page.speakers}
    cues = {place: cue for place, cue in cues.items() if place in known or _may_be_speech(texts[place])}
    credits = {*_credits(texts, cues), *_header(texts, cues)} - known
    return Script(cues, with_action).read(lines, "transcript" if with_action else "transcript-with-action", credits)


def _may_be_speech(line: str) -> bool:
    return heading_of(line) is None and not line.startswith("# ")


def _credits(lines: Sequence[str], cues: Mapping[int, Cue]) -> Iterator[int]:
    """Such as "Written by: ...". A "Note: ..." straight under a speech is part of it."""
    for place, line in enumerate(lines):
        cue = cues.get(place) or cue_of(line)
        if cue is None or not _CREDIT.fullmatch(cue.label) or not _may_be_speech(line):
            continue
        under_text = place > 0 and bool(lines[place - 1])
        if place in cues or not under_text or not (is_aside(cue.label) or cue.label[0].islower()):
            yield place


def _header(lines: Sequence[str], cues: Mapping[int, Cue]) -> Iterator[int]:
    """What stands above the first speech in the shape of one: "Place: A room", "Host: Ann Lee", a title."""
    turns = Counter(cue.label.casefold() for cue in cues.values())
    first_heading = next((place for place, line in enumerate(lines) if heading_of(line) is not None), 0)
    for place in sorted(cues):
        cue = cues[place]
        if turns[cue.label.casefold()] > 1:
            return
        unpunctuated = cue.said[-1:].isalnum()
        is_title = unpunctuated and place < min(first_heading, _TITLE_LINES)
        introduces = unpunctuated and is_name(cue.said) and cue.label.casefold() in ("host", "guest", "author")
        if is_title or introduces or _PARTICULARS.fullmatch(cue.label):
            yield place
