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
    columns = {name: column for column, name in enumerate(trace.entities)}
    gold_columns = [columns.get(mention.answer or "") for mention in trace.scene.mentions]
    return [_explain(trace, row, order, gold_columns[row]) for row, order in enumerate(ranking(trace))]


def _explain(trace: Trace, row: int, order: np.ndarray, gold_column: int | None) -> Explanation:
    scores, chances = trace.scores[row], trace.probabilities
    ranked = order[np.isfinite(scores[order])].tolist()
    winner = ranked[0]
    runner_up = ranked[1] if len(ranked) > 1 else winner
    is_ranked = trace.reasons is None  # A rule gives one answer, and no order among the rest.
    top = [
        Candidate(trace.entities[slot], float(scores[slot]), None if chances is None else float(chances[row, slot]))
        for slot in ranked[: TOP if is_ranked else 1]
    ]
    return Explanation(
        top=top,
        lead=float(scores[winner] - scores[runner_up]),
        gold_rank=ranked.index(gold_column) + 1 if is_ranked and gold_column in ranked else None,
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
