"""Rebuild what is shipped precomputed: `python -m entityscope.engine.rebuild [PART ...]`, by default all of it.

It writes into the package's own folders, and needs the corpus and the bAbI files. Training goes on in `runs/`.
"""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from entityscope.engine.analysis import projections
from entityscope.engine.analysis.comparison import predictions_by_id
from entityscope.engine.dialogue.corpora.splits import data_folder, fingerprint, load_split
from entityscope.engine.dialogue.spotting import SPOTTER_FILE
from entityscope.engine.files import CHECKPOINTS, write_atomically, write_json
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.checkpoint import CARD, load_model
from entityscope.engine.stories.results import RESULTS_FILE, compute_results
from entityscope.engine.studies import tracker_study
from entityscope.engine.studies.findings.evidence import PREDICTIONS, VARIANTS, Evidence, variant_folder
from entityscope.engine.studies.findings.report import FINDINGS_FILE, compute_findings
from entityscope.engine.training.options import Options
from entityscope.engine.training.spotter import spotter_bytes, train_spotter
from entityscope.engine.training.train import train

WORK = Path("runs")


def _variants() -> None:
    test = load_split("test")
    for name in VARIANTS:
        folder = WORK / variant_folder(name).name
        if not (folder / CARD).exists():
            options = Options(
                "entlib", separate_matrices=name == "separate-matrices", dot_product=name == "dot-product"
            )
            train(options, load_split("train"), folder)
        model = load_model(folder)
        key = {"weights": model.card["weights_sha256"], "data": fingerprint(test)}
        write_json(
            variant_folder(name) / PREDICTIONS,
            {"key": key, "predictions": predictions_by_id(model.run_all(test))},
        )
        shutil.copy(folder / CARD, variant_folder(name))


def _projections() -> None:
    scenes = [*load_split("test"), *load_split("ours")]
    for name in ARCHITECTURES:
        if stored := projections.standard_bytes(load_model(name), scenes):
            write_atomically(CHECKPOINTS / name / projections.FILE, stored)


def _findings() -> None:
    evidence = Evidence(data_folder())
    write_json(FINDINGS_FILE, {"key": evidence.key, "findings": list(compute_findings(evidence))})


PARTS: dict[str, Callable[[], None]] = {
    "spotter": lambda: write_atomically(SPOTTER_FILE, spotter_bytes(train_spotter(load_split("train")))),
    "validation": lambda: write_json(
        CHECKPOINTS / "tracker" / "validation.json", tracker_study.cross_validate(data_folder())
    ),
    "tracker": lambda: write_json(
        CHECKPOINTS / "tracker" / "test.json", tracker_study.report_on_test(WORK, data_folder())
    ),
    "emory": lambda: write_json(
        CHECKPOINTS / "tracker" / "emory.json",
        tracker_study.emory_report(list(map(load_model, ARCHITECTURES)), data_folder()),
    ),
    "variants": _variants,
    "stories": lambda: write_json(RESULTS_FILE, compute_results(data_folder())),
    "projections": _projections,
    "findings": _findings,
}


def main(names: list[str]) -> None:
    if not set(names) <= PARTS.keys():
        sys.exit(f"choose from {', '.join(PARTS)}")
    for name in names or PARTS:
        print(f"Rebuilding: {name}", file=sys.stderr)
        PARTS[name]()
