"""A checkpoint is a folder: `card.json`, and `weights.safetensors` or the folders of an ensemble's members.

A language model's has no weights. Its card names the model and the chosen heads, beside those heads' mean outputs.
"""

import hashlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch

from entityscope.engine.dialogue.corpora.samples import sample_scenes
from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS, read_bytes, read_json, write_atomically, write_json
from entityscope.engine.models.aina.paper import PaperNetwork
from entityscope.engine.models.devices import CPU, on_device
from entityscope.engine.models.ensemble import Ensemble
from entityscope.engine.models.language import shipped as language
from entityscope.engine.models.language.probe import Probe
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json, Network, Storable
from entityscope.engine.models.plugin import Plugin, is_plugin
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.tensor_file import read_tensors, tensor_bytes

FORMAT = 1
CARD, WEIGHTS, MEANS = "card.json", "weights.safetensors", "means.safetensors"
Stored = TypeVar("Stored", bound=Storable)


def save_checkpoint(folder: Path, architecture: str, network: Storable, facts: Json) -> None:
    """The card goes last, so a folder that has one is whole."""
    config, tables = network.describe()
    state = network.state_dict() | network.frozen_tensors()
    weights = tensor_bytes({name: t.half() if t.is_floating_point() else t for name, t in state.items()}, tables)
    write_atomically(folder / WEIGHTS, weights)
    card = {
        "architecture": architecture,
        "config": config,
        "parameters": sum(parameter.numel() for parameter in network.parameters()),
        "weights_sha256": hashlib.sha256(weights).hexdigest(),
    }
    write_card(folder, card | facts)


def write_card(folder: Path, card: Json) -> None:
    write_json(folder / CARD, {"format": FORMAT, **card})


def read_card(folder: Path, architectures: Collection[str] = (*ARCHITECTURES, language.ARCHITECTURE)) -> Json:
    path = folder / CARD
    with _blaming(path):
        card = read_json(path)
        if card["format"] > FORMAT:
            raise InputError(f"{path}: format {card['format']} is newer than {FORMAT}; upgrade Entityscope")
        if card["architecture"] not in architectures:
            raise InputError(f"{path}: its architecture is {card['architecture']!r}, not {' or '.join(architectures)}")
    return card


def _is_shipped(name: str | PathLike[str]) -> bool:
    return isinstance(name, str) and (name.lower() in ARCHITECTURES or language.short_name(name) is not None)


def checkpoint_folder(name: str | PathLike[str]) -> Path:
    if not _is_shipped(name):
        return Path(name)
    return language.folder_of(str(name)) or CHECKPOINTS / str(name).lower()


def load_model(name: str | PathLike[str], *, device: str = "auto") -> Model:
    """A shipped model by its name, a checkpoint by its folder, or a user's function by its name as a string."""
    shipped, folder = _is_shipped(name), checkpoint_folder(name)
    if not shipped and not folder.is_dir():
        if isinstance(name, str) and is_plugin(name):
            return Model(name, Plugin(name), {}, CPU, title="/".join(Path(name).parts[-2:]))
        raise InputError(
            f"{name}: this is neither a checkpoint folder, a FILE.py:NAME, nor one of "
            f"{', '.join([*ARCHITECTURES, *language.HUB_NAMES])}; `entityscope heads` makes a folder for any other "
            "language model"
        )
    card = read_card(folder)

    def load(place: torch.device) -> Model:
        network = _load_network(folder, card).to(place).eval().requires_grad_(False)
        spare = cache(partial(load_model, name, device="cpu")) if device == "auto" and place.type != "cpu" else None
        title = f"{card.get('label')} (untrained probe)" if isinstance(network, Probe) else ""
        model = Model(folder.name if shipped else folder.resolve().name, network, card, place, title, spare)
        if not shipped:
            _try_out(model, folder)
        return model

    return on_device(device, load)


def _load_network(folder: Path, card: Json) -> Network:
    with _blaming(folder / CARD):
        if card["architecture"] == language.ARCHITECTURE:
            return Probe.restore(card, read_tensors(folder / MEANS)[0]["means"])
        if "members" in card:
            folders = (folder / f"fold-{number + 1}" for number in range(max(card["members"], 1)))
            return Ensemble([_load_network(member, read_card(member)) for member in folders])
        network = load_weights(folder, card, ARCHITECTURES[card["architecture"]])
        if isinstance(network, PaperNetwork) and tuple(card["cast"]) != network.cast.names:
            raise InputError(f"{folder / CARD}: its cast is not the one that its weights were trained on")
    return network


def _try_out(model: Model, folder: Path) -> None:
    """A card is text that people edit, and a wrong setting may show only when the model runs."""
    with _blaming(folder / CARD):
        scene = sample_scenes()[0].excerpt(0, 20)
        trace = model.run(replace(scene, cast=model.own_cast or scene.cast))
        if np.isnan(trace.scores).any() or (trace.probabilities is not None and np.isnan(trace.probabilities).any()):
            raise ValueError("with these settings the model's scores are not numbers")


def load_weights(folder: Path, card: Json, architecture: type[Stored]) -> Stored:
    with _blaming(folder / CARD):
        if hashlib.sha256(read_bytes(folder / WEIGHTS)).hexdigest() != card["weights_sha256"]:
            raise InputError(f"{folder / WEIGHTS}: the file is damaged (it does not match the hash on its card)")
        tensors, tables = read_tensors(folder / WEIGHTS)
        network = architecture.restore(card["config"], tables, tensors)
        network.load_state_dict(tensors)
    return network


@contextmanager
def _blaming(card: Path) -> Iterator[None]:
    """A card can hold any value anywhere, so there is no telling which error it will cause."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())[:200]
        raise InputError(f"{card}: the file is damaged ({cause})") from error
