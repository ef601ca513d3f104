"""A scene with the models' answers, as a quiz, or in the memory player."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from entityscope.app.components.mount import Link, mount
from entityscope.app.controls import download, models_for
from entityscope.app.export import offline_page
from entityscope.app.panels.experiments import Experiment
from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.player import WINDOW, Showing, player_data
from entityscope.app.payloads.quiz import quiz_data
from entityscope.app.state import library
from entityscope.app.state.cache import shared
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Trace

NO_EXPERIMENT = Experiment()


def runs_on(scene: Scene) -> list[tuple[Model, Trace]]:
    return [(model, library.trace(name, scene)) for name, model in models_for(scene).items()]


def show_answers(scene: Scene, model: Model, link: Link, **more: Any) -> tuple[str, Any] | None:
    """`more` goes to the view. Returns any event but the one that opens the Memory page."""
    view = shared(("inspector", scene.key), 4_000 * len(scene.mentions), lambda: inspector_data(runs_on(scene), ""))
    event = mount("mountInspector", view | {"model": model.name} | more, link, "inspector")
    if event and event[0] == "memory":
        st.switch_page("views/memory.py", query_params={"scene": scene.id, "model": model.name, "token": str(event[1])})
    return event


def show_quiz(scene: Scene) -> None:
    mount("mountQuiz", quiz_data(runs_on(scene)), None, "quiz")


def show_memory(
    scene: Scene,
    models: Sequence[Model],
    link: Link,
    experiment: Experiment = NO_EXPERIMENT,
    pinned: Sequence[str] = (),
    window: int = 0,
    **more: Any,
) -> tuple[str, Any] | None:
    change = experiment.intervention

    def view() -> dict[str, Any]:
        showings = [
            Showing(
                model,
                library.trace(model.name, scene),
                library.trace(model.name, scene, change) if experiment.description else None,
                experiment.description,
            )
            for model in models
        ]
        return player_data(showings, [*change.slots, *pinned], window)

    key = ("player", scene.key, *(model.name for model in models), experiment, tuple(pinned), window)
    size = 600 * len(models) * (6 + len(pinned)) * min(len(scene.tokens), WINDOW)
    return mount("mountPlayer", shared(key, size, view) | more, link, "player")


def offer_page(scene: Scene, model: Model, experiment: Experiment = NO_EXPERIMENT) -> None:
    models = list(models_for(scene).values())
    download(
        "Save as an offline page",
        "entityscope-scene.html",
        lambda: offline_page(scene, models, model, experiment.intervention, experiment.description),
    )
