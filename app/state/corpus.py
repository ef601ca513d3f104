"""The scenes that all visitors share, by split."""

from functools import cache, cached_property
from threading import Lock

from entityscope.app.state.shelf import Shelf, load_each
from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, SPLITS, data_folder, load_split
from entityscope.engine.dialogue.scene import Scene

_reading = Lock()


class Corpus(Shelf[list[Scene]]):
    @cached_property
    def scenes(self) -> dict[str, Scene]:
        return {scene.id: scene for split in self.items.values() for scene in split}

    @property
    def cast(self) -> Cast:
        """The show's, which the corpus and our own scenes for it share."""
        return self.items["ours"][0].cast

    @cached_property
    def key(self) -> int:
        return hash(tuple(scene.key for scene in self.scenes.values()))


@cache
def _corpus(stamps: tuple[tuple[str, float], ...]) -> Corpus:
    _corpus.cache_clear()
    return Corpus(*load_each([split for split, _ in stamps], load_split))


def corpus() -> Corpus:
    """Read again whenever a file appears or changes, so a download needs no restart."""
    paths = {split: data_folder() / path for split, path in SPLIT_FILES.items()}
    present = [split for split in SPLITS if split not in paths or paths[split].exists()]
    stamps = tuple((split, paths[split].stat().st_mtime if split in paths else 0.0) for split in present)
    with _reading:
        return _corpus(stamps)
