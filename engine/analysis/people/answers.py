"""What is kept of a trace for the views of a whole text: places and people, and no running text."""

import gzip
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

import msgspec

from entityscope.engine.dialogue.cast import SOMEONE_ELSE, UNKNOWN
from entityscope.engine.dialogue.scene import NARRATOR, Mention, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.labels import LONGEST
from entityscope.engine.mentions.name_parts import name_in
from entityscope.engine.mentions.pronouns import form_of
from entityscope.engine.models.trace import Trace

Form = Literal["name", "description", "i", "you", "he or she", "plural"]
NOBODY = ""
NOBODY_IN_PARTICULAR = frozenset({SOMEONE_ELSE, UNKNOWN, "All", "Both", "Everyone"})
HELD_WORDS, LEAST_SHARE = 4, 0.03
MOST_BYTES = 200_000_000
"""Of answers, unpacked."""
_FORMS: dict[str, Form] = {"i": "i", "you": "you", "he": "he or she", "she": "he or she"}
_BEFORE_A_CALL = frozenset(", . ! ? ... -- hey hi hello oh okay ok bye thanks sorry".split())
_AFTER_A_CALL = frozenset(",.!?")


class SpokenLine(NamedTuple):
    """A turn of a script, or a quotation of prose."""

    start: int
    end: int
    speakers: tuple[str, ...]
    addressee: str
    is_quoted: bool


class Meant(NamedTuple):
    start: int
    end: int
    person: str
    """Nobody, for a plural."""
    form: Form
    name: str
    """What it calls them: a name as it is spelt, or a description in lower case. A pronoun has none."""


class Held(NamedTuple):
    """Words that make up a share of someone's slot at the end of a scene, by the last mention that had them."""

    person: str
    back: int
    """How many scenes earlier the mention is."""
    start: int
    end: int
    percent: int


class SceneAnswers(msgspec.Struct, frozen=True, array_like=True):
    scene: str
    length: int
    """In tokens."""
    lines: list[SpokenLine]
    mentions: list[Meant]
    named: list[str]
    """Those of its people who have a name, or a speaker's label."""
    memory: list[Held] = []

    @property
    def people(self) -> set[str]:
        talking = {name for line in self.lines for name in (*line.speakers, line.addressee)}
        return {*talking, *(mention.person for mention in self.mentions)} - {NOBODY}

    def relabelled(self, label: Callable[[str], str]) -> "SceneAnswers":
        new = {NOBODY: NOBODY} | {person: label(person) for person in self.people}
        lines = [
            line._replace(speakers=tuple(new[name] for name in line.speakers), addressee=new[line.addressee])
            for line in self.lines
        ]
        mentions = [mention._replace(person=new[mention.person]) for mention in self.mentions]
        memory = [held._replace(person=new[held.person]) for held in self.memory]
        named = sorted({new[person] for person in self.named})
        return SceneAnswers(self.scene, self.length, lines, mentions, named, memory)


def answers_of(traces: Iterable[Trace]) -> Iterator[SceneAnswers]:
    """Of a text's traces, in their order."""
    return map(Recorder().record, traces)


