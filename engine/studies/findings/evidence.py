"""What the findings are computed from: the shipped models' runs on the test set, made once."""

from functools import cached_property
from pathlib import Path

from entityscope.engine.analysis.comparison import Comparison, predictions_by_id
from entityscope.engine.analysis.probes import load_probes
from entityscope.engine.dialogue.corpora.splits import fingerprint, load_split
from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS, read_json
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.network import Json
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.models.trace import Trace

BASELINE, ENTITY_CENTRIC = "BiLSTM", ("EntLib", "EntNet")
PAPER = (BASELINE, *ENTITY_CENTRIC)
VARIANTS = {"separate-matrices": "EntLib, separate matrices", "dot-product": "EntLib, dot product"}
PREDICTIONS = "predictions.json"


def variant_folder(name: str) -> Path:
    return CHECKPOINTS / "variants" / f"entlib-{name}"


class Evidence:
    def __init__(self, data: Path, device: str = "auto") -> None:
        self.data, self.device = data, device
        self.test, self.train, self.probes = (
            load_split("test", data),
            load_split("train", data),
            load_probes(data),
        )
        self.models = {model.label: model for model in (load_model(name, device=device) for name in ARCHITECTURES)}

    @cached_property
    def traces(self) -> dict[str, list[Trace]]:
        return {label: list(model.run_all(self.test)) for label, model in self.models.items()}

    @cached_property
    def comparison(self) -> Comparison:
        """The five models, those with a memory frozen too, and the two variants of EntLib."""
        systems = {label: predictions_by_id(traces) for label, traces in self.traces.items()}
        for label, model in self.models.items():
            if model.has_memory:
                systems[f"{label}, frozen"] = predictions_by_id(
                    model.run_all(self.test, Intervention(freeze_memory=True))
                )
        for name, label in VARIANTS.items():
            stored = read_json(variant_folder(name) / PREDICTIONS)
            if stored["key"]["data"] != fingerprint(self.test):
                raise InputError(f"{self.data}: its test set is not the official one, which the findings are about")
            systems[label] = stored["predictions"]
        return Comparison.of(self.test, systems)

    @property
    def key(self) -> Json:
        weights = {model.name: model.card["weights_sha256"] for model in self.models.values()}
        return {"weights": weights, "test": fingerprint(self.test), "train": fingerprint(self.train)}
