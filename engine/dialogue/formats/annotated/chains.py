"""A document with coreference chains, as the field's formats hold it, and the scene that it makes."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from entityscope.engine.dialogue.cast import OWN_CAST, named_cast
from entityscope.engine.dialogue.formats.annotated.work import Words
from entityscope.engine.dialogue.scene import NARRATOR, Mention, Scene, Turn, in_reading_order
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.words import COMMON, FIRST, PROPER, mention_type

NO_SPEAKER = frozenset({"", "-", "_", "*", "na"})
NO_CHAIN = "-1"
"""SemEval's number for a mention whose referent is not given."""
_LONGEST_NAME = 6
"""In words."""
_JOINT = re.compile(r" & |,(?! )")
"""Between joint speakers, as we write them and as GUM does. "Lund, Tessa" is one person."""


@dataclass(frozen=True)
class Span:
    """Tokens `start` to `end` (exclusive) of the document."""

    start: int
    end: int
    chain: str
    """Empty for a mention whose referent is not given."""
    kind: str = ""
    """The corpus's type of entity, such as `person`, where it has types."""
    head: int = 0
    """Which of its words is its head, from 1, where the file says."""


@dataclass(frozen=True)
class AnnotatedSentence:
    speaker: str
    tokens: tuple[str, ...]
    written: tuple[str, ...] = ()


class Extras(Struct, omit_defaults=True):
    """What a scene has and the field's formats lack. With it, a file that we wrote scores as its scene does."""

    cast: str
    answers: dict[str, Annotated[Words, Meta(min_length=1)]]
    """By chain: its name, or a plural's names."""
    speakers: dict[str, Words] = {}
    """By label, where the label alone would be read as other people."""
    title: str = ""
    chained: bool = False
    continues: bool = False
    within_paragraph: list[int] = []
    """The turns that open no paragraph."""

    def with_chains_renamed(self, new_ids: Mapping[str, str]) -> "Extras":
        answers = {new_ids[chain]: names for chain, names in self.answers.items()}
        return msgspec.structs.replace(self, answers=answers)


@dataclass
class Document:
    name: str
    part: int = 0
    sentences: list[AnnotatedSentence] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    extras: Extras | None = None
    rows: list[int] = field(default_factory=list)
    """In a format with a word a row: the index of each word's line."""

    @cached_property
    def length(self) -> int:
        """In words. Ask only once all its sentences are in."""
        return sum(len(sentence.tokens) for sentence in self.sentences)

    @property
    def has_names(self) -> bool:
        """Another program may have changed the chains since we named them."""
        chains = {span.chain for span in self.spans if span.chain}
        return self.extras is not None and chains <= self.extras.answers.keys()

    def scene(self, split: str, spans: Iterable[Span] | None = None) -> Scene:
        """With these spans, or all of its own, as mentions. Unless it has names, a gold answer is a chain's id."""
        names = self.extras.answers if self.extras and self.has_names else {}
        found = (
            Mention(span.start, span.end, names.get(span.chain, (span.chain,)) if span.chain else None)
            for span in (self.spans if spans is None else spans)
        )
        mentions = in_reading_order(dict.fromkeys(found))
        extras = self.extras
        if extras is None:
            turns = _turns(self.sentences)
            return Scene(split, self.name, self.part, turns, mentions, OWN_CAST, self.name, chained=True)
        turns, cast = _turns_as_we_wrote(self.sentences, extras), named_cast(extras.cast)
        scene = Scene(split, self.name, self.part, turns, mentions, cast, extras.title or self.name)
        return replace(scene, chained=extras.chained or not self.has_names, continues=extras.continues)


def document_of(scene: Scene) -> Document:
    """A sentence a turn. Chains are numbered from 0 as they come up, and a plural's people make one of their own."""
    document = Document("_".join(scene.episode.split()), scene.number)
    extras = document.extras = Extras(scene.cast.name, {}, {}, scene.title, scene.chained, scene.continues)
    for index, turn in enumerate(turn for turn in scene.turns if turn.tokens):
        label = "" if turn.speakers == (NARRATOR,) else " & ".join(turn.speakers) or "_"
        if _speakers_of(label) != turn.speakers:
            extras.speakers[label] = turn.speakers
        if not turn.opens_paragraph:
            extras.within_paragraph.append(index)
        document.sentences.append(
            AnnotatedSentence(label, tuple("_".join(token.split()) for token in turn.tokens), turn.shown)
        )
    numbers: dict[frozenset[str], int] = {}
    for mention in dict.fromkeys(scene.mentions):
        chain = ""
        if mention.gold:
            chain = str(numbers.setdefault(frozenset(mention.gold), len(numbers)))
            extras.answers.setdefault(chain, mention.gold)
        document.spans.append(Span(mention.start, mention.end, chain))
    return document


def with_distinct_parts(documents: Iterable[Document]) -> Iterator[Document]:
    """One with the name and part of an earlier one becomes its next part, so that no two share an id."""
    taken: set[tuple[str, int]] = set()
    last_part: dict[str, int] = {}
    for document in documents:
        part = last_part[document.name] + 1 if (document.name, document.part) in taken else document.part
        taken.add((document.name, part))
        last_part[document.name] = max(part, last_part.get(document.name, 0))
        yield replace(document, part=part)


def lines_and_ends(text: str) -> tuple[list[str], list[str]]:
    """Each line, and what ends it."""
    pieces = re.split(r"(\r\n|\r|\n)", text)
    return pieces[::2], [*pieces[1::2], ""]


def split_key(key: str) -> tuple[str, int]:
    """A document's name and part, from a format that writes them as one: `name_3`."""
    match = re.fullmatch(r"(.+)_(0|[1-9]\d{0,2})", key)
    return (match[1], int(match[2])) if match else (key, 0)


