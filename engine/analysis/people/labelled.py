"""The show's scenes that SemEval or Emory labelled. Both number them otherwise, so they are matched by words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from entityscope.engine.dialogue.scene import Mention, Scene

RUN = 4
"""Words in a row, by which two scenes are seen to overlap."""
LEAST_OVERLAP = 0.3
"""Of the shorter scene's runs."""


@dataclass(frozen=True)
class Labelled:
    original: Scene
    mentions: tuple[Mention, ...]
    """Its own, with their right answers, at their places in the show's scene."""
    covered: float
    """The share of the show's scene that it has."""


def labels_for(scenes: Sequence[Scene], labelled: Iterable[Scene]) -> dict[str, Labelled]:
    """By the id of each of an episode's scenes that has a labelled twin."""
    twins = [(twin, _runs(twin)) for twin in labelled if twin.episode == scenes[0].episode and twin.tokens]
    found = {}
    for scene in scenes if twins else ():
        runs = _runs(scene)
        twin, theirs = max(twins, key=lambda pair: len(runs & pair[1]))
        if len(runs & theirs) > LEAST_OVERLAP * min(len(runs), len(theirs)):
            found[scene.id] = _carried_over(twin, scene)
    return found


def _runs(scene: Scene) -> set[tuple[str, ...]]:
    words = [token.lower() for token in scene.tokens if token.isalpha()]
    return set(zip(*(words[offset:] for offset in range(RUN)), strict=False))


def _carried_over(twin: Scene, scene: Scene) -> Labelled:
    place = dict(_same_tokens(twin, scene))
    mentions = tuple(
        replace(mention, start=place[mention.start], end=place[mention.head] + 1)
        for mention in twin.mentions
        if mention.start in place and mention.head in place
    )
    return Labelled(twin, mentions, len(place) / len(scene.tokens))


def _same_tokens(one: Scene, other: Scene) -> Iterator[tuple[int, int]]:
    words = [[token.lower() for token in scene.tokens] for scene in (one, other)]
    for first, second, length in SequenceMatcher(None, words[0], words[1], autojunk=False).get_matching_blocks():
        if length > 1:
            yield from zip(range(first, first + length), range(second, second + length), strict=True)
