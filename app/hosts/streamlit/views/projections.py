"""How does each model arrange the mentions, and the characters?"""

from collections.abc import Sequence

import streamlit as st

from entityscope.app.charts.scatter import MOST_HIGHLIGHTS
from entityscope.app.hosts.streamlit.heading import heading
from entityscope.app.hosts.streamlit.panels.layers import show_layers
from entityscope.app.hosts.streamlit.panels.own_corpus import lacks, open_on_own_corpus
from entityscope.app.hosts.streamlit.panels.projection import Looks, layers_of, show_projections
from entityscope.app.pages.wording import ABOUT_MENTIONS, COLOURS, PROJECTION_VIEWS, QUESTIONS
from entityscope.app.payloads.look import SPLIT_NAMES
from entityscope.app.state.shared import library
from entityscope.app.state.shared.corpus import visible
from entityscope.app.state.visitor import address, workbench
from entityscope.engine.analysis.geometry.projections import LAYERS, METHODS, FitSettings
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.search import lasting_names, sample
from entityscope.engine.dialogue.words import MENTION_TYPES

MOST_MENTIONS = 2_000
"""Of a researcher's corpus, in one picture. A fit's time and memory grow with their square."""
STANDARD = "standard"
LAYER_CHOICES = LAYERS | {"both": "Hidden and query"}


def pick_scenes() -> list[Scene] | None:
    """Those of a researcher's corpus, if there is one and it is chosen."""
    corpus = visible()
    if not corpus.own_splits:
        return None
    sources = {split: SPLIT_NAMES[split] for split in corpus.own_splits} | {STANDARD: "The show"}
    split = address.choose_in_a_row("Scenes", "split", sources, STANDARD)
    return None if split == STANDARD else corpus.items[split]


def pick_looks(method: str, by: str, of_mentions: bool, scenes: Sequence[Scene] | None) -> Looks:
    cast = library.corpus().cast
    of_the_show = sorted(cast.names, key=lambda name: -cast.counts[cast.ids[name]])
    commonest_first = lasting_names(scenes) if scenes else of_the_show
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
            only_ours = not scenes and address.switch("Only our own scenes", "ours")
            own = workbench.own_scene()
        if own and not address.switch("Place my dialogue", "own", help="Each star sits among its nearest mentions."):
            own = None
    with st.popover("Fit again"):
        neighbours = address.count("Neighbours (perplexity)", "neighbours", FitSettings.neighbours, 100, 2, step=5)
        seed = address.count("Seed", "seed", FitSettings.seed, 999)
        fit_only_those = address.switch("Fit only the points shown", "fit")
    settings = FitSettings(method) if method == "pca" else FitSettings(method, neighbours, seed)
    return Looks(settings, by, found, only, only_ours, fit_only_those, own, scenes)


def tell_of_sample(corpus: Sequence[Scene], drawn: Sequence[Scene]) -> None:
    whole, part = (sum(len(scene.mentions) for scene in scenes) for scenes in (corpus, drawn))
    if part < whole:
        st.caption(f"These are {part:,} of its {whole:,} mentions, from {len(drawn):,} scenes drawn at random.")


def compare_models(corpus: Sequence[Scene] | None) -> None:
    scenes = sample(corpus, MOST_MENTIONS) if corpus else None
    offered = {name: layers_of(name, scenes) for name in library.models().items}
    models = {name: library.model(name).label for name, layers in offered.items() if layers}
    default = list(models)[-2:] if scenes else ["entlib", "entnet", "tracker"]
    with st.container(horizontal=True):
        names = address.choose_several(
            st.container(key="wide-models").multiselect,
            "Models",
            "models",
            models,
            default,
            max_selections=4,
            label_visibility="collapsed",
        )
        folded = st.container(horizontal=True, width="content")
    with st.container(horizontal=True):
        method = address.choose_in_a_row("Method", "method", METHODS, "tsne" if scenes else None)
        layer = address.choose_in_a_row("Layer", "layer", LAYER_CHOICES, "hidden" if scenes else None)
        by = address.choose_in_a_row("Colour", "colour", COLOURS)
    with folded:
        looks = pick_looks(method, by, layer != "entities", scenes)
    layers = ("hidden", "query") if layer == "both" else (layer,)
    panels = [(name, each) for name in names for each in layers if each in offered[name]]
    if not panels:
        st.info("Choose a model that has this layer. The BiLSTM has no query layer.")
        return
    if corpus and scenes:
        tell_of_sample(corpus, scenes)
    show_projections(panels, looks)
    if layer != "entities":
        st.caption(ABOUT_MENTIONS)


open_on_own_corpus()
with st.container(horizontal=True, vertical_alignment="center"):
    heading("Projections", QUESTIONS["Projections"])
    view = address.choose_in_a_row("View", "view", PROJECTION_VIEWS)
    own_corpus = pick_scenes() if view == "models" else None
if view == "layers":
    show_layers()
elif not lacks([address.get("split")]):
    compare_models(own_corpus)
