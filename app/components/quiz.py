"""Beat the models: the script with its answers hidden, for a student to link."""

from collections.abc import Sequence
from typing import Any

from entityscope.app.components.script import script_data
from entityscope.engine.dialogue.cast import LEADS
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Trace


def quiz_data(runs: Sequence[tuple[Model, Trace]]) -> dict[str, Any]:
    """The choices include every model's wrong answers, so that the list gives little away."""
    scene = runs[0][1].scene
    guessed = {name for _, trace in runs for name in trace.predictions}
    others = sorted({*scene.people, *guessed, *(LEADS if scene.cast.names else ())} - set(scene.speakers))
    return {
        "script": script_data(scene, others),
        "choices": [*scene.speakers, *others],
        "models": [{"label": model.label, "answers": trace.predictions} for model, trace in runs],
    }
