"""What the memory player is sent: the shown slots only, quantised and deflated."""

import base64
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from entityscope.app.payloads.script import diagram_data, script_data
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.analysis.playback import Playback, play_back, slots_to_show
from entityscope.engine.models.anatomy import Diagram, Equation
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Memory, Trace

WINDOW = 1_500
"""Tokens sent at a time."""


@dataclass(frozen=True)
class Showing:
    """A model's untouched run and, beside it, its run under an experiment."""

    model: Model
    before: Trace
    after: Trace | None = None
    experiment: str = ""


def memory_of(trace: Trace) -> Memory:
    if trace.memory is None:
        raise ValueError("this trace has no memory")
    return trace.memory


def player_data(showings: Sequence[Showing], pinned: Sequence[str] = (), window: int = 0) -> dict[str, Any]:
    slots = slots_to_show([memory_of(showing.before) for showing in showings], pinned)
    whole = showings[0].before.scene
    span = slice(window * WINDOW, (window + 1) * WINDOW)
    scene = whole.excerpt(span.start, span.stop)
    rows = [row for row, head in enumerate(whole.heads) if span.start <= head < span.stop]
    runs, answers, names = [], [], set(slots)
    for showing in showings:
        label, before, after = showing.model.label, showing.before, showing.after
        anatomy = anatomy_data(showing.model.equations, showing.model.diagram)
        untouched = play_back(memory_of(before), slots)
        runs.append(
            run_data(f"{label}, untouched" if after else label, memory_of(before), untouched, untouched, span) | anatomy
        )
        if after:
            changed = play_back(memory_of(after), slots, untouched.plane)
            runs.append(
                run_data(f"{label}, {showing.experiment}", memory_of(after), changed, untouched, span) | anatomy
            )
        answers.append({"label": label, "before": _answers(before, rows), "after": after and _answers(after, rows)})
        names |= {*before.predictions, *(after.predictions if after else ())}
    return {
        "script": script_data(scene, names, span.start),
        "steps": (memory_of(showings[0].before).steps[span] - span.start).tolist(),
        "runs": runs,
        "answers": answers,
        "unit": "token",
        "firstStep": span.start,
        "speed": 4,
        "opening": scene.heads[len(scene.heads) // 3] if scene.heads else 0,
        "takesKeys": True,
    }


def _answers(trace: Trace, rows: Sequence[int]) -> list[dict[str, Any]]:
    correct = verdicts(trace)
    return [{"name": trace.predictions[row], "correct": correct[row]} for row in rows]


def anatomy_data(equations: Sequence[Equation], diagram: Diagram) -> dict[str, Any]:
    return {"equations": [asdict(equation) for equation in equations], "diagram": diagram_data(diagram)}


def run_data(title: str, memory: Memory, playback: Playback, untouched: Playback, span: slice) -> dict[str, Any]:
    codes, scale = playback.quantised_drift()
    return {
        "title": title,
        "slots": playback.slots,
        "dim": playback.start.shape[-1],
        "gateLimit": memory.gate_limit,
        "radius": memory.radius,
        "valuePart": playback.terms[-1],
        "start": _pack(playback.start),
        "drift": _pack(codes[span].swapaxes(0, 1)),
        "driftScale": scale,
        "seriesNames": list(playback.series),
        "series": _pack(np.stack([series[span].T for series in playback.series.values()], dtype=np.float32)),
        "startPlaces": playback.start_places.tolist(),
        "keyPlaces": None if playback.key_places is None else playback.key_places.astype(float).round(3).tolist(),
        "mapExtent": untouched.extent,
    }


def _pack(array: np.ndarray) -> str:
    return base64.b64encode(zlib.compress(array.tobytes(), level=1)).decode()
