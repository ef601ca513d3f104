"""Several turns on one line, as where a text has lost its line ends: `Ann: Hi. Bo: Hello.`"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from entityscope.engine.dialogue.formats.layouts.labels import ABBREVIATIONS, Cue, is_speakers_name
from entityscope.engine.dialogue.formats.parsed import ANY_BRACKETS, number_of

_WORD = rf"(?:(?i:{'|'.join(sorted(ABBREVIATIONS))})\.|[\w'\u2019-]{{1,30}}+)"
_AFTER_SENTENCE = re.compile(
    rf"(?<=[.!?\u2026\"\u201d])\s++(?:[-\u2013\u2014] ?|>> ?)?(?P<label>{_WORD}(?: {_WORD}){{0,3}}) ?\.*+:\s"
)
"""A name and a colon, with any direction between them dotted out."""
_BEFORE_COLON = re.compile(r"\b(\w++):\s")


class Uncrowded(NamedTuple):
    pieces: list[tuple[int, str]]
    """Each with the place of the line that it came from."""
    notes: list[str]


def uncrowded(lines: Sequence[str], numbers: Sequence[int], cues: Mapping[int, Cue]) -> Uncrowded:
    """A line is divided at each name that follows a sentence, if one of those is known to be a speaker's."""
    speeches = [_only_speech(line, place in cues) for place, line in enumerate(lines)]
    inner = [list(_AFTER_SENTENCE.finditer(speech)) for speech in speeches]
    known = {cue.label.casefold() for cue in cues.values()}
    named = Counter(match["label"].casefold() for place in cues for match in inner[place] if _is_name(match))
    again = {label for label, count in named.items() if count > 1}
    pieces: list[tuple[int, str]] = []
    divided, kept = [], []
    for place, (line, matches) in enumerate(zip(lines, inner, strict=True)):
        labels = {match["label"].casefold() for match in matches}
        starts = []
        if labels & known or (place in cues and labels & again):
            starts = [match.start() for match in matches if match["label"].casefold() in known or _is_name(match)]
            divided.append(numbers[place])
        elif not known.isdisjoint(_BEFORE_COLON.findall(speeches[place].casefold())):
            kept.append(numbers[place])
        pieces += [(place, line[start:end].strip()) for start, end in pairwise([0, *starts, len(line)])]
    outcomes = {"begin a new turn": divided, "be part of the speech": kept}
    notes = [
        f"A name and a colon inside a line were taken to {outcome} in {number_of(len(found), 'line')}, first at line "
        f"{found[0]}."
        for outcome, found in outcomes.items()
        if found
    ]
    return Uncrowded(pieces, notes)


def _is_name(match: re.Match[str]) -> bool:
    return match["label"][0].isalpha() and is_speakers_name(match["label"])


def _only_speech(line: str, has_cue: bool) -> str:
    """The line at its own length, with its cue blanked and its brackets dotted out."""
    if ": " not in line:
        return ""
    dotted = ANY_BRACKETS.sub(lambda match: "." * len(match[0]), line)
    return dotted.partition(": ")[2].rjust(len(line)) if has_cue else dotted
