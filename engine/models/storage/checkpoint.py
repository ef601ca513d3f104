"""A checkpoint is a folder: `card.json`, and `weights.safetensors` or the folders of an ensemble's members."""

import hashlib
from collections.abc import Collection
from os import PathLike
from pathlib import Path
from typing import TypeVar

from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS, read_bytes, read_json, write_atomically, write_json
from entityscope.engine.models.devices import enough_memory, pick_device
from entityscope.engine.models.ensemble import Ensemble
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json, Network, Storable
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.tensor_file import read_tensors, tensor_bytes

FORMAT = 1
CARD, WEIGHTS = "card.json", "weights.safetensors"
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


def read_card(folder: Path, architectures: Collection[str] = ARCHITECTURES) -> Json:
    path = folder / CARD
    try:
        card = read_json(path)
        if card["format"] > FORMAT:
            raise InputError(f"{path}: format {card['format']} is newer than {FORMAT}; upgrade Entityscope")
        if card["architecture"] not in architectures:
            raise InputError(f"{path}: its architecture is {card['architecture']!r}, not {' or '.join(architectures)}")
    except (ValueError, KeyError, TypeError) as error:
        raise _damaged(path, error) from error
    return card


def load_model(name: str | PathLike[str], *, device: str = "auto") -> Model:
    """A shipped model by its name, or a checkpoint by its folder."""
    shipped = isinstance(name, str) and name.lower() in ARCHITECTURES
    folder = CHECKPOINTS / str(name).lower() if shipped else Path(name)
    if not shipped and not folder.is_dir():
        raise InputError(f"{name}: this is neither a checkpoint folder nor one of {', '.join(ARCHITECTURES)}")
    place, card = pick_device(device), read_card(folder)
    with enough_memory():
        network = _load_network(folder, card).to(place).eval().requires_grad_(False)
    return Model(folder.resolve().name, network, card, place)


def _load_network(folder: Path, card: Json) -> Network:
    try:
        if "members" in card:
            folders = [folder / f"fold-{number + 1}" for number in range(max(card["members"], 1))]
            return Ensemble([_load_network(member, read_card(member)) for member in folders])
        if tuple(card["cast"]) != friends().names:
            raise InputError(f"{folder / CARD}: its cast is not the 401 characters of SemEval 2018 Task 4")
    except (KeyError, TypeError) as error:
        raise _damaged(folder / CARD, error) from error
    return load_weights(folder, card, ARCHITECTURES[card["architecture"]])


def load_weights(folder: Path, card: Json, architecture: type[Stored]) -> Stored:
    try:
        if hashlib.sha256(read_bytes(folder / WEIGHTS)).hexdigest() != card["weights_sha256"]:
            raise InputError(f"{folder / WEIGHTS}: the file is damaged (it does not match the hash on its card)")
        tensors, tables = read_tensors(folder / WEIGHTS)
        network = architecture.restore(card["config"], tables, tensors)
        network.load_state_dict(tensors)
    except (ValueError, KeyError, TypeError, RuntimeError) as error:
        raise _damaged(folder / CARD, error) from error
    return network


def _damaged(path: Path, error: Exception) -> InputError:
    cause = f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())[:200]
    return InputError(f"{path}: the file is damaged ({cause})")
