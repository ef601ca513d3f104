"""The script with every model's answers. Choosing a mention happens in the browser and runs nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from entityscope.app.payloads.script import answered_with, diagram_data, script_data, shown_verdicts, voices_data
from entityscope.engine.analysis.memory.explain import Explanation, explain
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.trace import Origin, Trace

if TYPE_CHECKING:  # This also runs in a browser, which has no torch.
    from entityscope.engine.models.model import Model


def inspector_data(runs: Sequence[tuple[Model | Origin, Trace]], marked: str, show: str = "all") -> dict[str, Any]:
    """The runs are on the same mentions. `marked` names the model whose answers go under them."""
    scene = runs[0][1].scene
    models = [_model_data(model, trace) for model, trace in runs]
    answers = [answer for model in models for answer in model["answers"]]
    candidates = [candidate["name"] for answer in answers for candidate in answer["top"]]
    return {
        "script": script_data(scene, [*answered_with(trace for _, trace in runs), *candidates]),
        "models": models,
        "model": marked,
        "show": show,
        "goldLabel": _gold_label(scene),
    }


def opening_of(payload: Mapping[str, Any], turn_count: int) -> dict[str, Any]:
    """The first turns of what `inspector_data` gave."""
    script = payload["script"]
    turns = script["turns"][:turn_count]
    length = sum(len(turn["tokens"]) for turn in turns)
    mentions = list(takewhile(lambda mention: mention["end"] <= length, script["mentions"]))
    models = [model | {"answers": model["answers"][: len(mentions)]} for model in payload["models"]]
    return {**payload, "script": script | {"turns": turns, "mentions": mentions}, "models": models}


def _gold_label(scene: Scene) -> str:
    """A tick in a scene of chains is for grouping mentions rightly, whatever the model calls the person."""
    label = "Right chain, by whatever name" if scene.chained else "Right answer"
    return f"{label} (model-labelled)" if scene.split in ("ours", "anyone") else label


def _model_data(model: Model | Origin, trace: Trace) -> dict[str, Any]:
    answers = zip(explain(trace), shown_verdicts(trace), trace.referents, strict=True)
    return {
        "name": model.name,
        "label": model.label,
        "scoreName": trace.score_name,
        "diagram": diagram_data(model.diagram),
        "hasMemory": trace.memory is not None,
        "hasSources": trace.memory is not None and trace.memory.sources is not None,
        "carriedOver": trace.memory.carried_over if trace.memory else (),
        "answers": [_answer_data(why, correct, names) for why, correct, names in answers],
        **voices_data(trace, range(len(trace.scene.tokens))),
    }


def _answer_data(why: Explanation, correct: bool | None, names: Sequence[str]) -> dict[str, Any]:
    top = [vars(candidate) for candidate in why.top]
    return vars(why) | {"top": top, "correct": correct, "names": names or [why.top[0].name]}
