"""Plays as books print them: `NAME.` above the speech, or before it on the same line."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import mode
from typing import NamedTuple

from entityscope.engine.dialogue.formats.layouts.labels import (
    ABBREVIATIONS,
    WRAPS_FROM,
    Cue,
    dates_among,
    in_capitals,
    is_finished,
    is_role,
    is_speakers_name,
    unmarked,
)
from entityscope.engine.dialogue.formats.layouts.script import Script, heading_of, is_entrance, is_marker, script_lines
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText, without_italics
from entityscope.engine.dialogue.formats.parsed import ANY_BRACKETS, ParsedText, first_few
from entityscope.engine.mentions.names import name_words

_SHORTENED = rf"(?i:{'|'.join(sorted(ABBREVIATIONS))})\.(?= \w)|(?:[A-Z]|^\d)\.(?= [A-Z])"
_WORD = rf"(?:{_SHORTENED}|[\w'\u2019&-]{{1,30}}+)"
_CUE = re.compile(
    rf"(?![A-Z]\. ?[A-Z]\.)(?=\w)(?P<label>{_WORD}(?:,? {_WORD}){{0,5}})"
    rf"(?:,? ?(?P<aside>{ANY_BRACKETS.pattern})| )?(?P<stop>\.\u2014?|$)?"
)
"""It begins with no quotation mark, nor with initials, as a line of a novel may."""
_SET_OFF = re.compile(r"(?:  |\t)\s*+\D")
"""A wide gap after a name in capitals does the work of a new line."""
_LEFT_OPEN = re.compile(r"\[[^\[\]]*+(?<=\.)$")
"""Older books do not close the bracket of a direction that ends its line."""
_STOPPED_DIRECTION = re.compile(rf"^({ANY_BRACKETS.pattern})\.(?!\.)")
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
    found, doubted = _cues([line.text for line in printed], margins)
    cues = _without_front_pages([line.text for line in lines], found)
    is_film = any(line.text.startswith(("INT.", "EXT.")) for line in lines)
    script = Script(cues, with_action, in_verse=not is_film)
    parsed = script.read(lines, "play" if with_action else "play-with-action", {})
    if minor := [cue.label for cue in cues.values() if cue.weak]:
        parsed.notes.append(f"These were taken for speakers, though the others are in capitals: {first_few(minor)}.")
    if doubted:
        parsed.notes.append(f"These stand where a name might, and were taken for speech: {first_few(doubted)}.")
    speaking = [speech.label for section in parsed.scenes for speech in section.speeches if any(speech.parts)]
    parsed.credible = 1 < len(set(speaking)) < len(speaking)  # A book's contents name each title again, with no speech.
    return parsed


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip())


def _as_meant(printed: str) -> str:
    return _STOPPED_DIRECTION.sub(r"\1", _LEFT_OPEN.sub(r"\g<0>]", without_italics(printed)))


def _candidate(printed: str) -> tuple[Cue, _Style] | None:
    line = _as_meant(unmarked(printed.removeprefix("# ")))
    match = _CUE.match(line)
    if match is None or heading_of(line) is not None or is_marker(line) or is_entrance(match["label"]):
        return None
    label, rest = match["label"], line[match.end() :].strip()
    stopped = bool(match["stop"] or match["aside"])
    set_off = label.isupper() and _SET_OFF.match(line, len(label))
    run_in = bool(rest) and not set_off
    if (
        (run_in and not stopped)
        or rest.startswith(":")
        or not (is_speakers_name(label) and any(map(str.isalpha, label)))
    ):
        return None
    capitals = in_capitals(label)
    style = _Style(capitals, stopped, run_in, italic=printed.startswith("_"))
    return Cue(label, rest, aside=match["aside"] or ""), style


def _cues(lines: Sequence[str], margins: Sequence[int]) -> tuple[dict[int, Cue], list[str]]:
    """Those in the style of the names that come most often, and the lone words that may have been names too."""
    found = {
        place: candidate
        for place, line in enumerate(lines)
        if _may_begin_turn(line, lines[place - 1] if place else "") and (candidate := _candidate(line))
    }
    dates = dates_among(cue.label for cue, _ in found.values())
    has_numbered_titles = any(line.startswith("II. ") for line in lines)
    found = {
        place: (cue, style)
        for place, (cue, style) in found.items()
        if cue.label not in dates and not (has_numbered_titles and cue.label.startswith(("I. ", "V. ", "X. ")))
    }
    repeats = Counter((cue.label, style) for cue, style in found.values())
    after_gap = {place for place in found if place == 0 or not lines[place - 1]}
    set_off = Counter((found[place][0].label, found[place][1]) for place in after_gap)
    votes = Counter[_Style]()
    for (label, style), count in repeats.items():
        votes[style] += count * (count + set_off[label, style])
    if not votes:
        return {}, []
    usual = votes.most_common(1)[0][0]
    in_style = [place for place, (_, style) in found.items() if style == usual]
    spaced = 4 * len(after_gap.intersection(in_style)) >= 3 * len(in_style)
    of_names = mode(margins[place] for place in in_style)
    of_speech = mode([margins[place] for place, line in enumerate(lines) if line and place not in found] or [of_names])

    announced = {word for line in lines if is_entrance(line.strip("[]()_")) for word in name_words(line)}
    announced |= {word for place in after_gap.intersection(in_style) for word in name_words(found[place][0].label)}

    def is_part(label: str) -> bool:
        """Whether the play has such a person, or any play might."""
        words = name_words(label)
        return is_role(label) or bool(_NUMBERED_PART.match(label)) or (bool(words) and announced.issuperset(words))

    def has_speech(place: int, cue: Cue) -> bool:
        """And is not itself the speech under a name."""
        is_under_name = place - 1 in found and found[place - 1][1] == usual and not found[place - 1][0].said
        return not is_under_name and bool(cue.said or "".join(lines[place + 1 : place + 2]))

    def is_cue(place: int, cue: Cue, style: _Style) -> bool:
        speaks = repeats[cue.label, usual]
        if place in after_gap:
            return style == usual or (speaks > 0 and style.capitals == usual.capitals and style.stopped)
        if spaced:
            is_known = is_part(cue.label) or (usual.capitals and not usual.run_in and len(cue.label) > 2)
            return style == usual and ((usual.capitals and speaks > 1) or (is_known and has_speech(place, cue)))
        stands_out = usual.capitals or usual.italic or margins[place] == of_names != of_speech
        return style == usual and (stands_out or speaks > 1 or is_part(cue.label))

    cues = {place: cue for place, (cue, style) in found.items() if is_cue(place, cue, style)}
    if usual.capitals:
        uncapitalised = {place: cue for place, (cue, style) in found.items() if style == usual._replace(capitals=False)}
        cues |= _minor_parts(lines, uncapitalised, cues, is_part if usual.stopped else is_speakers_name)
    doubted = [
        cue.label
        for place, (cue, style) in found.items()
        if place not in cues and style.stopped and not (cue.said or usual.run_in) and has_speech(place, cue)
    ]
    return cues, doubted


def _may_begin_turn(line: str, above: str) -> bool:
    return (
        not above
        or is_finished(above)
        or above.endswith(("-", "\u2014"))
        or is_role(line.rstrip("."))
        or line.isupper()
        or _NUMBERED_PART.match(line) is not None
    )


def _minor_parts(
    lines: Sequence[str], names: Mapping[int, Cue], cues: Mapping[int, Cue], is_part: Callable[[str], bool]
) -> dict[int, Cue]:
    """Some editions keep capitals for proper names, and write `First Clown` or `Ghost` between two speeches.

    With a full stop, such a word may as well be spoken, as `Madam.` is. So `is_part` has the last say.
    """
    spoken = {place for place, line in enumerate(lines) if line and place not in cues and not is_entrance(line)}
    said_on_line = {place for place, cue in cues.items() if cue.said}
    minor = {}
    for place, cue in names.items():
        follows_speech = place - 1 not in cues or place - 1 in said_on_line
        has_speech = bool(cue.said) or place + 1 in spoken
        if place in spoken and follows_speech and has_speech and is_part(cue.label):
            minor[place] = replace(cue, weak=".")
    return minor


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
