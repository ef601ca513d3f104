"""Several turns on one line, as where a text has lost its line ends: `Ann: Hi. Bo: Hello.`"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from entityscope.engine.dialogue.formats.layouts.labels import ABBREVIATIONS, Cue, is_speakers_name
from entityscope.engine.dialogue.formats.parsed import ANY_BRACKETS, number_of

_WORD = rf"(?:(?i:{'|'.join(sorted(ABBREVIATIONS))})\.|[\w'\u2019-]{{1,30}}+)"
_AFTER_SENTENCE = re.compile(
    rf"(?<=[.!?\u2026\"\u201d])\s++(?:[-\u2013\u2014] ?|>> ?)?(?P<label>{_WORD}(?: {_WORD}){{0,3}}) ?\.*+:\s"
)
"""A name and a colon, with any direction between them dotted out."""
_AFTER_WORD = re.compile(
    r"(?<![\w'\u2019])(?P<before>[\w'\u2019]{1,30}+)(?=\s++(?P<label>[A-Z][\w-]{0,30}+(?: [A-Z\d][\w-]{0,30}+)?):\s)"
)
_TAKES_A_NAME = frozenset(
    "to for from with by of on in at about and or like as than the a an my is was dear per tell tells told ask asks "
    "asked said says wrote texted called named quote meet love".split()
)
_BEFORE_COLON = re.compile(r"\b(\w++):\s")


class Uncrowded(NamedTuple):
    pieces: list[tuple[int, str]]
    """Each with the place of the line that it came from."""
    notes: list[str]


def uncrowded(lines: Sequence[str], numbers: Sequence[int], cues: Mapping[int, Cue]) -> Uncrowded:
    """A line is divided at each name that follows a sentence, if one of those is known to be a speaker's.

    With no stop before it, as in `Ann: hi Bo: hello`, the name must be a speaker's, or nobody else must speak at all.
    """
    speeches = [_only_speech(line, place in cues) for place, line in enumerate(lines)]
    inner = [list(_AFTER_SENTENCE.finditer(speech)) for speech in speeches]
    known = {cue.label.casefold() for cue in cues.values()}
    named = Counter(match["label"].casefold() for place in cues for match in inner[place] if _is_name(match))
    again = {label for label, count in named.items() if count > 1}
    pieces: list[tuple[int, str]] = []
    divided, kept = [], []
    for place, (line, matches) in enumerate(zip(lines, inner, strict=True)):
        labels = {match["label"].casefold() for match in matches}
        starts = list(_unstopped(speeches[place], known)) if place in cues else []
        if labels & known or (place in cues and labels & again):
            starts += [match.start() for match in matches if match["label"].casefold() in known or _is_name(match)]
        if starts:
            divided.append(numbers[place])
        elif not known.isdisjoint(_BEFORE_COLON.findall(speeches[place].casefold())):
            kept.append(numbers[place])
        pieces += [(place, line[start:end].strip()) for start, end in pairwise([0, *sorted(starts), len(line)])]
    outcomes = {"begin a new turn": divided, "be part of the speech": kept}
    notes = [
        f"A name and a colon inside a line were taken to {outcome} in {number_of(len(found), 'line')}, first at line "
        f"{found[0]}."
        for outcome, found in outcomes.items()
        if found
    ]
    return Uncrowded(pieces, notes)


def _unstopped(speech: str, known: Collection[str]) -> Iterator[int]:
    """Where a turn begins straight after a word. In "I told Bo: go" none does."""
    done = 0
    for match in _AFTER_WORD.finditer(speech):
        label, before = match["label"], match["before"]
        is_free = match.start() >= done and before.lower() not in _TAKES_A_NAME
        is_second_speaker = len(known) == 1 and before.islower() and " " not in label and is_speakers_name(label)
        if is_free and (label.casefold() in known or is_second_speaker):
            done = match.end("label")
            yield match.end()


def _is_name(match: re.Match[str]) -> bool:
    return match["label"][0].isalpha() and is_speakers_name(match["label"])


def _only_speech(line: str, has_cue: bool) -> str:
    """The line at its own length, with its cue blanked and its brackets dotted out."""
    if ": " not in line:
        return ""
    dotted = ANY_BRACKETS.sub(lambda match: "." * len(match[0]), line)
    return dotted.partition(": ")[2].rjust(len(line)) if has_cue else dotted
