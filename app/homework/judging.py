"""Did a model take a mention for the person whom a student means? It needs only the scene and the model's answers.

A model has its own words for people, so the words are not compared. The student's words pick out a person, by the
speakers and mentions that they fit. The model is right if it answers for the marked mention as it does for those.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from entityscope.app.homework.naming import Naming, mention_naming, naming_of, said_at, speaker_naming
from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.dialogue.scene import Mention, Scene

_SEVERAL = re.compile(r"\band\b|[&+]", re.IGNORECASE)


@dataclass(frozen=True)
class Judgement:
    """A marked mention, with whom the student says it means and whom the model takes it for."""

    words: str
    meant: str
    predicted: str
    model_is_right: bool | None
    """None where the student's words fit two people, or nobody."""
    doubt: str = ""
    """What the student and the teacher should know."""


@dataclass(frozen=True)
class _Reference:
    """A speaker, or a mention that is no pronoun."""

    naming: Naming
    answer: str | None
    """Whom the model takes it for. None for words in which it found no mention."""


def judge(scene: Scene, predictions: Sequence[str]) -> list[Judgement]:
    """The scene's marked mentions have the student's words as their answers, and the others have none."""
    answered = list(zip(scene.mentions, predictions, strict=True))
    references = [_Reference(speaker_naming(speaker), speaker) for speaker in scene.speakers]
    references += [_Reference(naming, name) for mention, name in answered if (naming := mention_naming(scene, mention))]
    return [
        Judgement(scene.text(mention), mention.answer, name, *_verdict(scene, mention, name, references))
        for mention, name in answered
        if mention.answer
    ]


def _verdict(scene: Scene, mention: Mention, answer: str, references: Sequence[_Reference]) -> tuple[bool | None, str]:
    written = mention.answer or ""
    if _SEVERAL.search(written):
        return None, f"“{written}” is more than one person"
    as_the_speaker_would, as_a_quotation = said_at(scene, mention.head, written), naming_of(written)
    person = (
        _fitting(as_the_speaker_would, references)
        or _fitting(as_a_quotation, references)
        or _fitting(as_a_quotation, _unfound(scene, as_a_quotation))
    )
    if not person:
        return None, f"{written} neither speaks nor is named in the scene"
    for one, other in combinations((reference.naming for reference in person), 2):
        if not one.fits(other):
            return None, f"“{written}” fits two people, {_told_apart(one)} and {_told_apart(other)}"
    return _compare(answer, person, references)


def _fitting(meant: Naming, references: Sequence[_Reference]) -> list[_Reference]:
    """Ana's mother may be a "her mother", but only if nobody is more surely hers."""
    fitting = [reference for reference in references if reference.naming.fits(meant)]
    surely = [reference for reference in fitting if meant.owner and reference.naming.owner]
    return surely or fitting


def _unfound(scene: Scene, meant: Naming) -> list[_Reference]:
    """The places of the student's last word, for somebody whom the model did not notice."""
    places = (place for place, token in enumerate(scene.tokens) if (token.casefold(),) == meant.words[-1:])
    namings = (mention_naming(scene, Mention(place, place + 1)) for place in places)
    return [_Reference(naming, None) for naming in namings if naming]


def _compare(answer: str, person: Sequence[_Reference], references: Sequence[_Reference]) -> tuple[bool, str]:
    said = naming_of(answer)
    namings = [reference.naming for reference in person]
    if answer == SOMEONE_ELSE:  # It is no one person, and is right only for somebody who has no name.
        return not any(naming.is_name for naming in namings), ""
    if answer not in {reference.answer for reference in person}:
        is_their_name = said.is_name and all(said.fits(naming) for naming in namings)
        return is_their_name, ""
    if any(naming.owner and naming.owner.fits(said) for naming in namings):
        return False, ""  # Mia is not Mia's sister, even if the model takes both for one.
    others = [
        reference.naming
        for reference in references
        if reference.answer == answer and not any(reference.naming.fits(naming) for naming in namings)
    ]
    if not others:
        return True, ""
    merged = f"the model takes {_told_apart(namings[0])} and {_told_apart(others[0])} for one person"
    names = [naming for naming in namings if naming.is_name]
    if names and said.is_name and not any(_are_one_name(said, name) for name in names):
        return False, f"{merged}, which is counted as its mistake"
    return True, f"{merged}, which is not counted as a mistake"


def _are_one_name(one: Naming, other: Naming) -> bool:
    is_shortened = len(one.words) == 1 and one.could_be_short_for(other)
    is_lengthened = len(other.words) == 1 and other.could_be_short_for(one)
    return one.fits(other) or (one.words != other.words and (is_shortened or is_lengthened))


def _told_apart(naming: Naming) -> str:
    """Two speakers may each say "my mother"."""
    owner = naming.owner
    return f"“{naming.text}” ({owner.text}'s)" if owner and owner.text not in naming.text else f"“{naming.text}”"
