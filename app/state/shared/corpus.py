"""The scenes on offer, by split: those that all visitors share, and a corpus that one visitor has uploaded."""

import hashlib
from functools import cache, cached_property
from threading import Lock

from entityscope.app.payloads.look import with_colours
from entityscope.app.state.shared.loaded import Loaded, load_each
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.app.state.visitor.session import session
from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.corpora.own import SPLIT, OwnCorpus
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, SPLITS, data_folder, load_split
from entityscope.engine.dialogue.scene import Scene

SERVED = SPLIT
"""The split of the corpus that the server was started with."""
UPLOADED = "upload"
"""The split of a visitor's own corpus. It lives in their session, and nowhere else."""
OWN_SPLITS = (UPLOADED, SERVED)
_reading = Lock()


class Corpus(Loaded[list[Scene]]):
    @cached_property
    def scenes(self) -> dict[str, Scene]:
        return {scene.id: scene for split in self.items.values() for scene in split}

    @property
    def cast(self) -> Cast:
        """The show's, which the corpus and our own scenes for it share."""
        return self.items["ours"][0].cast

    @property
    def own_splits(self) -> list[str]:
        """Those that a researcher brought. They come first in `items`."""
        return [split for split in self.items if split in OWN_SPLITS]

    @cached_property
    def key(self) -> str:
        return self.key_of(*self.items)

    def key_of(self, *splits: str) -> str:
        """For a cache: the same for two visitors only if these splits' scenes are, word for word."""
        keys = "".join(scene.key for split in splits for scene in self.items[split])
        return hashlib.sha256(keys.encode()).hexdigest()


@cache
def _corpus(stamps: tuple[tuple[str, float], ...]) -> Corpus:
    _corpus.cache_clear()
    splits, problems = load_each([split for split, _ in stamps], load_split)
    served = {SERVED: with_colours(SETTINGS.corpus.scenes)} if SETTINGS.corpus else {}
    return Corpus(served | splits, problems)


def corpus() -> Corpus:
    """What all visitors share. Read again whenever a file appears or changes, so a download needs no restart."""
    paths = {split: data_folder() / path for split, path in SPLIT_FILES.items()}
    present = [split for split in SPLITS if split not in paths or paths[split].exists()]
    stamps = tuple((split, paths[split].stat().st_mtime if split in paths else 0.0) for split in present)
    with _reading:
        return _corpus(stamps)


def visible() -> Corpus:
    """What this visitor sees. It reads their session, so only a page may call it, and no background job."""
    common, own = corpus(), uploaded()
    return Corpus({UPLOADED: own.scenes} | common.items, common.problems) if own else common


def uploaded() -> OwnCorpus | None:
    own: OwnCorpus | None = session().get("uploaded corpus")
    return own


def keep_upload(own: OwnCorpus | None) -> None:
    session()["uploaded corpus"] = own
