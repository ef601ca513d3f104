"""What all visitors share: the models, the scenes, and a bounded cache of runs."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from threading import Lock
from typing import TYPE_CHECKING, Generic, TypeVar

import streamlit as st

from entityscope.engine.dialogue.corpus import SPLIT_FILES, SPLITS, data_folder, fingerprint, load_split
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
    from entityscope.engine.models.checkpoint import load_model
    from entityscope.engine.models.registry import ARCHITECTURES

    device = os.environ.get("ENTITYSCOPE_DEVICE", "auto")
    return Shelf(*_load_each(ARCHITECTURES, lambda name: load_model(name, device=device)))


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


def scene_key(scene: Scene) -> str:
    return f"{fingerprint([scene])}/{len(scene.cast.names)}"


@st.cache_resource(max_entries=96, show_spinner=False, hash_funcs={Scene: scene_key, Intervention: repr})
def _trace(model: str, scene: Scene, intervention: Intervention) -> Trace:
    return models().items[model].run(scene, intervention)


def trace(model: str, scene: Scene, intervention: Intervention = UNTOUCHED) -> Trace:
    return _trace(model, scene, intervention)
