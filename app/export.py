"""A scene with its predictions and memory player, as one HTML file that needs no server and no network."""

import json
from collections.abc import Sequence
from string import Template

from entityscope.app.components.sources import VIEWS, source
from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.player import WINDOW, Showing, player_data
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.model import Model


def offline_page(
    scene: Scene,
    models: Sequence[Model],
    chosen: Model,
    intervention: Intervention = UNTOUCHED,
    experiment: str = "",
) -> str:
    """The player shows the chosen model's memory or, if it has none, that of the last model that has one."""
    traces = {model.name: model.run(scene) for model in models}
    playable = [model for model in (*models, chosen) if traces[model.name].memory]
    players = []
    if playable:
        model = playable[-1]
        after = None if intervention == UNTOUCHED else model.run(scene, intervention)
        showing = Showing(model, traces[model.name], after, experiment)
        players = [player_data([showing], intervention.slots, part) for part in range(-(-len(scene.tokens) // WINDOW))]
    data = {
        "title": scene.title or scene.id,
        "inspector": inspector_data([(model, traces[model.name]) for model in models], chosen.name),
        "players": players,
    }
    files = dict.fromkeys([*VIEWS["mountInspector"], *VIEWS["mountPlayer"], "offline.js"])
    safe = json.dumps(data).replace("<", "\\u003c")  # Or the dialogue could end the script element.
    return Template(source("offline.html")).substitute(style=source("style.css"), code=source(*files), data=safe)
