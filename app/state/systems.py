"""Every system's answers for a split: the loaded models, and whatever answer files a researcher brings."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import product

import streamlit as st

from entityscope.app.look import plain
from entityscope.app.state import address, library
from entityscope.app.state.cache import is_shared, shared
from entityscope.app.state.settings import SETTINGS
from entityscope.engine.analysis.comparison import Comparison, answers_by_id, predictions_by_id
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.formats.reading import read_ids
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.words import THIRD
from entityscope.engine.models.model import Model
from entityscope.engine.studies.recording import PROMPTED, read_variant, shipped_variants, where_answered

Systems = Mapping[str, Mapping[str, str]]
CHUNK = 40
"""Scenes between two steps of the progress bar."""
PROMPTED_NOTE = (
    f"“{PROMPTED}” answers only for the third person, so it appears when that is the one mention type chosen."
)


@cache
def startup_answers() -> Systems:
    files = {place: path for place, path in enumerate(SETTINGS.compare, start=1) if not path.is_dir()}
    return {
        f"{path.name} (own {place})": answers_by_id(read_ids(path), load_split("test"), str(path))
        for place, path in files.items()
    }


@cache
def variant_answers() -> Systems:
    """EntLib's variants, the twins and the prompted language model."""
    return {label: read_variant(label)["predictions"] for label in shipped_variants()}


def comparison(splits: Sequence[str], others: Systems) -> Comparison:
    """A system that lacks some mentions is left out, but for the prompted model while only its own are asked for."""
    corpus, answers = library.corpus(), _models_answers(splits)
    scenes = [scene for split in splits for scene in corpus.items[split]]
    if not others:
        key = ("comparison", corpus.key, *splits)
        return shared(key, 20_000 * len(scenes), lambda: Comparison.of(scenes, answers))
    every = Comparison.of(scenes, {**answers, **others})
    if PROMPTED in others and list(splits) == ["test"] and address.get("type") == THIRD:
        return where_answered(every, PROMPTED, others[PROMPTED])
    return every


def _models_answers(splits: Sequence[str]) -> Systems:
    corpus, models = library.corpus(), library.models().items.values()
    answers: dict[str, dict[str, str]] = {model.label: {} for model in models}
    chunks = [(split, first) for split in splits for first in range(0, len(corpus.items[split]), CHUNK)]
    jobs, bar = list(product(models, chunks)), st.empty()
    for done, (model, (split, first)) in enumerate(jobs):
        key = ("answers", corpus.key, model.name, split, first)
        if not is_shared(key):
            bar.progress(done / len(jobs), plain(f"Running {model.label}, once for everyone"))
        scenes = corpus.items[split][first : first + CHUNK]
        answers[model.label] |= shared(key, 200_000, partial(_answers, model, scenes))
    bar.empty()
    return answers


def _answers(model: Model, scenes: Sequence[Scene]) -> dict[str, str]:
    return predictions_by_id(model.run_all(filter(model.accepts, scenes)))
