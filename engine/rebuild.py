"""Rebuild what is shipped precomputed: `python -m entityscope.engine.rebuild [PART ...]`, by default all of it.

It writes into the package's own folders, and needs the corpus and the bAbI files. Training goes on in `runs/`.
Whichever parts are asked for, it ends by rewriting the tables of results in the README and the docs.
"""

import sys
from collections.abc import Callable
from pathlib import Path

from entityscope.engine.analysis.geometry import layers, standard_projections
from entityscope.engine.analysis.memory import split_runs
from entityscope.engine.dialogue.corpora.splits import SPLITS, data_folder, load_split
from entityscope.engine.files import CHECKPOINTS, write_atomically, write_json
from entityscope.engine.mentions.spotting import SPOTTER_FILE
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.stories import learning
from entityscope.engine.stories.results import RESULTS_FILE, compute_results
from entityscope.engine.studies import gate_search, recording, tracker_study
from entityscope.engine.studies.findings import language
from entityscope.engine.studies.findings.evidence import Evidence
from entityscope.engine.studies.findings.report import FINDINGS_FILE, compute_findings, replace_findings
from entityscope.engine.studies.language import shown
from entityscope.engine.studies.prompted_study import choose_and_score
from entityscope.engine.studies.reader.report import rebuild_reader
from entityscope.engine.studies.tables import rewrite_tables
from entityscope.engine.studies.whole_texts import rebuild_whole
from entityscope.engine.training.options import Options
from entityscope.engine.training.reader.pretrained import untuned_reader
from entityscope.engine.training.spotter import spotter_bytes, train_spotter

WORK = Path("runs")


def _variants() -> None:
    variants = {
        recording.SEPARATE: Options("entlib", separate_matrices=True),
        recording.DOT_PRODUCT: Options("entlib", dot_product=True),
    }
    for label, options in variants.items():
        model = recording.trained(options, WORK / recording.VARIANTS[label], data_folder(), "auto")
        recording.record_variant(label, model, load_split("test"))


def _emory() -> None:
    models = [load_model(name) for name in tracker_study.EMORY_MODELS]
    write_json(recording.TRACKER_EMORY, tracker_study.emory_report(models, data_folder()))


def _projections() -> None:
    scenes = [*load_split("test"), *load_split("ours")]
    for name in ARCHITECTURES:
        if stored := standard_projections.standard_bytes(load_model(name), scenes):
            write_atomically(CHECKPOINTS / name / standard_projections.FILE, stored)


def _split_runs() -> None:
    splits = {split: load_split(split) for split in SPLITS}
    for name in ARCHITECTURES:
        write_atomically(CHECKPOINTS / name / split_runs.FILE, split_runs.standard_bytes(load_model(name), splits))


def _layers() -> None:
    write_json(layers.LAYERS_FILE, layers.compute_layers(untuned_reader(), load_model("reader"), load_split("ours")))


def _language() -> None:
    shown.rebuild_studies(data_folder())
    shown.rebuild_shown()
    _language_reader()


def _language_reader() -> None:
    shown.rebuild_reader_marks(data_folder())
    replace_findings(language.findings())


def _findings() -> None:
    evidence = Evidence(data_folder())
    write_json(FINDINGS_FILE, {"key": evidence.key, "findings": list(compute_findings(evidence))})


PARTS: dict[str, Callable[[], None]] = {
    "spotter": lambda: write_atomically(SPOTTER_FILE, spotter_bytes(train_spotter(load_split("train")))),
    "validation": lambda: write_json(recording.TRACKER_FOLDS, tracker_study.cross_validate(data_folder())),
    "episodes": lambda: write_json(recording.TRACKER_EPISODES, tracker_study.report_on_episodes(WORK, data_folder())),
    "tracker": lambda: write_json(recording.TRACKER_SEEDS, tracker_study.report_on_test(WORK, data_folder())),
    "reader": lambda: rebuild_reader(WORK, data_folder()),
    "emory": _emory,
    "prompted": lambda: recording.write_variant(recording.PROMPTED, *choose_and_score(WORK, data_folder())),
    "variants": _variants,
    "search": lambda: gate_search.search_and_record(WORK, data_folder()),
    "stories": lambda: write_json(RESULTS_FILE, compute_results(data_folder())),
    "learning": lambda: learning.record_all(data_folder()),
    "projections": _projections,
    "splits": _split_runs,
    "layers": _layers,
    "language": _language,
    "language-reader": _language_reader,
    "whole": lambda: rebuild_whole(load_model("reader"), WORK, data_folder()),
    "findings": _findings,
}


def main(names: list[str]) -> None:
    if not set(names) <= PARTS.keys():
        sys.exit(f"choose from {', '.join(PARTS)}")
    for name in names or PARTS:
        print(f"Rebuilding: {name}", file=sys.stderr)
        PARTS[name]()
    rewrite_tables()


if __name__ == "__main__":
    main(sys.argv[1:])
