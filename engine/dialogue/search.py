"""Finding scenes."""

import re
from collections import Counter
from collections.abc import Sequence

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.words import PROPER, THIRD, mention_type, searchable


def season_of(episode: str) -> str:
    match = re.match(r"s0*(\d+)e", episode)
    return match[1] if match else ""


def people_in(scenes: Sequence[Scene]) -> list[str]:
    """Everyone who speaks or is mentioned, those in the most scenes first."""
    counts = Counter(name for scene in scenes for name in scene.people)
    return sorted(counts, key=lambda name: (-counts[name], name))


def find_scenes(
    scenes: Sequence[Scene],
    *,
    split: str | None = None,
    season: str | None = None,
    episode: str | None = None,
    character: str | None = None,
    text: str = "",
) -> list[Scene]:
    """Text matches whatever its case, spacing and punctuation."""
    wanted = searchable(text)
    return [
        scene
        for scene in scenes
        if split in (None, scene.split)
        and episode in (None, scene.episode)
        and (season is None or season == season_of(scene.episode))
        and (character is None or character in scene.people)
        and (not wanted or wanted in scene.searchable)
    ]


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
