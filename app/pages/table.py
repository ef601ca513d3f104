"""The table of pages. The page NAME is the module of that name beside this one, and it is at the address `/NAME`.

A page's module has `draw`, a function from a `Visit` to blocks. It may also have `VIEWS`, the parts of it that a
lesson's `View:` line can name, and `NEEDS_ENGINE = True`, which keeps it off the static site.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from entityscope.app.pages.blocks import Blocks
from entityscope.app.pages.visit import Visit

MENU = {
    "": {"home": "Home"},
    "Read": {"scenes": "Scenes", "whole": "Whole texts"},
    "Look inside": {"memory": "Memory", "stories": "Stories", "heads": "Language model", "projections": "Projections"},
    "Check the claims": {"errors": "Errors", "findings": "Findings"},
    "Use your text": {"try": "Try it", "playground": "Playground"},
    "Teach": {"lesson": "Lesson", "homework": "Homework"},
}
"""Under what a person wants to do, each page's name and title."""
FIRST_PAGE = "home"
SCENE_PAGES = ("scenes", "memory")
CARRIED = ("scene", "model", "split", "season", "episode", "character", "words", "partly")
"""The scene, its model and the list that it was picked from follow the reader between the pages that show scenes."""
IN_A_SCENE = ("mention", "token", "at", "turn", "by", "window", "slot", "other", "pin")
"""The parts of the address that mean nothing in another scene."""

Draw = Callable[[Visit], Blocks]


@dataclass(frozen=True)
class View:
    """A page, or a part of one, as a lesson's step shows it: with its controls set by the lesson."""

    draw: Draw
    options: Collection[str]
    """The parts of the address that the lesson sets."""


def titles() -> dict[str, str]:
    return {name: title for pages in MENU.values() for name, title in pages.items()}


def page_named(name: str) -> ModuleType:
    """Imported at its first use, so that the first screen waits for no other page's libraries."""
    return import_module(f"{__package__}.{name}")


def views() -> dict[str, View]:
    return {kind: view for name in titles() for kind, view in getattr(page_named(name), "VIEWS", {}).items()}
