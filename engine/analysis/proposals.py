"""What does a model propose to someone who is labelling a scene, and how sure is it?"""

from dataclasses import dataclass

import numpy as np

from entityscope.engine.analysis.mentions import ranking
from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.mentions.labels import UniqueLabels
from entityscope.engine.models.trace import Trace

CANDIDATES = 4


@dataclass(frozen=True)
class Proposal:
    names: tuple[str, ...]
    """Several for a plural."""
    certainty: float
    """The winner's probability where the model's are calibrated. Otherwise, its lead over the runner-up."""
    candidates: tuple[tuple[str, float | None], ...]
    """Best first, each with its probability if it has one."""


def proposals_of(trace: Trace) -> list[Proposal]:
    """One for each mention. No right answer is looked at."""
    names = _named(trace)
    return [_proposal(trace, row, order, names[row]) for row, order in enumerate(ranking(trace))]


def _proposal(trace: Trace, row: int, order: np.ndarray, names: tuple[str, ...]) -> Proposal:
    scores, chances = trace.scores[row], trace.probabilities
    order = order[np.isfinite(scores[order])][:CANDIDATES]
    winner, runner_up = order[0], order[min(1, len(order) - 1)]
    certainty = scores[winner] - scores[runner_up] if chances is None else chances[row, winner]
    ranked = order if trace.reasons is None else order[:1]  # A rule gives no order among the rest.
    candidates = [(trace.entities[slot], None if chances is None else float(chances[row, slot])) for slot in ranked]
    return Proposal(names, float(certainty), tuple(pair for pair in candidates if pair[0] != SOMEONE_ELSE))


def _named(trace: Trace) -> list[tuple[str, ...]]:
    """Those whom a model calls "Someone else" are no one person. Each is proposed as new, by the mention's words."""
    scene, unique = trace.scene, UniqueLabels(trace.entities)
    return [
        (unique.claim(scene.text(mention)),) if names == (SOMEONE_ELSE,) else names
        for mention, names in zip(scene.mentions, trace.referents, strict=True)
    ]
