"""The data folder: which files belong in it, and the scenes that they hold."""

import hashlib
import os
from collections.abc import Collection, Iterable, Sequence
from os import PathLike
from pathlib import Path

from platformdirs import user_cache_path

from entityscope.engine.dialogue.corpora import book, show
from entityscope.engine.dialogue.corpora.samples import sample_scenes, scenes_about_anyone
from entityscope.engine.dialogue.corpora.shifted import without_shifted_labels
from entityscope.engine.dialogue.formats.reading import read_scenes
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.finding import as_plain_text

SPLIT_FILES = {
    "test": "semeval/friends.test.scene_delim.conll",
    "train": "semeval/friends.train.scene_delim.conll",
    "emory": "emory/seasons-3-4.json",
}
_SHIPPED = {"ours": sample_scenes, "anyone": scenes_about_anyone}
SPLITS = (*SPLIT_FILES, *_SHIPPED)
UNLABELLED = (show.SPLIT, book.SPLIT)
"""Whole texts with no answers, which nothing is scored on."""
WHOLE = {"test": (74, 2_429), "train": (374, 12_396), "emory": (71, 1_876)}
"""The least scenes and mentions of a whole file. The rebuilt training file has these; the official one has 13,280."""
_ADVICE = "remove the file, and `entityscope fetch` will download it again"


def data_folder(chosen: str | PathLike[str] | None = None) -> Path:
    return Path(chosen or os.environ.get("ENTITYSCOPE_DATA") or user_cache_path("entityscope")).expanduser()


def load_split(split: str, data: str | PathLike[str] | None = None) -> list[Scene]:
    """The scenes of `test`, `train` or `emory` from the data folder, or `ours` or `anyone`, which need no download.

    `show` is all ten seasons and `book` the shipped novel. Neither has answers.
    Labels that have slipped off their words are left out: see `shifted.py`.
    """
    scenes = read_split(split, data)
    if missing := shortfall(split, scenes):
        path = data_folder(data) / SPLIT_FILES[split]
        raise InputError(f"{path}: the file is cut short: {missing}; {_ADVICE}")
    return without_shifted_labels(scenes)


def read_split(split: str, data: str | PathLike[str] | None = None) -> list[Scene]:
    """Whatever the split's file holds, whole or not, and with any shifted labels."""
    if split in UNLABELLED:
        scenes = show.show_scenes(data_folder(data)) if split == show.SPLIT else book.book_scenes()
        return list(map(as_plain_text, scenes))
    if split not in SPLITS:
        raise InputError(f"there is no split {split!r}; choose from {', '.join((*SPLITS, *UNLABELLED))}")
    if split in _SHIPPED:
        return list(_SHIPPED[split]())
    path = data_folder(data) / SPLIT_FILES[split]
    if not path.exists():
        raise InputError(f"{path}: the file is missing; run `entityscope fetch` to download it")
    try:
        return read_scenes(path, cast="friends")
    except InputError as error:
        raise InputError(f"{error}; {_ADVICE}") from error


def shortfall(split: str, scenes: Sequence[Scene]) -> str | None:
    """What these scenes lack of the whole split. A file cut between two documents parses, and only this can tell."""
    least_scenes, least_mentions = WHOLE.get(split, (0, 0))
    mentions = sum(len(scene.mentions) for scene in scenes)
    if len(scenes) < least_scenes:
        return f"it has {len(scenes)} of the {split} split's {least_scenes} scenes"
    if mentions < least_mentions:
        return f"it has {mentions:,} mentions, and the {split} split has at least {least_mentions:,}"
    return None


def is_semeval_test(scenes: Collection[Scene]) -> bool:
    """Only scores on these scenes, all of them, are official."""
    mentions = sum(len(scene.mentions) for scene in scenes)
    return mentions == WHOLE["test"][1] and all(scene.split == "test" and scene.cast.scored for scene in scenes)


def fingerprint(scenes: Iterable[Scene]) -> str:
    """A hash of what the models read and are scored on, whatever the file's layout."""
    digest = hashlib.sha256()
    for scene in scenes:
        turns = [(turn.speakers, turn.tokens) for turn in scene.turns]
        mentions = [(mention.start, mention.end, mention.gold) for mention in scene.mentions]
        digest.update(repr((scene.id, turns, mentions)).encode())
    return digest.hexdigest()
