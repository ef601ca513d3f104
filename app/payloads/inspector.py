"""The script with every model's answers. Choosing a mention happens in the browser and runs nothing."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from entityscope.app.payloads.script import diagram_data, script_data
from entityscope.engine.analysis.explain import explain
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Trace


def inspector_data(runs: Sequence[tuple[Model, Trace]], marked: str, show: str = "all") -> dict[str, Any]:
    """`marked` names the model whose answers go under the mentions."""
    scene = runs[0][1].scene
    models: list[dict[str, Any]] = [
        {
            "name": model.name,
            "label": model.label,
            "scoreName": trace.score_name,
            "diagram": diagram_data(model.diagram),
            "answers": [
                asdict(why) | {"correct": right} for why, right in zip(explain(trace), verdicts(trace), strict=True)
            ],
        }
        for model, trace in runs
    ]
    names = (candidate["name"] for model in models for answer in model["answers"] for candidate in answer["top"])
    return {
        "script": script_data(scene, names),
        "models": models,
        "model": marked,
        "show": show,
        "goldLabel": "Right answer (model-labelled)" if scene.split == "ours" else "Right answer",
    }
