"""What did a model do with a scene? One run returns one `Trace`, and every view reads only that.

Arrays are NumPy, with their axes named beside them. A part that a model lacks is `None` or empty.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from entityscope.engine.dialogue.scene import Scene

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class SlotHistory:
    """Everything that happened to a few slots."""

    start: Floats
    """(slot, dim), before the first step"""
    values: Floats
    """(step, slot, dim), after each step"""
    candidates: Floats
    """(step, slot, dim), what the step offered to write"""
    step_sizes: Floats
    """(step, slot), the distance that the step moved the value"""
    terms: Mapping[str, Floats]
    """(step, slot) each: the parts of the slot's score"""


@dataclass(frozen=True, eq=False)
class Memory:
    slots: tuple[str, ...]
    steps: Ints
    """(step, 2): the tokens that each step read, as start and end"""
    gates: Floats
    """(step, slot)"""
    gate_limit: float
    """The most that a gate can be, or is drawn as where it has no bound."""
    replay: Callable[[Sequence[int]], SlotHistory]
    """Works out the values of the slots asked for; all of them would be too many to keep."""
    radius: float = 1.0
    """The greatest length that a value can have."""
    keys: Floats | None = None
    """(slot, dim), where keys and values share a space"""
    sources: Callable[[int, int], Floats] | None = None
    """For a mention and a slot, (step,): the score that the slot would lose without each step's write."""


@dataclass(frozen=True, eq=False)
class Trace:
    scene: Scene
    entities: tuple[str, ...]
    scores: Floats
    """(mention, entity). The highest wins."""
    score_name: str
    terms: Mapping[str, Floats] = field(default_factory=dict)
    """(mention, entity) each: the parts that add up to the score, before any ReLU"""
    probabilities: Floats | None = None
    """(mention, entity), only from a model whose probabilities are calibrated"""
    reasons: tuple[str, ...] | None = None
    """For each mention, the rule that fired."""
    hidden: Floats | None = None
    """(mention, dim)"""
    queries: Floats | None = None
    """(mention, dim)"""
    memory: Memory | None = None

    def __post_init__(self) -> None:
        gates = self.memory.gates if self.memory else None
        for array in (
            self.scores,
            self.probabilities,
            self.hidden,
            self.queries,
            gates,
            *self.terms.values(),
        ):
            if array is not None:
                array.flags.writeable = False

    @cached_property
    def predictions(self) -> tuple[str, ...]:
        """A name for each mention."""
        return tuple(self.entities[index] for index in self.scores.argmax(axis=1))
