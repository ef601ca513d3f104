"""The projections that ship beside a model's weights, so that the page opens with no fit."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd
import torch

from entityscope.engine.analysis.geometry.projections import METHODS, FitSettings, Projection, project, spaces
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model
from entityscope.engine.models.storage.tensor_file import read_tensors, tensor_bytes

FILE = "projections.safetensors"
_NUMBERS = ("x", "y", "agreement")
"""The columns of a stored tensor. Entities have no agreement."""


def standard_bytes(model: Model, scenes: Sequence[Scene]) -> bytes | None:
    """Every layer by every method, for shipping beside the weights."""
    layers = spaces(model, list(model.run_all(scenes)))
    fits = {(layer, method): project(layers[layer], FitSettings(method)) for layer in layers for method in METHODS}
    return _stored_bytes(fits, model, scenes) if fits else None


def _stored_bytes(fits: dict[tuple[str, str], Projection], model: Model, scenes: Sequence[Scene]) -> bytes:
    tensors, points, trustworthiness = {}, {}, {}
    for (layer, method), fit in fits.items():
        numbers = fit.points.reindex(columns=_NUMBERS).dropna(axis="columns")
        tensors[f"{layer}/{method}"] = torch.tensor(numbers.to_numpy()).half()
        trustworthiness[f"{layer}/{method}"] = fit.trustworthiness
        points[_kind(layer)] = fit.points[["id", "character", "type"]].to_dict("list")
    key = {"weights": model.card["weights_sha256"], "data": fingerprint(scenes)}
    return tensor_bytes(tensors, {"key": key, "points": points, "trustworthiness": trustworthiness})


def load_standard(folder: Path, model: Model) -> dict[tuple[str, str], Projection]:
    """By layer and method. A model with no vectors has no file."""
    if not (folder / FILE).exists():
        return {}
    tensors, tables = read_tensors(folder / FILE)
    try:
        if tables["key"]["weights"] != model.card["weights_sha256"]:
            raise InputError(f"{folder / FILE}: these projections are of other weights")
        points, found = {kind: pd.DataFrame(table) for kind, table in tables["points"].items()}, {}
        for name, tensor in tensors.items():
            layer, method = name.split("/")
            numbers = dict(zip(_NUMBERS, tensor.float().numpy().T, strict=False))
            found[layer, method] = Projection(points[_kind(layer)].assign(**numbers), tables["trustworthiness"][name])
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"{folder / FILE}: the file is damaged ({error})") from error
    return found


def _kind(layer: str) -> str:
    return "entities" if layer == "entities" else "mentions"
