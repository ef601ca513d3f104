"""What Reader carries from one scene of a text to the next, and whom it lets go so that this never grows."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from entityscope.engine.dialogue.scene import NARRATOR
from entityscope.engine.mentions.labels import UniqueLabels
from entityscope.engine.mentions.roster import Roster
from entityscope.engine.models.reader.clues import Facts
from entityscope.engine.models.reader.config import ReaderConfig
from entityscope.engine.models.reader.equations import Equations
from entityscope.engine.models.reader.preparing import Prepared
from entityscope.engine.models.reader.resolving import Resolution
from entityscope.engine.models.reader.slots import NOBODY, WHEN, Content, Person, Slots
from entityscope.engine.models.trace import Floats

PATIENCE = {True: (150, 60), False: (60, 15)}
"""For somebody with a name and without: how many mentions of others they outlast, and how many more for each own."""
MOST_TALLIED = 12
"""What a slot's tallies are scaled down to between scenes, so that their proportions still show."""
INHERITED_WORDS = 4


@dataclass(frozen=True, eq=False)
class Bookmark:
    """The state between two scenes. Reading on from it leaves it as it is."""

    roster: Roster
    labels: UniqueLabels
    slots: Slots | None = None
    facts: Facts | None = None
    vectors: Floats | None = None
    """With `facts`, of the last mentions."""
    aliases: Mapping[str, str] = field(default_factory=dict)

    def slots_for(self, prepared: Prepared, equations: Equations) -> Slots:
        """The scene's known people first, and then everyone else who has a slot, all numbered anew."""
        slots = self.slots or Slots.none(prepared.vectors.shape[1], equations)
        slots = replace(slots, holders=np.full(prepared.carried, NOBODY)) if self.slots is not slots else slots
        known = [self._known_person(name, prepared) for name in prepared.known.names]
        present = {person.label for person in slots.people}
        slots = slots.with_empty([person for person in known if person.label not in present], equations)
        row_of = {person.label: row for row, person in enumerate(slots.people)}
        slots = slots.only(list(dict.fromkeys([*(row_of[person.label] for person in known), *row_of.values()])))
        numbers = {person.number: row for row, person in enumerate(slots.people) if person.number != NOBODY}
        people = [replace(person, number=row, origin=NOBODY) for row, person in enumerate(slots.people)]
        holders = np.array([numbers.get(number, NOBODY) for number in slots.holders.tolist()], dtype=np.int64)
        return replace(slots, people=people, holders=holders)

    def _known_person(self, name: str, prepared: Prepared) -> Person:
        if name == NARRATOR:
            label = self.roster.narrator or NARRATOR
            return Person(NOBODY, label, is_named=label != NARRATOR, is_one=True, narrates=True)
        is_named = name in self.roster.of_speaker or name in prepared.scene.cast.ids
        return Person(NOBODY, name, is_named=is_named, is_one=True)

    def after(self, run: Resolution, labels: UniqueLabels, aliases: Mapping[str, str]) -> "Bookmark":
        """Places are counted back from the start of the next scene."""
        prepared, reach = run.prepared, run.config.reach
        mentions, tokens = len(prepared.vectors), len(prepared.scene.tokens)
        slots = run.slots.only([row for row, person in enumerate(run.slots.people) if _goes_on(person)])
        doings = slots.doings.copy()
        doings[..., WHEN] -= tokens
        slots = Slots(
            people=[replace(person, last_seen=person.last_seen - mentions) for person in slots.people],
            contents=[content and _in_words(content, prepared) for content in slots.contents],
            values=slots.values,
            tallies=slots.tallies * MOST_TALLIED / slots.tallies.max(axis=1, keepdims=True, initial=MOST_TALLIED),
            latest=slots.latest - mentions,
            doings=doings,
            holders=slots.holders[-reach:],
        )
        facts = prepared.clues.facts.last(reach, prepared.scene)
        return Bookmark(self.roster, labels, slots, facts, prepared.linked_vectors[-reach:].copy(), aliases)


def _goes_on(person: Person) -> bool:
    """A "they" does not outlast its scene, and nor does a slot that was held ready for somebody who never came up."""
    return not person.is_group and person.mentions > 0


def _in_words(content: Content, prepared: Prepared) -> Content:
    scene, shares = prepared.scene, Counter[str]()
    for write, share in content.writes():
        parts = write.inherited if write.mention == NOBODY else [(scene.text(scene.mentions[write.mention]), 1.0)]
        for words, part in parts:
            shares[words] += share * part  # type: ignore[assignment]
    return Content(content.value, inherited=tuple(shares.most_common(INHERITED_WORDS)))


def walk_ons(run: Resolution, config: ReaderConfig, spare: int) -> list[int]:
    """The slots to let go: those that have been silent too long and, if there is still no room to spare, the idlest.

    The twin has no slots. It knows a person only while it can point at one of their mentions.
    """

    def overdue(person: Person) -> float:
        least, more = PATIENCE[person.is_named] if config.memory else (config.reach, 0)
        return (len(run.decisions) - person.last_seen) / (least + more * person.mentions)

    known = len(run.prepared.known.names)
    delays = {row: overdue(person) for row, person in enumerate(run.slots.people) if row >= known}
    idlest_first = sorted(delays, key=lambda row: -delays[row])
    too_many = len(delays) + spare - config.slots if config.memory else 0
    return [row for place, row in enumerate(idlest_first) if delays[row] > 1 or place < too_many]
