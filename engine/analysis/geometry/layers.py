"""Do mentions group by their word, or by the person they mean? An encoder's layers, before and after fine-tuning."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from entityscope.engine.analysis.geometry.nearness import NEIGHBOURS
from entityscope.engine.analysis.geometry.projections import named_clusters, standardised
from entityscope.engine.analysis.geometry.vectors import unit
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_json
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Floats

LAYERS_FILE = ASSETS / "layers.json"
COMMAND = "python -m entityscope.engine.rebuild layers"
PERPLEXITY = 20


@cache
def stored_layers() -> dict[str, Any]:
    return read_json(LAYERS_FILE)


def compute_layers(before: Model, after: Model, scenes: Sequence[Scene]) -> dict[str, Any]:
    """Pictures of the mentions that have one right answer, in scenes whose people are the same from one to the next."""
    return {"command": COMMAND} | pictures_by_layer({"before": before, "after": after}, scenes)


def pictures_by_layer(models: Mapping[str, Model], scenes: Sequence[Scene]) -> dict[str, Any]:
    """A stage for each model. Each begins from the first one's first picture, and the key is the last one's."""
    scenes = [scene for scene in scenes if scene.cast.names]
    points = pd.DataFrame([_point(scene, mention) for scene in scenes for mention in scene.mentions])
    single = points["person"].notna().to_numpy()
    points = points[single].reset_index(drop=True)
    start: Floats | None = None
    stages: dict[str, list[dict[str, Any]]] = {}
    for stage, model in models.items():
        states = _states(model, scenes)[single]
        places, stages[stage] = start, []
        for layer in range(states.shape[1]):
            places = _fit(states[:, layer], places)
            start = places if start is None else start
            stages[stage].append(_step(points, states[:, layer], places))
    key = {"weights": model.card["weights_sha256"], "data": fingerprint(scenes)}
    return {"key": key, "points": points.to_dict("list"), "stages": stages}


def neighbour_shares(vectors: Floats, labels: Mapping[str, Sequence[str]]) -> dict[str, float]:
    """For each kind of label, the percentage of mentions' nearest neighbours, by cosine, that have the same one."""
    cosines = unit(vectors) @ unit(vectors).T
    np.fill_diagonal(cosines, -np.inf)
    nearest = np.argsort(-cosines, axis=1, kind="stable")[:, : min(NEIGHBOURS, len(vectors) - 1)]
    columns = {kind: np.array(values) for kind, values in labels.items()}
    return {kind: round(100 * float((own[nearest] == own[:, None]).mean()), 1) for kind, own in columns.items()}


def _point(scene: Scene, mention: Mention) -> dict[str, str | None]:
    word, turn = scene.text(mention).lower(), scene.turns[scene.turn_of[mention.head]]
    return {
        "id": scene.mention_id(mention),
        "word": "I" if word == "i" else word,
        "person": mention.answer,
        "line": f"{turn.shown_label}: {''.join(turn.shown)}",
    }


def _states(model: Model, scenes: Sequence[Scene]) -> Floats:
    """(mention, layer, dim)"""
    parts = [trace.layers for trace in model.run_all(scenes) if trace.layers is not None]
    if not parts:
        raise InputError(f"{model.label} has no encoder with layers")
    return np.concatenate(parts)


def _fit(vectors: Floats, previous: Floats | None) -> Floats:
    """t-SNE, begun from the last picture and then turned to match it, so that points move only as far as they must."""
    from scipy.linalg import orthogonal_procrustes
    from sklearn.manifold import TSNE

    init = "pca" if previous is None else 1e-4 * previous  # At the scale of scikit-learn's own starts.
    fitted = TSNE(perplexity=min(PERPLEXITY, len(vectors) // 3), init=init, random_state=0)
    places = standardised(fitted.fit_transform(unit(vectors)))
    if previous is None:
        return places
    turn, _ = orthogonal_procrustes(places, previous)
    return np.asarray(places @ turn, dtype=np.float32)


def _step(points: pd.DataFrame, vectors: Floats, places: Floats) -> dict[str, Any]:
    x, y = places.astype(float).round(2).T
    named = points.assign(x=x, y=y, word="“" + points["word"] + "”")
    return {
        "x": x.tolist(),
        "y": y.tolist(),
        "clusters": [asdict(cluster) for cluster in named_clusters(named, ("word", "person"))],
        "shares": neighbour_shares(vectors, {kind: points[kind].tolist() for kind in ("word", "person")}),
    }
