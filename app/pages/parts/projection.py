"""Projections side by side, with one selection across them all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import pandas as pd

from entityscope.app.charts.scatter import scatter_figure
from entityscope.app.pages.blocks import Blocks, Scatter, Scatters, Words, caption
from entityscope.app.pages.parts.selection import about_points, select, selected_in
from entityscope.app.pages.visit import Visit
from entityscope.app.state.shared import library, projector
from entityscope.app.state.shared.cache import shared
from entityscope.engine.analysis.geometry.nearness import NEIGHBOURS
from entityscope.engine.analysis.geometry.projections import (
    LAYERS,
    METHODS,
    FitSettings,
    Projection,
    place,
    scene_of,
    spaces,
    superimpose,
)
from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.scene import Scene

Panel = tuple[str, str]
"""A model's name and a layer."""
KEY = "Near points are alike to the model, and the axes mean nothing. A label is what most of a cluster have in common."
GUIDE = (
    "Click a point, or draw a lasso, to find the same points in every panel; panels are turned to match each other. "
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
    shipped = None if looks.scenes else projector.standard_projections(name).get((layer, looks.settings.method))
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
    scatter: Scatter
    points: pd.DataFrame
    """Those that are drawn, the visitor's own too."""
    fits: tuple[Projection, Projection]
    """Held, since their identities are in this picture's key."""


def _picture(visit: Visit, panel: Panel, reference: Projection, looks: Looks, selected: frozenset[str]) -> Picture:
    """Turned to match the reference."""
    name, layer = panel
    fit = _projection(name, layer, looks)
    withheld = visit.publication.withheld if visit.publication else frozenset()
    _placed(name, layer, fit, looks)  # It runs the model, and no job may be asked for inside a shared result.

    def make() -> Picture:
        title = f"{library.model(name).label}, {LAYERS[layer].lower()}"
        _, aligned = superimpose([reference, fit])
        points, placed = _kept(aligned.points, looks), _placed(name, layer, aligned, looks)
        points = points[~scene_of(points["id"]).isin(withheld)] if withheld else points
        drawn = pd.concat([points, placed])
        figure, lit, method = None, selected & set(drawn["id"]), METHODS[looks.settings.method]
        if len(points):
            figure = scatter_figure(points, looks.cast, title, method, looks.by, looks.highlighted, lit, placed)
        return Picture(Scatter(title, figure, _measures(fit, points, looks.chained)), drawn, (reference, fit))

    own = looks.own and looks.own.key
    key = ("picture", panel, id(reference), id(fit), repr(replace(looks, own=None)), own, selected, withheld)
    return shared(key, 700_000, make)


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
    if scenes is None and projector.standard_projections(name):
        return {layer for layer, _ in projector.standard_projections(name)}
    tried = scenes or library.corpus().items["ours"]
    if not all(map(model.accepts, tried)):
        return set()
    found = projector.model_spaces(name, [min(tried, key=lambda scene: len(scene.tokens))])
    people = {person for scene in tried for person in scene.people}
    knows_nobody = "entities" in found and people.isdisjoint(found["entities"].points["id"])
    return set(found) - {"entities"} if knows_nobody else set(found)


def _reference(panel: Panel, looks: Looks) -> Projection:
    """The standard pictures all match one of their kind, so that each looks the same beside any other."""
    name, layer = panel
    fit = _projection(name, layer, looks)
    if looks.scenes or fit is not projector.standard_projections(name).get((layer, looks.settings.method)):
        return fit
    has_entlib = "entlib" in library.models().items
    standard = projector.standard_projections("entlib") if has_entlib else {}
    return standard.get(("entities" if layer == "entities" else "query", looks.settings.method), fit)


def _about_lost_points(panel: Panel, fit: Projection, looks: Looks) -> Words | None:
    """A shipped picture has the test set's mentions, whose vectors cannot be had again without the corpus."""
    _, layer = panel
    is_refitted = looks.fit_only_those or looks.settings != FitSettings(looks.settings.method)
    if not is_refitted or looks.scenes or layer == "entities" or "test" in library.corpus().items:
        return None
    return Words(
        f"This new fit has only {len(fit.points):,} mentions, all from our own scenes. The standard pictures "
        "also have the test set's, and fitting those again needs the corpus.",
        "info",
    )


def projections(visit: Visit, panels: Sequence[Panel], looks: Looks) -> Blocks:
    reference = _reference(panels[0], looks)
    yield _about_lost_points(panels[0], reference, looks)
    pictures = [_picture(visit, panel, reference, looks, frozenset()) for panel in panels]
    drawn = [picture.points for picture in pictures]
    ids = shared(("drawn ids", *map(id, drawn)), 300_000, lambda: (sorted(set(pd.concat(drawn)["id"])), drawn))[0]
    if selected := selected_in(visit, ids):
        pictures = [_picture(visit, panel, reference, looks, selected) for panel in panels]
    names, of_entities = [name for name, _ in panels], panels[0][1] == "entities"
    about = about_points(visit, sorted(selected) if visit.is_live else ids, names if of_entities else [])
    yield Scatters([picture.scatter for picture in pictures], KEY, about, partial(select, ids))
    if visit.height is None:
        yield caption(GUIDE.format(measure=NEAREST_IN_CHAIN if looks.chained else CLUSTERING))
