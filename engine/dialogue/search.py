"""Finding scenes."""

import random
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.words import PROPER, THIRD, mention_type


def season_of(episode: str) -> str:
    match = re.match(r"s0*(\d+)e", episode)
    return match[1] if match else ""


def people_in(scenes: Sequence[Scene]) -> list[str]:
    """Everyone who speaks or is mentioned, those in the most scenes first."""
    counts = Counter(name for scene in scenes for name in scene.people)
    return sorted(counts, key=lambda name: (-counts[name], name))


def lasting_names(scenes: Iterable[Scene]) -> list[str]:
    """The right answers that may mean one person from scene to scene, the commonest first.

    A chain called "he" or "a wife" does not. One that is a speaker, or has a proper name in it, may.
    """
    counts: Counter[str] = Counter()
    for scene in scenes:
        answers = [mention.answer for mention in scene.mentions if mention.answer]
        if scene.chained:
            called = {scene.text(mention) for mention in scene.mentions if mention_type(scene.words(mention)) == PROPER}
            answers = [name for name in answers if name in called or name in scene.speakers]
        counts.update(answers)
    return [name for name, _ in counts.most_common()]


def sample(scenes: Sequence[Scene], mentions: int) -> list[Scene]:
    """Scenes drawn at random, the same each time, up to so many mentions. The last may be cut short."""
    drawn: list[Scene] = []
    for scene in random.Random(0).sample(list(scenes), len(scenes)):
        if len(scene.mentions) > mentions:
            return [*drawn, scene.excerpt(0, scene.heads[mentions])] if mentions else drawn
        drawn.append(scene)
        mentions -= len(scene.mentions)
    return drawn


def find_scenes(
    scenes: Sequence[Scene],
    *,
    split: str | None = None,
    season: str | None = None,
    episode: str | None = None,
    character: str | None = None,
    text: str = "",
    whole: bool = True,
) -> list[Scene]:
    """`text` and `whole` are as for `find_tokens`."""
    return [
        scene
        for scene in scenes
        if split in (None, scene.split)
        and episode in (None, scene.episode)
        and (season is None or season == season_of(scene.episode))
        and (character is None or character in scene.people)
        and (not text.strip() or find_tokens(scene, text, whole))
    ]


def pattern_for(text: str, whole: bool = True) -> re.Pattern[str] | None:
    """None if the text has no words."""
    phrase = r"\W+".join(re.findall(r"\w+", text))
    whole_phrase = rf"\b{phrase}\b(?!['\u2019]t\b)"  # "Don" is not a word of "don't".
    return re.compile(whole_phrase if whole else phrase, re.IGNORECASE) if phrase else None


def find_tokens(scene: Scene, text: str, whole: bool = True) -> list[int]:
    """The tokens where the text's words stand together in one turn, whatever their case and punctuation."""
    if (pattern := pattern_for(text, whole)) is None:
        return []
    found: dict[int, None] = {}
    for turn, first in zip(scene.turns, scene.turn_starts, strict=False):
        pieces = turn.shown
        ends = list(accumulate(map(len, pieces)))
        for match in pattern.finditer("".join(pieces)):
            start, last = bisect_right(ends, match.start()), bisect_right(ends, match.end() - 1)
            found |= dict.fromkeys(range(first + start, first + last + 1))
    return list(found)


def opening_scene(scenes: Sequence[Scene]) -> Scene:
    """A short test scene, or failing that any short scene, with many a "he" and "she" for someone it has named."""

    def interest(scene: Scene) -> tuple[bool, bool, int]:
        named, third = set(), set()
        for mention in scene.mentions:
            kind = mention_type(scene.words(mention))
            if kind == PROPER:
                named.add(mention.answer)
            elif kind == THIRD and mention.answer in named:
                third.add((mention.answer, scene.turn_of[mention.head]))
        return scene.split == "test", len(scene.tokens) <= 300, len(third)

    return max(scenes, key=interest)
