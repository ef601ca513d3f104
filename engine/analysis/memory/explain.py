"""Why did the winner win? Its lead over the runner-up, term by term, and the tokens that wrote its memory."""

from dataclasses import dataclass

import numpy as np

from entityscope.engine.analysis.mentions import ranking
from entityscope.engine.models.trace import Trace

TOP = 4
SOURCES = 4
LEAST_EFFECT = 0.05


@dataclass(frozen=True)
class Candidate:
    name: str
    score: float
    probability: float | None


@dataclass(frozen=True)
class Explanation:
    top: list[Candidate]
    """Best first."""
    lead: float
    """The winner's score less the runner-up's."""
    gold_rank: int | None
    """From 1. None where there is no single gold answer or the model has no slot for it."""
    terms: dict[str, float]
    """The lead, term by term. They add up to it exactly, unless a ReLU cut the runner-up's score."""
    sources: list[tuple[int, float]]
    """Earlier tokens, and the part of the winner's score that is owed to each."""
    reason: str | None


def explain(trace: Trace) -> list[Explanation]:
    return [_explain(trace, row, order) for row, order in enumerate(ranking(trace))]


def _explain(trace: Trace, row: int, order: np.ndarray) -> Explanation:
    scores, chances = trace.scores[row], trace.probabilities
    order = order[np.isfinite(scores[order])]
    winner = order[0]
    runner_up = order[1] if len(order) > 1 else winner
    is_ranked = trace.reasons is None  # A rule gives one answer, and no order among the rest.
    names = [trace.entities[slot] for slot in order] if is_ranked else []
    answer = trace.scene.mentions[row].answer
    top = [
        Candidate(trace.entities[slot], float(scores[slot]), None if chances is None else float(chances[row, slot]))
        for slot in order[: TOP if is_ranked else 1]
    ]
    return Explanation(
        top=top,
        lead=float(scores[winner] - scores[runner_up]),
        gold_rank=names.index(answer) + 1 if answer in names else None,
        terms={name: float(term[row, winner] - term[row, runner_up]) for name, term in trace.terms.items()},
        sources=words_behind(trace, row),
        reason=None if trace.reasons is None else trace.reasons[row],
    )


def words_behind(trace: Trace, row: int) -> list[tuple[int, float]]:
    """The earlier tokens that did most for a mention's answer or against it, each with its effect on the score."""
    if trace.sources is not None:
        return list(trace.sources[row])
    if trace.memory is None or trace.memory.sources is None:
        return []
    effects = trace.memory.sources(row, int(trace.scores[row].argmax()))
    largest = np.argsort(-np.abs(effects))[:SOURCES]
    telling = [step for step in largest if abs(effects[step]) >= LEAST_EFFECT]
    return [(int(trace.memory.steps[step, 0]), float(effects[step])) for step in telling]
