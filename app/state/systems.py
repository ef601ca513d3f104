"""Every system's answers for a split: the loaded models, and whatever answer files a researcher brings."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

import streamlit as st

from entityscope.app.look import plain
from entityscope.app.state import library
from entityscope.app.state.cache import is_shared, shared
from entityscope.app.state.settings import SETTINGS
from entityscope.engine.analysis.comparison import Comparison, answers_by_id, predictions_by_id
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.formats.reading import read_ids
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import read_json
from entityscope.engine.models.model import Model
from entityscope.engine.studies.findings.evidence import PREDICTIONS, VARIANTS, variant_folder

Systems = Mapping[str, Mapping[str, str]]
CHUNK = 40
"""Scenes between two steps of the progress bar."""


@cache
def startup_answers() -> Systems:
    files = {place: path for place, path in enumerate(SETTINGS.compare, start=1) if not path.is_dir()}
    return {
        f"{path.name} (own {place})": answers_by_id(read_ids(path), load_split("test"), str(path))
        for place, path in files.items()
    }


@cache
def variant_answers() -> Systems:
    return {label: read_json(variant_folder(name) / PREDICTIONS)["predictions"] for name, label in VARIANTS.items()}


def comparison(splits: Sequence[str], others: Systems) -> Comparison:
    corpus, models = library.corpus(), library.models().items.values()
    scenes = [scene for split in splits for scene in corpus.items[split]]
    answers: dict[str, dict[str, str]] = {model.label: {} for model in models}
    chunks = [(split, first) for split in splits for first in range(0, len(corpus.items[split]), CHUNK)]
    bar = st.empty()
    for done, (model, (split, first)) in enumerate((model, chunk) for model in models for chunk in chunks):
        key, some = (
            ("answers", corpus.key, model.name, split, first),
            corpus.items[split][first : first + CHUNK],
        )
        if not is_shared(key):
            bar.progress(done / len(chunks) / len(models), plain(f"Running {model.label}, once for everyone"))
        answers[model.label] |= shared(key, 200_000, partial(_answers, model, some))
    bar.empty()
    if others:
        return Comparison.of(scenes, {**answers, **others})
    return shared(("comparison", corpus.key, *splits), 20_000 * len(scenes), lambda: Comparison.of(scenes, answers))


def _answers(model: Model, scenes: Sequence[Scene]) -> dict[str, str]:
    return predictions_by_id(model.run_all(scenes))
