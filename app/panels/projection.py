"""Projections side by side, with one selection across them all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import pandas as pd
import streamlit as st

from entityscope.app.charts.scatter import Scatter, scatter_figure
from entityscope.app.charts.show import ink, offer_saving
from entityscope.app.components.mount import mount
from entityscope.app.controls import open_mention
from entityscope.app.look import plain
from entityscope.app.payloads.script import script_data
from entityscope.app.state import library, projector, workbench
from entityscope.app.state.cache import shared
from entityscope.engine.analysis.geometry import NEIGHBOURS, nearest
from entityscope.engine.analysis.projections import (
    LAYERS,
    METHODS,
    FitSettings,
    Projection,
    place,
    spaces,
    superimpose,
)
from entityscope.engine.dialogue.scene import Mention, Scene

GUIDE = (
    "Near points are alike to the model; the axes mean nothing, and panels are turned to match the first. "
    "Click a point, or draw a lasso, to find the same points in every panel. Trustworthiness, up to 1, is how far "
    f"neighbours in the picture are real ones. Clustering is the share of a mention's {NEIGHBOURS} real neighbours, "
    "in other scenes, that mean the same character."
)
CONTEXT = 45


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


def _kept(points: pd.DataFrame, looks: Looks) -> pd.DataFrame:
    for column, values in looks.only.items():
        points = points[points[column].isin(values)] if values else points
    return points[points["id"].str.startswith("ours-")] if looks.only_ours else points


def _projection(name: str, layer: str, looks: Looks) -> Projection:
    shipped = projector.standard(name).get((layer, looks.settings.method))
    if shipped and looks.settings == FitSettings(looks.settings.method) and not looks.fit_only_those:
        return shipped
    points = projector.model_spaces(name)[layer].points
    return projector.refit(
        name, layer, looks.settings, list((_kept(points, looks) if looks.fit_only_those else points)["id"])
    )


def _placed(name: str, layer: str, projection: Projection, scene: Scene | None) -> pd.DataFrame | None:
    model = library.models().items[name]
    if scene is None or layer == "entities" or not scene.mentions or not (scene.cast.names or model.open_cast):
        return None
    trace = library.trace(name, scene)
    placed = place(spaces(model, [trace])[layer], projector.model_spaces(name)[layer], projection)
    return placed.assign(
        character=[f"“{scene.text(m)}”: {said}" for m, said in zip(scene.mentions, trace.predictions, strict=True)]
    )


@dataclass(frozen=True)
class _Picture:
    title: str
    fit: Projection
    figure: Scatter | None


def _draw(
    panels: Sequence[tuple[str, str]], fits: Sequence[Projection], looks: Looks, selected: set[str]
) -> tuple[list[_Picture], set[str]]:
    """Also returns those of the selected points that these panels have."""
    ids = {each for fit in fits for each in fit.points["id"].tolist()}
    selected, pictures = {each for each in selected if each in ids or each.startswith("file-")}, []
    for (name, layer), fit, aligned in zip(panels, fits, superimpose(fits), strict=True):
        title = f"{library.models().items[name].label}, {LAYERS[layer].lower()}"
        points, placed = _kept(aligned.points, looks), _placed(name, layer, aligned, looks.own)
        method = METHODS[looks.settings.method]
        figure = (
            scatter_figure(points, title, method, looks.by, looks.highlighted, selected, placed)
            if len(points)
            else None
        )
        pictures.append(_Picture(title, fit, figure))
    return pictures, selected


def layers_of(name: str) -> set[str]:
    return {layer for layer, _ in projector.standard(name)} or set(projector.model_spaces(name))


def show_projections(panels: Sequence[tuple[str, str]], looks: Looks) -> None:
    """A panel is a model's name and a layer."""
    if clicked := mount("mountClicks", {"selector": ".st-key-chart-projections .js-plotly-plot"}, None, "clicks"):
        st.session_state["lassoed"] = {str(clicked[1])}
    selected: set[str] = st.session_state.setdefault("lassoed", set())
    fits = [_projection(name, layer, looks) for name, layer in panels]
    # Fits are cached too, and the pictures keep them alive, so their ids cannot be taken by others.
    key = ("pictures", *panels, *map(id, fits), repr(replace(looks, own=None)), looks.own and looks.own.key)
    pictures, known = shared(
        (*key, ink(), frozenset(selected)), 700_000 * len(panels), lambda: _draw(panels, fits, looks, set(selected))
    )
    selected &= known
    across = 2 if len(panels) == 4 else min(len(panels), 3)
    with st.container(key="chart-projections", gap=None):
        columns = [column for _ in range(0, len(panels), across) for column in st.columns(across, gap="xsmall")]
        for column, picture in zip(columns, pictures, strict=False):
            if picture.figure is None:
                column.info(f"{plain(picture.title)}: no point passes the filters.")
                continue

            def remember(key: str = f"panel {picture.title}") -> None:
                st.session_state["lassoed"] = {point["customdata"] for point in st.session_state[key].selection.points}

            column.plotly_chart(
                picture.figure, key=f"panel {picture.title}", on_select=remember, config={"displaylogo": False}
            )
            column.caption(_measures(picture.fit))
        offer_saving("projections")
    if selected:
        st.button("Clear the selection", on_click=selected.clear)
        if panels[0][1] == "entities":
            _show_characters(sorted(selected), [name for name, _ in panels])
        else:
            _show_mentions(sorted(selected), fits[0].points)
    st.caption(GUIDE)


