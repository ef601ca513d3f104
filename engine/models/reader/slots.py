"""Reader's memory: who has a slot, and what each slot holds. It goes on from scene to scene, and never grows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import exp

import numpy as np

from entityscope.engine.models.reader.clues import POOLED_CLUES, TALLIES
from entityscope.engine.models.reader.equations import Array, Equations
from entityscope.engine.models.trace import Floats, Ints

NOBODY = -1
HISTORY_CLUES = len(TALLIES) + len(POOLED_CLUES) + 1
LONG_AGO = -1e6
SPOKE, ADDRESSED, NARRATED, SPOKEN_OF = DOINGS = range(4)
"""The ways of coming up in prose, which tell who is there."""
WHEN, HOW_OFTEN = 0, 1
FADING = 400
"""Tokens, over which a doing comes to count for 1 / e."""


@dataclass(eq=False)
class Person:
    """Or a group."""

    number: int
    """Among the people of the scene that is being read."""
    label: str = ""
    """For someone without a name, it is given when the scene that they came up in is over."""
    origin: int = NOBODY
    """The mention that their slot was opened for. By it an experiment finds them before they have a label."""
    is_named: bool = False
    is_one: bool = False
    """Known to be one person, as a speaker is, and anyone with a name."""
    narrates: bool = False
    mentions: int = 0
    plural_mentions: float = 0.0
    """The sum of their mentions' chances of meaning a group."""
    last_seen: int = 0
    """The mention at which they last came up, counted from the start of the scene."""

    @property
    def is_group(self) -> bool:
        return not self.is_one and 2 * self.plural_mentions > self.mentions


@dataclass(frozen=True)
class Content:
    """What a slot holds: its last write, on top of what it held before."""

    value: Array
    gate: Array = None
    mention: int = NOBODY
    before: "Content | None" = None
    inherited: tuple[tuple[str, float], ...] = ()
    """For what a slot brings from earlier scenes: the words that count most in its value, each with its share."""

    def writes(self) -> Iterator[tuple["Content", float]]:
        """The latest first, each with its share of the value. A write leaves 1 - gate of all that came before it."""
        content: Content | None = self
        left = 1.0
        while content is not None and left > 1e-7:
            gate = 1.0 if content.gate is None else float(content.gate[0])
            yield content, left * gate
            content, left = content.before, left * (1 - gate)


@dataclass
class Slots:
    """Each list and array has a row a slot."""

    people: list[Person]
    contents: list[Content | None]
    values: Array
    """(slot, dim)"""
    tallies: Floats
    """(slot, tally): how many of its mentions have each form, and how many are names"""
    latest: Floats
    """(slot,): the last mention that was written, counted from the start of the scene"""
    doings: Floats
    """(slot, doing, 2): the token of the last time, and the faded count at that token"""
    holders: Ints
    """(mention,): the number of the person whose slot holds it. The mentions carried over come first."""
    numbers: Ints = field(init=False)
    """(slot,): its person's. It is replaced and never changed, so a record may keep it."""

    def __post_init__(self) -> None:
        self.numbers = np.array([person.number for person in self.people], dtype=np.int64)

    @classmethod
    def none(cls, dim: int, equations: Equations) -> "Slots":
        shapes = (0, dim), (0, len(TALLIES)), (0,), (0, len(DOINGS), 2)
        values, tallies, latest, doings = (np.zeros(shape, np.float32) for shape in shapes)
        return cls([], [], equations.lift(values), tallies, latest, doings, np.zeros(0, dtype=np.int64))

    def __len__(self) -> int:
        return len(self.people)

    @property
    def filled(self) -> Floats:
        """(slot, 1): 1 where something was written"""
        return (self.latest > LONG_AGO).astype(np.float32)[:, None]

    def row_of(self, person: Person) -> int | None:
        return self.people.index(person) if person in self.people else None

    def history(self, index: int, pooled: Floats) -> Floats:
        """(slot, clue): its tallies, the clues of the links to its mentions, and how long it has been silent."""
        silence = np.minimum(index - self.latest[:, None], 250)
        history: Floats = np.log1p(np.concatenate([np.minimum(self.tallies, 30), pooled, silence], axis=1)) / 2
        return history

    def with_empty(self, people: Sequence[Person], equations: Equations) -> "Slots":
        nothing = np.zeros((len(people), self.values.shape[1]), dtype=np.float32)
        return Slots(
            [*self.people, *people],
            [*self.contents, *[None] * len(people)],
            equations.xp.concatenate([self.values, equations.lift(nothing)]),
            np.concatenate([self.tallies, nothing[:, : len(TALLIES)]]),
            np.concatenate([self.latest, nothing[:, 0] + LONG_AGO]),
            np.concatenate([self.doings, np.zeros((len(people), len(DOINGS), 2), dtype=np.float32)]),
            self.holders,
        )

    def only(self, rows: Sequence[int]) -> "Slots":
        """These slots, in this order. The mentions of any other are forgotten with it."""
        kept = np.array(rows, dtype=np.int64)
        people, contents = [self.people[row] for row in rows], [self.contents[row] for row in rows]
        holders = np.where(np.equal.outer(self.numbers[kept], self.holders).any(axis=0), self.holders, NOBODY)
        arrays = self.values[kept], self.tallies[kept], self.latest[kept], self.doings[kept]
        return Slots(people, contents, *arrays, holders)

    def edited(self, order: Sequence[int], wiped: Sequence[bool], equations: Equations) -> "Slots":
        """Each person takes what the slot in `order` held, or is left with nothing. Mentions go with their value."""
        blank = self.with_empty([Person(NOBODY)], equations)
        sources = [len(self) if is_wiped else source for source, is_wiped in zip(order, wiped, strict=True)]
        holders = np.full_like(self.holders, NOBODY)
        for number, source in zip(self.numbers, sources, strict=True):
            holders[(self.holders == blank.numbers[source]) & (self.holders != NOBODY)] = number
        return replace(blank.only(sources), people=self.people, holders=holders)

    def hold(self, row: int, content: Content, tallied: Floats, place: int, equations: Equations) -> None:
        """`place` is the mention's among the holders."""
        values = self.values
        self.values = equations.xp.concatenate([values[:row], content.value[None], values[row + 1 :]])
        self.contents[row] = content
        self.tallies[row] += tallied
        self.latest[row] = content.mention
        self.holders[place] = self.people[row].number

    def note(self, row: int, doing: int, token: int) -> None:
        when, how_often = self.doings[row, doing].tolist()
        self.doings[row, doing] = token, how_often * exp(min(when - token, 0) / FADING) + 1
