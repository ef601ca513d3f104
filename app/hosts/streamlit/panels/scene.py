"""A scene with the models' answers, as a quiz, or in the memory player.

In each, `more` goes to the view: `height` keeps it within so many pixels, or a CSS length.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import streamlit as st

from entityscope.app.hosts.offline import offline_page
from entityscope.app.hosts.streamlit.controls import download_by_job, models_for
from entityscope.app.hosts.streamlit.mount import Place, mount
from entityscope.app.hosts.streamlit.panels.experiments import Experiment
from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.look import file_name
from entityscope.app.payloads.player import SHOWN_PEOPLE, WINDOW, Showing, applies_to, player_data
from entityscope.app.payloads.quiz import quiz_data
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Trace

NO_EXPERIMENT = Experiment()
ANSWERS_A_SECOND, STEPS_A_SECOND = 10_000, 5_000
"""How fast a view's data is made from finished runs, roughly."""


def with_mentions_of(model: Model, scene: Scene) -> Scene:
    return library.with_mentions(model.name, scene)


def runs_on(scene: Scene, models: Iterable[Model] | None = None) -> list[tuple[Model, Trace]]:
    """Of every model, unless some are given, on the scene's mentions as they are."""
    settled = replace(scene, spotted=False) if scene.spotted else scene
    models = models_for(scene).values() if models is None else models
    return [(model, library.trace(model.name, settled)) for model in models]


def _answers(scene: Scene, models: Sequence[Model]) -> dict[str, Any]:
    names = [model.name for model in models]
    return waiting.wait_for(
        ("inspector", scene.key, *names),
        "Running the models",
        lambda: inspector_data(runs_on(scene, models), ""),
        seconds=library.seconds_to_trace(names, scene) + len(models) * len(scene.mentions) / ANSWERS_A_SECOND,
        size=2_500 * len(models) * len(scene.mentions),
    )


def show_script(scene: Scene, model: Model, link: Place, **more: Any) -> None:
    """The script alone, with a sentence on the selected mention. It runs no other model."""
    mount("mountExample", _answers(with_mentions_of(model, scene), [model]) | more, link, "example")


def show_answers(scene: Scene, model: Model, link: Place, **more: Any) -> tuple[str, Any] | None:
    """Beside those of the other models that have loaded. Returns any event but the one that opens the Memory page."""
    ready = [each for each in library.ready_models().items.values() if each.accepts(scene)]
    shown = scene if "edit" in more else with_mentions_of(model, scene)
    event = mount("mountInspector", _answers(shown, ready) | {"model": model.name} | more, link, "inspector")
    if event and event[0] == "memory":
        st.switch_page("views/memory.py", query_params={"scene": scene.id, "model": model.name, "token": str(event[1])})
    return event


def show_quiz(scene: Scene, **more: Any) -> None:
    mount("mountQuiz", quiz_data(runs_on(scene)) | more, None, "quiz")


def show_memory(
    scene: Scene,
    models: Sequence[Model],
    link: Place,
    experiment: Experiment = NO_EXPERIMENT,
    pinned: Sequence[str] = (),
    window: int = 0,
    **more: Any,
) -> tuple[str, Any] | None:
    return mount("mountPlayer", memory_view(scene, models, experiment, pinned, window) | more, link, "player")


def memory_view(
    scene: Scene, models: Sequence[Model], experiment: Experiment, pinned: Sequence[str] = (), window: int = 0
) -> dict[str, Any]:
    scene = with_mentions_of(models[0], scene)
    change = experiment.intervention

    def showing(model: Model) -> Showing:
        after = library.trace(model.name, scene, change) if applies_to(model, change) else None
        return Showing(model, library.trace(model.name, scene), after, experiment.description)

    def view() -> dict[str, Any]:
        return player_data([showing(model) for model in models], [*change.slots, *pinned], window)

    names, steps = [model.name for model in models], len(models) * min(len(scene.tokens), WINDOW)
    key = ("player", scene.key, *names, experiment, tuple(pinned), window)
    size = 300 * steps * (SHOWN_PEOPLE + len(pinned))
    seconds = library.seconds_to_trace(names, scene, change) + steps / STEPS_A_SECOND
    return waiting.wait_for(key, "Playing the scene through", view, seconds=seconds, size=size)


def offer_page(
    scene: Scene,
    model: Model,
    experiment: Experiment = NO_EXPERIMENT,
    pinned: Sequence[str] = (),
    beside: Sequence[Model] = (),
) -> None:
    def page() -> str:
        models = list(models_for(scene).values())
        change, description = experiment.intervention, experiment.description
        return offline_page(scene, models, model, change, description, pinned=pinned, beside=beside)

    names, played = list(library.labels_for(scene)), [each.name for each in (model, *beside)]
    key = ("offline page", scene.key, tuple(names), tuple(played), experiment, tuple(pinned))
    seconds = library.seconds_to_run(names, [scene]) + library.seconds_to_run(played, [scene], experiment.intervention)
    size = 200_000 + 5_000 * len(played) * len(scene.tokens)
    download_by_job("Save as an offline page", f"{file_name(scene)}.html", key, page, seconds=seconds, size=size)
