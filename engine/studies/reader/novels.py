"""How well is a whole novel followed? The pronouns in its quotations, and their speakers, from plain text.

A system's people are matched one to one with the characters over the whole book, so splitting a person costs, and so
does merging two. What was not found is wrong.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

from entityscope.engine.dialogue.corpora.pdnc import Novel

_LETTERS = re.compile("[A-Za-z]+")
_KINDS = {
    **dict.fromkeys("i me my mine myself".split(), "I"),
    **dict.fromkeys("you your yours yourself".split(), "you"),
    **dict.fromkeys("he him his himself she her hers herself".split(), "he/she"),
}
Answers = dict[int, str]
"""By the character at which a mention begins."""


@dataclass(frozen=True)
class Spoken:
    start: int
    end: int
    speaker: str


def pronoun_marks(novel: Novel, answers: Answers) -> pd.DataFrame:
    """A row a pronoun, with its `place`, `kind` and `character`, and whether the answer is `right`."""
    gold: dict[int, tuple[str, str]] = {}
    for speech in novel.speeches:
        words = (word for span in speech.spans for word in _LETTERS.finditer(novel.text, *span))
        if speech.speaker:
            gold |= {word.start(): ("I", speech.speaker) for word in words if _KINDS.get(word[0].lower()) == "I"}
        for mention in speech.mentions:
            kind = _KINDS.get(novel.text[mention.start : mention.end].lower(), "I")
            if kind != "I" and len(mention.people) == 1:
                gold[mention.start] = kind, mention.people[0]
    return _marked([(place, *about, answers.get(place)) for place, about in gold.items()])


def speaker_marks(novel: Novel, quotations: Sequence[Spoken]) -> pd.DataFrame:
    """The same for the speeches, each taken at the middle of its first part. `quotations` are in reading order."""

    def speaker_at(place: int) -> str | None:
        latest = bisect_right(quotations, place, key=lambda quotation: quotation.start) - 1
        return quotations[latest].speaker if latest >= 0 and place < quotations[latest].end else None

    middles = {sum(speech.spans[0]) // 2: speech for speech in novel.speeches if speech.speaker}
    kinds = {True: "tagged", False: "untagged"}
    return _marked([(at, kinds[speech.is_tagged], speech.speaker, speaker_at(at)) for at, speech in middles.items()])


def _marked(rows: Sequence[tuple[int, str, str | None, str | None]]) -> pd.DataFrame:
    table = pd.DataFrame(rows, columns=["place", "kind", "character", "answer"])
    counts = pd.crosstab(table["character"], table["answer"])
    characters, answers = linear_sum_assignment(counts.to_numpy(), maximize=True)
    matched = dict(zip(counts.index[characters], counts.columns[answers], strict=True))
    return table.assign(right=table["character"].map(matched) == table["answer"])


def distances(novel: Novel, marks: pd.DataFrame) -> pd.Series:
    """For each mark, the words since the annotators last saw its character: speaking, addressed or mentioned.

    They label quotations only, so the narration may have named the character since. A first time has no distance.
    """
    seen: dict[str, list[int]] = {}
    for speech in novel.speeches:
        for name in filter(None, (speech.speaker, *speech.addressees)):
            seen.setdefault(name, []).append(speech.spans[-1][1])
        for mention in speech.mentions:
            for name in mention.people:
                seen.setdefault(name, []).append(mention.end)
    seen = {name: sorted(places) for name, places in seen.items()}
    word_starts = [word.start() for word in re.finditer(r"\S+", novel.text)]

    def distance(place: int, character: str) -> float:
        earlier = seen.get(character, [])[: bisect_right(seen.get(character, []), place)]
        return bisect_right(word_starts, place) - bisect_right(word_starts, earlier[-1]) if earlier else np.nan

    return pd.Series(map(distance, marks["place"], marks["character"]), index=marks.index, dtype=float)
