"""What all visitors share: the models, the scenes, and their runs."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from threading import Lock, Thread
from typing import TYPE_CHECKING, Generic, TypeVar

from entityscope.app.state.cache import shared
from entityscope.app.state.settings import SETTINGS
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, SPLITS, data_folder, load_split
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import UNTOUCHED, Intervention

if TYPE_CHECKING:
    from entityscope.engine.models.model import Model
    from entityscope.engine.models.trace import Trace

T = TypeVar("T")
_loading = Lock()


@dataclass(frozen=True)
class Shelf(Generic[T]):
    """What loaded, and a line for each thing that did not. One damaged file never stops the app."""

    items: dict[str, T]
    problems: list[str]


class Corpus(Shelf[list[Scene]]):
    @cached_property
    def scenes(self) -> dict[str, Scene]:
        return {scene.id: scene for split in self.items.values() for scene in split}

    @cached_property
    def key(self) -> int:
        return hash(tuple(scene.key for scene in self.scenes.values()))


def _load_each(names: Iterable[str], load: Callable[[str], T]) -> tuple[dict[str, T], list[str]]:
    items, problems = {}, []
    for name in names:
        try:
            items[name] = load(name)
        except InputError as error:
            problems.append(str(error))
    return items, problems


@cache
def _models() -> Shelf[Model]:
    import torch

    from entityscope.engine.models.registry import ARCHITECTURES
    from entityscope.engine.models.storage.checkpoint import load_model

    torch.set_num_threads(1)  # A scene is too small to gain from more, and visitors run side by side.
    folders = {f"own-{place}": path for place, path in enumerate(SETTINGS.compare, start=1) if path.is_dir()}

    def load(name: str) -> Model:
        model = load_model(folders.get(name, name), device=SETTINGS.device)
        return replace(model, name=name, title=f"{model.name} ({name.replace('-', ' ')})") if name in folders else model

    return Shelf(*_load_each([*ARCHITECTURES, *folders], load))


@cache
def _corpus(stamps: tuple[tuple[str, float], ...]) -> Corpus:
    _corpus.cache_clear()
    return Corpus(*_load_each([split for split, _ in stamps], load_split))


def models() -> Shelf[Model]:
    with _loading:
        return _models()


def corpus() -> Corpus:
    """Read again whenever a file appears or changes, so a download needs no restart."""
    paths = {split: data_folder() / path for split, path in SPLIT_FILES.items()}
    stamps = {split: path.stat().st_mtime for split, path in paths.items() if path.exists()} | {"ours": 0.0}
    with _loading:
        return _corpus(tuple((split, stamps[split]) for split in SPLITS if split in stamps))


def warm_up() -> None:
    models()
    corpus()


def trace(model: str, scene: Scene, intervention: Intervention = UNTOUCHED) -> Trace:
    loaded = models().items[model]
    return _keep(loaded, scene, intervention, lambda: loaded.run(scene, intervention))


def _keep(model: Model, scene: Scene, intervention: Intervention, run: Callable[[], Trace]) -> Trace:
    size = 2_500 * len(scene.tokens) * model.has_memory + 8_000 * len(scene.mentions)
    return shared(("trace", model.name, scene.key, intervention), size, run)


@cache
def run_ahead() -> None:
    """Once, in the background: the scenes that a class opens first, in batches, which is far cheaper than singly."""

    def work() -> None:
        scenes = [scene for split in ("ours", "test") for scene in corpus().items.get(split, ())]
        with suppress(InputError):  # The visitor who opens that scene is told.
            for model in models().items.values():
                for done in model.run_all(scenes):
                    _keep(model, done.scene, UNTOUCHED, partial(replace, done))

    Thread(target=work, daemon=True).start()
