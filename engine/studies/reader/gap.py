"""GAP from plain text. A name is chosen if a mention inside it has the pronoun's answer."""

from collections.abc import Iterable, Sequence

import numpy as np

from entityscope.engine.analysis.scores.statistics import Estimate, mean
from entityscope.engine.dialogue.corpora.gap import Passage
from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.mentions.pronouns import form_of
from entityscope.engine.models.trace import Trace

PARTS = {"all": ("he", "she"), "masculine": ("he",), "feminine": ("she",)}


def gap_f1(passages: Sequence[Passage], traces: Iterable[Trace]) -> dict[str, Estimate]:
    """F1 is the share of all the right and all the chosen names that are both."""
    marks: list[tuple[float, str, str]] = []
    for passage, trace in zip(passages, traces, strict=True):
        meant, form = _answers_within(trace, passage.pronoun), form_of(passage.scene.words(passage.pronoun))
        for name in passage.names:
            is_right, is_chosen = name.gold == passage.pronoun.gold, bool(meant & _answers_within(trace, name))
            marks += [(100.0 * (is_right and is_chosen), passage.scene.id, form)] * (is_right + is_chosen)
    values, scenes, forms = map(np.array, zip(*marks, strict=True))
    within = {part: np.isin(forms, wanted) for part, wanted in PARTS.items()}
    return {part: mean(values[rows].tolist(), scenes[rows].tolist()) for part, rows in within.items()}


def _answers_within(trace: Trace, span: Mention) -> set[str]:
    pairs = zip(trace.scene.mentions, trace.predictions, strict=True)
    return {answer for mention, answer in pairs if span.start <= mention.head < span.end}
