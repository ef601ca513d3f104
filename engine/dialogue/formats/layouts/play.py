"""Plays as books print them: `NAME.` above the speech, or before it on the same line."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import mode
from typing import NamedTuple

from entityscope.engine.dialogue.formats.layouts.labels import (
    ABBREVIATIONS,
    WRAPS_FROM,
    Cue,
    dates_among,
    find_cues,
    is_finished,
    is_speakers_name,
    unmarked,
)
from entityscope.engine.dialogue.formats.layouts.script import Script, heading_of, is_entrance, is_marker, script_lines
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText, without_italics
from entityscope.engine.dialogue.formats.parsed import ANY_BRACKETS, ParsedText, first_few

_SHORTENED = rf"(?i:{'|'.join(sorted(ABBREVIATIONS))})\.(?= \w)|(?:[A-Z]|^\d)\.(?= [A-Z])"
_WORD = rf"(?:^[QA](?=\. )|{_SHORTENED}|[\w'\u2019&-]{{1,30}}+)"
_CUE = re.compile(
    rf"(?P<label>{_WORD}(?:,? {_WORD}){{0,5}})(?:,? ?(?P<aside>{ANY_BRACKETS.pattern})| )?(?P<stop>\.\u2014?|$)?"
)
_SET_OFF = re.compile(r"(?:  |\t)\s*+\D")
"""A wide gap after a name in capitals does the work of a new line."""
_LEFT_OPEN = re.compile(r"\[[^\[\]]*+(?<=\.)$")
"""Older books do not close the bracket of a direction that ends its line."""
_NUMBERED_PART = re.compile(r"(?:First|Second|Third|Fourth|Fifth|[1-9](?:st|nd|rd|th|\.)?) [A-Z]")
_PERSONS = re.compile(r"(?:# )?(?:the )?(?:dramatis person|persons\b|characters\b|cast\b|people in the play)", re.I)


class _Style(NamedTuple):
    """A play sets all of its speakers' names in one way."""

    capitals: bool
    stopped: bool
    run_in: bool
    italic: bool


def parse_play(visible: VisibleText, with_action: bool = False) -> ParsedText:
    printed = script_lines(visible.lines)
    lines = [line._replace(text=_as_meant(line.text)) for line in printed]
    margins = [_margin(visible.lines[line.number - 1]) for line in printed]
    cues = _without_front_pages([line.text for line in lines], _cues([line.text for line in printed], margins))
    parsed = Script(cues, with_action, in_verse=True).read(lines, "play" if with_action else "play-with-action", {})
    if minor := [cue.label for cue in cues.values() if cue.weak]:
        parsed.notes.append(f"These were taken for speakers, though the others are in capitals: {first_few(minor)}.")
    parsed.credible = len(parsed.labels) > 1 and parsed.turns > len(parsed.labels)
    return parsed


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip())


def _as_meant(printed: str) -> str:
    return _LEFT_OPEN.sub(r"\g<0>]", without_italics(printed))


def _candidate(printed: str) -> tuple[Cue, _Style] | None:
    line = _as_meant(unmarked(printed.removeprefix("# ")))
    match = _CUE.match(line)
    if match is None or heading_of(line) is not None or is_marker(line):
        return None
    label, rest = match["label"], line[match.end() :].strip()
    stopped = bool(match["stop"] or match["aside"])
    set_off = label.isupper() and _SET_OFF.match(line, len(label))
    run_in = bool(rest) and not set_off
    if (run_in and not stopped) or not (is_speakers_name(label) and any(map(str.isalpha, label))):
        return None
    capitals = re.sub(r"\band\b|\bMa?c", "", label).isupper()
    style = _Style(capitals, stopped, run_in, italic=printed.startswith("_"))
    return Cue(label, f"{match['aside'] or ''} {rest}".strip()), style


