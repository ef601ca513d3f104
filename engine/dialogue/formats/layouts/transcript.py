"""Transcripts as fans and students type them: `Name: line`, among headings, directions and credits."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from entityscope.engine.dialogue.formats.layouts.action import is_personal
from entityscope.engine.dialogue.formats.layouts.crowding import uncrowded
from entityscope.engine.dialogue.formats.layouts.labels import Cue, cue_of, find_cues, is_aside, is_name
from entityscope.engine.dialogue.formats.layouts.script import SHOW_NOTES, Line, Script, heading_of, script_lines
from entityscope.engine.dialogue.formats.layouts.show_notes import show_notes
from entityscope.engine.dialogue.formats.layouts.stamps import ANY_STAMP
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText
from entityscope.engine.dialogue.formats.parsed import ParsedText, first_few
from entityscope.engine.dialogue.formats.speakers import introduced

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
_IN_AN_INTERVIEW = re.compile(r"(?i:interviewe[re]|participant|respondent|researcher|moderator)(?: \w+)?")
_VALUE = re.compile(r"[^!?]{0,100}[\w)]")
_TITLE_LINES = 10
_IRC_MESSAGE = re.compile(rf"(?:{ANY_STAMP}\s*+)?<[^<>]+> ")
_IRC_NOTICE = re.compile(rf"(?:{ANY_STAMP}\s*+)?(?:-!-|\*{{1,3}}|<?-{{2,3}}>?|={{2,3}}|-\w+-)\s")


def parse_transcript(visible: VisibleText, with_action: bool = False) -> ParsedText:
    """A page whose speakers are known is an edited scene. It has a line a turn, and its names are settled."""
    lines, notes = script_lines(_without_heading_marks(visible.lines)), list[str]()
    cues, unspoken = _sorted_out(lines, visible.speakers)
    if not visible.speakers:
        texts = ["" if place in unspoken else line.text for place, line in enumerate(lines)]
        pieces, notes = uncrowded(texts, [line.number for line in lines], cues)
        if len(pieces) > len(lines):
            lines = [Line(lines[place].number, text or lines[place].text) for place, text in pieces]
            cues, unspoken = _sorted_out(lines, visible.speakers)
        if names := introduced([cue.label for cue in cues.values()]):
            cues = _relabelled(cues, names)
            notes.append(f"A surname alone was taken for the person introduced by it: {first_few(names.values())}.")
        if names := _initialled(cues.values()):
            cues = _relabelled(cues, names)
            notes.append(f"Initials were taken for the person introduced with them: {first_few(names.values())}.")
    parsed = Script(cues, with_action).read(lines, "transcript" if with_action else "transcript-with-action", unspoken)
    parsed.notes += notes
    return parsed


def _relabelled(cues: Mapping[int, Cue], names: Mapping[str, str]) -> dict[int, Cue]:
    return {place: replace(cue, label=names.get(cue.label, cue.label)) for place, cue in cues.items()}


def _initialled(cues: Collection[Cue]) -> dict[str, str]:
    """Interviews write `Ana Ruiz (AR)` once, and `AR` from then on. Gives the name for each such label."""
    labels = {cue.label for cue in cues}
    pairs = {(cue.aside[1:-1], cue.label) for cue in cues if cue.aside[1:2] == cue.label[0]}
    pairs = {(short, name) for short, name in pairs if short in labels and short.isupper() and len(short) <= 4}
    bearers = Counter(short for short, _ in pairs)
    return {short: name for short, name in sorted(pairs) if bearers[short] == 1}


def _without_heading_marks(lines: Sequence[str]) -> list[str]:
    """Some documents set each `Name:` as a heading. It shows in one that comes twice."""
    headed = Counter(line for line in lines if line.startswith("# ") and line.endswith(":"))
    are_names = headed.total() > len(headed)
    return [line.removeprefix("# ") if are_names and line in headed else line for line in lines]


def _sorted_out(lines: Sequence[Line], speakers: frozenset[str]) -> tuple[dict[int, Cue], dict[int, str]]:
    """The lines that begin a turn, and those that are nobody's, with the reason."""
    texts = [line.text for line in lines]
    cues = find_cues(texts, speakers)
    known = {place for place, cue in cues.items() if cue.label in speakers}
    cues = {place: cue for place, cue in cues.items() if place in known or _may_be_speech(texts[place])}
    notes = dict.fromkeys(
        () if speakers else show_notes(texts, {at: cue.label for at, cue in cues.items()}), SHOW_NOTES
    )
    cues = {place: cue for place, cue in cues.items() if place not in notes}
    credits = dict.fromkeys({*_credits(texts, cues), *_header(texts, cues)} - known, "credit or note")
    return cues, credits | notes | dict.fromkeys(_irc_notices(texts, cues), "system line")


def _irc_notices(lines: Sequence[str], cues: Mapping[int, Cue]) -> list[int]:
    """In a log of `<nick> message` lines, the server's own and the actions begin with a mark such as `-!-` or `*`."""
    is_log = 2 * sum(_IRC_MESSAGE.match(lines[place]) is not None for place in cues) > len(cues)
    return [place for place, line in enumerate(lines) if _IRC_NOTICE.match(line)] if is_log else []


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


def _form(cues: Mapping[int, Cue]) -> list[int]:
    """An interview opens with fields, and one may be named as a speaker is: "Interviewer: J. Lee", "Date: 4 May"."""
    fields: dict[str, int] = {}
    for place, cue in sorted(cues.items()):
        if cue.label in fields or not _VALUE.fullmatch(cue.said) or is_personal(cue.said):
            break
        fields[cue.label] = place
    facts = [place for label, place in fields.items() if _PARTICULARS.fullmatch(label) or _CREDIT.fullmatch(label)]
    if not facts or len(fields) == len(cues):
        return []
    return [place for place in fields.values() if place <= facts[-1] or _introduces(cues[place])]


def _introduces(cue: Cue) -> bool:
    """As "Interviewer: Ann Lee" and "Participant: P07" do."""
    return _IN_AN_INTERVIEW.fullmatch(cue.label) is not None and is_name(cue.said) and not cue.said.isalpha()


def _header(lines: Sequence[str], cues: Mapping[int, Cue]) -> Iterator[int]:
    """What stands above the first speech in the shape of one: "Place: A room", "Host: Ann Lee", a title."""
    form = set(_form(cues))
    yield from form
    cues = {place: cue for place, cue in cues.items() if place not in form}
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
