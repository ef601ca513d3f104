"""How does each model arrange the mentions, and the characters?"""

import streamlit as st

from entityscope.app.charts.scatter import MOST_HIGHLIGHTS
from entityscope.app.heading import heading
from entityscope.app.panels.layers import show_layers
from entityscope.app.panels.projection import Looks, layers_of, show_projections
from entityscope.app.state import address, library, projector, workbench
from entityscope.app.state.settings import SETTINGS
from entityscope.app.wording import ABOUT_MENTIONS, COLOURS, PROJECTION_VIEWS, QUESTIONS
from entityscope.engine.analysis.projections import LAYERS, METHODS, FitSettings
from entityscope.engine.dialogue.words import MENTION_TYPES


def pick_looks(method: str, by: str, of_mentions: bool) -> Looks:
    cast = library.corpus().cast
    commonest_first = sorted(cast.names, key=lambda name: -cast.counts[cast.ids[name]])
    people, kinds = {name: name for name in commonest_first}, {kind: kind for kind in MENTION_TYPES}
    several = address.choose_several
    with st.popover("Points"):
        found = several(
            st.multiselect, "Find characters", "find", people, max_selections=MOST_HIGHLIGHTS, placeholder="Search"
        )
        only = {"character": several(st.multiselect, "Only these characters", "character", people, placeholder="All")}
        only_ours, own = False, None
        if of_mentions:
            only["type"] = several(st.multiselect, "Only these mention types", "type", kinds, placeholder="All")
            only_ours = address.switch("Only our own scenes", "ours")
            own = workbench.own_scene()
        if own and not address.switch("Place my dialogue", "own", help="Each star sits among its nearest mentions."):
            own = None
    with st.popover("Fit again"):
        neighbours = address.count("Neighbours (perplexity)", "neighbours", FitSettings.neighbours, 100, 2, step=5)
        seed = address.count("Seed", "seed", FitSettings.seed, 999)
        fit_only_those = address.switch("Fit only the points shown", "fit")
    settings = FitSettings(method) if method == "pca" else FitSettings(method, neighbours, seed)
    return Looks(settings, by, found, only, only_ours, fit_only_those, own)


def has_vectors(name: str) -> bool:
    """A researcher's function has to be run before anyone can tell."""
    if name in SETTINGS.functions:
        return bool(projector.model_spaces(name))
    return bool(projector.standard(name) or library.model(name).entity_vectors())


def compare_models() -> None:
    models = {name: model.label for name, model in library.models().items.items() if has_vectors(name)}
    with st.container(horizontal=True):
        names = address.choose_several(
            st.container(key="wide-models").multiselect,
            "Models",
            "models",
            models,
            ["entlib", "entnet", "tracker"],
            max_selections=4,
            label_visibility="collapsed",
        )
        folded = st.container(horizontal=True, width="content")
    with st.container(horizontal=True):
        method = address.choose_in_a_row("Method", "method", METHODS)
        layer = address.choose_in_a_row("Layer", "layer", LAYERS | {"both": "Hidden and query"})
        by = address.choose_in_a_row("Colour", "colour", COLOURS)
    with folded:
        looks = pick_looks(method, by, layer != "entities")
    layers = ("hidden", "query") if layer == "both" else (layer,)
    panels = [(name, each) for name in names for each in layers if each in layers_of(name)]
    if not panels:
        st.info("Choose a model that has this layer. The BiLSTM has no query layer.")
        return
    show_projections(panels, looks)
    if layer != "entities":
        st.caption(ABOUT_MENTIONS)


with st.container(horizontal=True, vertical_alignment="center"):
    heading("Projections", QUESTIONS["Projections"])
    view = address.choose_in_a_row("View", "view", PROJECTION_VIEWS)
if view == "layers":
    show_layers()
else:
    compare_models()
