"""What did a model do with a scene? One run returns one `Trace`, and every view reads only that.

Arrays are NumPy, with their axes named beside them. A part that a model lacks is `None` or empty.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.anatomy import Diagram, Equation
from entityscope.engine.models.intervention import UNTOUCHED, Intervention

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Kind = Literal["named", "unnamed", "group"]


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
    """For a mention and a slot, (step,): how much of the slot's score each step's write accounts for."""
    makeup: Callable[[int, int], Floats] | None = None
    """For a step and a slot, (mention,): how much of each mention the value holds after that step, from 0 to 1."""
    opened: Ints | None = None
    """(slot,): the step at which each slot opens, or -1 if it is open from the start. Without this, all are."""
    makeups: Callable[[range, Sequence[int]], Floats] | None = None
    """For some steps and slots, (step, slot, mention): `makeup` for them all, where that is quicker than singly."""
    carried_over: tuple[str, ...] = ()
    """The slots that were filled in earlier scenes."""
    inherited: tuple[str, ...] = ()
    """The words that the slots bring from earlier scenes. In a `makeup` they follow the scene's own mentions."""
    let_go: Mapping[str, int] = field(default_factory=dict)
    """The step at which each slot was let go, for those that were."""


def stretches(steps: range, changes: Iterable[int]) -> list[range]:
    """The steps, cut just before each one at which something changes."""
    cuts = sorted({steps.start, steps.stop, *(step for step in changes if step in steps)})
    return [range(start, stop) for start, stop in pairwise(cuts)]


@dataclass(frozen=True)
class Quoted:
    """A quotation of prose: tokens `start` to `end` (exclusive), with its marks."""

    start: int
    end: int
    speaker: str
    addressee: str | None = None


@dataclass(frozen=True)
class Origin:
    """What a view says of the model and the experiment behind a trace, when it is given nothing but the trace."""

    name: str = "model"
    label: str = "The model"
    diagram: Diagram = ()
    equations: tuple[Equation, ...] = ()
    intervention: Intervention = UNTOUCHED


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
    plurals: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """For the mentions that the model takes to mean several people, by index: those whom it can name."""
    layers: Floats | None = None
    """(mention, layer, dim): a pretrained encoder's states, from its word embeddings up"""
    sources: tuple[tuple[tuple[int, float], ...], ...] | None = None
    """For each mention, the earlier tokens that it attends to, each with its weight, from a model with no memory."""
    quotations: tuple[Quoted, ...] = ()
    """In reading order, from a model that says who speaks in prose."""
    voices: Mapping[str, str] = field(default_factory=dict)
    """For a speaker who goes by another name among the entities, that name: the Narrator may be Watson."""
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    """Of each entity, from a model that opens its own slots."""
    bookmark: object = field(default=None, repr=False)
    """From a model that follows texts: its state just before this scene, for `Model.run_all`."""
    origin: Origin = field(default=Origin(), repr=False)
    """`Model.run` fills it in."""

    def __post_init__(self) -> None:
        gates = self.memory.gates if self.memory else None
        for array in (
            self.scores,
            self.probabilities,
            self.hidden,
            self.queries,
            self.layers,
            gates,
            *self.terms.values(),
        ):
            if array is not None:
                array.flags.writeable = False

    @cached_property
    def predictions(self) -> tuple[str, ...]:
        """A name for each mention."""
        return tuple(self.entities[index] for index in self.scores.argmax(axis=1))

    @cached_property
    def referents(self) -> tuple[tuple[str, ...], ...]:
        """For each mention, everyone that it means: the prediction, or a plural's members."""
        return tuple(self.plurals.get(index, (name,)) for index, name in enumerate(self.predictions))

    def quoted_at(self, token: int) -> Quoted | None:
        place = bisect_right(self.quotations, token, key=lambda quotation: quotation.start) - 1
        return self.quotations[place] if place >= 0 and token < self.quotations[place].end else None

    def said_by(self, token: int) -> tuple[str, ...]:
        """The speaker of its quotation, or else those of its turn, as the entities name them."""
        if quotation := self.quoted_at(token):
            return (quotation.speaker,)
        return tuple(self.voices.get(name, name) for name in self.scene.speakers_at(token))
