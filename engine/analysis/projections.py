"""How does a model arrange mentions and characters? Its vectors in two dimensions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import torch

from entityscope.engine.analysis.geometry import NEIGHBOURS, neighbour_agreement, unit
from entityscope.engine.analysis.mentions import describe_mentions
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model
from entityscope.engine.models.storage.tensor_file import read_tensors, tensor_bytes
from entityscope.engine.models.trace import Floats, Trace

METHODS = {"umap": "UMAP", "tsne": "t-SNE", "pca": "PCA"}
LAYERS = {"query": "Query layer", "hidden": "Hidden layer", "entities": "Entity embeddings"}
FILE = "projections.safetensors"
FEWEST_POINTS = 8
"""With fewer, UMAP and t-SNE have no neighbourhoods to keep, and PCA stands in."""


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

    def only(self, ids: Iterable[str]) -> "Space":
        keep = self.points["id"].isin(list(ids)).to_numpy()
        return Space(self.points[keep].reset_index(drop=True), self.vectors[keep])


@dataclass(frozen=True, eq=False)
class Projection:
    points: pd.DataFrame
    """A space's points, with `x` and `y`."""
    trustworthiness: float | None
    """From 0 to 1: how far neighbours in the picture are neighbours in the space."""
    agreement: float | None
    """In the space itself: `neighbour_agreement`, for mentions."""


def spaces(model: Model, traces: Sequence[Trace]) -> dict[str, Space]:
    """The layers that this model has."""
    rows = [row for trace in traces for row in describe_mentions(trace.scene)]
    points = pd.DataFrame(
        [(row["id"], " + ".join(row["gold"] or ()), row["type"]) for row in rows],
        columns=["id", "character", "type"],
    )
    layers = {"query": [trace.queries for trace in traces], "hidden": [trace.hidden for trace in traces]}
    found = {
        layer: Space(points, np.concatenate(kept))
        for layer, parts in layers.items()
        if (kept := [part for part in parts if part is not None])
    }
    if entities := model.entity_vectors():
        names = pd.DataFrame({"id": list(entities), "character": list(entities), "type": "character"})
        found["entities"] = Space(names, np.stack(list(entities.values())))
    return found


def project(space: Space, settings: FitSettings) -> Projection:
    """Slow, and two at once can kill a process: the app calls it in a worker."""
    from sklearn.manifold import trustworthiness

    vectors, count = unit(space.vectors), len(space.points)
    x, y = _fit(vectors, settings if count >= FEWEST_POINTS else FitSettings("pca")).T
    faithful = agreement = None
    if count >= FEWEST_POINTS:
        faithful = float(trustworthiness(vectors, np.c_[x, y], n_neighbors=min(NEIGHBOURS, (count - 1) // 2)))
        scenes = scene_of(space.points["id"])
        if (space.points["type"] != "character").all() and scenes.nunique() > 1:
            agreement = float(neighbour_agreement(vectors, space.points["character"], scenes).mean())
    return Projection(space.points.assign(x=x, y=y), faithful, agreement)


def scene_of(ids: "pd.Series[str]") -> "pd.Series[str]":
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
    elif len(vectors):
        centred = vectors - vectors.mean(axis=0)
        return np.asarray(centred @ np.linalg.eigh(centred.T @ centred)[1][:, :-3:-1], dtype=np.float32)
    else:
        return np.zeros((0, 2), dtype=np.float32)
    return np.asarray(fitted.fit_transform(vectors), dtype=np.float32)


def superimpose(projections: Sequence[Projection]) -> list[Projection]:
    """Each is centred and scaled, then turned or mirrored to lie as close to the first as it can (Procrustes)."""
    aligned: list[Projection] = []
    for projection in projections:
        places = projection.points.set_index("id")[["x", "y"]].astype(float)
        places -= places.mean()
        places /= max(float(np.sqrt(np.square(places.to_numpy()).sum() / max(len(places), 1))), 1e-9)
        turn = np.eye(2)
        if aligned:
            own, first = places.align(aligned[0].points.set_index("id")[["x", "y"]], join="inner")
            left, _, right = np.linalg.svd(own.to_numpy().T @ first.to_numpy())
            turn = left @ right
        x, y = (places.to_numpy() @ turn).T
        aligned.append(replace(projection, points=projection.points.assign(x=x, y=y)))
    return aligned


def place(new: Space, known: Space, projection: Projection) -> pd.DataFrame:
    """New mentions, each at the median of its five nearest mentions in the picture."""
    known = known.only(projection.points["id"])
    places = projection.points.set_index("id").loc[known.points["id"], ["x", "y"]].to_numpy()
    if not len(places):
        return new.points.assign(x=0.0, y=0.0)
    x, y = np.median(places[np.argsort(-unit(new.vectors) @ unit(known.vectors).T, axis=1)[:, :5]], axis=1).T
    return new.points.assign(x=x, y=y)


def standard_bytes(model: Model, scenes: Sequence[Scene]) -> bytes | None:
    """Every layer by every method, for shipping beside the weights."""
    layers = spaces(model, list(model.run_all(scenes)))
    done = {
        f"{layer}/{method}": project(space, FitSettings(method))
        for layer, space in layers.items()
        for method in METHODS
    }
    tables = {
        "key": {"weights": model.card["weights_sha256"], "data": fingerprint(scenes)},
        "points": {_kind(layer): space.points.to_dict("list") for layer, space in layers.items()},
        "measures": {name: [each.trustworthiness, each.agreement] for name, each in done.items()},
    }
    places = {name: torch.tensor(each.points[["x", "y"]].to_numpy()).half() for name, each in done.items()}
    return tensor_bytes(places, tables) if done else None


def load_standard(folder: Path, model: Model) -> dict[tuple[str, str], Projection]:
    """By layer and method. A model with no vectors has no file."""
    if not model.entity_vectors():
        return {}
    places, tables = read_tensors(folder / FILE)
    try:
        if tables["key"]["weights"] != model.card["weights_sha256"]:
            raise InputError(f"{folder / FILE}: these projections are of other weights")
        points, found = {kind: pd.DataFrame(table) for kind, table in tables["points"].items()}, {}
        for name, tensor in places.items():
            (layer, method), (x, y) = name.split("/"), tensor.float().numpy().T
            found[layer, method] = Projection(points[_kind(layer)].assign(x=x, y=y), *tables["measures"][name])
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"{folder / FILE}: the file is damaged ({error})") from error
    return found


def _kind(layer: str) -> str:
    return "entities" if layer == "entities" else "mentions"
