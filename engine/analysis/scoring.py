"""How good are the answers? The official scorer of SemEval 2018 Task 4."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from entityscope.engine.dialogue.corpora.friends import LEADS, friends
from entityscope.engine.errors import InputError
from entityscope.engine.models.trace import Trace

OTHER = "#other"


@dataclass(frozen=True)
class Scores:
    """In percent. F1 is the mean over the classes that occur in the gold answers."""

    all_f1: float
    all_accuracy: float
    main_f1: float
    main_accuracy: float


def score(gold: Sequence[str | int], predicted: Sequence[str | int]) -> Scores:
    """The four official figures for two equally long lists of names or SemEval ids."""
    return score_names([name_of(answer) for answer in gold], [name_of(answer) for answer in predicted])


def score_names(gold: Sequence[str], predicted: Sequence[str], classes: Collection[str] | None = None) -> Scores:
    """Everyone outside `classes`, by default the scorer's own 372, counts as one class."""
    if len(gold) != len(predicted):
        raise InputError(f"there are {len(gold):,} gold answers but {len(predicted):,} predictions")
    if not gold:
        raise InputError("there are no gold answers to score against")
    everyone = _f1_and_accuracy(gold, predicted, friends().scored if classes is None else classes)
    return Scores(*everyone, *_f1_and_accuracy(gold, predicted, LEADS))


def answers(traces: Iterable[Trace]) -> tuple[list[str], list[str]]:
    """Gold and predicted names, for the mentions that have exactly one gold referent."""
    pairs = [
        (mention.answer, predicted)
        for trace in traces
        for mention, predicted in zip(trace.scene.mentions, trace.predictions, strict=True)
        if mention.answer is not None
    ]
    return [gold for gold, _ in pairs], [predicted for _, predicted in pairs]


def semeval_id(name: str) -> int:
    """Anyone outside the cast gets the first free id, which the official scorer counts as OTHER."""
    return friends().ids.get(name, len(friends().names))


def name_of(answer: str | int) -> str:
    if isinstance(answer, str):
        return answer
    return friends().names[answer] if 0 <= answer < len(friends().names) else OTHER


def _f1_and_accuracy(gold: Sequence[str], predicted: Sequence[str], classes: Collection[str]) -> tuple[float, float]:
    truth, guesses = ([name if name in classes else OTHER for name in names] for names in (gold, predicted))
    hits = Counter(name for name, guess in zip(truth, guesses, strict=True) if name == guess)
    true_counts, guess_counts = Counter(truth), Counter(guesses)
    f1 = [2 * hits[name] / (count + guess_counts[name]) for name, count in true_counts.items()]
    return 100 * sum(f1) / len(f1), 100 * hits.total() / len(truth)
