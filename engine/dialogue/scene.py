"""A scene: who says which words, and which of those words refer to someone."""

import hashlib
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, groupby

from entityscope.engine.dialogue.cast import OWN_CAST, Cast
from entityscope.engine.dialogue.spacing import gaps
from entityscope.engine.errors import InputError

MAX_TOKENS = 20_000
MAX_SPEAKERS = 500
NARRATOR = "Narrator"
"""The speaker of prose."""


@dataclass(frozen=True)
class Turn:
    speakers: tuple[str, ...]
    tokens: tuple[str, ...]
    label: str = ""
    """The speakers as the user wrote them."""
    written: tuple[str, ...] = ()
    """Each token as the user wrote it, with the space before it."""
    offsets: tuple[int, ...] = field(default=(), repr=False, compare=False)
    """Where each token begins in the decoded file, in characters, if that is plain text."""
    opens_paragraph: bool = True
    """In prose a turn is a sentence, and only the first of each paragraph has this."""

    @property
    def shown(self) -> tuple[str, ...]:
        return self.written or tuple(gap + token for gap, token in zip(gaps(self.tokens), self.tokens, strict=True))

    @property
    def text(self) -> str:
        return "".join(self.shown).strip()

    @property
    def shown_label(self) -> str:
        return self.label or ", ".join(self.speakers)

    def cut(self, start: int, end: int) -> "Turn":
        return replace(
            self, tokens=self.tokens[start:end], written=self.written[start:end], offsets=self.offsets[start:end]
        )


@dataclass(frozen=True)
class Mention:
    """Tokens `start` to `end` (exclusive) of the scene. Several gold names make it plural."""

    start: int
    end: int
    gold: tuple[str, ...] | None = None

    @property
    def head(self) -> int:
        """The last token, at which every model answers."""
        return self.end - 1

    @property
    def answer(self) -> str | None:
        """The one right name, if there is exactly one. Only these mentions are scored."""
        return self.gold[0] if self.gold is not None and len(self.gold) == 1 else None


