"""How does a model arrange mentions and characters? Its vectors in two dimensions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from entityscope.engine.analysis.geometry.nearness import NEIGHBOURS, nearest_in_chain, neighbour_agreement
from entityscope.engine.analysis.geometry.vectors import unit
from entityscope.engine.analysis.mentions import describe_mentions
from entityscope.engine.models.trace import Floats, Trace

if TYPE_CHECKING:  # The process that fits is far smaller without torch.
    from entityscope.engine.models.model import Model

METHODS = {"umap": "UMAP", "tsne": "t-SNE", "pca": "PCA"}
LAYERS = {"query": "Query layer", "hidden": "Hidden layer", "entities": "Entity embeddings"}
FEWEST_POINTS = 8
"""With fewer, UMAP and t-SNE have no neighbourhoods to keep, and PCA stands in."""
PURITY = 0.6
"""The share of a cluster that must have a thing in common for the cluster to be named after it."""


@dataclass(frozen=True)
class FitSettings:
    method: str = "umap"
    neighbours: int = 30
    """UMAP's `n_neighbors`, and t-SNE's perplexity."""
    seed: int = 0


@dataclass(frozen=True, eq=False)
class Space:
    points: pd.DataFrame
    """`id`, `character` and `type`, and no text"""
    vectors: Floats
    chained: bool = False
    """Whether `character` only labels chains, and so means nothing outside a scene."""

    def only(self, ids: Iterable[str]) -> Space:
        keep = self.points["id"].isin(list(ids)).to_numpy()
        return replace(self, points=self.points[keep].reset_index(drop=True), vectors=self.vectors[keep])


@dataclass(frozen=True, eq=False)
class Projection:
    points: pd.DataFrame
    """A space's points, with `x` and `y`. Mentions also have `agreement`, as `with_agreement` measures it."""
    trustworthiness: float | None
    """From 0 to 1: how far neighbours in the picture are neighbours in the space."""


@dataclass(frozen=True)
class Cluster:
    names: tuple[str, ...]
    """What most of its points have in common."""
    x: float
    y: float


def spaces(model: Model, traces: Sequence[Trace]) -> dict[str, Space]:
    """The layers that this model has."""
    found = mention_spaces(traces)
    if entities := model.entity_vectors():
        names = pd.DataFrame({"id": list(entities), "character": list(entities), "type": "character"})
        found["entities"] = Space(names, np.stack(list(entities.values())))
    return found


def mention_spaces(traces: Sequence[Trace]) -> dict[str, Space]:
    """The layers that every trace has."""
    rows = [row for trace in traces for row in describe_mentions(trace.scene)]
    points = pd.DataFrame(
        [(row["id"], " + ".join(row["gold"] or ()), row["type"]) for row in rows],
        columns=["id", "character", "type"],
    )
    layers = {"query": [trace.queries for trace in traces], "hidden": [trace.hidden for trace in traces]}
    found = {}
    for layer, parts in layers.items():
        vectors = [part for part in parts if part is not None]
        if vectors and len(vectors) == len(traces):
            found[layer] = Space(points, np.concatenate(vectors), any(trace.scene.chained for trace in traces))
    return found


