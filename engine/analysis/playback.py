"""What did a few slots do, step by step? All that the player draws, worked out beforehand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from entityscope.engine.models.trace import Floats, Memory

SHOWN_SLOTS = 6


@dataclass(frozen=True)
class Plane:
    """Two fixed axes through the space of values."""

    origin: Floats
    axes: Floats

    def place(self, vectors: Floats) -> Floats:
        return (vectors - self.origin) @ self.axes.T


@dataclass(frozen=True)
class Playback:
    slots: tuple[str, ...]
    start: Floats
    """(slot, dim)"""
    drift: Floats
    """(step, slot, dim): the value less its start"""
    series: Mapping[str, Floats]
    """(step, slot) each: the gate, the score's terms, the candidate, the distances and the place on the map"""
    terms: tuple[str, ...]
    plane: Plane
    start_places: Floats
    key_places: Floats | None
    """(all slots, 2)"""

    @property
    def extent(self) -> float:
        """How far from the map's centre anything goes."""
        return max(
            float(np.abs(part).max(initial=1e-3)) for part in (self.start_places, self.series["x"], self.series["y"])
        )

    def quantised_drift(self) -> tuple[NDArray[np.int8], float]:
        """Bytes, and what one is worth. The drift is small beside the value, so this keeps its detail."""
        scale = float(np.abs(self.drift).max(initial=1e-3)) / 127
        return (self.drift / scale).round().astype(np.int8), scale


def most_active(memory: Memory, count: int) -> list[str]:
    """The slots that most often had the widest gate, weighted by how wide it was."""
    activity = np.bincount(memory.gates.argmax(axis=1), memory.gates.max(axis=1) ** 4, minlength=len(memory.slots))
    return [memory.slots[slot] for slot in np.lexsort((-memory.gates.sum(axis=0), -activity))[:count]]


def slots_to_show(memories: Sequence[Memory], pinned: Sequence[str]) -> list[str]:
    """The pinned slots, then the most active of each memory in turn, where every memory has them."""
    ranked = chain.from_iterable(zip(*(most_active(memory, len(memory.slots)) for memory in memories), strict=False))
    shared = (name for name in ranked if all(name in memory.slots for memory in memories))
    return list(dict.fromkeys([*pinned, *list(dict.fromkeys(shared))[:SHOWN_SLOTS]]))


def play_back(memory: Memory, names: Sequence[str], plane: Plane | None = None) -> Playback:
    """For those of the names that have a slot. Give an earlier playback's plane to share its axes."""
    names = [name for name in names if name in memory.slots]
    slots = [memory.slots.index(name) for name in names]
    history = memory.replay(slots)
    drift = history.values - history.start
    if plane is None:
        spread = history.values.reshape(-1, drift.shape[-1]) if memory.keys is None else memory.keys[slots]
        plane = _principal_plane(np.concatenate([history.start, spread]))
    places = plane.place(history.values)
    series = {
        "gate": memory.gates[:, slots],
        **history.terms,
        "score": sum(history.terms.values(), np.zeros_like(history.step_sizes)),
        "candidate": np.linalg.norm(history.candidates, axis=-1),
        "c1": history.candidates[..., 0],
        "c2": history.candidates[..., 1],
        "step": history.step_sizes,
        "moved": np.linalg.norm(drift, axis=-1),
        "x": places[..., 0],
        "y": places[..., 1],
    }
    keys = None if memory.keys is None else plane.place(memory.keys)
    return Playback(
        tuple(names),
        history.start,
        drift,
        series,
        tuple(history.terms),
        plane,
        plane.place(history.start),
        keys,
    )


def _principal_plane(vectors: Floats) -> Plane:
    origin = vectors.mean(axis=0)
    _, axes = np.linalg.eigh((vectors - origin).T @ (vectors - origin))
    return Plane(origin, axes[:, :-3:-1].T)
