"""Cosine or dot product, each with the settings that suit it: two searches of EntLib with the same budget."""

from dataclasses import asdict
from pathlib import Path

from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.files import write_json
from entityscope.engine.studies import recording
from entityscope.engine.training.options import Options
from entityscope.engine.training.search import Search

TRIALS, FOLDS, EPOCHS = 8, 2, 16
GATES = {"cosine": recording.SEARCHED_COSINE, "dot product": recording.SEARCHED_DOT_PRODUCT}


def search_and_record(work: Path, data: Path) -> None:
    """Each search's best trial is trained on all the training scenes, and only that model meets the test set."""
    trials = []
    for gate, label in GATES.items():
        options = Options("entlib", epochs=EPOCHS, folds=FOLDS, dot_product=gate != "cosine")
        search = Search(options, load_split("train", data), work / f"search-{gate.replace(' ', '-')}")
        list(search.run(TRIALS))
        best = search.best()
        assert best is not None
        trials += [{"gate": gate, "best": trial == best, **asdict(trial)} for trial in search.outcomes()]
        model = recording.trained(search.to_train(best), work / recording.VARIANTS[label], data, "auto")
        recording.record_variant(label, model, load_split("test", data))
    write_json(recording.GATE_SEARCH, {"folds": FOLDS, "epochs": EPOCHS, "trials": trials})