class Recorder:
    """Takes a text's traces in their order. It remembers where words were said, so that answers need not hold them."""

    def __init__(self) -> None:
        self._scenes = 0
        self._last_said: dict[str, tuple[int, Mention]] = {}

    def record(self, trace: Trace) -> SceneAnswers:
        scene = trace.scene
        is_one = [
            index not in trace.plurals and trace.kinds.get(person) != "group"
            for index, person in enumerate(trace.predictions)
        ]
        people = [person if one else None for person, one in zip(trace.predictions, is_one, strict=True)]
        mentions = mentions_in(scene, people)
        quoted = [
            SpokenLine(
                each.start, each.end, _particular([each.speaker]), "".join(_particular([each.addressee or ""])), True
            )
            for each in trace.quotations
        ]
        lines = sorted([*quoted, *turns_in(scene, mentions, trace.said_by)])
        present = SceneAnswers(scene.id, len(scene.tokens), lines, mentions, []).people
        labelled = {name for line in lines if not line.is_quoted for name in line.speakers}
        named = sorted(name for name in present if name in labelled or trace.kinds.get(name, "named") == "named")
        self._last_said |= {scene.text(mention).casefold(): (self._scenes, mention) for mention in scene.mentions}
        memory = list(self._held(trace, sorted(present & {*named, NARRATOR})))
        self._scenes += 1
        return SceneAnswers(scene.id, len(scene.tokens), lines, mentions, named, memory)

    def _held(self, trace: Trace, people: Sequence[str]) -> Iterator[Held]:
        memory = trace.memory
        if memory is None or memory.makeup is None or not len(memory.steps):
            return
        words = [each.casefold() for each in (*map(trace.scene.text, trace.scene.mentions), *memory.inherited)]
        for person in (person for person in people if person in memory.slots):
            makeup, shares = memory.makeup(len(memory.steps) - 1, memory.slots.index(person)), dict[str, float]()
            for place in makeup.nonzero()[0]:
                shares[words[place]] = shares.get(words[place], 0.0) + float(makeup[place])
            for said in sorted(shares, key=lambda said: -shares[said])[:HELD_WORDS]:
                if shares[said] >= LEAST_SHARE and said in self._last_said:  # Unless it came before a bookmark.
                    number, mention = self._last_said[said]
                    yield Held(person, self._scenes - number, mention.start, mention.end, round(100 * shares[said]))


def mentions_in(scene: Scene, people: Sequence[str | None]) -> list[Meant]:
    """`people` has whom each mention means, or None for several."""

    def meant(mention: Mention, person: str | None) -> Meant:
        if person is None:
            return Meant(mention.start, mention.end, NOBODY, "plural", "")
        spelling = form_of(scene.words(mention))
        name = name_in(scene, mention) if spelling == "noun" else None
        form = _FORMS.get(spelling, "name" if name else "description")
        called = name.spelling if name else scene.text(mention).lower() * (spelling == "noun")
        return Meant(mention.start, mention.end, "".join(_particular([person])), form, called[:LONGEST])

    return [meant(*pair) for pair in zip(scene.mentions, people, strict=True)]


def turns_in(scene: Scene, mentions: Sequence[Meant], said_by: Callable[[int], Sequence[str]]) -> Iterator[SpokenLine]:
    """A script's turn is addressed to the first person whom it calls by name, or else to its first "you"."""
    by_turn: dict[int, list[Meant]] = {}
    for mention in mentions:
        by_turn.setdefault(scene.turn_of[mention.start], []).append(mention)
    for index, turn in enumerate(scene.turns):
        start, end = scene.turn_starts[index : index + 2]
        if turn.tokens and turn.speakers != (NARRATOR,):
            speakers = _particular(said_by(start))
            others = [each for each in by_turn.get(index, ()) if each.person not in (NOBODY, *speakers)]
            addressed = [each for each in others if _is_a_call(scene, each, start, end)]
            addressed += [each for each in others if each.form == "you"]
            yield SpokenLine(start, end, speakers, addressed[0].person if addressed else NOBODY, False)


def _is_a_call(scene: Scene, mention: Meant, start: int, end: int) -> bool:
    """A name that stands apart from its sentence: "Hey Ana, look"."""
    opens = mention.start == start or scene.tokens[mention.start - 1].lower() in _BEFORE_A_CALL
    closes = mention.end == end or scene.tokens[mention.end][0] in _AFTER_A_CALL
    return mention.form == "name" and opens and closes


def _particular(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name and name not in NOBODY_IN_PARTICULAR)


def pack(answers: Sequence[SceneAnswers]) -> bytes:
    """The same answers always give the same bytes."""
    return gzip.compress(msgspec.json.encode(answers), mtime=0)


def unpack(data: bytes) -> list[SceneAnswers]:
    try:
        text = zlib.decompressobj(wbits=31).decompress(data, MOST_BYTES)
        return msgspec.json.decode(text, type=list[SceneAnswers])
    except (zlib.error, msgspec.DecodeError) as error:
        raise InputError("the stored answers are damaged") from error
