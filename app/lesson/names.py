"""What the names in a lesson file stand for."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from entityscope.app.lesson.file import View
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


def several(view: View, option: str, default: str) -> list[str]:
    """The names that `+` joins."""
    names = view.options.get(option, default).split("+")
    for place, name in enumerate(names):
        if name in names[:place]:
            raise InputError(f"the {option} {name!r} is named twice")
    return names


def scene_of(view: View) -> Scene:
    scene = look_up("scene", view.options.get("scene", ""), library.corpus().scenes)
    if not scene.tokens:
        raise InputError(f"the scene {scene.id} is empty")
    return scene


def model_named(name: str) -> Model:
    return library.model(one_of("model", name, library.model_names()))


def models_of(view: View, scene: Scene | None = None) -> list[Model]:
    models = [model_named(name) for name in several(view, "model", "tracker")]
    for model in models:
        if scene and not model.accepts(scene):
            raise InputError(f"{model.label} cannot answer for {scene.id}, which has a cast of its own")
    return models


def place_of(view: View, option: str, last: int) -> int | None:
    """A number, for which the word "last" may stand."""
    given = view.options.get(option)
    if given is None:
        return None
    return last if given == "last" else int(given)
