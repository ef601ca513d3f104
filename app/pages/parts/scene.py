"""A scene with the models' answers, as a quiz, or in the memory player. In each, `more` goes into the payload."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from entityscope.app.pages.blocks import Choice, Component, Cost, Cursor, Download, Go, Handler
from entityscope.app.pages.parts.experiments import NO_EXPERIMENT, Experiment
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.look import file_name
from entityscope.app.payloads.player import SHOWN_PEOPLE, WINDOW, Showing, applies_to, player_data
from entityscope.app.payloads.quiz import quiz_data
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.shared.cache import shared
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.finding import settled
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Trace

ANSWERS_A_SECOND, STEPS_A_SECOND = 10_000, 5_000
"""How fast a payload is made from finished runs, roughly."""
BYTES_AN_ANSWER = 4_000
EMPTY = "This scene is empty in the corpus file."


def models_for(scene: Scene) -> dict[str, Model]:
    """The paper's models cannot answer for a dialogue with a cast of its own."""
    return {name: model for name, model in library.models().items.items() if model.accepts(scene)}


def pick_model(visit: Visit, labels: Mapping[str, str], default: str = library.FIRST_MODEL, **more: Any) -> Choice:
    if not labels:
        raise InputError("no model that this page needs could be loaded")
    return visit.buttons("model", "Model", labels, default, is_recorded=True, **more)


def asked_token(visit: Visit, scene: Scene) -> int | None:
    """That of the mention which the address names, or else its token."""
    asked = visit.get("mention")
    heads = (mention.head for mention in scene.mentions if scene.mention_id(mention) == asked)
    return next(heads, visit.number("token"))


def runs_on(scene: Scene, models: Iterable[Model] | None = None) -> list[tuple[Model, Trace]]:
    """Of every model, unless some are given, on the scene's mentions as they are."""
    models = models_for(scene).values() if models is None else models
    return [(model, library.trace(model.name, settled(scene))) for model in models]


def _answers(scene: Scene, models: Sequence[Model]) -> dict[str, Any]:
    names = [model.name for model in models]
    return waiting.wait_for(
        ("inspector", scene.key, *names),
        "Running the models",
        lambda: inspector_data(runs_on(scene, models), ""),
        seconds=library.seconds_to_trace(names, scene) + len(models) * len(scene.mentions) / ANSWERS_A_SECOND,
        size=BYTES_AN_ANSWER * len(models) * len(scene.mentions),
    )


def script(scene: Scene, model: Model, cursor: Cursor | None = None, **more: Any) -> Component:
    """The script alone, with a sentence on the selected mention. It runs no other model."""
    return Component("example", _answers(library.with_mentions(model.name, scene), [model]) | more, cursor)


def answers(
    scene: Scene, model: Model, cursor: Cursor, on: Mapping[str, Handler] | None = None, **more: Any
) -> Component:
    """Beside those of the other models that have loaded."""
    ready = [each for each in library.ready_models().items.values() if each.accepts(scene)]
    shown = scene if "edit" in more else library.with_mentions(model.name, scene)
    watched = model if model.has_memory else next((each for each in ready if each.name == library.FIRST_MODEL), None)
    watch = watched and {"label": watched.label, "window": WINDOW}
    to_memory = Go({"scene": scene.id, "model": watched and watched.name}, page="memory")
    payload = _answers(shown, ready) | {"model": model.name, "watch": watch} | more
    return Component("inspector", payload, cursor, {"memory": to_memory, **(on or {})})


def quiz(scene: Scene, **more: Any) -> Component:
    runs = runs_on(scene)
    key = ("quiz", scene.key, *(model.name for model, _ in runs))
    return Component("quiz", shared(key, 300 * len(scene.tokens), lambda: quiz_data(runs)) | more)


def player(
    scene: Scene,
    models: Sequence[Model],
    cursor: Cursor,
    experiment: Experiment = NO_EXPERIMENT,
    pinned: Sequence[str] = (),
    window: int = 0,
    **more: Any,
) -> Component:
    scene = library.with_mentions(models[0].name, scene)
    change = experiment.intervention

    def showing(model: Model) -> Showing:
        after = library.trace(model.name, scene, change) if applies_to(model, change) else None
        return Showing(model, library.trace(model.name, scene), after, experiment.description)

    def payload() -> dict[str, Any]:
        return player_data([showing(model) for model in models], [*change.slots, *pinned], window)

    names, steps = [model.name for model in models], len(models) * min(len(scene.tokens), WINDOW)
    key = ("player", scene.key, *names, experiment, tuple(pinned), window)
    size = 300 * steps * (SHOWN_PEOPLE + len(pinned))
    seconds = library.seconds_to_trace(names, scene, change) + steps / STEPS_A_SECOND
    played = waiting.wait_for(key, "Playing the scene through", payload, seconds=seconds, size=size)
    return Component("player", played | more, cursor, {"cursor": Go(into="at")})


def offline_download(
    visit: Visit,
    scene: Scene,
    model: Model,
    experiment: Experiment = NO_EXPERIMENT,
    pinned: Sequence[str] = (),
    beside: Sequence[Model] = (),
) -> Download | None:
    """None where the host cannot save a page."""
    if (save := visit.save_scene) is None:
        return None

    def page() -> str:
        models = list(models_for(scene).values())
        return save(scene, models, model, experiment.intervention, experiment.description, pinned=pinned, beside=beside)

    names, played = list(library.labels_for(scene)), [each.name for each in (model, *beside)]
    key = ("offline page", scene.key, tuple(names), tuple(played), experiment, tuple(pinned))
    seconds = library.seconds_to_run(names, [scene]) + library.seconds_to_run(played, [scene], experiment.intervention)
    size = 200_000 + 5_000 * len(played) * len(scene.tokens)
    return Download("Save as an offline page", f"{file_name(scene)}.html", page, Cost(key, seconds, size))
