"""A page as one HTML file that needs no server and no network."""

import json
from collections.abc import Sequence
from html import escape
from string import Template

from entityscope.app.hosts.static.files import Files
from entityscope.app.hosts.static.writing import write_page
from entityscope.app.pages.parts.saved import saved_scene, saved_title
from entityscope.app.pages.table import Draw
from entityscope.app.pages.visit import Publication
from entityscope.app.payloads.player import Showing, applies_to
from entityscope.app.web.bundled import as_script, read, script, stylesheet
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.model import Model

FOR_ONESELF = Publication(with_show=True)


def as_html(draw: Draw, title: str, bundle: str = "offline") -> str:
    files = Files()
    page = write_page(draw, FOR_ONESELF, files)
    payloads = {name: json.loads(text) for name, text in files.payloads.items()}
    contents = as_script({"page": page, "payloads": payloads, "scripts": files.scripts})
    template = Template(read("hosts/offline.html"))
    return template.substitute(title=escape(title), style=stylesheet(bundle), code=script(bundle), contents=contents)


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
    scene = chosen.find_mentions(scene)  # Every model answers for the same mentions.
    traces = {model.name: model.run(scene) for model in models}
    remembering = [model for model in (*models, chosen) if model.has_memory]
    showings = []
    for model in [*remembering[-1:], *beside]:
        after = model.run(scene, intervention) if applies_to(model, intervention) else None
        showings.append(Showing(model, traces[model.name], after, experiment))
    runs = [(model, traces[model.name]) for model in models]
    title = ", ".join(filter(None, [saved_title(scene), experiment]))
    return as_html(saved_scene(runs, chosen.name, showings, [*intervention.slots, *pinned]), title)
