"""The `names` term. A name goes to its bearer's slot, and two different names never share one."""

from collections.abc import Mapping

import numpy as np

from entityscope.engine.dialogue.scene import NARRATOR
from entityscope.engine.mentions.appositions import appositions
from entityscope.engine.mentions.descriptions import gender_of_noun, owner_of
from entityscope.engine.mentions.name_parts import FEMALE, MALE, name_in, title_of
from entityscope.engine.mentions.pronouns import FORMS, NOUN
from entityscope.engine.mentions.roster import Roster
from entityscope.engine.models.reader.clues import TALLIES
from entityscope.engine.models.reader.resolving import RULED_OUT, Resolution
from entityscope.engine.models.reader.slots import Person
from entityscope.engine.models.trace import Floats

MISFIT = -6.0
"""For "her brother" as her, and for a word whose gender goes against a title, or the pronouns after a name."""
_GENDER_OF_FORM = {FORMS.index("he"): MALE, FORMS.index("she"): FEMALE}
_HE, _SHE = TALLIES.index("he"), TALLIES.index("she")


class NamesTerm:
    def __init__(self, run: Resolution, roster: Roster, aliases: Mapping[str, str]) -> None:
        self.run, self.scene, self.roster = run, run.prepared.scene, roster
        self.aliases = dict(aliases)
        """The names that speakers such as "Interviewer" turned out to have, each with the speaker."""
        self.labelled = {person.label: person for person in run.people if person.label}
        self.forms = run.prepared.clues.forms.tolist()
        self._bearers = [self._bearers_of(index) for index in range(len(self.forms))]
        for description, name in appositions(self.scene):
            if not self._bearers[description] and run.prepared.group_chances[description] < 0.5:
                self._bearers[description] = self._bearers[name]

    def bearers(self, index: int) -> list[str]:
        """The labels of those whom a mention may be, going by its name. Most names have one, and other words none."""
        return [self.aliases.get(label, label) for label in self._bearers[index]]

    def recall(self, index: int) -> None:
        """Whoever was let go gets a slot again when their name comes up. It is empty."""
        for label in self.bearers(index):
            person = self.labelled.get(label)
            if person in self.run.let_go:
                self.run.open(person)

    def term(self, index: int) -> Floats:
        """(slot + 1,)"""
        people = self.run.slots.people
        if not (bearers := self.bearers(index)):
            return self._without_a_name(index)
        allowed = [*(person.label in bearers for person in people), False]
        if not any(allowed):
            allowed = [*(self._may_take(row, bearers[0], index) for row in range(len(people))), True]
        return np.where(allowed, np.float32(0), np.float32(RULED_OUT))

    def settle(self, index: int, person: Person) -> None:
        """Somebody without a name takes the one that was just given to their slot."""
        bearers = self.bearers(index)
        if not bearers or person.is_named or any(label in self.labelled for label in bearers):
            return
        if person.label:
            self.aliases[bearers[0]] = person.label
        else:
            person.label, self.labelled[bearers[0]] = bearers[0], person
        person.is_named = person.is_one = True

    def _without_a_name(self, index: int) -> Floats:
        """(slot + 1,)"""
        people, is_noun = self.run.slots.people, self.forms[index] == FORMS.index(NOUN)
        gender = gender_of_noun(self.scene, index) if is_noun else _GENDER_OF_FORM.get(self.forms[index], 0)
        owner = owner_of(self.scene, index) if is_noun else None
        decisions = self.run.decisions  # A look ahead comes before the owner's.
        owning = decisions[owner].person if owner is not None and owner < len(decisions) else None
        misfits = [person is owning or gender * self.roster.gender_of(person.label) < 0 for person in people]
        return MISFIT * np.array([*misfits, False], dtype=np.float32)

    def _bearers_of(self, index: int) -> tuple[str, ...]:
        mention = self.scene.mentions[index]
        if self.forms[index] != FORMS.index(NOUN):
            return ()
        found, words = name_in(self.scene, mention), self.scene.words(mention)
        if not found and len(words) == 2 and words[0].lower() == "the":
            return self.roster.holders_of(title_of(words[1]))
        if not found or (self.run.prepared.group_chances[index] > 0.5 and not self.roster.is_one_person(found.name)):
            return ()
        return self.roster.labels_of(found.name, found.spelling)

    def _may_take(self, row: int, name: str, index: int) -> bool:
        """Whether a name that no slot has may be this slot's."""
        person, tallies = self.run.slots.people[row], self.run.slots.tallies[row]
        gender = self.roster.gender_of(person.label) or np.sign(tallies[_SHE] - tallies[_HE])
        if gender * self.roster.gender_of(name) < 0 or person.is_group:
            return False
        if person.label in self.scene.cast.ids:  # Training has taught which other names a known character goes by.
            return True
        if person.label == NARRATOR:
            return not person.is_named and self.roster.may_narrate(name)
        if person.is_named:
            is_called_out = bool(self.run.prepared.clues.facts.called[self.run.prepared.carried + index])
            return self.roster.may_be_a_speakers(name, person.label, is_called_out)
        return not person.label or person.label in self.scene.speakers
