"""Which of a text's names are one person's? Elizabeth, Lizzy and Miss Eliza Bennet are; Mr. and Mrs. Bennet are not.

Two names are joined only where their own words say so. One that fits several people stays open between them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import log1p
from typing import Literal

from entityscope.engine.dialogue.scene import NARRATOR
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.mentions.name_parts import FEMALE, MALE, RANKS, NameParts, parse_name
from entityscope.engine.mentions.name_uses import Census, Uses
from entityscope.engine.mentions.nicknames import FULL_FORMS, are_one_name

USUAL = 8
"""A narrator who uses two names this often each means two people by them."""
DOMINANT = 3
"""A bare name is the person's who is named this many times as often as its other bearers."""
EVERYDAY = 5
"""A name that is used this many times as often as all its fuller forms is one person's, as Jo is."""
SURE = 12
"""The pronouns after a name tell its bearer's gender surely from so many on."""
_BEFORE_A_FIRST_NAME = frozenset("sir dame aunt uncle cousin king queen prince princess".split())
_KIN = frozenset("aunt uncle cousin brother sister".split())
_MARRIED = frozenset({"mrs", "lady", "madame", "frau", "signora"})
_ROLES = frozenset(
    f"{NARRATOR.lower()} agent announcer answer assistant bot caller chair child client customer guest host "
    "interviewee interviewer me moderator operator participant patient question reporter respondent speaker student "
    "teacher therapist unknown user voice waiter waitress witness".split()
)
"""A speaker who goes by one of these may turn out to have a name."""


@dataclass(eq=False)
class Bearer:
    """One person, as far as names tell."""

    uses: dict[NameParts, Uses] = field(default_factory=dict)
    first: str = ""
    surname: str = ""
    speaker: str = ""
    """Their label, if they speak in a script."""

    @property
    def count(self) -> int:
        return sum(uses.count for uses in self.uses.values())

    def times(self, way: Literal["called", "narrated"]) -> int:
        return sum(getattr(uses, way) for uses in self.uses.values())

    @property
    def titles(self) -> set[str]:
        return {name.title for name in self.uses if name.title}

    @property
    def best_name(self) -> str:
        """The commonest spelling and, of two as common, the longer."""
        spellings = sum((uses.spellings for name, uses in self.uses.items() if name.parts), Counter[str]())
        spellings = spellings or sum((uses.spellings for uses in self.uses.values()), Counter[str]())
        return self.speaker or max(spellings, key=lambda spelling: (spellings[spelling], len(spelling)))

    def gender(self, evidence: int = SURE) -> int:
        """By a title, or else by at least so many pronouns."""
        by_title = next((name.gender for name in self.uses if name.gender), 0)
        return by_title or _by_pronouns(self.uses.values(), evidence)


def _by_pronouns(uses: Iterable[Uses], evidence: int) -> int:
    counts = sum((each.genders for each in uses), Counter[int]())
    total = counts[MALE] + counts[FEMALE]
    return next((gender for gender in (MALE, FEMALE) if total >= evidence and counts[gender] >= 0.7 * total), 0)