def project(space: Space, settings: FitSettings) -> Projection:
    """Slow, and two at once can kill a process: the app calls it in a worker."""
    from sklearn.manifold import trustworthiness

    places, count = coordinates(space, settings), len(space.points)
    if count < FEWEST_POINTS:
        return Projection(space.points.assign(x=places[:, 0], y=places[:, 1]), None)
    faithful = trustworthiness(unit(space.vectors), places, n_neighbors=min(NEIGHBOURS, (count - 1) // 2))
    return Projection(with_agreement(space).assign(x=places[:, 0], y=places[:, 1]), float(faithful))


def coordinates(space: Space, settings: FitSettings) -> Floats:
    """(point, 2)"""
    return _fit(unit(space.vectors), settings if len(space.points) >= FEWEST_POINTS else FitSettings("pca"))


def with_agreement(space: Space) -> pd.DataFrame:
    """A figure for each mention, so that a caption can be about just those that are shown."""
    points, scenes = space.points, scene_of(space.points["id"])
    answered = (points["character"] != "").to_numpy()
    if (points["type"] == "character").any() or scenes[answered].nunique() < (1 if space.chained else 2):
        return points
    measure = nearest_in_chain if space.chained else neighbour_agreement
    agreement = np.full(len(points), np.nan)
    agreement[answered] = measure(space.vectors[answered], points["character"][answered], scenes[answered])
    return points.assign(agreement=agreement)


def scene_of(ids: pd.Series[str]) -> pd.Series[str]:
    return ids.str.rpartition("-")[0]


def _fit(vectors: Floats, settings: FitSettings) -> Floats:
    neighbours = min(settings.neighbours, max(len(vectors) // 3, 2))
    if settings.method == "umap":
        from umap import UMAP

        fitted = UMAP(neighbours, min_dist=0.3, metric="cosine", init="pca", random_state=settings.seed, n_jobs=1)
        fitted.set_params(compatibility_layout=True)
    elif settings.method == "tsne":
        from sklearn.manifold import TSNE

        fitted = TSNE(perplexity=neighbours, init="random", random_state=settings.seed)
    elif min(vectors.shape) > 1:
        from sklearn.decomposition import PCA

        fitted = PCA(2, svd_solver="full")
    else:
        return np.zeros((len(vectors), 2), dtype=np.float32)
    return np.asarray(fitted.fit_transform(vectors), dtype=np.float32)


def standardised(places: ArrayLike) -> Floats:
    """Centred, with a root mean square distance of 1 from the centre."""
    points = np.asarray(places, dtype=np.float32)
    if not len(points):
        return points
    centred = points - points.mean(axis=0)
    radius = np.linalg.norm(centred) / np.sqrt(len(points))
    result: Floats = (centred / max(float(radius), 1e-9)).astype(np.float32)
    return result


def superimpose(projections: Sequence[Projection]) -> list[Projection]:
    """Each is centred and scaled, then turned or mirrored to lie as close to the first as it can (Procrustes)."""
    from scipy.linalg import orthogonal_procrustes

    aligned: list[Projection] = []
    for projection in projections:
        places = standardised(projection.points[["x", "y"]])
        if aligned:
            first = aligned[0].points
            rows = pd.Index(first["id"]).get_indexer(pd.Index(projection.points["id"]))
            in_both = rows >= 0
            turn, _ = orthogonal_procrustes(places[in_both], first[["x", "y"]].to_numpy()[rows[in_both]])
            places = places @ turn
        aligned.append(replace(projection, points=projection.points.assign(x=places[:, 0], y=places[:, 1])))
    return aligned


def place(new: Space, known: Space, projection: Projection) -> pd.DataFrame:
    """New mentions, each at the median of its five nearest mentions in the picture."""
    known = known.only(projection.points["id"])
    places = projection.points.set_index("id").loc[known.points["id"], ["x", "y"]].to_numpy()
    if not len(places):
        return new.points.assign(x=0.0, y=0.0)
    cosines = unit(new.vectors) @ unit(known.vectors).T
    nearest = np.argsort(-cosines, axis=1)[:, :5]
    x, y = np.median(places[nearest], axis=1).T
    return new.points.assign(x=x, y=y)


def named_clusters(points: pd.DataFrame, columns: Sequence[str]) -> list[Cluster]:
    """The picture's dense groups (HDBSCAN) whose points mostly share a value in one of the columns, largest first."""
    from sklearn.cluster import HDBSCAN

    smallest = max(len(points) // 60, 6)
    if len(points) < 2 * smallest:
        return []
    groups = HDBSCAN(min_cluster_size=smallest, min_samples=5, copy=True).fit_predict(points[["x", "y"]].to_numpy())
    clusters = []
    for group in pd.Series(groups[groups >= 0]).value_counts().index:
        members = points[groups == group]
        shares = [members[column].value_counts(normalize=True) for column in columns]
        names = tuple(str(share.index[0]) for share in shares if share.iloc[0] >= PURITY and share.index[0])
        if names:
            clusters.append(Cluster(names, float(members["x"].median()), float(members["y"].median())))
    return clusters
