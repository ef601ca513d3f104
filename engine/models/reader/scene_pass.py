"""One pass through one scene of a text: Reader's step, with the text's names and quotation marks to guide it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Self

from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.mentions.labels import label_of
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.reader.bookmark import Bookmark, walk_ons
from entityscope.engine.models.reader.config import ReaderConfig
from entityscope.engine.models.reader.conversation import Conversation
from entityscope.engine.models.reader.equations import IS, Equations
from entityscope.engine.models.reader.groups import Members, Pairs, members_by_group, members_by_mention
from entityscope.engine.models.reader.naming import NamesTerm
from entityscope.engine.models.reader.preparing import Prepared
from entityscope.engine.models.reader.resolving import Resolution
from entityscope.engine.models.reader.slots import Person

TIDY_EVERY = 16
"""Mentions, between two looks for slots to let go."""
UNNAMED_SPEAKER = "somebody"


class ScenePass:
    def __init__(self, prepared: Prepared, start: Bookmark, equations: Equations, config: ReaderConfig) -> None:
        self.scene, self.start, self.config = prepared.scene, start, config
        self.run = Resolution(prepared, start.slots_for(prepared, equations), equations, config)
        self.naming = NamesTerm(self.run, start.roster, start.aliases)
        self.conversation = Conversation(self.run, self.naming)
        self.pairs = Pairs(self.run)
        self.members: dict[int, Members] = {}
        """Of the plural mentions."""
        self.labels = start.labels.copy()

    def read(self, intervention: Intervention, kept_labels: Mapping[int, str]) -> Self:
        """`kept_labels` are an untouched pass's, by origin, so that an experiment renames nobody."""
        run, is_guided = self.run, self.config.guided
        run.under(intervention, kept_labels)
        for index, head in enumerate(self.scene.heads):
            run.edit_up_to(head)
            if is_guided:
                self._guided_step(index, head)
            else:
                scores = run.score(index)
                run.write(index, scores, run.person_at(int(scores.total[:, IS].argmax()), index))
        run.edit_up_to(len(self.scene.tokens))
        if is_guided:
            self.conversation.reach(len(self.scene.tokens))
            self.members = members_by_group(run, self.speakers_of, self.pairs, self.naming.roster.is_first_person)
        else:
            self.members = members_by_mention(run, self.speakers_of)
        self._label_everyone(kept_labels)
        return self

    def _guided_step(self, index: int, head: int) -> None:
        run, naming, conversation = self.run, self.naming, self.conversation
        if index % TIDY_EVERY == 0:
            self._let_go(head)
        conversation.reach(head)
        naming.recall(index)
        scores, binding = run.score(index), conversation.binding(index)
        guidance = {"names": naming.term(index) + self.pairs.term(index)}
        if binding is None:
            guidance |= {"quotation": conversation.term(index), "presence": conversation.presence_of(index)}
            total = sum(guidance.values(), scores.total[:, IS])  # Eq. R8
        else:  # The voices' chances are to be shown as they are, whatever the temperature.
            guidance |= {"quotation": self.config.temperature * binding}
            total = guidance["names"] + guidance["quotation"]
        person = run.person_at(int(total.argmax()), index)
        naming.settle(index, person)
        run.write(index, scores, person, guidance, is_bound=binding is not None)
        self.pairs.settle(index, person)
        conversation.note(index, person)

    def _let_go(self, token: int) -> None:
        talking = [person for said in self.conversation.said[-2:] for person in (said.speaker, said.addressee)]
        rows = walk_ons(self.run, self.config, spare=TIDY_EVERY)
        if rows := [row for row in rows if self.run.slots.people[row] not in talking]:
            self.run.close(rows, token)

    def speakers_of(self, index: int) -> list[Person]:
        """Whoever says a mention: the speaker of its quotation, or else of its turn."""
        if self.config.guided and (said := self.conversation.within(index)):
            return [said.speaker]
        return [self.voices[name] for name in self.scene.speakers_at(self.scene.heads[index])]

    @property
    def voices(self) -> dict[str, Person]:
        """The person behind each of the scene's speakers."""
        rows = self.run.prepared.known.speakers
        return {name: self.run.people[row] for name, row in zip(self.scene.speakers, rows, strict=True)}

    def _label_everyone(self, kept: Mapping[int, str]) -> None:
        """People first, since a group may go by its members."""
        run, mentions = self.run, defaultdict[Person, list[Mention]](list)
        members: dict[Person, Members] = {}
        for index, decision in enumerate(run.decisions):
            mentions[decision.person].append(self.scene.mentions[index])
            members.setdefault(decision.person, self.members.get(index, ()))
        self.labels.reserve(person.label for person in run.people)
        for person in run.people:
            if not person.label and person.origin in kept and self.labels.is_free(kept[person.origin]):
                person.label = self.labels.claim(kept[person.origin])
        self.labels.reserve(kept.values())
        for person in sorted((person for person in run.people if not person.label), key=lambda each: each.is_group):
            names = [member.label for member in members.get(person, ())] if person.is_group else None
            wanted = label_of(self.scene, mentions[person], names) if mentions[person] else UNNAMED_SPEAKER
            person.label = self.labels.claim(wanted.replace(" - ", "-") if self.config.guided else wanted)

    @property
    def labels_by_origin(self) -> dict[int, str]:
        return {person.origin: person.label for person in self.run.people[self.run.inherited :]}

    def bookmark(self) -> Bookmark:
        return self.start.after(self.run, self.labels, self.naming.aliases)