def bracket_marks(
    document: Document, may_share_a_word: bool = True, opening: Callable[[Span], str] = attrgetter("chain")
) -> list[list[str]]:
    """For each token, the `(7`, `(7)` and `7)` of its mentions, in an order that reads back the same.

    Brackets cannot hold two mentions of one chain that cross, so those are refused. Not every format lets one begin
    on the word where another ends.
    """
    ends, begins, wholes = ([list[str]() for _ in range(document.length)] for _ in range(3))
    around: defaultdict[str, list[int]] = defaultdict(list)
    for span in sorted(document.spans, key=lambda span: (span.start, -span.end)):
        outer_ends = around[span.chain]
        shared_words = may_share_a_word and span.end - span.start > 1
        while outer_ends and outer_ends[-1] <= span.start + shared_words:
            outer_ends.pop()
        if outer_ends and outer_ends[-1] < span.end:
            raise InputError(f"two mentions of one entity cross in {document.name}; write it as jsonlines")
        outer_ends.append(span.end)
        if span.end - span.start == 1:
            wholes[span.start].append(f"({opening(span)})")
        else:
            begins[span.start].append(f"({opening(span)}")
            ends[span.end - 1].insert(0, f"{span.chain})")
    return [_in_nesting_order(*marks) for marks in zip(begins, wholes, ends, strict=True)]


def _in_nesting_order(begins: list[str], wholes: list[str], ends: list[str]) -> list[str]:
    return [*ends, *begins, *wholes] if begins else [*wholes, *ends]


class Brackets:
    """The mentions that have begun and not yet ended. Those of one chain nest, so the latest ends first."""

    def __init__(self) -> None:
        self._open: defaultdict[str, list[tuple[int, str, int]]] = defaultdict(list)

    @property
    def chains(self) -> list[str]:
        """In the order in which they first began."""
        return list(self._open)

    def begin(self, chain: str, start: int, kind: str = "", head: int = 0) -> None:
        self._open[chain].append((start, kind, head))

    def end(self, chain: str, end: int) -> Span:
        if not self._open[chain]:
            raise InputError(f"a mention of entity {chain[:30]} ends here but never began")
        start, kind, head = self._open[chain].pop()
        return Span(start, end, "" if chain == NO_CHAIN else chain, kind, head)

    def check_closed(self) -> None:
        for chain, starts in self._open.items():
            if starts:
                raise InputError(f"the scene ends inside a mention of entity {chain[:30]}")


def _turns(sentences: Iterable[AnnotatedSentence]) -> tuple[Turn, ...]:
    """A speaker's sentences make one turn. The narrator's make a turn each, or prose would be one endless turn."""
    groups: list[list[AnnotatedSentence]] = []
    for sentence in sentences:
        if groups and sentence.speaker == groups[-1][0].speaker and sentence.speaker not in NO_SPEAKER:
            groups[-1].append(sentence)
        elif sentence.tokens:
            groups.append([sentence])
    return tuple(map(_turn, groups))


def _turn(sentences: Sequence[AnnotatedSentence]) -> Turn:
    tokens = tuple(token for sentence in sentences for token in sentence.tokens)
    written = tuple(piece for sentence in sentences for piece in sentence.written)
    return Turn(_speakers_of(sentences[0].speaker), tokens, written=written)


def _speakers_of(label: str) -> tuple[str, ...]:
    names = [] if label in NO_SPEAKER else _JOINT.split(label.replace("_", " "))
    return tuple(dict.fromkeys(" ".join(name.split()) for name in names if name.strip())) or (NARRATOR,)


def _turns_as_we_wrote(sentences: Iterable[AnnotatedSentence], extras: Extras) -> tuple[Turn, ...]:
    within_paragraph = set(extras.within_paragraph)
    return tuple(
        Turn(
            extras.speakers.get(sentence.speaker, _speakers_of(sentence.speaker)),
            sentence.tokens,
            written=sentence.written,
            opens_paragraph=index not in within_paragraph,
        )
        for index, sentence in enumerate(sentences)
    )


def name_chains(scene: Scene) -> Scene:
    """The same scene, with each chain's id replaced by a name from its mentions that no other chain has."""
    members: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in scene.mentions:
        if mention.answer is not None:
            members[mention.answer].append(mention)
    wished = {chain: _best_name(scene, mentions) for chain, mentions in members.items()}
    names: dict[str, str] = {}
    taken: set[str] = set()
    uses: Counter[str] = Counter()
    for chain in sorted(members, key=lambda chain: -len(members[chain])):
        name = wish = wished[chain]
        while name.casefold() in taken:
            uses[wish.casefold()] += 1
            name = f"{wish} ({uses[wish.casefold()] + 1})"
        names[chain] = name
        taken.add(name.casefold())
    return scene.with_answers_renamed(names)


def _best_name(scene: Scene, mentions: Sequence[Mention]) -> str:
    """Whoever most often says "I" in it, or else its commonest name, its first description or its first pronoun."""
    by_type: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in mentions:
        long = mention.end - mention.start > _LONGEST_NAME
        by_type["long" if long else mention_type(scene.words(mention))].append(mention)
    said_by = [scene.speakers_at(mention.head) for mention in by_type[FIRST] if mention.start == mention.head]
    speakers = Counter(names[0] for names in said_by if len(names) == 1 and names[0] != NARRATOR)
    names = Counter(scene.text(mention) for mention in by_type[PROPER])
    if speakers or names:
        return (speakers or names).most_common(1)[0][0]
    first = (by_type[COMMON] or by_type["long"] or mentions)[0]
    shortened = replace(first, end=min(first.end, first.start + _LONGEST_NAME))
    return scene.text(shortened) + ("" if shortened == first else "\u2026")
