"""How good are the answers? Accuracy and macro F1, over the classes that each scene's cast tells apart.

With the *Friends* cast this is the scorer of SemEval 2018 Task 4. With a cast of one's own, every name is a class.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass

from entityscope.engine.analysis.scores.coreference import LABELS, Chains, chain_scores, grouped
from entityscope.engine.analysis.scores.gold_terms import in_gold_terms
from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.trace import Trace

OTHER = "#other"
"""The one class of everyone whom a score does not tell apart."""


@dataclass(frozen=True)
class Scores:
    """In percent. F1 is the mean over the classes that occur in the gold answers."""

    all_f1: float
    all_accuracy: float
    main_f1: float | None
    """The two main-entity figures tell only the leads apart, and are None where the cast has none."""
    main_accuracy: float | None


@dataclass(frozen=True)
class ChainScores(Scores):
    """Where the answers are chains, the measures of coreference research too."""

    muc_f1: float
    b3_f1: float
    ceafe_f1: float
    conll_f1: float
    lea_f1: float


def score(gold: Sequence[str | int], predicted: Sequence[str | int]) -> Scores:
    """SemEval's scorer, on two equally long lists of its entity ids or of the names that they stand for."""
    if len(gold) != len(predicted):
        raise InputError(f"there are {len(gold):,} gold answers but {len(predicted):,} predictions")
    cast, pairs = friends(), list(zip(map(name_of, gold), map(name_of, predicted), strict=True))
    return _scores(
        [(_among(cast.scored, truth), _among(cast.scored, guess)) for truth, guess in pairs],
        [(_among(cast.leads, truth), _among(cast.leads, guess)) for truth, guess in pairs],
    )


def score_traces(traces: Iterable[Trace], classes: Collection[str] | None = None) -> Scores:
    """Over the mentions with one gold referent. `classes` takes the place of those that the cast scores."""
    everyone, main, documents, any_chained = [], [], [], False
    for trace in traces:
        scene = trace.scene
        documents.append(_key_and_response(trace))
        any_chained |= scene.chained
        for truth, guess in zip(*answers([trace]), strict=True):
            if classes is None:
                everyone.append((class_of(truth, scene), class_of(guess, scene)))
            else:
                everyone.append((_among(classes, truth), _among(classes, guess)))
            if has_leads(scene):
                main.append((main_class_of(truth, scene), main_class_of(guess, scene)))
    scores = _scores(everyone, main)
    if not any_chained:
        return scores
    figures = chain_scores(documents)
    return ChainScores(**asdict(scores), **{f"{name}_f1": figures[f"{name}_f1"] for name in LABELS})


def _key_and_response(trace: Trace) -> tuple[Chains, Chains]:
    """Of the mentions that have one gold referent. What a model says of the others counts for nothing."""
    pairs = zip(trace.scene.mentions, trace.predictions, strict=True)
    scored = [((mention.start, mention.end), mention.answer, name) for mention, name in pairs if mention.answer]
    return grouped((span, gold) for span, gold, _ in scored), grouped((span, name) for span, _, name in scored)


def answers(traces: Iterable[Trace]) -> tuple[list[str], list[str]]:
    """Gold names and the predictions to compare with them, for the mentions that have one gold referent."""
    pairs = [
        (mention.answer, predicted)
        for trace in traces
        for mention, predicted in zip(trace.scene.mentions, in_gold_terms(trace.scene, trace.predictions), strict=True)
        if mention.answer is not None
    ]
    return [gold for gold, _ in pairs], [predicted for _, predicted in pairs]


def class_of(name: str, scene: Scene) -> str:
    """What a name counts as among all entities."""
    if scene.chained:
        return f"{scene.key}: {name}"  # Two scenes' chains have nothing in common but their labels.
    return _among(scene.cast.scored, name) if scene.cast.scored else name


def main_class_of(name: str, scene: Scene) -> str:
    """What a name counts as among the main entities."""
    return _among(scene.cast.leads, name)


def has_leads(scene: Scene) -> bool:
    return bool(scene.cast.leads) and not scene.chained


def f1_and_accuracy(gold: Sequence[str], predicted: Sequence[str]) -> tuple[float, float]:
    """In percent, for classes. One that is predicted and never right lowers no F1 of its own, as in SemEval."""
    from sklearn.metrics import accuracy_score, f1_score

    f1 = f1_score(gold, predicted, labels=sorted(set(gold)), average="macro")
    return 100 * float(f1), 100 * float(accuracy_score(gold, predicted))


def scoring_rule(scenes: Collection[Scene]) -> str:
    """How these scenes are scored, in a sentence or two for whoever reads the figures."""
    return " ".join(dict.fromkeys(_rule(scene.cast, scene.chained) for scene in scenes))


def semeval_id(name: str) -> int:
    """Anyone outside the cast gets the first free id, which the official scorer counts as OTHER."""
    return friends().ids.get(name, len(friends().names))


def name_of(answer: str | int) -> str:
    if isinstance(answer, str):
        return answer
    return friends().names[answer] if 0 <= answer < len(friends().names) else OTHER


def _rule(cast: Cast, chained: bool) -> str:
    if chained:
        return "For accuracy, people are matched with the gold chains, one to one. Singletons and things count too."
    if cast.scored:
        return f"The scorer tells {len(cast.scored)} characters apart, and takes all others for one person."
    return "Each name is a class of its own."


def _among(classes: Collection[str], name: str) -> str:
    return name if name in classes else OTHER


def _scores(everyone: Sequence[tuple[str, str]], main: Sequence[tuple[str, str]]) -> Scores:
    """From pairs of a gold class and a predicted one."""
    if not everyone:
        raise InputError("there are no gold answers to score against")
    all_f1, all_accuracy = f1_and_accuracy(*zip(*everyone, strict=True))
    main_f1, main_accuracy = f1_and_accuracy(*zip(*main, strict=True)) if main else (None, None)
    return Scores(all_f1, all_accuracy, main_f1, main_accuracy)
