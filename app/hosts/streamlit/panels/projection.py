"""Projections side by side, with one selection across them all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import pandas as pd
import streamlit as st

from entityscope.app.charts.scatter import Scatter, scatter_figure
from entityscope.app.charts.show import ink, offer_saving
from entityscope.app.hosts.streamlit.mount import mount
from entityscope.app.hosts.streamlit.panels.selection import show_characters, show_mentions
from entityscope.app.payloads.look import plain
from entityscope.app.state.shared import library, projector
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.visitor import address
from entityscope.engine.analysis.geometry.nearness import NEIGHBOURS
from entityscope.engine.analysis.geometry.projections import (
    LAYERS,
    METHODS,
    FitSettings,
    Projection,
    place,
    spaces,
    superimpose,
)
from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.scene import Scene

HEIGHT = 440
KEY = "Near points are alike to the model, and the axes mean nothing. A label is what most of a cluster have in common."
GUIDE = (
    "Click a point, or draw a lasso, to find the same points in every panel; panels are turned to match the first. "
    "{measure} Trustworthiness, up to 1, is how far neighbours in the picture are real ones."
)
CLUSTERING = (
    f"Clustering is the share of a mention's {NEIGHBOURS} real neighbours, in other scenes, that mean the same "
    "character."
)
NEAREST_IN_CHAIN = (
    "A chain ends with its scene, so the share is of the mentions, singletons aside, whose nearest real neighbour in "
    "their scene is in their chain."
)


@dataclass(frozen=True)
class Looks:
    settings: FitSettings = field(default_factory=FitSettings)
    by: str = "character"
    highlighted: Sequence[str] = ()
    only: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Values to keep, by column."""
    only_ours: bool = False
    fit_only_those: bool = False
    own: Scene | None = None
    scenes: Sequence[Scene] | None = field(default=None, repr=False)
    """Of a researcher's corpus, in place of those behind the standard pictures."""

    @property
    def cast(self) -> Cast:
        return self.scenes[0].cast if self.scenes else library.corpus().cast

    @property
    def chained(self) -> bool:
        return any(scene.chained for scene in self.scenes or ())


def _kept(points: pd.DataFrame, looks: Looks) -> pd.DataFrame:
    for column, values in looks.only.items():
        points = points[points[column].isin(values)] if values else points
    return points[points["id"].str.startswith("ours-")] if looks.only_ours else points


def _projection(name: str, layer: str, looks: Looks) -> Projection:
    shipped = None if looks.scenes else projector.standard(name).get((layer, looks.settings.method))
    if shipped and looks.settings == FitSettings(looks.settings.method) and not looks.fit_only_those:
        return shipped
    points = projector.model_spaces(name, looks.scenes)[layer].points
    fitted = _kept(points, looks) if looks.fit_only_those else points
    return projector.refit(name, layer, looks.settings, list(fitted["id"]), looks.scenes)


def _placed(name: str, layer: str, projection: Projection, looks: Looks) -> pd.DataFrame | None:
    model, scene = library.model(name), looks.own
    if scene is None or layer == "entities" or not scene.mentions or not model.accepts(scene):
        return None
    trace = library.trace(name, scene)
    placed = place(spaces(model, [trace])[layer], projector.model_spaces(name, looks.scenes)[layer], projection)
    words = map(trace.scene.text, trace.scene.mentions)
    return placed.assign(character=[f"“{word}”: {said}" for word, said in zip(words, trace.predictions, strict=True)])


@dataclass(frozen=True)
class Picture:
    title: str
    fit: Projection
    points: pd.DataFrame
    """Those that are drawn, the visitor's own too."""
    figure: Scatter | None
    caption: str


def draw_pictures(
    panels: Sequence[tuple[str, str]], fits: Sequence[Projection], looks: Looks, selected: set[str]
) -> list[Picture]:
    pictures, cast, method = [], looks.cast, METHODS[looks.settings.method]
    for (name, layer), fit, aligned in zip(panels, fits, superimpose(fits), strict=True):
        title = f"{library.model(name).label}, {LAYERS[layer].lower()}"
        points, placed = _kept(aligned.points, looks), _placed(name, layer, aligned, looks)
        drawn = pd.concat([points, placed])
        lit = selected & set(drawn["id"])
        figure = None
        if len(points):
            figure = scatter_figure(points, cast, title, method, looks.by, looks.highlighted, lit, placed)
        pictures.append(Picture(title, fit, drawn, figure, _measures(fit, points, looks.chained)))
    return pictures


