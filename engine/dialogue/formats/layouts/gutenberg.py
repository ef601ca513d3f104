"""What Project Gutenberg puts around a book and into it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

_START = re.compile(r"\s*\*{3} ?START OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG|\*END\*.*SMALL PRINT", re.I)
_END = re.compile(r"\s*\** ?END OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?PROJECT GUTENBERG", re.IGNORECASE)
_EDITION = r"(?:th(?:is|e) )?(?:e-?text|e-?book|file|text|html version) (?:was |is )?"
_CREDIT = re.compile(
    rf"\W*(?:(?:{_EDITION})?(?:produced|transcribed|scanned|digiti[sz]ed|proofread)|{_EDITION}(?:prepared|typed|created))"
    r"\b.{0,40}?\b(?:by|from)\b|"
    r"\W*(?:(?:prepared|typed|created) (?:by|from) (?-i:[A-Z])|(?:credits|updated editions|html version by)\b)",
    re.IGNORECASE,
)
"""A story too may begin "Created by a jealous god", so such a verb needs an edition before it or a name after."""
_FIRST_CREDIT = re.compile(r"(?:Produced|E-?text prepared) by [A-Z][^:]{1,200}")
"""Collections cut off the header, and leave this."""
_VOLUNTEERS = re.compile(r"Project Gutenberg|Distributed Proofread|pgdp\.net|gutenberg\.(?:org|net)|archive\.org")
_TRANSCRIBERS_NOTE = re.compile(r"\W*transcriber['\u2019]?s?['\u2019]? notes?\b", re.IGNORECASE)
_INSERT = re.compile(r"\[(?:Illustration|Footnote|Sidenote|Picture|Frontispiece)\b.*\]")
_OPENING_PARAGRAPHS = 8
_LAST_LINES = 200
"""A transcriber's notes that begin this near the end run up to it."""


def gutenberg_matter(lines: Sequence[str]) -> dict[int, str]:
    """The places of the lines that are not the author's, each with the reason."""
    mark = next((place for place, line in enumerate(lines) if _START.match(line)), None)
    start = 0 if mark is None else mark + 1
    if mark is not None and start < len(lines) and not lines[mark].rstrip().endswith("*"):
        start += lines[start].rstrip().endswith("***")  # A long title wraps.
    end = next((place for place in range(start, len(lines)) if _END.match(lines[place])), len(lines))
    reasons = dict.fromkeys(range(start), "Project Gutenberg's header")
    reasons |= dict.fromkeys(range(end, len(lines)), "Project Gutenberg's licence")
    is_wrapped = bool(reasons)
    for order, (places, text) in enumerate(islice(_paragraphs(lines, start, end), _OPENING_PARAGRAPHS)):
        signs = bool(_CREDIT.match(text)) + bool(_VOLUNTEERS.search(text))
        if signs >= (1 if is_wrapped else 2) or (order == 0 and _FIRST_CREDIT.fullmatch(text)):
            reasons |= dict.fromkeys(places, "Project Gutenberg's credits")
    under_title = is_afterword = False
    for places, text in _paragraphs(lines, start, end):
        note = _TRANSCRIBERS_NOTE.match(text)
        if _INSERT.fullmatch(text):
            reasons |= dict.fromkeys(places, "illustration or footnote")
        elif reasons and (note or under_title or is_afterword):
            reasons |= dict.fromkeys(places, "transcriber's note")
        under_title = note is not None and not text[note.end() :].strip(" :.")
        is_afterword |= under_title and end - places[0] < min(_LAST_LINES, places[0] - start)
    return reasons


def _paragraphs(lines: Sequence[str], start: int, end: int) -> Iterator[tuple[list[int], str]]:
    for is_filled, group in groupby(range(start, end), key=lambda place: bool(lines[place].strip())):
        if is_filled:
            places = list(group)
            yield places, " ".join(lines[place].strip() for place in places)
