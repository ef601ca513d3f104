"""What tells who speaks a quotation, and to whom: the clues of Eq. R11, for each slot and for somebody new."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise, takewhile

import numpy as np

from entityscope.engine.mentions.pronouns import FORMS, NOUN
from entityscope.engine.mentions.speeches import QuotedSpeech
from entityscope.engine.models.reader.resolving import Resolution
from entityscope.engine.models.reader.slots import DOINGS, FADING, HOW_OFTEN, WHEN, Person
from entityscope.engine.models.trace import Floats, Ints

EXCHANGE_GAP = 40
"""Tokens of narration. With more between two speeches, they are not taken for turns of one exchange."""
LOOK_ALONG = 8
"""How many speeches of an exchange are searched, each way, for one with a tag."""
OF_THE_SLOT = (
    *("tag", "subject just before", "subject of the last paragraph", "subject after", "beside"),
    *("spoke 1 back", "spoke 2 back", "spoke 3 back", "spoke 4 back", "addressed 1 back", "addressed 2 back"),
    *("last other speaker", "called", "called in the last", "called in the next", "named inside", "named in the last"),
    *("tag an odd way on", "tag an even way on", "tag an odd way back", "tag an even way back"),
    *("narrator", "group", "named", "new", "mentions"),
)
OF_THE_SPEECH = (
    *("has a tag", "tag is a pronoun", "tag is a noun", "has a call", "has a subject before", "has a subject after"),
    *("first", "shares a paragraph", "follows at once", "gap before", "gap before the last", "gap after"),
    *("last was a question", "last had a call", "last had a tag", "words", "words of the last", "first person"),
)
VOICE_CLUES = len(OF_THE_SLOT) + 1 + 2 * len(DOINGS) + len(OF_THE_SPEECH)
_NOUN = FORMS.index(NOUN)
Who = Callable[[int | None], Floats]
"""For a mention, (slot + 1,): the chance that it is each. For None, zeros."""


@dataclass(frozen=True)
class Said:
    speech: QuotedSpeech
    speaker: Person
    addressee: Person | None
    candidates: Ints
    """(slot,): their numbers"""
    clues: Floats
    """(slot + 1, clue)"""
    chances: Floats
    """(slot + 1, 2), as logarithms: of speaking, and of being addressed"""


def voice_clues(
    run: Resolution, past: Sequence[Said], ahead: Sequence[QuotedSpeech], who: Who, named: Who, first_person: bool
) -> Floats:
    """`ahead` begins with the speech itself. `named` is `who`, going by names and by answers already given alone."""
    speech, slots = ahead[0], run.slots
    last = past[-1].speech if past else None
    numbers, nobody = np.append(slots.numbers, -1), who(None)

    def one(person: Person | None) -> Floats:
        return nobody if person is None else (numbers == person.number).astype(np.float32)

    def any_of(mentions: Sequence[int], chances: Who = named) -> Floats:
        return reduce(np.maximum, map(chances, mentions), nobody)

    def called(index: int | None) -> Floats:
        return named(index) if named(index).any() else who(index) * np.float32(0.5)

    def spoken_of(speech: QuotedSpeech) -> list[int]:
        return [index for index in speech.inside if index not in speech.calls and forms[index] == _NOUN]

    forms = run.prepared.clues.forms
    is_before_here = speech.before is not None and run.prepared.scene.heads[speech.before] in speech.paragraph
    onward = _exchange(ahead)
    backward = _exchange([speech, *(said.speech for said in past[: -LOOK_ALONG - 1 : -1])])
    others = (said.speaker for said in past[: -LOOK_ALONG - 1 : -1] if said.speaker is not past[-1].speaker)
    by_slot = {
        "tag": who(speech.tag),
        "subject just before": who(speech.before) * is_before_here,
        "subject of the last paragraph": who(speech.before) * (not is_before_here),
        "subject after": who(speech.after),
        "beside": any_of(speech.beside),
        "last other speaker": one(next(others, None)),
        "called": any_of(speech.calls, called),
        "called in the last": any_of(last.calls if last else ()),
        "called in the next": any_of(onward[0].calls if onward else ()),
        "named inside": any_of(spoken_of(speech)),
        "named in the last": any_of(spoken_of(last) if last else ()),
        "narrator": np.array([*(person.narrates for person in slots.people), False]),
        "group": np.array([*(person.is_group for person in slots.people), False]),
        "named": np.array([*(person.is_named for person in slots.people), False]),
        "new": numbers < 0,
        "mentions": np.log1p([*(min(person.mentions, 20) for person in slots.people), 0]) / 2,
    }
    for back in range(1, 5):
        said = past[-back] if len(past) >= back else None
        by_slot[f"spoke {back} back"] = one(said.speaker) if said else nobody
        by_slot[f"addressed {back} back"] = one(said.addressee) if said else nobody
    for way, first in (("odd", 0), ("even", 1)):
        later = next((each for each in onward[first::2] if each.tag is not None), None)
        earlier = next((place for place in range(first, len(backward), 2) if backward[place].tag is not None), None)
        by_slot[f"tag an {way} way on"] = who(later.tag) if later else nobody
        by_slot[f"tag an {way} way back"] = nobody if earlier is None else one(past[-1 - earlier].speaker)

    of_slots = np.array([by_slot[name] for name in OF_THE_SLOT], dtype=np.float32).T
    tag_unlikely = np.log(by_slot["tag"][:, None] + 1e-4) / 4 * (speech.tag is not None)
    of_speech = np.broadcast_to(_of_the_speech(run, past, ahead, first_person), (len(numbers), len(OF_THE_SPEECH)))
    return np.concatenate([of_slots, tag_unlikely, _presence(slots.doings, speech.start), of_speech], axis=1)


def _gap(one: QuotedSpeech, other: QuotedSpeech) -> int:
    return max(other.start - one.end, one.start - other.end)


def _exchange(speeches: Sequence[QuotedSpeech]) -> list[QuotedSpeech]:
    """Those after the first that follow one another closely, each in a paragraph of its own."""
    pairs = pairwise(speeches[: LOOK_ALONG + 1])
    close = takewhile(lambda pair: _gap(*pair) <= EXCHANGE_GAP and pair[0].paragraph != pair[1].paragraph, pairs)
    return [later for _, later in close]


def _presence(doings: Floats, token: int) -> Floats:
    """(slot + 1, 2 doings): how lately each did each thing, and how often."""
    since, counts = np.maximum(token - doings[..., WHEN], 0), doings[..., HOW_OFTEN]
    lately, often = (counts > 0) / (1 + since / 40), np.log1p(counts * np.exp(-since / FADING)) / 2
    return np.vstack([np.hstack([lately, often]), np.zeros(2 * len(DOINGS))], dtype=np.float32)


def _of_the_speech(run: Resolution, past: Sequence[Said], ahead: Sequence[QuotedSpeech], first_person: bool) -> Floats:
    speech, tokens = ahead[0], run.prepared.scene.tokens
    last = past[-1].speech if past else None
    tag_form = None if speech.tag is None else run.prepared.clues.forms[speech.tag]

    def size(tokens: int) -> float:
        return float(np.log1p(min(tokens, 400))) / 4

    clues = {
        "has a tag": speech.tag is not None,
        "tag is a pronoun": tag_form not in (None, _NOUN),
        "tag is a noun": tag_form == _NOUN,
        "has a call": bool(speech.calls),
        "has a subject before": speech.before is not None,
        "has a subject after": speech.after is not None,
        "first": last is None,
        "shares a paragraph": last is not None and last.end > speech.paragraph.start,
        "follows at once": last is not None and last.quotations[-1].paragraph.stop == speech.start,
        "gap before": size(_gap(last, speech) if last else 400),
        "gap before the last": size(_gap(past[-2].speech, past[-1].speech) if len(past) > 1 else 400),
        "gap after": size(_gap(speech, ahead[1]) if len(ahead) > 1 else 400),
        "last was a question": last is not None and "?" in tokens[last.end - 2],
        "last had a call": last is not None and bool(last.calls),
        "last had a tag": last is not None and last.tag is not None,
        "words": size(speech.end - speech.start),
        "words of the last": size(last.end - last.start if last else 0),
        "first person": first_person,
    }
    return np.array([clues[name] for name in OF_THE_SPEECH], dtype=np.float32)
