"""Every system's answers for a split: the loaded models, and whatever answer files a researcher brings."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import chain

import streamlit as st

from entityscope.app.payloads.look import plain
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.corpus import Corpus, visible
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.app.state.shared.split_runs import standard
from entityscope.app.state.visitor import address
from entityscope.engine.analysis.scores.comparison import Comparison, answers_by_id, predictions_by_id
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.formats.reading import read_ids
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.words import THIRD
from entityscope.engine.errors import InputError, PluginError
from entityscope.engine.models.model import Model
from entityscope.engine.studies.recording import PROMPTED, read_variant, shipped_variants, where_answered

Systems = Mapping[str, Mapping[str, str]]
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
    corpus = visible()
    answers = _models_answers(corpus, splits)
    scenes = [scene for split in splits for scene in corpus.items[split]]
    if not others:
        key = ("comparison", corpus.key_of(*splits), *answers)
        return shared(key, 20_000 * len(scenes), lambda: Comparison.of(scenes, answers))
    every = Comparison.of(scenes, {**answers, **others})
    if PROMPTED in others and list(splits) == ["test"] and address.get("type") == THIRD:
        return where_answered(every, PROMPTED, others[PROMPTED])
    return every


def _models_answers(corpus: Corpus, splits: Sequence[str]) -> Systems:
    """A model that refuses one of the scenes is left out, with a line that says why."""
    answers: dict[str, dict[str, str]] = {}
    for model in library.models().items.values():
        by_split = [_split_answers(model, corpus, split) for split in splits]
        refusals = [part for part in by_split if isinstance(part, str)]
        if refusals:
            st.caption(plain(f"{model.label} is left out: {refusals[0]}"))
        else:
            answers[model.label] = dict(ChainMap(*(part for part in by_split if isinstance(part, dict))))
    return answers


def _split_answers(model: Model, corpus: Corpus, split: str) -> dict[str, str] | str:
    scenes = list(filter(model.accepts, corpus.items[split]))
    stored = shared(("stored answers", corpus.key_of(split), model.name), 1_000_000, partial(_stored, model, scenes))
    if stored is not None:
        return stored
    return waiting.wait_for(
        ("answers", corpus.key_of(split), model.name),
        f"Running {model.label} on every scene",
        partial(_answers_or_refusal, model, scenes),
        seconds=library.seconds_to_run([model.name], scenes),
        size=200 * sum(len(scene.mentions) for scene in scenes),
    )


def _stored(model: Model, scenes: Sequence[Scene]) -> dict[str, str] | None:
    runs = standard(model.name)
    if not runs.holds(scenes):
        return None
    ids = [scene.mention_id(mention) for scene in scenes for mention in scene.mentions]
    return dict(zip(ids, chain(*runs.predictions(scenes)), strict=True))


def _answers_or_refusal(model: Model, scenes: Sequence[Scene]) -> dict[str, str] | str:
    try:
        return predictions_by_id(waiting.with_progress(model.run_all(scenes), len(scenes)))
    except PluginError:
        raise
    except InputError as error:
        return str(error)
