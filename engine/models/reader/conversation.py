"""The `quotation` term. Each speech of prose gets a speaker and an addressee, and its "I" and "you" are they."""

from functools import cache

import numpy as np

from entityscope.engine.mentions.pronouns import FORMS
from entityscope.engine.mentions.quotations import find_quotations
from entityscope.engine.mentions.speeches import find_speeches
from entityscope.engine.models.reader import presence
from entityscope.engine.models.reader.equations import IS, LISTENS, SPEAKS, log_softmax
from entityscope.engine.models.reader.naming import NamesTerm
from entityscope.engine.models.reader.resolving import RULED_OUT, Resolution
from entityscope.engine.models.reader.slots import ADDRESSED, NARRATED, SPOKE, SPOKEN_OF, Person
from entityscope.engine.models.reader.voice_clues import LOOK_ALONG, Said, voice_clues
from entityscope.engine.models.trace import Floats

LEAST_CHANCE = -15.0
"""As a logarithm. It leaves the last word to the names."""
GUESSING = 2.0
"""The temperature of a look ahead."""
LEAST_FOR_A_CALL = -5.0
ADDRESSEE = -4.0
"""For a he or she that would mean whoever hears it. One that would mean whoever says it is all but ruled out."""


class Conversation:
    def __init__(self, run: Resolution, naming: NamesTerm) -> None:
        self.run, self.naming, self.scene = run, naming, run.prepared.scene
        quotations = find_quotations(self.scene)
        self.speeches = find_speeches(self.scene, quotations)
        self.said: list[Said] = []
        self.forms = [FORMS[form] for form in run.prepared.clues.forms]
        self.speech_of = {index: number for number, speech in enumerate(self.speeches) for index in speech.inside}
        self.tagged = {speech.tag: number for number, speech in enumerate(self.speeches) if speech.tag is not None}
        self.is_quoted = np.zeros(len(self.scene.tokens), dtype=bool)
        for quotation in quotations:
            self.is_quoted[quotation.start : quotation.end] = True
        self.narrator = next((person for person in run.people if person.narrates), None) if quotations else None

    def reach(self, token: int) -> None:
        """Gives voices to the speeches that have begun by this token."""
        while len(self.said) < len(self.speeches) and self.speeches[len(self.said)].start <= token:
            self.said.append(self._voices(len(self.said)))

    def within(self, index: int) -> Said | None:
        return self.said[self.speech_of[index]] if index in self.speech_of else None

    def binding(self, index: int) -> Floats | None:
        """(slot + 1,), for the mentions that the voices decide alone: a quoted "I" or "you", and a speech's tag."""
        said, form = self.within(index), self.forms[index]
        if self.tagged.get(index, len(self.said)) < len(self.said):
            return self._chances(self.said[self.tagged[index]], SPEAKS)
        if said and form == "i":
            return self._chances(said, SPEAKS)
        if said and said.addressee and form == "you" and self.run.prepared.group_chances[index] < 0.8:
            return self._chances(said, LISTENS)
        return None

    def term(self, index: int) -> Floats:
        """(slot + 1,), for any other mention."""
        said, form, numbers = self.within(index), self.forms[index], np.append(self.run.slots.numbers, -1)
        if said and said.addressee and index in said.speech.calls:
            return self._chances(said, LISTENS).clip(min=LEAST_FOR_A_CALL)
        if said and form in ("he", "she", "they", "you"):
            is_addressee = numbers == said.addressee.number if said.addressee and form in ("he", "she") else False
            return np.array(RULED_OUT / 2 * (numbers == said.speaker.number) + ADDRESSEE * is_addressee, np.float32)
        if self.narrator and not self.is_quoted[self.scene.heads[index]]:
            is_narrator = numbers == self.narrator.number
            if form in ("he", "she") or (form == "i" and self.naming.roster.is_first_person):
                return np.array(RULED_OUT / 2 * (is_narrator != (form == "i")), np.float32)
        return np.zeros(len(numbers), dtype=np.float32)

    def presence_of(self, index: int) -> Floats:
        if self.naming.bearers(index):
            return np.zeros(len(self.run.slots) + 1, dtype=np.float32)
        is_narration = bool(self.said) and not self.is_quoted[self.scene.heads[index]]
        return presence.presence_term(self.run, index, self.naming.roster, is_narration)

    def note(self, index: int, person: Person) -> None:
        """Those in the narration are there; those whom a speech speaks of are mostly not."""
        said, head = self.within(index), self.scene.heads[index]
        if said is None or person not in (said.speaker, said.addressee):
            self._note(person, SPOKEN_OF if self.is_quoted[head] else NARRATED, head)

    def _note(self, person: Person | None, doing: int, token: int) -> None:
        if person and self.run.is_writable(person):
            person.last_seen = len(self.run.decisions)
            self.run.slots.note(self.run.slots.people.index(person), doing, token)

    def _voices(self, number: int) -> Said:
        """Eq. R11"""
        run, naming, speech = self.run, self.naming, self.speeches[number]
        for index in (speech.tag, speech.after, *speech.calls):
            if index is not None:
                naming.recall(index)
        named, ahead = cache(self._named), self.speeches[number : number + LOOK_ALONG + 1]
        who = cache(lambda index: named(index) if index is None or named(index).any() else self._guessed(index))
        candidates = run.slots.numbers
        clues = voice_clues(run, self.said, ahead, who, named, naming.roster.is_first_person)
        scores = run.equations.voice(clues) + presence.FAME_OF_A_VOICE * presence.fame(run, naming.roster)[:, None]
        if speech.tag is not None:
            is_settled = speech.tag < len(run.decisions) and named(speech.tag).any()
            scores[:, SPEAKS] += RULED_OUT * (1 - named(speech.tag)) if is_settled else naming.term(speech.tag)
        speaks = int(scores[:, SPEAKS].argmax())
        scores[speaks, LISTENS] += RULED_OUT * (speaks < len(candidates))
        listens = int(scores[:, LISTENS].argmax())

        speaker = self._person(speaks, candidates, speech.start)
        if speech.tag is not None:
            naming.settle(speech.tag, speaker)
        addresses_someone = bool(speech.calls) or any(self.forms[index] == "you" for index in speech.inside)
        is_needed = listens < len(candidates) or addresses_someone
        addressee = self._person(listens, candidates, speech.start + 1) if is_needed else None
        self._note(speaker, SPOKE, speech.start)
        self._note(addressee, ADDRESSED, speech.start)
        return Said(speech, speaker, addressee, candidates, clues, log_softmax(scores.T).T)

    def _person(self, row: int, candidates: np.ndarray, token: int) -> Person:
        """A speech's origins are negative, so that none is a mention's."""
        return self.run.people[candidates[row]] if row < len(candidates) else self.run.open(origin=-2 - token)

    def _named(self, index: int | None) -> Floats:
        """(slot + 1,): whom a mention has been taken for, or whose name it is. Zeros where neither tells."""
        people = self.run.slots.people
        if index is None:
            return np.zeros(len(people) + 1, dtype=np.float32)
        if index < len(self.run.decisions):
            fits = [person is self.run.decisions[index].person for person in people]
        else:
            bearers = self.naming.bearers(index)
            fits = [person.label in bearers for person in people]
        return np.array([*fits, False], dtype=np.float32) / np.float32(max(sum(fits), 1))

    def _guessed(self, index: int) -> Floats:
        """(slot + 1,): a look ahead at a mention, from the slots as they now stand."""
        scores = self.run.score(index).total[:, IS] + self.naming.term(index) + self.presence_of(index)
        if not self.is_quoted[self.scene.heads[index]]:
            scores += self.term(index)
        return np.array(np.exp(log_softmax(scores / GUESSING)), np.float32)

    def _chances(self, said: Said, role: int) -> Floats:
        """Those of the speech, for the slots as they now stand."""
        by_number = np.full(len(self.run.people) + 1, LEAST_CHANCE, dtype=np.float32)
        by_number[said.candidates] = said.chances[:-1, role].clip(min=LEAST_CHANCE)
        chosen = said.addressee if role == LISTENS and said.addressee else said.speaker
        by_number[-1 if chosen.number in said.candidates else chosen.number] = max(said.chances[-1, role], LEAST_CHANCE)
        return by_number.take([*self.run.slots.numbers, -1])
