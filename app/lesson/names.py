"""What the names in a lesson file stand for."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from entityscope.app.lesson.file import ViewLine
from entityscope.app.state.shared import library
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model

T = TypeVar("T")


def look_up(what: str, name: str, known: Mapping[str, T]) -> T:
    """Whatever its case."""
    spellings = {key.casefold(): key for key in known}
    if name.casefold() in spellings:
        return known[spellings[name.casefold()]]
    if not name:
        raise InputError(f"no {what} is named")
    near = get_close_matches(name.casefold(), spellings, n=1)
    hint = f"; the nearest is {spellings[near[0]]!r}" if near else ""
    raise InputError(f"there is no {what} {name!r} here{hint}")


def one_of(what: str, name: str, known: Iterable[str]) -> str:
    return look_up(what, name, {each: each for each in known})


def split_names(option: str, joined: str) -> list[str]:
    """The names that `+` joins."""
    names = joined.split("+")
    for place, name in enumerate(names):
        if name in names[:place]:
            raise InputError(f"the {option} {name!r} is named twice")
    return names


def several(line: ViewLine, option: str, default: str) -> list[str]:
    return split_names(option, line.options.get(option, default))


def scene_named(name: str) -> Scene:
    scene = look_up("scene", name, library.corpus().scenes)
    if not scene.tokens:
        raise InputError(f"the scene {scene.id} is empty")
    return scene


def scene_of(line: ViewLine) -> Scene:
    return scene_named(line.options.get("scene", ""))


def model_named(name: str) -> Model:
    return library.model(one_of("model", name, library.model_names()))
