"""What all visitors share: the models, the scenes, and their runs."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import texts
from entityscope.app.state.shared.cache import has
from entityscope.app.state.shared.corpus import UPLOADED
from entityscope.app.state.shared.corpus import corpus as corpus
from entityscope.app.state.shared.loaded import Loaded, load_each
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError, PluginError
from entityscope.engine.mentions.finding import settled
from entityscope.engine.models.intervention import UNTOUCHED, Intervention

if TYPE_CHECKING:
    from entityscope.engine.models.model import Model
    from entityscope.engine.models.trace import Trace

LATE = ("reader",)
"""Models that take seconds to load and to run. The first screen does without them, and they load after it."""
FIRST_MODEL = "tracker"
"""The one on the first screen."""
FINDER = "reader"
"""The model that finds the mentions in a visitor's own text, for all of them."""
PAINT_SECONDS = 2
"""How long work in the background holds back, so that the browser can fetch and draw the first page."""
TOKENS_A_SECOND = {"bilstm": 20_000, "entlib": 20_000, "entnet": 6_000, "tracker": 20_000, "rules": 100_000}
TOKENS_A_SECOND |= {"gpt2": 200, "smollm2": 150}
"""On one core, roughly. They only choose a job's lane in the queue."""
SLOWEST = 3_000
"""Reader's, which is also the guess for a researcher's own model."""
TRACE_BYTES_A_TOKEN = {"bilstm": 500, "entlib": 1_000, "entnet": 3_500, "tracker": 8_500, "rules": 100}
"""As measured on the longest scene. A shorter one has fewer people, and so takes less."""
LARGEST = 9_500
"""Reader's, which is also the guess for a researcher's own model."""

_loaded: dict[str, Model] = {}
_failed: dict[str, str] = {}
_loading: defaultdict[str, Lock] = defaultdict(Lock)


@cache
def _sources() -> dict[str, str | Path]:
    """Each model's name, with what `load_model` knows it by."""
    import torch

    from entityscope.engine.models.registry import ARCHITECTURES

    torch.set_num_threads(1)  # A scene is too small to gain from more, and visitors run side by side.
    waiting.allow_pausing_between_layers()
    named: dict[str, str | Path] = {name: name for name in [*ARCHITECTURES, *SETTINGS.named_models]}
    return named | {f"own-{place}": path for place, path in enumerate(SETTINGS.compare, start=1) if path.is_dir()}


def _load(name: str) -> Model:
    from entityscope.engine.models.storage.checkpoint import load_model

    source = _sources()[name]
    loaded = load_model(source, device=SETTINGS.device)
    title = f"{loaded.name} ({name.replace('-', ' ')})" if isinstance(source, Path) else loaded.title
    return replace(loaded, name=name, title=title)


def model_names() -> list[str]:
    """Loaded or not."""
    with _loading["the registry"]:
        return list(_sources())


def model(name: str) -> Model:
    """Waits for this model alone."""
    if name not in model_names():
        raise InputError(f"there is no model {name!r}; choose from {', '.join(model_names())}")
    with _loading[name]:
        if name not in _loaded and name not in _failed:
            try:
                _loaded[name] = _load(name)
            except InputError as error:
                _failed[name] = str(error)
    if name in _failed:
        raise InputError(_failed[name])
    return _loaded[name]


def set_aside(error: PluginError) -> str:
    """A researcher's function that fails must not take a page from the other models. Returns what everyone is told."""
    is_private = error.split in ("file", UPLOADED, texts.OWN)
    _failed[error.plugin] = f"{error.plugin}: it failed on a visitor's own text" if is_private else str(error)
    return _failed[error.plugin]


def models() -> Loaded[Model]:
    """Waits for them all."""
    return Loaded(*load_each(model_names(), model))


def ready_models() -> Loaded[Model]:
    """Leaves out a late model that has not loaded yet."""
    return Loaded(*load_each([name for name in model_names() if not _is_awaited(name)], model))


def labels_for(scene: Scene) -> dict[str, str]:
    """Of the models that can answer for a scene, found without loading a late one: those take any cast."""
    from entityscope.engine.models.registry import ARCHITECTURES

    awaited = {name: ARCHITECTURES[name].label for name in model_names() if _is_awaited(name)}
    labels = awaited | {name: ready.label for name, ready in ready_models().items.items() if ready.accepts(scene)}
    return {name: labels[name] for name in model_names() if name in labels}


def _is_awaited(name: str) -> bool:
    return name in LATE and name not in _loaded and name not in _failed


def is_loading() -> bool:
    return any(map(_is_awaited, model_names()))


def wait_for_late_models() -> None:
    """For the end of a page, which the browser has yet to draw."""
    time.sleep(PAINT_SECONDS)
    models()


def load_for_the_first_screen() -> None:
    """While the browser opens, and in the order of need."""
    load_each([FIRST_MODEL], model)
    ready_models()
    corpus()


def seconds_to_run(names: Iterable[str], scenes: Sequence[Scene], intervention: Intervention = UNTOUCHED) -> float:
    """A guess, for `waiting.wait_for`."""
    tokens = sum(map(intervention.tokens_read, scenes))
    return sum(tokens / TOKENS_A_SECOND.get(name, SLOWEST) for name in names)


def seconds_to_trace(names: Iterable[str], scene: Scene, intervention: Intervention = UNTOUCHED) -> float:
    """As `seconds_to_run`, but a run that is kept takes none."""
    missing = [name for name in names if not has(_trace_key(name, scene, intervention))]
    before = sum(seconds_to_run([name], texts.unread_before(name, scene)) for name in missing if name in LATE)
    return seconds_to_run(missing, [scene], intervention) + before


def _trace_key(name: str, scene: Scene, intervention: Intervention) -> Hashable:
    return "trace", name, scene.key, intervention


def trace(name: str, scene: Scene, intervention: Intervention = UNTOUCHED) -> Trace:
    """A scene of a whole text is read with the memory as it stood, by a model that follows texts."""
    loaded = model(name)
    return waiting.wait_for(
        _trace_key(name, scene, intervention),
        f"Running {loaded.label}",
        partial(texts.run_in_its_text, loaded, scene, intervention),
        seconds=seconds_to_trace([name], scene, intervention),
        size=TRACE_BYTES_A_TOKEN.get(name, LARGEST) * len(scene.tokens),
    )


def with_mentions(name: str, scene: Scene) -> Scene:
    """Where a scene's mentions are only a guess, this model finds them, and the others answer for the same ones."""
    if not scene.spotted:
        return scene
    finder = model(name)
    return waiting.wait_for(
        ("mentions", name, scene.key),
        "Finding the mentions",
        lambda: finder.find_mentions(scene),
        seconds=seconds_to_run([name], [scene]),
        size=200 * len(scene.tokens),
    )


def with_found_mentions(scene: Scene) -> Scene:
    """Given mentions stay. So does the spotter's guess if the finder cannot be loaded, as the app then says."""
    if not scene.spotted:
        return scene
    try:
        model(FINDER)
    except InputError:
        return settled(scene)
    return with_mentions(FINDER, scene)
