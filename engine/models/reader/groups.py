"""Who are "we" and "they"? Eq. R10, and what grammar adds to it."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.pronouns import FORMS, NOUN, POSSESSIVES
from entityscope.engine.models.reader.equations import INCLUDES
from entityscope.engine.models.reader.resolving import RULED_OUT, Resolution
from entityscope.engine.models.reader.slots import Person
from entityscope.engine.models.trace import Floats

MOST_MEMBERS = 6
LEAST_CHANCE = 0.1
"""Or the many slots of a long text would add up to members whom nothing points to."""
Members = tuple[Person, ...]


def likeliest_members(chances: Floats) -> list[int]:
    """The two or more with the highest expected F1, likeliest first, or none if under half a member is expected."""
    if chances.sum() < 0.5:
        return []
    order = np.argsort(-chances, kind="stable")
    expected_f1 = chances[order].cumsum() / (np.arange(1, len(order) + 1) + chances.sum())
    size = max(int(expected_f1.argmax()) + 1, 2)
    return [int(slot) for slot in order[:size] if chances[slot] > 0]


class Pairs:
    """In "Tom and Eva are bringing their dog", the group is those two."""

    def __init__(self, run: Resolution) -> None:
        self.run = run
        self.joined = _joined_before(run.prepared.scene, [FORMS[form] for form in run.prepared.clues.forms])
        self.members: dict[Person, Members] = {}

    def term(self, index: int) -> Floats | float:
        """(slot + 1,): such a pronoun goes to the group of just those people, which may be new."""
        if not (members := self._members(index)):
            return 0.0
        allowed = [set(self.members.get(person, ())) == set(members) for person in self.run.slots.people]
        return np.where([*allowed, not any(allowed)], np.float32(0), np.float32(RULED_OUT))

    def settle(self, index: int, group: Person) -> None:
        if members := self._members(index):
            self.members[group] = members
            group.plural_mentions = group.mentions

    def _members(self, index: int) -> Members:
        members = tuple(dict.fromkeys(self.run.decisions[each].person for each in self.joined.get(index, ())))
        return members if len(members) > 1 and not any(person.is_group for person in members) else ()


def _joined_before(scene: Scene, forms: Sequence[str]) -> dict[int, list[int]]:
    """For each we or they that follows "X and Y" in its sentence, with no plural before them: those mentions."""
    found: dict[int, list[int]] = {}
    joined, has_a_plural = list[int](), False
    for index, mention in enumerate(scene.mentions):
        last = scene.mentions[index - 1] if index else mention
        between = scene.tokens[last.end : mention.start]
        if scene.turn_of[last.head] != scene.turn_of[mention.head] or any(word[0] in ".?!;" for word in between):
            joined, has_a_plural = [], False
        elif between == ("and",) and not has_a_plural and _may_be_joined(scene, index, forms):
            joined = [index - 1, index]
        if forms[index] in ("we", "they"):
            includes_me = any(forms[each] == "i" for each in joined)
            if joined and includes_me == (forms[index] == "we"):
                found[index] = joined
            has_a_plural = not joined
    return found


def _may_be_joined(scene: Scene, second: int, forms: Sequence[str]) -> bool:
    """Not in "I saw Tom and Eva left", where the "and" joins two clauses, nor in "Tom and her sister"."""
    first, other = scene.mentions[second - 1 : second + 1]
    is_turns_first = scene.turn_starts[scene.turn_of[first.start]] == first.start
    before = "." if is_turns_first else scene.tokens[first.start - 1].lower()
    opens_a_clause = not before.isalnum() or before in ("and", "but", "so", "that", "when", "if", "because", "then")
    owns = scene.tokens[other.head].lower() in POSSESSIVES or scene.tokens[other.end : other.end + 1] == ("'s",)
    return opens_a_clause and not owns and forms[second] in (NOUN, "i") and forms[second - 1] not in ("we", "they")


def member_chances(run: Resolution, index: int, speakers: Sequence[Person]) -> Floats:
    """(person,): Eq. R10. A member is one person, and a "you" leaves out whoever says it."""
    scores, chances = run.decisions[index].scores, np.zeros(len(run.people), dtype=np.float32)
    chances[scores.people] = run.equations.sigmoid(scores.total[:-1, INCLUDES])
    chances[[person.number for person in run.people if person.is_group]] = 0
    if FORMS[run.prepared.clues.forms[index]] == "you":
        chances[[speaker.number for speaker in speakers]] = 0
    return chances


def members_by_mention(run: Resolution, speakers: Callable[[int], Sequence[Person]]) -> dict[int, Members]:
    """For an unguided Reader, whose every plural mention has members of its own."""
    found: dict[int, Members] = {}
    latest: dict[Person, Members] = {}  # They stand for a group whose later mention finds none.
    for index, decision in enumerate(run.decisions):
        if decision.person.is_group or run.prepared.group_chances[index] > 0.5:
            members = tuple(run.people[n] for n in likeliest_members(member_chances(run, index, speakers(index))))
            if decision.person.is_group:
                found[index] = latest[decision.person] = members or latest.get(decision.person, ())
            elif len(members) > 1:
                found[index] = members
    return found


def members_by_group(
    run: Resolution, speakers: Callable[[int], Sequence[Person]], pairs: Pairs, first_person: bool
) -> dict[int, Members]:
    """A group has the same members at each of its mentions, by the mean of their chances.

    A plural that went to one person's slot has members only if that person is among them.
    """
    plurals: defaultdict[Person | int, list[int]] = defaultdict(list)
    for index, decision in enumerate(run.decisions):
        if decision.person.is_group or run.prepared.group_chances[index] > 0.5:
            plurals[decision.person if decision.person.is_group else index].append(index)
    found: dict[int, Members] = {}
    for indices in plurals.values():
        person = run.decisions[indices[0]].person
        chances = np.mean([_with_grammar(run, index, speakers(index), first_person) for index in indices], axis=0)
        members = tuple(run.people[n] for n in likeliest_members(chances * (chances >= LEAST_CHANCE))[:MOST_MEMBERS])
        members = pairs.members.get(person, members)
        if person.is_group or (person in members and len(members) > 1):
            found |= dict.fromkeys(indices, members)
    return found


def _with_grammar(run: Resolution, index: int, speakers: Sequence[Person], first_person: bool) -> Floats:
    """A "we" takes in whoever says it, and a "they" does not. Only a narrator who says "I" is in the story."""
    chances, form = member_chances(run, index, speakers), FORMS[run.prepared.clues.forms[index]]
    if not first_person:
        chances[[person.number for person in run.people if person.narrates]] = 0
    if form in ("we", "they"):
        chances[[speaker.number for speaker in speakers if not speaker.is_group]] = form == "we"
    return chances