def in_reading_order(mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    """By their heads and, where two share a head, the longer first."""
    return tuple(sorted(mentions, key=lambda mention: (mention.end, mention.start)))


@dataclass(frozen=True)
class Run:
    """Adjacent turns of the same speakers, as the models see them."""

    speakers: tuple[str, ...]
    start: int
    end: int


@dataclass(frozen=True)
class Scene:
    split: str
    episode: str
    number: int
    turns: tuple[Turn, ...]
    mentions: tuple[Mention, ...]
    """In the order of their heads."""
    cast: Cast = field(default=OWN_CAST, repr=False)
    title: str = ""
    spotted: bool = False
    """Whether the mentions are only the spotter's guess, which a model that finds its own will replace."""
    chained: bool = False
    """Whether the gold names only label chains. They say which mentions go together; no model could know them."""
    continues: bool = False
    """Whether it goes on from the scene before it, with the same people, as a chapter of a book does."""

    def __post_init__(self) -> None:
        if len(self.tokens) > MAX_TOKENS:
            raise InputError(f"scene {self.id} has {len(self.tokens):,} tokens; the limit is {MAX_TOKENS:,}")
        if len(self.speakers) > MAX_SPEAKERS:
            raise InputError(f"scene {self.id} has {len(self.speakers)} speakers; the limit is {MAX_SPEAKERS}")
        if not all(0 <= mention.start < mention.end <= len(self.tokens) for mention in self.mentions):
            raise InputError(f"scene {self.id} has a mention outside its text")
        if self.heads != sorted(self.heads):
            raise InputError(f"the mentions of scene {self.id} are not in reading order")

    @property
    def id(self) -> str:
        return f"{self.split}-{self.episode}-{self.number:02d}"

    @cached_property
    def key(self) -> str:
        """The same for two scenes only if everything in them is."""
        return hashlib.sha256(f"{self!r}{self.cast.key}".encode()).hexdigest()

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        return tuple(token for turn in self.turns for token in turn.tokens)

    @cached_property
    def speakers(self) -> tuple[str, ...]:
        """In order of appearance."""
        return tuple(dict.fromkeys(name for turn in self.turns for name in turn.speakers))

    @cached_property
    def people(self) -> frozenset[str]:
        """Whoever speaks or is a gold answer."""
        return frozenset({*self.speakers, *(name for mention in self.mentions for name in mention.gold or ())})

    @cached_property
    def heads(self) -> list[int]:
        return [mention.head for mention in self.mentions]

    @cached_property
    def turn_starts(self) -> list[int]:
        """The first token of each turn, and then the scene's length."""
        return [0, *accumulate(len(turn.tokens) for turn in self.turns)]

    @cached_property
    def turn_of(self) -> list[int]:
        """For each token, the index of its turn."""
        return [index for index, turn in enumerate(self.turns) for _ in turn.tokens]

    @cached_property
    def runs(self) -> tuple[Run, ...]:
        runs: list[Run] = []
        spoken = (turn for turn in self.turns if turn.tokens)
        for speakers, turns in groupby(spoken, key=lambda turn: turn.speakers):
            start = runs[-1].end if runs else 0
            runs.append(Run(speakers, start, start + sum(len(turn.tokens) for turn in turns)))
        return tuple(runs)

    @cached_property
    def run_of(self) -> list[int]:
        """For each token, the index of its run."""
        return [index for index, run in enumerate(self.runs) for _ in range(run.start, run.end)]

    def speakers_at(self, token: int) -> tuple[str, ...]:
        return self.turns[self.turn_of[token]].speakers

    def words(self, mention: Mention) -> tuple[str, ...]:
        return self.tokens[mention.start : mention.end]

    def text(self, mention: Mention) -> str:
        return "".join(self.shown[mention.start : mention.end]).strip()

    @cached_property
    def shown(self) -> list[str]:
        """Each token as it was written, with the space before it."""
        return [piece for turn in self.turns for piece in turn.shown]

    def passage(self, span: Mention) -> str:
        """As `text`, for words that may run over several turns."""
        return " ".join(turn.text for turn in self.excerpt(span.start, span.end).turns)

    def characters(self, span: Mention) -> tuple[int, int] | tuple[None, None]:
        """Where the words begin and end in the decoded file, if that is plain text."""
        first, last = self._offsets[span.start], self._offsets[span.head]
        if first is None or last is None:
            return None, None
        return first, last + len(self.shown[span.head].strip())

    @cached_property
    def _offsets(self) -> list[int | None]:
        return [offset for turn in self.turns for offset in turn.offsets or [None] * len(turn.tokens)]

    def mention_id(self, mention: Mention) -> str:
        """Where a file marks the same words twice, the second has `~2` after it."""
        position = mention.head if mention.start == mention.head else f"{mention.start}_{mention.head}"
        repeat = self._repeats.get(mention, 1)
        return f"{self.id}-{position}" + (f"~{repeat}" if repeat > 1 else "")

    @cached_property
    def _repeats(self) -> dict[Mention, int]:
        seen: Counter[tuple[int, int]] = Counter()
        repeats: dict[Mention, int] = {}
        for mention in self.mentions:
            seen[mention.start, mention.end] += 1
            repeats.setdefault(mention, seen[mention.start, mention.end])
        return repeats

    def with_answers_renamed(self, new_names: Mapping[str, str]) -> "Scene":
        def renamed(mention: Mention) -> Mention:
            if mention.gold is None:
                return mention
            return replace(mention, gold=tuple(new_names.get(name, name) for name in mention.gold))

        return replace(self, mentions=tuple(map(renamed, self.mentions)))

    def excerpt(self, start: int, end: int) -> "Scene":
        """Tokens `start` to `end` as a scene, with the mentions whose heads are among them."""
        near = slice(bisect_right(self.turn_starts, start) - 1, bisect_left(self.turn_starts, end))
        turns = tuple(
            turn.cut(max(start - first, 0), end - first)
            for turn, first in zip(self.turns[near], self.turn_starts[near], strict=False)
        )
        mentions = tuple(
            replace(mention, start=max(mention.start - start, 0), end=mention.end - start)
            for mention in self.mentions[bisect_left(self.heads, start) : bisect_left(self.heads, end)]
        )
        return replace(self, turns=turns, mentions=mentions)


def texts_of(scenes: Iterable[Scene]) -> Iterator[list[Scene]]:
    """Each run of scenes that continue one another."""
    text: list[Scene] = []
    for scene in scenes:
        if text and not scene.continues:
            yield text
            text = []
        text.append(scene)
    if text:
        yield text
