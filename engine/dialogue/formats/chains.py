"""A document with coreference chains, as the field's formats hold it, and the scene that it makes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.scene import NARRATOR, Mention, Scene, Turn, in_reading_order
from entityscope.engine.dialogue.words import COMMON, FIRST, PROPER, mention_type
from entityscope.engine.errors import InputError

NO_SPEAKER = frozenset({"", "-", "_", "*", "na"})
_LONGEST_NAME = 6
"""In words."""


@dataclass(frozen=True)
class Span:
    """Tokens `start` to `end` (exclusive) of the document."""

    start: int
    end: int
    chain: str
    kind: str = ""
    """The corpus's type of entity, such as `person`, where it has types."""


@dataclass(frozen=True)
class Sentence:
    speaker: str
    tokens: tuple[str, ...]
    written: tuple[str, ...] = ()


@dataclass
class Document:
    name: str
    part: int = 0
    sentences: list[Sentence] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)

    def scene(self, split: str, spans: Iterable[Span] | None = None) -> Scene:
        """With these spans, or all of its own, as mentions. A gold answer is a chain's id."""
        spans = self.spans if spans is None else spans
        mentions = in_reading_order(Mention(span.start, span.end, (span.chain,)) for span in dict.fromkeys(spans))
        return Scene(split, self.name, self.part, _turns(self.sentences), mentions, OWN_CAST, self.name, chained=True)


class Brackets:
    """The mentions that have begun and not yet ended. Those of one chain nest, so the latest ends first."""

    def __init__(self) -> None:
        self._open: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)

    def begin(self, chain: str, start: int, kind: str = "") -> None:
        self._open[chain].append((start, kind))

    def end(self, chain: str, end: int) -> Span:
        if not self._open[chain]:
            raise InputError(f"a mention of entity {chain[:30]} ends here but never began")
        start, kind = self._open[chain].pop()
        return Span(start, end, chain, kind)

    def check_closed(self) -> None:
        for chain, starts in self._open.items():
            if starts:
                raise InputError(f"the scene ends inside a mention of entity {chain[:30]}")


def _turns(sentences: Iterable[Sentence]) -> tuple[Turn, ...]:
    """A speaker's sentences make one turn. The narrator's make a turn each, or prose would be one endless turn."""
    groups: list[list[Sentence]] = []
    for sentence in sentences:
        if groups and sentence.speaker == groups[-1][0].speaker and sentence.speaker not in NO_SPEAKER:
            groups[-1].append(sentence)
        elif sentence.tokens:
            groups.append([sentence])
    return tuple(map(_turn, groups))


def _turn(sentences: Sequence[Sentence]) -> Turn:
    label = sentences[0].speaker
    speakers = () if label in NO_SPEAKER else OWN_CAST.identify(" ".join(label.replace("_", " ").split()))
    tokens = tuple(token for sentence in sentences for token in sentence.tokens)
    written = tuple(piece for sentence in sentences for piece in sentence.written)
    return Turn(speakers or (NARRATOR,), tokens, written=written)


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
    mentions = tuple(replace(m, gold=(names[m.answer],)) if m.answer else m for m in scene.mentions)
    return replace(scene, mentions=mentions)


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