class Roster:
    """It gives each bearer a label, and does not change once it is made."""

    def __init__(self, speakers: Iterable[str], census: Census, is_known: Callable[[NameParts], bool]) -> None:
        """A name that `is_known`, as those of a fixed cast are, is left out."""
        self.is_known, self.is_first_person = is_known, census.is_first_person
        self._together = census.together
        self.bearers: list[Bearer] = []
        self.of_name: dict[NameParts, tuple[Bearer, ...]] = {}
        self.of_speaker: dict[str, Bearer] = {}
        self._uses = {name: uses for name, uses in census.names.items() if not is_known(name)}
        self._with_word: defaultdict[str, list[Bearer]] = defaultdict(list)
        for label in speakers:
            if (name := _speakers_name(label)) and not is_known(name):
                self.of_speaker[label] = bearer = self._new(name, Uses())
                bearer.speaker = label
                self.of_name[name] = (*self.of_name.get(name, ()), bearer)
        for name in sorted(self._uses, key=self._fullest_first):
            bearers = self.of_name.get(name) or tuple(self._bearers_of(name))
            if len(bearers) == 1:
                self._join(bearers[0], name, self._uses[name])
            self.of_name[name] = bearers or ((self._new(name, self._uses[name]),) if name.parts else ())
        self._label_of = {bearer: bearer.best_name for bearer in self.bearers}
        self.labels = {label: bearer for bearer, label in self._label_of.items()}
        self._genders = {label: bearer.gender() for label, bearer in self.labels.items()}
        self.fame = {label: min(log1p(bearer.count / 10) / 3, 1) for label, bearer in self.labels.items()}
        """From 0 to 1, which is for some 200 uses of a name."""
        self.narrator = self._narrator()
        """The label of whoever tells the story in the first person, if the text gives it away."""

    def labels_of(self, name: NameParts, spelling: str) -> tuple[str, ...]:
        """Of its bearers. A name that the census missed, and that fits nobody, is somebody's own."""
        if self.is_known(name):
            return ()
        bearers = self.of_name[name] if name in self.of_name else self._bearers_of(name)
        return tuple(self._label_of[bearer] for bearer in bearers) or (spelling,) * bool(name.parts)

    def holders_of(self, rank: str) -> tuple[str, ...]:
        """Whom "the general" may mean: those who often go by that title."""
        holders = self._bearers_of(NameParts(rank, ())) if rank in RANKS else ()
        return tuple(self._label_of[bearer] for bearer in holders if bearer.count >= USUAL)

    def gender_of(self, label: str) -> int:
        return self._genders.get(label, 0)

    def is_one_person(self, name: NameParts) -> bool:
        """Whatever else the words around it suggest."""
        return bool(name.title and name.parts) or any(bearer.speaker for bearer in self.of_name.get(name, ()))

    def may_narrate(self, label: str) -> bool:
        """The narrator's own name comes up only when somebody calls it."""
        bearer = self.labels.get(label)
        return self.is_first_person and bearer is not None and bearer.times("called") > bearer.times("narrated") == 0

    def may_be_a_speakers(self, label: str, speaker: str, is_called_out: bool) -> bool:
        """A script gives few of its speakers' names whole: Shelly may be Sheldon, and so may "Hello, Dr. Cooper"."""
        named, speaking = self.labels.get(label), self.of_speaker.get(speaker)
        if not named or not speaking or named.speaker:
            return False
        is_a_pet_name = not named.surname and len(named.first) > 2 and named.first[:3] == speaking.first[:3]
        return is_a_pet_name or (is_called_out and not speaking.surname and not named.first)

    def _fullest_first(self, name: NameParts) -> tuple[int, bool, bool, int]:
        """The shorter names can be understood only by the fuller ones."""
        is_full = len(name.parts) > 1
        return -min(len(name.parts), 2), bool(name.title) == is_full, name.title in _MARRIED, -self._uses[name].count

    def _narrator(self) -> str | None:
        """Whoever is most often called by a name that the narration hardly uses."""
        unspoken = [each for each in self.bearers if each.times("called") >= max(5, 8 * each.times("narrated"))]
        narrator = max(unspoken, key=lambda bearer: bearer.times("called"), default=None)
        return self._label_of[narrator] if narrator and self.is_first_person and not narrator.speaker else None

    def _new(self, name: NameParts, uses: Uses) -> Bearer:
        self.bearers.append(bearer := Bearer())
        self._join(bearer, name, uses)
        return bearer

    def _join(self, bearer: Bearer, name: NameParts, uses: Uses) -> None:
        if len(name.parts) > 1 and not any(len(other.parts) > 1 for other in bearer.uses):
            bearer.first, bearer.surname = name.parts[0], name.parts[-1]
        elif not bearer.uses:
            is_surname = bool(name.title) and name.title not in _BEFORE_A_FIRST_NAME
            bearer.first, bearer.surname = ("", name.parts[0]) if is_surname else (name.parts[0], "")
        bearer.uses[name] = uses
        for word in {*name.parts, name.title, *(full for part in name.parts[:1] for full in FULL_FORMS.get(part, ()))}:
            if word and bearer not in self._with_word[word]:
                self._with_word[word].append(bearer)

    def _bearers_of(self, name: NameParts) -> list[Bearer]:
        words = [*name.parts, *(full for part in name.parts[:1] for full in sorted(FULL_FORMS.get(part, ())))]
        near = list(dict.fromkeys(bearer for word in words or [name.title] for bearer in self._with_word.get(word, ())))
        near = [bearer for bearer in near if name.gender * self._gender(bearer) >= 0]
        if not name.parts:
            return _dominant([bearer for bearer in near if name.title in bearer.titles])
        if len(name.parts) > 1:
            return [bearer for bearer in near if self._has_full_name(bearer, name)][:1]
        if not name.title:
            return self._of_bare(name, near)
        bearers = self._of_titled(name, near)
        named = sum(bearer.count + self._by_first_name(bearer).count for bearer in bearers)
        return [] if len(bearers) > 1 and self._uses.get(name, Uses()).count >= EVERYDAY * named > 0 else bearers

    def _by_first_name(self, bearer: Bearer) -> Uses:
        """The uses of their first name alone, which is joined to them only later."""
        return self._uses.get(NameParts("", (bearer.first,)), Uses())

    def _gender(self, bearer: Bearer) -> int:
        return bearer.gender(3) or _by_pronouns([self._by_first_name(bearer)], 3)

    def _has_full_name(self, bearer: Bearer, name: NameParts) -> bool:
        first, surname = name.parts[0], name.parts[-1]
        if bearer.first and bearer.surname:
            given = [part for other in bearer.uses for part in other.parts[:-1]]
            is_a_wife = (
                name.title in _MARRIED and self._gender(bearer) != FEMALE and NameParts("mr", (surname,)) in self._uses
            )
            return bearer.surname == surname and any(are_one_name(first, part) for part in given) and not is_a_wife
        is_untitled_or_alike = not name.title or not bearer.titles or name.title in bearer.titles
        return is_untitled_or_alike and (bearer.first == first or surname in (bearer.surname, bearer.first))

    def _of_titled(self, name: NameParts, near: list[Bearer]) -> list[Bearer]:
        """Mr. Darcy, Sir Henry, Miss Eliza."""
        (word,) = name.parts
        family = [bearer for bearer in near if bearer.surname == word and name.title not in _BEFORE_A_FIRST_NAME]
        if not family:
            named_so = [bearer for bearer in near if are_one_name(bearer.first, word)]
            is_apart = name.title in _MARRIED and any(bearer.surname for bearer in named_so)
            is_kin = name.title in _KIN  # Mr. Sholto is Brother Bartholomew at home.
            so_titled = [bearer for bearer in named_so if name.title in bearer.titles]
            return _dominant(so_titled or [each for each in named_so if (is_kin or not each.titles) and not is_apart])
        family = [bearer for bearer in family if not (name.title == "mr" and self._narrated_apart(name, bearer))]
        if so_titled := [bearer for bearer in family if name.title in bearer.titles]:
            return so_titled
        untitled = [bearer for bearer in family if not bearer.titles]
        other_titles = [
            other for other in self._uses if other.parts == name.parts and other.title not in ("", name.title)
        ]
        if name.title in _MARRIED and any(NameParts("", (bearer.first,)) in self._uses for bearer in untitled):
            return []  # She may as well be their mother.
        if any(name.gender * other.gender < 0 for other in other_titles):
            return [bearer for bearer in untitled if self._gender(bearer) == name.gender]
        return untitled

    def _of_bare(self, name: NameParts, near: list[Bearer]) -> list[Bearer]:
        """Elizabeth, Darcy, Lizzy."""
        (word,) = name.parts
        by_first = [bearer for bearer in near if bearer.first == word or any(word in n.parts[:-1] for n in bearer.uses)]
        if any(bearer.surname == word for bearer in near):  # A middle name is often another's surname.
            by_first = [bearer for bearer in by_first if bearer.first == word]
        by_first = [bearer for bearer in by_first if not bearer.titles & _MARRIED] or by_first
        by_surname = [bearer for bearer in near if bearer.surname == word]
        by_surname = [bearer for bearer in by_surname if self._gender(bearer) != FEMALE] or by_surname
        if by_first or by_surname:
            bearers = _dominant(list(dict.fromkeys([*by_first, *by_surname])))
            is_everyday = self._uses.get(name, Uses()).count >= EVERYDAY * sum(bearer.count for bearer in bearers)
            unrelated = [bearer for bearer in bearers if bearer.count >= USUAL and not bearer.titles & _KIN]
            return (unrelated or bearers)[:1] if is_everyday and name in self._uses else bearers
        familiar = [bearer for bearer in near if not bearer.titles & {"sir", "lord", *_MARRIED}]
        alike = [
            bearer
            for bearer in familiar
            if any(are_one_name(word, other.parts[0]) for other in bearer.uses if other.parts)
        ]
        return _dominant([bearer for bearer in alike if not self._narrated_apart(name, bearer)])

    def _narrated_apart(self, name: NameParts, bearer: Bearer) -> bool:
        """A narrator who often says both "George" and "Mr. Emerson", even in one sentence, means two people."""
        first_name = NameParts("", (bearer.first,))
        own, theirs = (self._uses.get(each, Uses()).narrated for each in (name, first_name))
        rarer, side_by_side = min(own, theirs), self._together[frozenset([name, first_name])]
        return rarer >= USUAL and side_by_side >= max(2, rarer / 30)


def _dominant(bearers: list[Bearer]) -> list[Bearer]:
    """The one who is named far more often than the others, or else all of them, the commonest first."""
    ranked = sorted(bearers, key=lambda bearer: -bearer.count)
    return ranked[:1] if len(ranked) > 1 and ranked[0].count >= DOMINANT * max(ranked[1].count, 2) else ranked


def _speakers_name(label: str) -> NameParts | None:
    words = tuple(word.capitalize() if word.islower() else word for word in tokenise(label)[0])
    is_a_role = any(word.lower() in _ROLES or word == "'s" or word[-1].isdecimal() for word in words)
    found = None if is_a_role or not words else parse_name(words)
    return found[0] if found and found[0].parts else None
