"""The standard runs over whole splits, which are shipped beside each model's weights so that nobody waits for them.

A file holds no text of a corpus. Reader names people in a scene's own words, so those are stored by their place in it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from threading import Lock

import numpy as np
import torch
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from entityscope.engine.analysis.memory.experiments import Shift, shift_between
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.model import Model
from entityscope.engine.models.storage.tensor_file import read_tensors, tensor_bytes

FILE = "split_runs.safetensors"
FROZEN = Intervention(freeze_memory=True)
ON_THE_TEST_SET = (Intervention(hide_speakers=True), Intervention(turn_only=True), Intervention(hide_future=True))
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class StoredRuns:
    """By `run_name`, an array with a number for each mention of the split."""

    names: Sequence[str]
    answers: Mapping[str, NDArray[np.int16]]
    """Indices into the names"""
    leads_lost: Mapping[str, NDArray[np.float32]]

    def holds(self, scenes: Sequence[Scene], intervention: Intervention = UNTOUCHED) -> bool:
        """Whether just these scenes were run so."""
        return run_name(scenes, intervention) in self.answers

    def predictions(self, scenes: Sequence[Scene], intervention: Intervention = UNTOUCHED) -> list[list[str]]:
        """For each scene."""
        by_scene = zip(scenes, _by_scene(self.answers[run_name(scenes, intervention)], scenes), strict=True)
        return [_spelled([self.names[index] for index in indices], scene) for scene, indices in by_scene]

    def shifts(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Shift]:
        before, after = self.predictions(scenes), self.predictions(scenes, intervention)
        leads_lost = _by_scene(self.leads_lost[run_name(scenes, intervention)], scenes)
        return list(map(Shift, scenes, before, after, leads_lost))


def run_name(scenes: Sequence[Scene], intervention: Intervention) -> str:
    """The hash of the data, and what was done."""
    changes = [f"{name}={value}" for name, value in asdict(intervention).items() if value]
    return " ".join([_fingerprint(scenes), *changes])


@cached(LRUCache(maxsize=16), key=lambda scenes: tuple(scene.key for scene in scenes), lock=Lock())
def _fingerprint(scenes: Sequence[Scene]) -> str:
    """It reads the whole split, and a page asks for it with every experiment."""
    return fingerprint(scenes)


def standard_experiments(model: Model, split: str) -> tuple[Intervention, ...]:
    """The Memory page offers a split's run only for a model with a memory."""
    if not model.has_memory:
        return ()
    return (FROZEN, *ON_THE_TEST_SET) if split == "test" else (FROZEN,)


def standard_bytes(model: Model, splits: Mapping[str, Sequence[Scene]]) -> bytes:
    names: dict[str, int] = {}
    tensors = {}

    def store(scenes: Sequence[Scene], intervention: Intervention, predictions: Sequence[Sequence[str]]) -> None:
        hidden = [name for pair in zip(predictions, scenes, strict=True) for name in _without_text(*pair)]
        indices = [names.setdefault(name, len(names)) for name in hidden]
        tensors[f"answers/{run_name(scenes, intervention)}"] = torch.tensor(indices, dtype=torch.int16)

    for split, scenes in splits.items():
        if not all(map(model.accepts, scenes)):
            continue
        untouched = list(model.run_all(scenes))
        store(scenes, UNTOUCHED, [trace.predictions for trace in untouched])
        for experiment in standard_experiments(model, split):
            shifts = list(map(shift_between, untouched, model.run_all(scenes, experiment)))
            store(scenes, experiment, [shift.after for shift in shifts])
            leads_lost = np.concatenate([shift.lead_lost for shift in shifts])
            tensors[f"leads_lost/{run_name(scenes, experiment)}"] = torch.from_numpy(leads_lost)
    return tensor_bytes(tensors, {"weights": model.card["weights_sha256"], "names": list(names)})


def load_standard(folder: Path, model: Model) -> StoredRuns:
    """There are none if the file is missing or is of other weights, and every run is then made when asked for."""
    tensors, tables = read_tensors(folder / FILE) if (folder / FILE).exists() else ({}, {})
    if not tables or tables.get("weights") != model.card.get("weights_sha256"):
        return StoredRuns((), {}, {})
    parts: dict[str, dict[str, np.ndarray]] = {"answers": {}, "leads_lost": {}}
    try:
        for name, tensor in tensors.items():
            part, run = name.split("/")
            parts[part][run] = tensor.numpy()
        return StoredRuns(tables["names"], **parts)
    except (KeyError, ValueError) as error:
        raise InputError(f"{folder / FILE}: the file is damaged ({error})") from error


def _by_scene(by_mention: np.ndarray, scenes: Sequence[Scene]) -> list[np.ndarray]:
    ends = np.cumsum([len(scene.mentions) for scene in scenes])
    return np.split(by_mention, ends[:-1])


def _words(scene: Scene) -> list[str]:
    """All that a name may be made of."""
    written = _WORD.findall(" ".join([*scene.speakers, *scene.tokens]))
    return [*written, *map(str.lower, written), *map(str.capitalize, written)]


def _without_text(names: Sequence[str], scene: Scene) -> list[str]:
    """Format strings, such as "{12} {13}'s {14}". The cast's names stay as they are."""
    places = {word: f"{{{place}}}" for place, word in enumerate(_words(scene))}

    def hide(name: str) -> str:
        escaped = name.replace("{", "{{").replace("}", "}}")
        return escaped if name in scene.cast.names else _WORD.sub(lambda word: places.get(word[0], word[0]), escaped)

    return list(map(hide, names))


def _spelled(names: Sequence[str], scene: Scene) -> list[str]:
    words = _words(scene)
    spellings = {name: name.format(*words) for name in set(names)}
    return [spellings[name] for name in names]
