"""Drawing, for nobody, the pages that every visitor asks for, so that their results are in the cache when one does."""

import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import groupby

from tqdm import tqdm

from entityscope.app.pages.parts.lessons import offered_lessons
from entityscope.app.pages.table import FIRST_PAGE, page_named
from entityscope.app.pages.visit import Visit
from entityscope.app.pages.walk import flatten
from entityscope.app.state.jobs import waiting
from entityscope.app.state.jobs.job_queue import BRIEF
from entityscope.app.state.shared import cache, library, process
from entityscope.engine.analysis.geometry.projections import LAYERS, METHODS
from entityscope.engine.errors import InputError

Address = tuple[str, Mapping[str, str]]
"""A page's name, and the parts after it."""
AS_THEY_OPEN = (
    FIRST_PAGE,
    "scenes",
    "memory",
    "stories",
    "projections",
    "findings",
    "errors",
    "playground",
    "heads",
    "whole",
)
FIRST_VISITOR_SECONDS = 15
"""How long a new server keeps its cores free for a browser that may be opening."""


def prepare() -> None:
    """Before the server takes any visitor.

    A page that is drawn again finds only its payloads. The traces behind them are far larger, and are let go.
    """
    addresses = tqdm(list(usual_addresses()), desc="preparing the pages", leave=False, disable=None)
    for _, of_a_scene in groupby(addresses, _scene_of):
        sharing_traces = list(of_a_scene)
        for address in sharing_traces:
            _draw(address)
        with cache.keeping_finds_for_good():
            for address in sharing_traces:
                _draw(address)
    process.exempt_from_collection()
    process.give_memory_back()


def prepare_meanwhile() -> None:
    """A page to a job, in a lane that gives way to the visitors' pages."""
    waiting.a_page_was_drawn.wait(FIRST_VISITOR_SECONDS)
    time.sleep(library.PAINT_SECONDS)
    library.models()
    process.exempt_from_collection()
    for address in usual_addresses():
        with suppress(InputError):  # The queue is full, so whoever opens this page will work it out.
            waiting.wait_for(("prepared", repr(address)), "", partial(_draw, address), seconds=BRIEF.seconds, size=0)
    process.exempt_from_collection()


def usual_addresses() -> Iterator[Address]:
    """The likeliest first."""
    yield from ((page, {}) for page in AS_THEY_OPEN)
    yield from _lesson_steps()
    yield from _scenes("ours", "anyone")
    yield from (("projections", {"method": method, "layer": layer}) for method in METHODS for layer in LAYERS)
    yield from _scenes("test")


def _lesson_steps() -> Iterator[Address]:
    with suppress(InputError):
        for lesson in offered_lessons(Visit()):
            page = "homework" if lesson.tasks else "lesson"
            for number in range(1, len(lesson.steps) + 1):
                yield from ((page, {"step": str(number), "reveal": reveal}) for reveal in "01")


def _scenes(*splits: str) -> Iterator[Address]:
    remembering = [model for model in library.models().items.values() if model.has_memory]
    for scene in (scene for split in splits for scene in library.corpus().items.get(split, ())):
        yield "scenes", {"scene": scene.id}
        yield from (("memory", {"scene": scene.id, "model": each.name}) for each in remembering if each.accepts(scene))


def _scene_of(address: Address) -> str | None:
    return address[1].get("scene")


def _draw(address: Address) -> None:
    page, parts = address
    with suppress(InputError):  # The visitor who opens it is told.
        list(flatten(page_named(page).draw(Visit(dict(parts)))))
