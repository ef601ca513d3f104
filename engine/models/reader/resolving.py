"""Reader's step. Mention by mention, it scores every slot, picks one or opens a new one, and writes the mention there.

Prediction, experiments and training all go through this one step.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.reader.config import ReaderConfig
from entityscope.engine.models.reader.equations import IS, Array, Equations
from entityscope.engine.models.reader.preparing import Prepared
from entityscope.engine.models.reader.slots import NOBODY, Content, Person, Slots
from entityscope.engine.models.trace import Floats, Ints

MAX_SCORES = 12_000_000
"""Mentions times people. A trace has a score for each pair."""
Choose = Callable[[int, Floats], int]
"""From a mention's index and its scores, (slot + 1,), the slot that it goes to. The last is a new one."""
Guidance = Mapping[str, Floats]
"""(slot + 1,) each: what the text's names and quotation marks add to a mention's scores, by term"""
UNGUIDED: Guidance = {}
RULED_OUT = -30.0
"""Guidance that no score outweighs."""


@dataclass(frozen=True)
class SlotScores:
    """A mention's, for the slots as they stood."""

    people: Ints
    """(slot,): their numbers"""
    holders: Ints
    """(link,): the number of the person who held each earlier mention"""
    links: Array
    """(slot, 2)"""
    memory: Array
    """(slot, 2)"""
    gates: Array
    """(slot, 1)"""
    total: Array
    """(slot + 1, 2)"""


@dataclass(frozen=True)
class Decision:
    scores: SlotScores
    guidance: Guidance
    person: Person
    gate: Array
    """(1,): how much of the slot's value the mention became"""
    opens: bool
    """Whether the slot is new."""
    is_bound: bool
    """Whether the guidance alone decided, as it does for a quoted "I"."""


def best(index: int, scores: Floats) -> int:
    return int(scores.argmax())


class Resolution:
    """One pass through a scene, and the record of it."""

    def __init__(self, prepared: Prepared, slots: Slots, equations: Equations, config: ReaderConfig) -> None:
        """The first slots are those of the scene's known people, in their order."""
        self.prepared, self.equations, self.config = prepared, equations, config
        self.slots = replace(
            slots, holders=np.concatenate([slots.holders, [NOBODY] * len(prepared.vectors)]).astype(int)
        )
        self.people = list(slots.people)
        """Everyone who has had a slot in this scene, by their numbers."""
        self.inherited = len(slots)
        """How many of them had it from the start."""
        self.decisions: list[Decision] = []
        self.changes: list[tuple[int, Person, Content | None]] = [
            (-1, *pair) for pair in zip(slots.people, slots.contents, strict=True)
        ]
        """Each token at which someone's slot changed, and what it then held."""
        self.let_go: dict[Person, int] = {}
        """By person: the token at which they lost their slot, if they did not get it back."""
        self.intervention: Intervention = UNTOUCHED
        self.labels: Mapping[int, str] = {}
        """For the intervention, which names slots: the labels that an untouched pass gave, by origin."""
        self._edits: list[int] = []

    @classmethod
    def alone(cls, prepared: Prepared, equations: Equations, config: ReaderConfig, choose: Choose) -> "Resolution":
        """A whole pass through a scene that stands alone, with no guidance: all that the weights do by themselves."""
        known = [Person(number, name, is_one=True) for number, name in enumerate(prepared.known.names)]
        slots = Slots.none(prepared.vectors.shape[1], equations).with_empty(known, equations)
        run = cls(prepared, slots, equations, config)
        for index in range(len(prepared.vectors)):
            scores = run.score(index)
            slot = choose(index, equations.numbers(scores.total)[:, IS])
            run.write(index, scores, run.person_at(slot, index))
        return run

    def under(self, intervention: Intervention, labels: Mapping[int, str]) -> None:
        self.intervention, self.labels, self._edits = intervention, labels, intervention.edit_tokens

    def score(self, index: int) -> SlotScores:
        prepared, slots, equations = self.prepared, self.slots, self.equations
        holders = slots.holders[prepared.earlier[index]]
        holds = np.equal(slots.numbers[:, None], holders).astype(np.float32)  # (slot, link)
        links = equations.links(prepared.pulls[index], holds)  # Eq. R5
        if self.config.memory:
            history = slots.history(index, holds @ prepared.pooled[index])
            memory, gates = equations.memory(prepared.vectors[index], slots.values, history, slots.filled)  # Eq. R6
        else:
            memory, gates = 0 * links, equations.xp.ones_like(links[:, :1])
        recalled, known = links + memory, len(prepared.known.names)
        of_known = prepared.role[index] + prepared.cast[index] + recalled[:known]
        total = equations.xp.concatenate([of_known, recalled[known:], prepared.new[index]])  # Eq. R8
        return SlotScores(slots.numbers, holders, links, memory, gates, total)

    def person_at(self, slot: int, origin: int) -> Person:
        """One slot past the last opens a new one."""
        return self.slots.people[slot] if slot < len(self.slots) else self.open(origin=origin)

    def write(
        self, index: int, scores: SlotScores, person: Person, guidance: Guidance = UNGUIDED, is_bound: bool = False
    ) -> None:
        prepared, slots, equations = self.prepared, self.slots, self.equations
        slot = slots.people.index(person)
        opens = slot == len(scores.people)
        gate = equations.lift(np.ones(1, dtype=np.float32)) if opens else scores.gates[slot]
        is_writable = self.is_writable(person)
        if is_writable:
            value = equations.write(slots.values[slot], prepared.vectors[index], gate)  # Eq. R9
            content = Content(value, gate, index, slots.contents[slot])
            slots.hold(slot, content, prepared.clues.tallied[index], prepared.carried + index, equations)
            self.changes.append((prepared.scene.heads[index], person, content))
        person.mentions += 1
        person.plural_mentions += prepared.group_chances[index]
        person.last_seen = index
        self.decisions.append(Decision(scores, guidance, person, gate * is_writable, opens, is_bound))

    def is_writable(self, person: Person) -> bool:
        return self.intervention.writable([self._label(person)])[0]

    def open(self, person: Person | None = None, origin: int = NOBODY) -> Person:
        """An empty slot, for somebody who was let go or else for somebody new."""
        mentions = len(self.prepared.vectors)
        if len(self.people) * mentions > MAX_SCORES:
            raise InputError(
                f"a scene has {mentions:,} mentions and over {len(self.people):,} people; "
                f"the limit for mentions times people is {MAX_SCORES:,}, so split it"
            )
        if person is None:
            self.people.append(person := Person(len(self.people), origin=origin))
        person.last_seen = len(self.decisions)
        self.slots = self.slots.with_empty([person], self.equations)
        self.let_go.pop(person, None)
        return person

    def close(self, rows: Sequence[int], token: int) -> None:
        """Lets these slots go."""
        for row in rows:
            self.let_go[self.slots.people[row]] = token
            self.changes.append((token, self.slots.people[row], None))
        self.slots = self.slots.only([row for row in range(len(self.slots)) if row not in rows])

    def edit_up_to(self, token: int) -> None:
        """Makes the intervention's wipes and swaps that are due. One that names a slot before it opens does nothing."""
        while self._edits and self._edits[0] <= token:
            due, before = self._edits.pop(0), self.slots
            order, wiped = self.intervention.edit(due, list(map(self._label, before.people)))
            self.slots = before.edited(order, wiped, self.equations)
            changed = zip(before.people, before.contents, self.slots.contents, strict=True)
            self.changes += [(due, person, now) for person, was, now in changed if now is not was]

    def _label(self, person: Person) -> str:
        return person.label or self.labels.get(person.origin, "")
