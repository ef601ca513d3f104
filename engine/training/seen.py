"""Has a checkpoint trained on the scenes that it is scored on? Its card records a digest of each one's opening."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import PurePosixPath
from typing import Any

from entityscope.engine.dialogue.corpora.download import training_sources
from entityscope.engine.dialogue.corpora.splits import fingerprint, read_split
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.training.held_out import hold_out

OPENING = 60
"""In tokens. A scene is still known when it is renamed, labelled anew, exported or cut short."""


def openings(scenes: Iterable[Scene]) -> list[str]:
    """For a card's `data`."""
    return sorted({_opening(scene) for scene in scenes if scene.tokens})


def _opening(scene: Scene) -> str:
    return hashlib.sha256(" ".join(scene.tokens[:OPENING]).encode()).hexdigest()[:12]


def scenes_trained_on(card: Mapping[str, Any], scenes: Sequence[Scene], data: str | PathLike[str] | None = None) -> int:
    """How many of these scenes, counting those of the model that it was tuned from.

    A user's function has no card, and so gives 0.
    """
    known, documents = set[str](), set[str]()
    while card:
        known.update(_openings_learned(card, scenes, data))
        if "other_data" in card:
            documents = _training_documents()
        card = card.get("tuned_from", {})
    return sum(_opening(scene) in known or scene.episode in documents for scene in scenes)


def _openings_learned(card: Mapping[str, Any], scenes: Sequence[Scene], data: str | PathLike[str] | None) -> list[str]:
    recorded = card.get("data", {})
    if "openings" in recorded:
        return list(recorded["openings"])
    if "--train" in card.get("command", "").split():
        return openings(_by_fingerprint(recorded.get("fingerprint"), scenes))
    return openings(_training_split(data)) if recorded else []


def _training_documents() -> set[str]:
    """The names of those of GUM and LitBank that Reader learns from."""
    paths = (PurePosixPath(source.path) for source in training_sources())
    return {path.stem for path in paths if path.parent.name == "train"}


def _by_fingerprint(recorded: str | None, scenes: Sequence[Scene]) -> Sequence[Scene]:
    """A card of release 0.1 has only that, of the whole corpus or of what was not held out."""
    if fingerprint(scenes) == recorded:
        return scenes
    try:
        learned, _ = hold_out(scenes)
    except InputError:
        return ()
    if fingerprint(learned) != recorded:
        return ()
    return learned if len(scenes) > 1 else scenes


def _training_split(data: str | PathLike[str] | None) -> list[Scene]:
    try:
        return read_split("train", data)
    except InputError:
        return []
