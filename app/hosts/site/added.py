"""A teacher's own scenes, under the ids that they have in a corpus, so that `mark --corpus` knows them too."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from entityscope.engine.dialogue.corpora.own import SPLIT, with_a_free_id
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, data_folder, read_split
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError

MOST_TOKENS = 15_000
"""In all the files together. With more, the site would pass 60 MB."""
QUOTATION = 12
"""So many words in a row are not the show's by chance."""


def as_corpus(files: Mapping[str, Sequence[Scene]]) -> list[Scene]:
    """From each file's name and scenes."""
    scenes: dict[str, Scene] = {}
    for file, found in files.items():
        for scene in filter(lambda scene: scene.tokens, found):
            placed = with_a_free_id(replace(scene, split=SPLIT), file, scenes)
            scenes[placed.id] = placed
    if not scenes:
        raise InputError("there is no scene in what --scenes names")
    tokens = sum(len(scene.tokens) for scene in scenes.values())
    if tokens > MOST_TOKENS:
        raise InputError(f"the scenes have {tokens:,} tokens in all, and a site's limit is {MOST_TOKENS:,}")
    return list(scenes.values())


def refuse_the_show(files: Mapping[str, Sequence[Scene]]) -> None:
    """A corpus file is known by its format or name. Any other is compared with as much of the corpus as is here."""
    here = [split for split, path in SPLIT_FILES.items() if (data_folder() / path).exists()]
    shows = _phrases(scene for split in here for scene in read_split(split))
    for file, scenes in files.items():
        if any(scene.split in SPLIT_FILES for scene in scenes) or shows & _phrases(scenes):
            raise InputError(f"{file}: this holds text of the show, which goes in only with --with-show")


def _phrases(scenes: Iterable[Scene]) -> set[tuple[str, ...]]:
    phrases: set[tuple[str, ...]] = set()
    for scene in scenes:
        words = [token.lower() for token in scene.tokens if token.isalpha()]
        phrases.update(tuple(words[start : start + QUOTATION]) for start in range(len(words) - QUOTATION + 1))
    return phrases
