"""A whole text as the views see it: an episode, a season, the show, a book, a play or a chat."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate
from math import ceil
from pathlib import PurePath

import numpy as np
import pandas as pd

from entityscope.engine.analysis.people.answers import SceneAnswers
from entityscope.engine.analysis.people.corrections import Correction, corrected
from entityscope.engine.analysis.people.ledger import Ledger
from entityscope.engine.dialogue.cast import OWN_CAST, Cast
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.models.trace import Ints

READER = "Reader (ours)"
FEWEST_PARTS, MOST_PARTS = 4, 120
STRETCHES, SHORTEST_STRETCH = 20, 50
"""A text of too few scenes is cut into so many even parts at most, of so many tokens at least."""
NAMED_SHARE, UNNAMED_SHARE = 0.001, 0.02
"""Of all mentions and lines: what it takes to be more than a walk-on, with a name and without."""
LEAST_UNNAMED = 5


@dataclass(frozen=True)
class Parts:
    """A division of a text, such as into chapters."""

    unit: str
    starts: tuple[int, ...]
    """The first token of each."""
    labels: tuple[str, ...]
    ticks: tuple[str, ...]
    """For an axis. Some are empty."""

    def of(self, tokens: "pd.Series[int]") -> Ints:
        return np.searchsorted(self.starts, tokens, side="right") - 1


@dataclass(frozen=True, eq=False)
class Whole:
    title: str
    source: str
    """A sentence of credit."""
    ledger: Ledger
    places: Sequence[str]
    """What each scene is called."""
    columns: Parts
    """Those of the timeline."""
    parts: Parts
    """Those that the network can be narrowed to."""
    scene: Callable[[int], Scene] | None
    """A scene by its place, where the words are at hand."""
    turns: Callable[[int], Iterable[tuple[str, str]]]
    """Its speakers' labels with their words, which are quicker to come by."""
    cast: Cast = OWN_CAST
    reader: str = READER
    """The model whose answers these are."""
    corrections: tuple[Correction, ...] = ()

    def with_corrections(self, corrections: Sequence[Correction]) -> "Whole":
        ledger = corrected(self.ledger, corrections)
        return replace(self, ledger=ledger, corrections=(*self.corrections, *corrections))

    @cached_property
    def people(self) -> list[str]:
        """Those who matter, the most present first."""
        weights, total = self.ledger.weights, self.ledger.weights.sum()
        least = np.where(weights.index.isin(self.ledger.named), NAMED_SHARE * total, UNNAMED_SHARE * total)
        is_labelled = weights.index.isin(self.ledger.named) | (weights >= LEAST_UNNAMED)
        return [person for person in weights.index[(weights >= least) & is_labelled] if not is_wordless(person)]

    def search(self, pattern: re.Pattern[str]) -> list[tuple[int, int, str, str]]:
        """The turns that match, each with its scene's place, its own place, its speaker and its words."""
        return [
            (place, turn, speaker, text)
            for place in range(len(self.places))
            for turn, (speaker, text) in enumerate(self.turns(place))
            if pattern.search(text)
        ]

    def words(self, start: int, end: int) -> str:
        """Of some tokens within one scene. Empty where the text is not at hand."""
        if self.scene is None:
            return ""
        place = self.ledger.scene_at(start)
        first = int(self.ledger.starts[place])
        return self.scene(place).text(Mention(start - first, end - first))


def wordless_label(episode: str, number: int) -> str:
    """In place of one such as "my landlord", in answers that may hold none of their text."""
    return f"unnamed:{episode}:{number}"


def is_wordless(person: str) -> bool:
    return person.startswith("unnamed:")


def whole_of(
    scenes: Sequence[Scene], answers: Sequence[SceneAnswers], title: str, source: str, reader: str = READER
) -> Whole:
    """Of a text whose words are at hand. There may be answers for its first scenes only."""
    scenes = scenes[: len(answers)]
    unit = "chapter" if any(scene.title.lower().startswith("chapter") for scene in scenes) else "scene"
    places = [place_name(scene, number) for number, scene in enumerate(scenes, start=1)]
    ledger = Ledger.of(_kept_apart(scenes, answers))
    parts = divided(ledger, places, unit)
    cast = scenes[0].cast if scenes else OWN_CAST

    def turns(place: int) -> Iterable[tuple[str, str]]:
        return ((turn.shown_label, turn.text) for turn in scenes[place].turns)

    return Whole(title, source, ledger, places, parts, parts, scenes.__getitem__, turns, cast, reader)


def _kept_apart(scenes: Sequence[Scene], answers: Sequence[SceneAnswers]) -> list[SceneAnswers]:
    """The John of one document of a corpus is not the John of another. Only a fixed cast is the same in them all."""
    texts = list(accumulate(int(not scene.continues) for scene in scenes))
    appearances = {(person, text) for text, each in zip(texts, answers, strict=True) for person in each.people}
    found = Counter(person for person, _ in appearances)

    def label(scene: Scene, text: int, person: str) -> str:
        return person if found[person] == 1 or person in scene.cast.ids else f"{person} (text {text})"

    return [each.relabelled(partial(label, scenes[place], texts[place])) for place, each in enumerate(answers)]


def place_name(scene: Scene, number: int) -> str:
    title = scene.title[:60]
    return (title.capitalize() if title.startswith("CHAPTER") and title[8:].isdecimal() else title) or f"Scene {number}"


def divided(ledger: Ledger, places: Sequence[str], unit: str) -> Parts:
    """By scenes, unless there are too few of them, or too many, to draw."""
    starts, length = ledger.starts.tolist(), int(ledger.starts[-1])
    stretches = min(STRETCHES, length // SHORTEST_STRETCH)
    if len(places) < FEWEST_PARTS <= stretches:
        numbers = range(1, stretches + 1)
        firsts = tuple(length * (number - 1) // stretches for number in numbers)
        labels = tuple(f"Part {number} of {stretches}" for number in numbers)
        return Parts("part", firsts, labels, tuple(map(str, numbers)))
    step = max(1, ceil(len(places) / MOST_PARTS))
    chosen = range(0, len(places), step)
    spans = [f"{unit.capitalize()}s {first + 1} to {min(first + step, len(places))}" for first in chosen]
    ticks = tuple(str(first + 1) for first in chosen)
    return Parts(unit, tuple(starts[first] for first in chosen), tuple(places if step == 1 else spans), ticks)


def title_from(file_name: str) -> str:
    """For a person to read: "the_secret_garden.txt" is The secret garden."""
    words = " ".join(re.split(r"[\s_-]+", PurePath(file_name).stem)).strip()[:80]
    return words[:1].upper() + words[1:]
