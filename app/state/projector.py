"""Where the Projections page gets its pictures: the shipped ones, or a new fit in one worker process."""

import time
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future, wait
from functools import cache
from threading import Lock

import streamlit as st
from cachetools import LRUCache
from joblib.externals.loky import get_reusable_executor

from entityscope.app.look import plain
from entityscope.app.state import library
from entityscope.app.state.cache import shared
from entityscope.engine.analysis.projections import (
    METHODS,
    FitSettings,
    Projection,
    Space,
    load_standard,
    project,
    spaces,
)
from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS

MOST_WAITING = 8
_fits: LRUCache[object, "Future[Projection]"] = LRUCache(48)
_guard = Lock()


@cache
def standard(name: str) -> dict[tuple[str, str], Projection]:
    folder = CHECKPOINTS / name
    return load_standard(folder, library.model(name)) if folder.is_dir() else {}


def model_spaces(name: str) -> dict[str, Space]:
    """The vectors behind the standard pictures, or as many of them as there are scenes here for."""
    corpus, model = library.corpus(), library.model(name)
    scenes = [*corpus.items.get("test", ()), *corpus.items["ours"]]
    with st.spinner(plain(f"Running {model.label}")):
        return shared(("spaces", corpus.key, name), 9_000_000, lambda: spaces(model, list(model.run_all(scenes))))


def refit(name: str, layer: str, settings: FitSettings, ids: Sequence[str]) -> Projection:
    """One worker serves everyone in turn, since two fits at once can kill a process. It ends when left idle."""
    space = model_spaces(name)[layer].only(ids)
    key = (library.corpus().key, name, layer, settings, hash(tuple(ids)))
    with _guard:
        waiting = [fit for fit in _fits.values() if not fit.done()]
        if key not in _fits:
            if len(waiting) >= MOST_WAITING:
                raise InputError(f"{MOST_WAITING} fits are already waiting; try again in a minute")
            _fits[key] = get_reusable_executor(max_workers=1, timeout=180).submit(project, space, settings)
        fit = _fits[key]
    started, bar = time.monotonic(), st.empty()
    while not wait([fit], timeout=0.25).done:
        seconds = time.monotonic() - started
        ahead = sum(not other.done() for other in waiting if other is not fit)
        text = f"Fitting {METHODS[settings.method]} to {len(space.points):,} points: {seconds:.0f} s so far"
        text += f", with {ahead} ahead in the queue." if ahead else ". The first UMAP fit can take over a minute."
        bar.progress(seconds / (seconds + 20), text)
    bar.empty()
    try:
        return fit.result()
    except BrokenExecutor as error:
        with _guard:
            _fits.pop(key, None)
        raise InputError("the fitting process ended unexpectedly; reload the page to try again") from error
