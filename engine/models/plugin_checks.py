"""Whether what a user's function returned can be scored and drawn. Each complaint reads on from the function's name."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from entityscope.engine.errors import InputError
from entityscope.engine.models.trace import Floats, Memory, SlotHistory, Trace


def check_trace(trace: Trace) -> None:
    mentions, entities = len(trace.scene.mentions), len(trace.entities)
    if not entities or len({name for name in trace.entities if isinstance(name, str)}) != entities:
        raise InputError("its trace's entities must be one or more different names")
    ruled_out = np.isneginf(trace.scores)
    _check_array("scores", np.where(ruled_out, 0, trace.scores), (mentions, entities))
    if ruled_out.all(axis=1).any():
        raise InputError("its trace's scores rule out everyone for a mention")
    for name, array in {"probabilities": trace.probabilities, **trace.terms}.items():
        _check_array(name, array, (mentions, entities))
    for name, array in vectors_of(trace).items():
        _check_array(name, array, (mentions, array.shape[-1]))
    if trace.reasons is not None and len(trace.reasons) != mentions:
        raise InputError(f"its trace has {len(trace.reasons)} reasons for {mentions} mentions")
    members = [name for names in trace.plurals.values() for name in names]
    if not all(isinstance(text, str) for text in (trace.score_name, *trace.terms, *(trace.reasons or ()), *members)):
        raise InputError("its trace's score name, terms' names, reasons and plurals must be strings")
    if trace.memory:
        _check_memory(trace.memory, trace)


def vectors_of(trace: Trace) -> dict[str, Floats]:
    parts = {"hidden states": trace.hidden, "queries": trace.queries}
    return {name: array for name, array in parts.items() if array is not None}


def _check_memory(memory: Memory, trace: Trace) -> None:
    tokens, slots = len(trace.scene.tokens), len(trace.entities)
    if tuple(memory.slots) != tuple(trace.entities):
        raise InputError("its memory's slots must be its trace's entities")
    if not (0 < memory.gate_limit < np.inf and 0 < memory.radius < np.inf):
        raise InputError("its memory's gate limit and radius must be above 0")
    _check_array("gates", memory.gates, (tokens, slots))
    _check_array("steps", memory.steps, (tokens, 2))
    _check_array("opening steps", memory.opened, (slots,))
    if memory.keys is not None:
        _check_array("keys", memory.keys, (slots, memory.keys.shape[-1]))


def checked_on_demand(memory: Memory, mentions: int, blamed: Callable[[Any], Any]) -> Memory:
    """A memory's functions run only when a page asks, so each is checked then. `blamed` wraps each of them."""
    guarded: dict[str, Any] = {"replay": blamed(partial(_checked_replay, memory))}
    for name, length in {"sources": len(memory.steps), "makeup": mentions}.items():
        if function := getattr(memory, name):
            guarded[name] = blamed(partial(_checked_call, name, function, length))
    keys = memory.keys if len(memory.slots) > 1 else None  # One key makes no map.
    return replace(memory, keys=keys, **guarded)


def _checked_call(name: str, function: Callable[[int, int], Floats], length: int, *place: int) -> Floats:
    array = np.asarray(function(*place))
    _check_array(name, array, (length,))
    return array


def _checked_replay(memory: Memory, slots: Sequence[int]) -> SlotHistory:
    history = memory.replay(slots)
    if not history.terms:
        raise InputError("its memory's history needs a term: what the value adds to the slot's score")
    steps, dim = len(memory.steps), history.start.shape[-1]
    if dim < 2:
        raise InputError("its memory's values need two numbers or more, to be drawn")
    _check_array("first values", history.start, (len(slots), dim))
    _check_array("values", history.values, (steps, len(slots), dim))
    _check_array("candidates", history.candidates, (steps, len(slots), dim))
    _check_array("keys", memory.keys, (len(memory.slots), dim))
    for name, array in {"step sizes": history.step_sizes, **history.terms}.items():
        _check_array(name, array, (steps, len(slots)))
    return history


def _check_array(name: str, array: np.ndarray | None, shape: tuple[int, ...]) -> None:
    if array is None:
        return
    if not isinstance(array, np.ndarray):
        raise InputError(f"its trace's {name} are a {type(array).__name__}, not a NumPy array")
    if array.shape != shape:
        raise InputError(f"its trace's {name} have the shape {array.shape}, not {shape}")
    if not np.isfinite(array).all():
        raise InputError(f"some of its trace's {name} are not numbers")
