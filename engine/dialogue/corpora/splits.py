"""The data folder: which files belong in it, and the scenes that they hold."""

import hashlib
import os
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from platformdirs import user_cache_path

from entityscope.engine.dialogue.corpora.samples import sample_scenes
from entityscope.engine.dialogue.formats.reading import read_scenes
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError

SPLIT_FILES = {
    "test": "semeval/friends.test.scene_delim.conll",
    "train": "semeval/friends.train.scene_delim.conll",
    "emory": "emory/seasons-3-4.json",
}
SPLITS = (*SPLIT_FILES, "ours")


def data_folder(chosen: str | PathLike[str] | None = None) -> Path:
    return Path(chosen or os.environ.get("ENTITYSCOPE_DATA") or user_cache_path("entityscope")).expanduser()


def load_split(split: str, data: str | PathLike[str] | None = None) -> list[Scene]:
    """The scenes of `test`, `train` or `emory` from the data folder, or `ours`, which need no download."""
    if split not in SPLITS:
        raise InputError(f"there is no split {split!r}; choose from {', '.join(SPLITS)}")
    if split == "ours":
        return list(sample_scenes())
    path = data_folder(data) / SPLIT_FILES[split]
    if not path.exists():
        raise InputError(f"{path}: the file is missing; run `entityscope fetch` to download it")
    return read_scenes(path, cast="friends")


def fingerprint(scenes: Iterable[Scene]) -> str:
    """A hash of what the models read and are scored on, whatever the file's layout."""
    digest = hashlib.sha256()
    for scene in scenes:
        turns = [(turn.speakers, turn.tokens) for turn in scene.turns]
        mentions = [(mention.start, mention.end, mention.gold) for mention in scene.mentions]
        digest.update(repr((scene.id, turns, mentions)).encode())
    return digest.hexdigest()
