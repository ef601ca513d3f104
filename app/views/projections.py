"""How does each model arrange the mentions, and the characters?"""

import streamlit as st

from entityscope.app.charts.scatter import MOST_HIGHLIGHTS
from entityscope.app.panels.projection import Looks, layers_of, show_projections
from entityscope.app.state import address, library, workbench
from entityscope.engine.analysis.projections import LAYERS, METHODS, FitSettings
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.words import MENTION_TYPES

ABOUT_MENTIONS = (
    "The points are the test set's mentions and our own scenes', coloured by the right answer. The BiLSTM has no "
    "query layer. Tracker's query asks for a part in the scene, such as the speaker, and not for a character: its "
    "mentions group by type, as **By mention type** shows."
)

models = {name: model.label for name, model in library.models().items.items() if model.entity_vectors()}
by_count = sorted(zip(friends().counts, friends().names, strict=True), key=lambda pair: -pair[0])
people = {name: name for _, name in by_count}

with st.container(horizontal=True):
    method = address.choose_in_a_row("Method", "method", METHODS)
    layer = address.choose_in_a_row("Layer", "layer", LAYERS | {"both": "Hidden and query"})
    by = address.choose_in_a_row(
        "Colour",
        "colour",
        {"character": "By character", "type": "By mention type"},
    )
of_mentions = layer != "entities"

with st.sidebar:
    names = address.choose_several(
        st.multiselect, "Models", "models", models, ["entlib", "entnet", "tracker"], max_selections=4
    )
    highlighted = address.choose_several(
        st.multiselect,
        "Find characters",
        "find",
        people,
        max_selections=MOST_HIGHLIGHTS,
        placeholder="Search",
    )
    only = {
        "character": address.choose_several(
            st.multiselect, "Only these characters", "character", people, placeholder="All"
        )
    }
    if of_mentions:
        kinds = {kind: kind for kind in MENTION_TYPES}
        only["type"] = address.choose_several(
            st.multiselect, "Only these mention types", "type", kinds, placeholder="All"
        )
    only_ours = of_mentions and address.switch("Only our own scenes", "ours")
    own = workbench.own_scene()
    own = (
        own
        if own
        and of_mentions
        and address.switch("Place my dialogue", "own", help="Each star sits among its nearest mentions.")
        else None
    )
    with st.expander("Fit again"):
        neighbours = address.count("Neighbours (perplexity)", "neighbours", FitSettings.neighbours, 100, 2, step=5)
        seed = address.count("Seed", "seed", FitSettings.seed, 999)
        fit_only_those = address.switch("Fit only the points shown", "fit")

layers = ("hidden", "query") if layer == "both" else (layer,)
panels = [(name, each) for name in names for each in layers if each in layers_of(name)]
if panels:
    settings = FitSettings(method) if method == "pca" else FitSettings(method, neighbours, seed)
    show_projections(panels, Looks(settings, by, highlighted, only, only_ours, fit_only_those, own))
    if of_mentions:
        st.caption(ABOUT_MENTIONS)
else:
    st.info("Choose a model that has this layer. The BiLSTM has no query layer.")
