"""Runs that take too long to repeat: kept in a work folder while a study goes on, and shipped as their answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from entityscope.engine.analysis.scores.comparison import Comparison, answers_by_id, predictions_by_id
from entityscope.engine.analysis.scores.scoring import semeval_id
from entityscope.engine.analysis.scores.statistics import Estimate, mean_of
from entityscope.engine.dialogue.corpora.splits import fingerprint, load_split
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import CHECKPOINTS, read_json, write_json
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import CARD, load_model
from entityscope.engine.studies.measures import measured
from entityscope.engine.training.options import Options
from entityscope.engine.training.train import train

PREDICTIONS = "predictions.json"
SEPARATE, DOT_PRODUCT = "EntLib, separate matrices", "EntLib, dot product"
SEARCHED_COSINE, SEARCHED_DOT_PRODUCT = "EntLib, searched cosine", "EntLib, searched dot product"
TRACKER_TWIN, NO_MEMORY = "Tracker's twin (recency)", "Tracker, no memory"
READER_TWIN, PROMPTED = "Reader's twin (no slots)", "Small prompted LM"
VARIANTS = {
    SEPARATE: "entlib-separate-matrices",
    DOT_PRODUCT: "entlib-dot-product",
    SEARCHED_COSINE: "entlib-searched-cosine",
    SEARCHED_DOT_PRODUCT: "entlib-searched-dot-product",
    TRACKER_TWIN: "tracker-recency",
    NO_MEMORY: "tracker-no-memory",
    READER_TWIN: "reader-twin",
    PROMPTED: "prompted",
}
"""Systems that ship as a card and their answers on the test set, with no weights. Each label has its folder."""
GATE_SEARCH = CHECKPOINTS / "entlib" / "search.json"
READER_DISTANCES = CHECKPOINTS / "reader" / "distances.json"
TRACKER_FOLDS = CHECKPOINTS / "tracker" / "validation.json"
TRACKER_EPISODES = CHECKPOINTS / "tracker" / "episodes.json"
TRACKER_SEEDS = CHECKPOINTS / "tracker" / "test.json"
TRACKER_EMORY = CHECKPOINTS / "tracker" / "emory.json"


def variant_folder(label: str) -> Path:
    return CHECKPOINTS / "variants" / VARIANTS[label]


def shipped_variants() -> list[str]:
    return [label for label in VARIANTS if variant_folder(label).is_dir()]


def read_variant(label: str) -> Json:
    """Its `predictions` by mention id, and a `key` that names the weights and data."""
    stored: Json = read_json(variant_folder(label) / PREDICTIONS)
    return stored


def write_variant(label: str, card: Mapping[str, object], predictions: Json) -> None:
    write_json(variant_folder(label) / PREDICTIONS, predictions)
    write_json(variant_folder(label) / CARD, card)


def record_variant(label: str, model: Model, test: Sequence[Scene]) -> None:
    key = {"weights": model.card["weights_sha256"], "data": fingerprint(test)}
    write_variant(label, model.card, {"key": key, "predictions": predictions_by_id(model.run_all(test))})


def where_answered(both: Comparison, system: str, answers: Mapping[str, str]) -> Comparison:
    """With one more system, and only those mentions that it answered."""
    column = both.mentions["id"].map(answers)
    return replace(both, predicted=both.predicted.assign(**{system: column})).where(column.notna())


def once(path: Path, compute: Callable[[], Json]) -> Json:
    """So that a study which is stopped can carry on."""
    if not path.exists():
        write_json(path, compute())
    stored: Json = read_json(path)
    return stored


def trained(options: Options, folder: Path, data: Path, device: str = "cpu") -> Model:
    if not (folder / CARD).exists():
        train(options, load_split("train", data), folder, device)
    return load_model(folder, device=device)


def as_line(predictions: Mapping[str, str], test: Sequence[Scene]) -> str:
    """A run's answers on the test set as SemEval's ids, which is all that its scorer needs."""
    names = (predictions[scene.mention_id(mention)] for scene in test for mention in scene.mentions)
    return " ".join(str(semeval_id(name)) for name in names)


def mean_scores(
    runs: Mapping[str, Sequence[str]], test: Sequence[Scene], measures: Sequence[str]
) -> dict[tuple[str, str], Estimate]:
    """By system and measure, the mean over a system's runs, each of which is an `as_line`."""
    answers = {
        f"{system} {number}": answers_by_id([int(word) for word in line.split()], test, system)
        for system, lines in runs.items()
        for number, line in enumerate(lines)
    }
    both = Comparison.of(test, answers)
    return {
        (system, measure): mean_of(measured(both, f"{system} {number}", measure) for number in range(len(lines)))
        for measure in measures
        for system, lines in runs.items()
    }
