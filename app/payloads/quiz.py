"""Beat the models: the script with its answers hidden, for a student to link."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from entityscope.app.payloads.script import script_data
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Trace

DECOYS = 4


def quiz_data(runs: Sequence[tuple[Model, Trace]]) -> dict[str, Any]:
    """The choices include the models' commonest wrong answers, so that the list gives little away."""
    scene = runs[0][1].scene
    guessed = Counter(name for _, trace in runs for name in trace.predictions)
    needed = {*scene.people, *scene.cast.leads}
    # A decoy that is part of a real choice's name, as Estelle is of Estelle Leonard, would be a trick.
    decoys = [name for name, _ in guessed.most_common() if not any(name in other for other in needed)][:DECOYS]
    others = sorted({*needed, *decoys} - set(scene.speakers))
    return {
        "script": script_data(scene, sorted({*others, *guessed})),
        "choices": [*scene.speakers, *others],
        "models": [{"label": model.label, "answers": trace.predictions} for model, trace in runs],
    }
