"""A scene with its predictions and memory player, as one HTML file that needs no server and no network."""

from collections.abc import Sequence
from string import Template

from entityscope.app.components.sources import as_script, read, script, stylesheet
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
    page = Template(read("offline.html"))
    return page.substitute(style=stylesheet("offline.js"), code=script("offline.js"), data=as_script(data))
