"""Reader and its twin on whole novels: their scores, in all and by the distance to a last mention."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
import pandas as pd
import torch

from entityscope.engine.dialogue.corpora.pdnc import NOVELS, Novel, load_novel
from entityscope.engine.dialogue.scene import Mention, texts_of
from entityscope.engine.models.network import Json
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.trace import Trace
from entityscope.engine.studies.reader.novels import Spoken, distances, pronoun_marks, speaker_marks

DISTANCES = {
    "A sentence: up to 30 words": 30,
    "A page: up to 300": 300,
    "A chapter: up to 3,000": 3_000,
    "A book: further": np.inf,
}


def on_whole_novels(readers: Mapping[str, Reader], data: Path) -> tuple[Json, Json]:
    """The scores by novel, and the counts by chapter and distance. The readers share an encoder, which runs once."""
    scores: Json = {}
    counts = []
    for novel in (load_novel(name, data) for name in NOVELS):
        with torch.inference_mode():
            states = {scene: next(iter(readers.values())).states(scene) for scene in novel.scenes}
        marks = {}
        for system, reader in readers.items():
            texts = (reader.reading().traces(text, states.__getitem__) for text in texts_of(novel.scenes))
            marks[system] = novel_marks(novel, (trace for text in texts for trace in text))
        scores[novel.title] = {system: _percentages(*pair) for system, pair in marks.items()}
        counts.append(_by_distance(novel, marks))
    return scores, pd.concat(counts).to_dict(orient="list")  # type: ignore[return-value]


def novel_marks(novel: Novel, traces: Iterable[Trace]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """For its pronouns, and for its speakers."""
    answers: dict[int, str] = {}
    spoken: list[Spoken] = []
    for trace in traces:
        scene = trace.scene
        answers |= {
            scene.characters(m)[0] or 0: name for m, name in zip(scene.mentions, trace.predictions, strict=True)
        }
        for quoted in trace.quotations:
            start, end = scene.characters(Mention(quoted.start, quoted.end))
            spoken.append(Spoken(start or 0, end or 0, quoted.speaker))
    return pronoun_marks(novel, answers), speaker_marks(novel, spoken)


def _percentages(pronouns: pd.DataFrame, speakers: pd.DataFrame) -> dict[str, float]:
    by_kind = pd.concat([pronouns, speakers]).groupby("kind")["right"].mean()
    shares = {"pronouns": pronouns["right"].mean(), "speakers": speakers["right"].mean(), **by_kind}
    return {str(name): round(100 * float(share), 1) for name, share in shares.items()}


def _by_distance(novel: Novel, marks: Mapping[str, tuple[pd.DataFrame, pd.DataFrame]]) -> pd.DataFrame:
    """A speech counts once, for its speaker, and not again for each "I" in it."""
    cases = {
        system: pd.concat([pronouns[pronouns["kind"] != "I"], speakers], ignore_index=True)
        for system, (pronouns, speakers) in marks.items()
    }
    first = next(iter(cases.values()))
    chapter_starts = [scene.turns[0].offsets[0] for scene in novel.scenes]
    table = pd.DataFrame({system: each["right"] for system, each in cases.items()}).assign(
        cases=1,
        chapter=[f"{novel.title} {bisect_right(chapter_starts, place)}" for place in first["place"]],
        distance=pd.cut(distances(novel, first), [-1, *DISTANCES.values()], labels=list(DISTANCES)),
    )
    return table.groupby(["chapter", "distance"], observed=True, sort=False).sum().reset_index()
