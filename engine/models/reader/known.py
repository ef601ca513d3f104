"""Who has a slot before the scene is read: its speakers and, where it has a cast, the characters who might be meant."""

from dataclasses import dataclass

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.characters.candidates import (
    IDENTITY_FEATURES,
    NAME_FEATURES,
    ROLE_FEATURES,
    describe_slots,
    voice_of,
)
from entityscope.engine.models.characters.lexicon import Lexicon
from entityscope.engine.models.trace import Floats

CAST_CLUES = ROLE_FEATURES + NAME_FEATURES + IDENTITY_FEATURES
_FEMININITY = {"he": -1.0, "she": 1.0}


@dataclass(frozen=True)
class Known:
    names: tuple[str, ...]
    speakers: list[int]
    """The slot of each of the scene's speakers."""
    clues: Floats | None = None
    """(mention, slot, clue): what Tracker is told of the same character"""


def known_people(scene: Scene, lexicon: Lexicon) -> Known:
    """A character's gender comes from what training called them, never from their name."""
    if not scene.cast.names or not scene.mentions:
        return Known(scene.speakers, list(range(len(scene.speakers))))
    slots = describe_slots(scene, lexicon, lambda word: _FEMININITY.get(word, 0.0))
    voices = [voice_of(name, lexicon) for name in scene.speakers]
    kept = [column for column, name in enumerate(slots.names) if name in voices or name in scene.cast.ids]
    names = tuple(slots.names[column] for column in kept)
    clues = np.concatenate([slots.role[:, kept], slots.name[:, kept], slots.identity[:, kept]], axis=-1)
    return Known(names, [names.index(voice) for voice in voices], clues)