def _cues(lines: Sequence[str], margins: Sequence[int]) -> dict[int, Cue]:
    """Those in the style of the names that come most often, or with the name of one who speaks in that style."""
    found = {
        place: candidate
        for place, line in enumerate(lines)
        if _may_begin_turn(line, lines[place - 1] if place else "") and (candidate := _candidate(line))
    }
    dates = dates_among(cue.label for cue, _ in found.values())
    found = {place: (cue, style) for place, (cue, style) in found.items() if cue.label not in dates}
    repeats = Counter((cue.label, style) for cue, style in found.values())
    votes = Counter[_Style]()
    for (_, style), count in repeats.items():
        votes[style] += count * count
    if not votes:
        return {}
    usual = votes.most_common(1)[0][0]
    in_style = [place for place, (_, style) in found.items() if style == usual]
    after_gap = {place for place in found if place == 0 or not lines[place - 1]}
    spaced = 4 * len(after_gap.intersection(in_style)) >= 3 * len(in_style)
    of_names = mode(margins[place] for place in in_style)
    of_speech = mode([margins[place] for place, line in enumerate(lines) if line and place not in found] or [of_names])

    def is_cue(place: int, cue: Cue, style: _Style) -> bool:
        speaks = repeats[cue.label, usual]
        if place in after_gap:
            return style == usual or (speaks > 0 and style.capitals == usual.capitals and style.stopped)
        if spaced:
            return style == usual and usual.capitals and speaks > 1
        stands_out = usual.capitals or usual.italic or margins[place] == of_names != of_speech
        return style == usual and (stands_out or speaks > 1 or _NUMBERED_PART.match(cue.label) is not None)

    cues = {place: cue for place, (cue, style) in found.items() if is_cue(place, cue, style)}
    if usual.capitals:
        uncapitalised = {place: cue for place, (cue, style) in found.items() if style == usual._replace(capitals=False)}
        cues |= _minor_parts(lines, uncapitalised, cues, bare=not usual.stopped)
    return cues | (_with_colons(lines) if usual.capitals and usual.run_in else {})


def _may_begin_turn(line: str, above: str) -> bool:
    return not above or is_finished(above) or line.isupper() or _NUMBERED_PART.match(line) is not None


def _minor_parts(lines: Sequence[str], names: Mapping[int, Cue], cues: Mapping[int, Cue], bare: bool) -> dict[int, Cue]:
    """Some editions keep capitals for proper names, and write `First Clown` or `Ghost` between two speeches.

    With a full stop, `Ghost.` may as well be spoken. So unless the names are `bare`, only a numbered part counts.
    """
    spoken = {place for place, line in enumerate(lines) if line and place not in cues and not is_entrance(line)}
    said_on_line = {place for place, cue in cues.items() if cue.said}
    minor = {}
    for place, cue in names.items():
        follows_speech = place - 1 not in cues or place - 1 in said_on_line
        has_speech = bool(cue.said) or place + 1 in spoken
        if place in spoken and follows_speech and has_speech and (bare or _NUMBERED_PART.match(cue.label)):
            minor[place] = Cue(cue.label, cue.said, weak=True)
    return minor


def _with_colons(lines: Sequence[str]) -> dict[int, Cue]:
    """A court's record has `Q.` and `A.` for the examination, and `THE COURT:` for everyone else."""
    cues = {place: cue for place, cue in find_cues(lines).items() if cue.label.isupper()}
    return {place: cue for place, cue in cues.items() if heading_of(lines[place]) is None}


def _without_front_pages(lines: Sequence[str], cues: Mapping[int, Cue]) -> dict[int, Cue]:
    """A title and a list of persons look like speeches, but come before the first scene with talk in it."""
    listed = set(_lists_of_persons(lines, cues))
    cues = {place: cue for place, cue in cues.items() if place not in listed}
    turns = Counter(cue.label for cue in cues.values())
    first_talk = min((place for place, cue in cues.items() if turns[cue.label] > 1), default=0)
    start = max((place for place in range(first_talk) if heading_of(lines[place]) is not None), default=0)
    return {place: cue for place, cue in cues.items() if place >= start}


def _lists_of_persons(lines: Sequence[str], cues: Mapping[int, Cue]) -> Iterator[int]:
    """Each runs from its title to the next heading. If a name comes twice before that, it was talk after all."""
    listed: dict[str, int] | None = None
    for place, line in enumerate(lines):
        if listed is None:
            listed = {"": place} if _PERSONS.match(line) and len(line) < WRAPS_FROM else None
        elif heading_of(line) is not None:
            yield from listed.values()
            listed = None
        elif place in cues and listed.setdefault(cues[place].label, place) != place:
            listed = None
