"""A scene with its predictions and memory player, as one HTML file that needs no server and no network."""

from collections.abc import Sequence
from dataclasses import replace
from string import Template

from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.look import ABOUT
from entityscope.app.payloads.player import WINDOW, Showing, applies_to, player_data
from entityscope.app.web.sources import as_script, read, script, stylesheet
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Origin, Trace


def offline_page(
    scene: Scene,
    models: Sequence[Model],
    chosen: Model,
    intervention: Intervention = UNTOUCHED,
    experiment: str = "",
    *,
    pinned: Sequence[str] = (),
    beside: Sequence[Model] = (),
) -> str:
    """The player shows the chosen model's memory or, if it has none, that of the last model that has one."""
    scene = replace(chosen.find_mentions(scene), spotted=False)  # Every model answers for the same mentions.
    traces = {model.name: model.run(scene) for model in models}
    remembering = [model for model in (*models, chosen) if model.has_memory]
    showings = []
    for model in [*remembering[-1:], *beside]:
        after = model.run(scene, intervention) if applies_to(model, intervention) else None
        showings.append(Showing(model, traces[model.name], after, experiment))
    runs = [(model, traces[model.name]) for model in models]
    return html_of_runs(runs, chosen.name, showings, [*intervention.slots, *pinned])


def html_of_runs(
    runs: Sequence[tuple[Model | Origin, Trace]],
    chosen: str,
    showings: Sequence[Showing],
    pinned: Sequence[str] = (),
    modules: Sequence[str] = (),
) -> str:
    """From finished runs on the same mentions. `chosen` names the model whose answers go under them.

    `modules` are more of `components/web/` to load, each with its stylesheet.
    """
    scene = runs[0][1].scene
    windows = range(len(scene.tokens[::WINDOW]) if showings else 0)
    data = {
        "about": ABOUT.get(scene.split, ""),
        "inspector": inspector_data(runs, chosen),
        "players": [player_data(showings, pinned, window) for window in windows],
    }
    page = Template(read("hosts/offline.html"))
    entries = ("hosts/offline.js", *modules)
    return page.substitute(style=stylesheet(*entries), code=script(*entries), data=as_script(data))
