"""The standard projections on the site, and Reader's layers. A point has an id and a name, and no text."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, product

import pandas as pd

from entityscope.app.hosts.site.draft import Data, SiteFiles
from entityscope.app.hosts.streamlit.panels.layers import about_layers
from entityscope.app.hosts.streamlit.panels.projection import CLUSTERING, GUIDE, KEY, Looks, Picture, draw_pictures
from entityscope.app.hosts.streamlit.panels.selection import neighbours_table
from entityscope.app.pages import wording
from entityscope.app.payloads.layers import layers_data
from entityscope.app.state.shared import library, projector
from entityscope.engine.analysis.geometry.layers import stored_layers
from entityscope.engine.analysis.geometry.projections import LAYERS, METHODS, FitSettings

OPENING = ("entlib", "entnet", "tracker")


def projections_data(draft: SiteFiles) -> Data:
    """Any of the pictures may stand together, so all of a kind are turned to match the same one."""
    names = [name for name in library.model_names() if projector.standard(name)]
    first_the_opening = sorted(names, key=lambda name: name not in OPENING)
    pictures = {}
    for method, by, layers in product(METHODS, wording.COLOURS, (("query", "hidden"), ("entities",))):
        offered = product(first_the_opening, layers)
        panels = [(name, layer) for name, layer in offered if (layer, method) in projector.standard(name)]
        files = add_pictures(draft, panels, Looks(FitSettings(method), by))
        for (name, layer), file in zip(panels, files, strict=True):
            pictures[f"{name} {layer} {method} {by}"] = file
    return {
        "views": wording.PROJECTION_VIEWS,
        "models": {name: library.model(name).label for name in names},
        "opening": OPENING,
        "methods": METHODS,
        "layers": LAYERS | {"both": "Hidden and query"},
        "colours": wording.COLOURS,
        "pictures": pictures,
        "guide": GUIDE.format(measure=CLUSTERING),
        "aboutMentions": wording.ABOUT_MENTIONS,
        "encoder": add_layers(draft),
        "aboutEncoder": about_layers(),
    }


def add_pictures(draft: SiteFiles, panels: Sequence[tuple[str, str]], looks: Looks) -> list[str]:
    """A panel is a model's name and a layer."""
    fits = [projector.standard(name)[layer, looks.settings.method] for name, layer in panels]
    fits = [replace(fit, points=fit.points[draft.may_show(fit.points["id"])]) for fit in fits]
    pictures = draw_pictures(panels, fits, looks, set())
    return [_add_picture(draft, picture, *panel) for picture, panel in zip(pictures, panels, strict=True)]


def _add_picture(draft: SiteFiles, picture: Picture, name: str, layer: str) -> str:
    """The points' ids and names are the same in most pictures, and so are files apart."""
    assert picture.figure is not None
    figure = picture.figure.to_dict()
    traces = []
    for trace in figure["data"]:
        named = {part: trace[part] for part in ("customdata", "text") if part in trace}
        rest = {part: value for part, value in trace.items() if part not in named}
        traces.append({"trace": rest, "named": draft.add(named) if named else None})
    data = {
        "traces": traces,
        "layout": {part: value for part, value in figure["layout"].items() if part != "template"},
        "caption": picture.caption,
        "key": KEY,
        "neighbours": _add_neighbours(draft, name, picture) if layer == "entities" else None,
    }
    return draft.add(data)


def _add_neighbours(draft: SiteFiles, name: str, picture: Picture) -> str:
    label = library.model(name).label
    nearest = {person: list(neighbours_table(person, [name])[label]) for person in picture.points["id"]}
    return draft.add({"label": label, "nearest": nearest})


def add_layers(draft: SiteFiles) -> str:
    view = layers_data(stored_layers(), library.corpus().cast)
    shown = list(draft.may_show(pd.Series(view["points"]["id"])))

    def kept(values: Sequence[object]) -> list[object]:
        return list(compress(values, shown))

    stages = [
        stage | {"steps": [step | {"x": kept(step["x"]), "y": kept(step["y"])} for step in stage["steps"]]}
        for stage in view["stages"]
    ]
    points = {column: kept(values) for column, values in view["points"].items()}
    return draft.add(view | {"points": points, "stages": stages})
