"""How does a memory come to hold words? A training run's weights at some of its steps, from the first to the last."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS, write_atomically
from entityscope.engine.models.storage.tensor_file import read_tensors, tensor_bytes
from entityscope.engine.stories.batches import encode_stories
from entityscope.engine.stories.model import StoryModel
from entityscope.engine.stories.network import StoryNet
from entityscope.engine.stories.tasks import task
from entityscope.engine.stories.training import Material, copy_weights, fit, settings, start_run, validate

RECORDED_TASKS = (1, 2)
SNAPSHOTS = 16
COMMAND = "python -m entityscope.engine.rebuild learning"


@dataclass(frozen=True, eq=False)
class Snapshot:
    step: int
    """How many updates the weights have had."""
    error: float
    """On the validation questions, in percent."""
    model: StoryModel


def snapshots_file(number: int) -> Path:
    return CHECKPOINTS / "stories" / "learning" / f"task-{number:02d}.safetensors"


def record(number: int, data: Path, epochs: int | None = None) -> bytes:
    """One run by the task's own recipe, with seed 0. Snapshots are closer together early on, when most is learned."""
    chosen = task(number)
    config, recipe = settings(chosen, epochs=epochs)
    material = Material.of(chosen, data)
    network, chance = start_run(chosen, material, config, seed=0)
    history = [_halved(network)]
    fit(network, material, recipe, chance, f"task {number}", after_step=lambda: history.append(_halved(network)))

    spaced = np.linspace(0, 1, SNAPSHOTS) ** 2 * (len(history) - 1)
    steps = np.unique(spaced.round().astype(int)).tolist()
    validation, errors = encode_stories(network, material.validation), []
    for step in steps:
        network.load_state_dict(history[step])
        error, _ = validate(network, validation)
        errors.append(round(error, 2))
    stacked = {name: torch.stack([history[step][name] for step in steps]) for name in history[0]}
    stored_config, tables = network.describe()
    facts = {"steps": steps, "errors": errors, "config": stored_config, "command": COMMAND}
    return tensor_bytes(stacked, tables | facts)


def record_all(data: Path) -> None:
    torch.set_flush_denormal(True)
    for number in RECORDED_TASKS:
        write_atomically(snapshots_file(number), record(number, data))


def load_snapshots(number: int, path: Path | None = None) -> list[Snapshot]:
    """The shipped ones, unless a file is named. They are small enough to stay on the CPU."""
    if number not in RECORDED_TASKS:
        raise InputError(f"training was recorded for tasks {' and '.join(map(str, RECORDED_TASKS))}, not {number}")
    stacked, tables = read_tensors(path or snapshots_file(number))
    snapshots = []
    for place, (step, error) in enumerate(zip(tables["steps"], tables["errors"], strict=True)):
        network = StoryNet.restore(tables["config"], tables, {})
        network.load_state_dict({name: tensor[place] for name, tensor in stacked.items()})
        model = StoryModel(task(number), network.eval().requires_grad_(False), {"command": tables["command"]})
        snapshots.append(Snapshot(step, error, model))
    return snapshots


def _halved(network: StoryNet) -> dict[str, torch.Tensor]:
    """As they will be stored, so that the error is that of the shipped weights."""
    return {name: tensor.half() for name, tensor in copy_weights(network).items()}
