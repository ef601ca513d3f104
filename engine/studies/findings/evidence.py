"""What the findings are computed from: the shipped models' runs on the test set, made once, and recorded runs."""

import hashlib
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from entityscope.engine.analysis.geometry.probes import load_probes
from entityscope.engine.analysis.scores.comparison import Comparison, predictions_by_id
from entityscope.engine.dialogue.corpora.splits import fingerprint, load_split
from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS, read_bytes
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.network import Json
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.checkpoint import load_model, read_card
from entityscope.engine.models.trace import Trace
from entityscope.engine.stories.results import RESULTS_FILE
from entityscope.engine.studies.measures import frozen
from entityscope.engine.studies.recording import (
    GATE_SEARCH,
    PREDICTIONS,
    READER_DISTANCES,
    TRACKER_EPISODES,
    TRACKER_SEEDS,
    read_variant,
    shipped_variants,
    variant_folder,
)


def shipped_hashes(names: Iterable[str]) -> Json:
    """Of the models' weights and of every recorded run. Findings made from other files are stale."""
    variants = [variant_folder(label) / PREDICTIONS for label in shipped_variants()]
    return {
        "weights": {name: read_card(CHECKPOINTS / name)["weights_sha256"] for name in names},
        "recorded": {
            path.relative_to(CHECKPOINTS).as_posix(): hashlib.sha256(b"".join(read_bytes(path).split())).hexdigest()
            for path in (*variants, GATE_SEARCH, TRACKER_SEEDS, TRACKER_EPISODES, READER_DISTANCES, RESULTS_FILE)
        },
    }


class Evidence:
    def __init__(self, data: Path, device: str = "auto", names: Iterable[str] = ARCHITECTURES) -> None:
        self.test, self.train = load_split("test", data), load_split("train", data)
        self.probes = load_probes(data)
        self.variants = {label: read_variant(label) for label in shipped_variants()}
        if {stored["key"]["data"] for stored in self.variants.values()} != {fingerprint(self.test)}:
            raise InputError(f"{data}: its test set is not the official one, which the findings are about")
        models = [load_model(name, device=device) for name in names]
        self.models = {model.label: model for model in models}

    @cached_property
    def traces(self) -> dict[str, list[Trace]]:
        return {label: list(model.run_all(self.test)) for label, model in self.models.items()}

    @cached_property
    def answers(self) -> dict[str, dict[str, str]]:
        """By mention id: the models', those of each model with its memory frozen, and the variants'."""
        answers = {label: predictions_by_id(traces) for label, traces in self.traces.items()}
        for label, model in self.models.items():
            if model.has_memory:
                answers[frozen(label)] = predictions_by_id(model.run_all(self.test, Intervention(freeze_memory=True)))
        return answers | {label: stored["predictions"] for label, stored in self.variants.items()}

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison.of(self.test, self.answers)

    @property
    def key(self) -> Json:
        hashes = shipped_hashes(model.name for model in self.models.values())
        return hashes | {"test": fingerprint(self.test), "train": fingerprint(self.train)}