def _measures(fit: Projection, shown: pd.DataFrame, chained: bool) -> str:
    if fit.trustworthiness is None:
        return "Too few points to measure; this is their PCA."
    is_filtered = len(shown) < len(fit.points)
    count = f"{len(shown):,} of {len(fit.points):,} points" if is_filtered else f"{len(shown):,} points"
    clustering = ""
    if "agreement" in shown and shown["agreement"].notna().any():
        share = f"**{shown['agreement'].mean():.0f}%**"
        clustering = f", with {share} nearest to their own chain" if chained else f", with clustering {share}"
    return f"{count}{clustering}. Trustworthiness **{fit.trustworthiness:.2f}**{' over them all' * is_filtered}."


def layers_of(name: str, scenes: Sequence[Scene] | None = None) -> set[str]:
    """A model with no standard pictures has to be run before anyone can tell."""
    model = library.model(name)
    if scenes is None and projector.standard(name):
        return {layer for layer, _ in projector.standard(name)}
    tried = scenes or library.corpus().items["ours"]
    if not all(map(model.accepts, tried)):
        return set()
    found = projector.model_spaces(name, [min(tried, key=lambda scene: len(scene.tokens))])
    people = {person for scene in tried for person in scene.people}
    knows_nobody = "entities" in found and people.isdisjoint(found["entities"].points["id"])
    return set(found) - {"entities"} if knows_nobody else set(found)


def _select(ids: set[str]) -> None:
    """One point goes in the address. A lasso holds too many, and stays in the session."""
    st.session_state["lassoed"] = ids if len(ids) > 1 else set()
    address.update(point=min(ids) if len(ids) == 1 else None)


def _tell_of_lost_points(panels: Sequence[tuple[str, str]], fits: Sequence[Projection], looks: Looks) -> None:
    """A shipped picture has the test set's mentions, whose vectors cannot be had again without the corpus."""
    _, layer = panels[0]
    is_refitted = looks.fit_only_those or looks.settings != FitSettings(looks.settings.method)
    if is_refitted and not looks.scenes and layer != "entities" and "test" not in library.corpus().items:
        st.info(
            f"This new fit has only {len(fits[0].points):,} mentions, all from our own scenes. The standard pictures "
            "also have the test set's, and fitting those again needs the corpus."
        )


def _show_picture(picture: Picture) -> None:
    if picture.figure is None:
        st.info(f"{plain(picture.title)}: no point passes the filters.")
        return
    key = f"panel {picture.title}"

    def lassoed() -> None:
        _select({point["customdata"] for point in st.session_state[key].selection.points})

    with st.container(height=HEIGHT, border=False, key=f"plot-{picture.title}"):
        st.plotly_chart(picture.figure, key=key, on_select=lassoed, config={"displaylogo": False}, height="stretch")
    st.caption(picture.caption)


def show_projections(panels: Sequence[tuple[str, str]], looks: Looks, brief: bool = False) -> None:
    """A panel is a model's name and a layer. `brief` leaves out the long guide."""
    if clicked := mount("mountClicks", {"selector": ".st-key-chart-projections .js-plotly-plot"}, None, "clicks"):
        _select({str(clicked[1])})
    selected = {address.get("point")} if address.get("point") else st.session_state.get("lassoed", set())
    fits = [_projection(name, layer, looks) for name, layer in panels]
    _tell_of_lost_points(panels, fits, looks)
    # Fits are cached too, and the pictures keep them alive, so their ids cannot be taken by others.
    key = ("pictures", *panels, *map(id, fits), repr(replace(looks, own=None)), looks.own and looks.own.key)
    if looks.own:  # Placing it runs the models, and no job may be asked for while a shared result is computed.
        for (name, layer), fit in zip(panels, fits, strict=True):
            _placed(name, layer, fit, looks)
    pictures = shared(
        (*key, ink(), frozenset(selected)), 700_000 * len(panels), lambda: draw_pictures(panels, fits, looks, selected)
    )
    across = 2 if len(panels) == 4 else min(len(panels), 3)
    with st.container(key="chart-projections", gap=None):
        columns = [column for _ in range(0, len(panels), across) for column in st.columns(across, gap="xsmall")]
        for column, picture in zip(columns, pictures, strict=False):
            with column:
                _show_picture(picture)
        offer_saving("projections", "", KEY)

    points = pd.concat([picture.points for picture in pictures]).drop_duplicates("id")
    chosen = points[points["id"].isin(selected)]
    if len(chosen):
        st.button("Clear the selection", on_click=_select, args=(set(),))
        if (chosen["type"] == "character").all():
            show_characters(sorted(chosen["id"]), [name for name, _ in panels])
        else:
            show_mentions(sorted(chosen["id"]), chosen)
    if not brief:
        st.caption(GUIDE.format(measure=NEAREST_IN_CHAIN if looks.chained else CLUSTERING))
