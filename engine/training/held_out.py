"""Did training on a user's corpus help? The scenes to tell by, which choose nothing, and the scores on them."""

from collections.abc import Sequence
from dataclasses import replace

from entityscope.engine.analysis.scores.coreference import chain_scores, chains_of
from entityscope.engine.analysis.scores.scoring import score_traces
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Trace

ONE_IN = 5


def hold_out(scenes: Sequence[Scene]) -> tuple[list[Scene], list[Scene]]:
    """Scenes to learn from, and one in five to score. Of a lone scene, the last fifth of its answers are scored."""
    if len(scenes) > 1:
        held = range(len(scenes) - 1, -1, -ONE_IN)
        return [scene for at, scene in enumerate(scenes) if at not in held], [scenes[at] for at in reversed(held)]
    (scene,) = scenes
    answered = [mention for mention in scene.mentions if mention.answer]
    if len(answered) < ONE_IN:
        raise InputError(f"{len(answered)} answers are too few to hold some out; label more, or name others with --dev")
    border = answered[-(len(answered) // ONE_IN) - 1].end
    unanswered = tuple(replace(m, gold=None) if m.end <= border else m for m in scene.mentions)
    return [scene.excerpt(0, border)], [replace(scene, mentions=unanswered)]


def seen_among(held_out: Sequence[Scene], scenes: Sequence[Scene]) -> int:
    """How many of the held-out scenes have the very words of a training scene."""
    trained_on = {scene.tokens for scene in scenes}
    return sum(scene.tokens in trained_on for scene in held_out)


def held_out_scores(model: Model, scenes: Sequence[Scene]) -> dict[str, float]:
    """Those of `evaluate`, and CoNLL F1, which asks only which mentions go together, and not what they are called."""
    traces = list(model.run_all(scenes))
    scores = score_traces(traces)
    chains = chain_scores([(chains_of(trace.scene), chains_of(_as_answered(trace))) for trace in traces])
    figures = {"all_f1": scores.all_f1, "all_accuracy": scores.all_accuracy, "conll_f1": chains["conll_f1"]}
    return {name: round(value, 2) for name, value in figures.items()}


def _as_answered(trace: Trace) -> Scene:
    """The model's answers, wherever there is a right one."""
    pairs = zip(trace.scene.mentions, trace.predictions, strict=True)
    return replace(trace.scene, mentions=tuple(replace(m, gold=(name,)) for m, name in pairs if m.gold))
