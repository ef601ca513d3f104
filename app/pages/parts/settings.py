"""Reading what a lesson's `View:` line sets. A name that is not here raises `InputError`, and a doubt is noted."""

from entityscope.app.lesson.names import model_named, scene_named, split_names
from entityscope.app.pages.blocks import Cursor
from entityscope.app.pages.visit import Visit
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model

YES, NO = ("yes", "true", "on", "1"), ("no", "false", "off", "0")


def scene_set(visit: Visit) -> Scene:
    return visit.admit(scene_named(visit.get("scene")))


def models_set(visit: Visit, scene: Scene | None = None) -> list[Model]:
    models = [model_named(name) for name in split_names("model", visit.get("model") or "tracker")]
    for model in models:
        if scene and not model.accepts(scene):
            raise InputError(f"{model.label} cannot answer for {scene.id}, which has a cast of its own")
    return models


def model_set(visit: Visit, scene: Scene | None = None) -> Model:
    first, *others = models_set(visit, scene)
    if others:
        visit.unmet.append(f"this view takes one model, and shows {first.label}")
    return first


def is_set(visit: Visit, name: str) -> bool:
    given = visit.get(name) or "no"
    if given not in YES + NO:
        visit.unmet.append(f"{name} is yes or no, and {given[:20]!r} is taken for yes")
    return given not in NO


def place_set(visit: Visit, name: str, last: int) -> int | None:
    """A number, for which the word "last" may stand."""
    given, number = visit.get(name), visit.number(name)
    if given == "last":
        return last
    if number is not None and number > last:
        visit.unmet.append(f"{name} runs from 0 to {last} here, so {number} is taken for the last")
        return last
    return number


def cursor_set(visit: Visit, scene: Scene) -> Cursor:
    return Cursor(scene.id, place_set(visit, "token", len(scene.tokens) - 1))
