"""What did a few slots do, step by step? The numbers that the player draws, worked out beforehand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

import numpy as np
from numpy.typing import NDArray

from entityscope.engine.models.trace import Floats, Memory, Trace

WHOLE = slice(0, None)


@dataclass(frozen=True)
class Playback:
    slots: tuple[str, ...]
    columns: list[int]
    """Where each of them is among the memory's slots."""
    steps: range
    """Those of the memory's steps that are played."""
    start: Floats
    """(slot, dim)"""
    values: Floats
    """(step, slot, dim)"""
    series: Mapping[str, Floats]
    """(step, slot) each: the gate, the score's terms, the candidate and the distances"""
    terms: tuple[str, ...]

    def quantised_drift(self) -> tuple[NDArray[np.int8], float]:
        """Each value less its start, as bytes, and what one is worth. This keeps the detail of a small drift."""
        drift = self.values - self.start
        scale = float(np.abs(drift).max(initial=1e-3)) / 127
        return (drift / scale).round().astype(np.int8), scale


@dataclass(frozen=True)
class KeyMap:
    """Keys and values on the two principal axes of the played slots' keys."""

    keys: Floats
    """(all slots, 2)"""
    values: Floats
    """(step, slot, 2)"""


def people_in_play(traces: Sequence[Trace], tokens: slice = WHOLE) -> list[str]:
    """Whoever each model answers with most often among those tokens, the models taking turns; then the speakers."""
    rankings = []
    for trace in traces:
        within = range(len(trace.scene.tokens))[tokens]
        rows = [row for row, head in enumerate(trace.scene.heads) if head in within]
        answers = [dict.fromkeys([trace.predictions[row], *trace.referents[row]]) for row in rows]
        rankings.append([name for name, _ in Counter(chain(*answers)).most_common()])
    answered = [name for names in zip_longest(*rankings) for name in names if name is not None]
    speaking = [
        name for trace in traces for token in range(len(trace.scene.tokens))[tokens] for name in trace.said_by(token)
    ]
    return list(dict.fromkeys([*answered, *speaking]))


def play_back(memory: Memory, names: Sequence[str], steps: slice = WHOLE) -> Playback:
    """For those of the names that have a slot."""
    slots = tuple(name for name in names if name in memory.slots)
    columns = [memory.slots.index(name) for name in slots]
    history = memory.replay(columns)
    values, candidates = history.values[steps], history.candidates[steps]
    gates = memory.gates[steps, columns]
    terms = {name: term[steps] for name, term in history.terms.items()}
    series = {
        "gate": gates,
        **terms,
        "score": sum(terms.values(), np.zeros_like(gates)),
        "candidate": np.linalg.norm(candidates, axis=-1),
        "c1": candidates[..., 0],
        "c2": candidates[..., 1],
        "step": history.step_sizes[steps],
        "moved": np.linalg.norm(values - history.start, axis=-1),
    }
    return Playback(slots, columns, range(len(memory.gates))[steps], history.start, values, series, tuple(terms))


def map_among_keys(keys: Floats, playback: Playback) -> KeyMap:
    """The axes depend on the keys alone, so an experiment is drawn on the same ones as the untouched run."""
    spans_a_plane = len(playback.columns) > 2
    fitted = keys[playback.columns] if spans_a_plane else keys
    centre = fitted.mean(axis=0)
    _, _, axes = np.linalg.svd(fitted - centre, full_matrices=False)  # scikit-learn's PCA takes a second to import.
    plane = axes[:2]
    plane *= np.sign(plane[[0, 1], np.abs(plane).argmax(axis=1)])[:, None]  # An axis's sign is otherwise chance.
    return KeyMap((keys - centre) @ plane.T, (playback.values - centre) @ plane.T)
