"""One run of a memory as the player takes it: the slots on view only, quantised and deflated."""

import base64
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from entityscope.app.payloads.script import diagram_data
from entityscope.engine.analysis.memory.narration import Narrator
from entityscope.engine.analysis.memory.playback import Playback, map_among_keys
from entityscope.engine.analysis.memory.readout import nearest
from entityscope.engine.models.anatomy import Diagram, Equation
from entityscope.engine.models.trace import Floats, Memory, Trace


def anatomy_data(equations: Sequence[Equation], diagram: Diagram) -> dict[str, Any]:
    return {"equations": [asdict(equation) for equation in equations], "diagram": diagram_data(diagram)}


def memory_data(narrator: Narrator, untouched: Memory) -> dict[str, Any]:
    """Arrays are packed with the slot as their first axis, since a slot changes little from step to step."""
    memory, playback, readout = narrator.memory, narrator.playback, narrator.readout
    series: dict[str, Floats] = {**playback.series, "held": readout.held}
    among_keys = None
    if readout.kind == "nearest" and narrator.trace is not None and memory.keys is not None and playback.slots:
        places = map_among_keys(memory.keys, playback)
        series |= {"x": places.values[..., 0], "y": places.values[..., 1]}
        among_keys = _keys_data(narrator.trace, playback, places.keys)
    drift, scale = playback.quantised_drift()
    return {
        "kind": readout.kind,
        "slots": _slots_data(narrator, untouched),
        "widest": [narrator.widest(step) for step in range(len(playback.steps))],
        "sentences": narrator.sentences(),
        "overall": narrator.overall(),
        "edits": [asdict(edit) for edit in narrator.edits()],
        "terms": playback.terms,
        "gateLimit": memory.gate_limit,
        "radius": memory.radius,
        "dim": playback.start.shape[-1],
        "driftScale": scale,
        "labels": [narrator.call(label) for label in readout.labels],
        "inherited": len(memory.inherited),
        "places": readout.picks.shape[-1],
        "keys": among_keys,
        "seriesNames": list(series),
        "packed": {
            "series": _pack_series(series),
            "start": _pack(playback.start, np.float32),
            "drift": _pack(drift.swapaxes(0, 1), np.int8),
            "picks": _pack(readout.picks.swapaxes(0, 1), np.int32),
            "amounts": _pack(readout.amounts.swapaxes(0, 1), np.float32),
        },
    }


def _slots_data(narrator: Narrator, untouched: Memory) -> list[dict[str, Any]]:
    memory, playback = narrator.memory, narrator.playback
    slots = []
    for name, column in zip(playback.slots, playback.columns, strict=True):
        frozen = narrator.is_frozen(name)
        # Freezing shuts a gate in some models. In others the gate is also the score, and only the write is dropped.
        would_open = name in untouched.slots and untouched.gates[:, untouched.slots.index(name)].any()
        shut = frozen and would_open and not memory.gates[:, column].any()
        opened = -1 if memory.opened is None else int(memory.opened[column])
        closed = memory.let_go.get(name, len(memory.gates))
        lasts = {"opened": opened - playback.steps.start, "closed": closed - playback.steps.start}
        slots.append({"name": name, "frozen": frozen, "shut": bool(shut), **lasts})
    return slots


def _keys_data(trace: Trace, playback: Playback, places: Floats) -> dict[str, Any]:
    _, picks, amounts = nearest(trace, playback.start)
    return {
        "places": places.astype(float).round(3).tolist(),
        "own": playback.columns,
        "picks": picks.tolist(),
        "amounts": amounts.tolist(),
    }


def _pack_series(series: Mapping[str, Floats]) -> str:
    return _pack(np.stack([each.T for each in series.values()]), np.float32)


def _pack(array: np.ndarray, dtype: type[np.generic]) -> str:
    return base64.b64encode(zlib.compress(array.astype(dtype).tobytes(), level=1)).decode()