def _measures(projection: Projection) -> str:
    if projection.trustworthiness is None:
        return "Too few points to measure; this is their PCA."
    clustering = "" if projection.agreement is None else f"; clustering **{projection.agreement:.0f}%**"
    return f"Trustworthiness **{projection.trustworthiness:.2f}**{clustering}; {len(projection.points):,} points"


def neighbours_table(character: str, names: Sequence[str]) -> pd.DataFrame:
    spaces = {library.models().items[name].label: library.models().items[name].entity_vectors() for name in names}
    return pd.DataFrame(
        {
            label: [f"{other} ({cosine:.2f})" for other, cosine in nearest(vectors, character)]
            for label, vectors in spaces.items()
            if character in vectors
        }
    )


def _show_characters(characters: Sequence[str], names: Sequence[str]) -> None:
    character = characters[0] if len(characters) == 1 else st.selectbox(f"{len(characters)} selected", characters)
    st.markdown(f"Nearest to **{plain(character)}** in each model's own space, by cosine:")
    st.dataframe(neighbours_table(character, names), hide_index=True)


def _find(mention_id: str) -> tuple[Scene, Mention] | None:
    scene_id, own = mention_id.rpartition("-")[0], workbench.own_scene()
    scene = own if own and own.id == scene_id else library.corpus().scenes.get(scene_id)
    return next(((scene, m) for m in scene.mentions if scene.mention_id(m) == mention_id), None) if scene else None


def _show_mentions(ids: Sequence[str], points: pd.DataFrame) -> None:
    found, chosen = {id: _find(id) for id in ids}, ids[0]
    if len(ids) > 1:
        st.markdown(f"**{len(ids):,} mentions selected.** Pick a row to read it in context.")
        table = points.set_index("id").reindex(list(ids))[["character", "type"]].reset_index()
        table.insert(0, "mention", [pair[0].text(pair[1]) if pair else "" for pair in found.values()])
        rows = st.dataframe(
            table.rename(columns=str.capitalize),
            hide_index=True,
            height=220,
            on_select="rerun",
            selection_mode="single-row",
        )
        chosen = next((ids[row] for row in rows["selection"]["rows"]), next(filter(found.get, ids), chosen))
    if (pair := found[chosen]) is None:
        st.info("This mention is from the show. Run `entityscope fetch` to read it, or tick “Only our own scenes”.")
        return
    scene, mention = pair
    excerpt = replace(scene, mentions=(mention,)).excerpt(max(mention.start - CONTEXT, 0), mention.end + CONTEXT // 3)
    if mount("mountExcerpt", {"script": script_data(excerpt, ())}, None, "excerpt") or st.button("Open its scene"):
        open_mention(chosen)
