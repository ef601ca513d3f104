"""Every system's answers for a split: the loaded models, and whatever answer files a researcher brings."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import chain

from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.corpus import Corpus, visible
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.app.state.shared.split_runs import standard_runs
from entityscope.engine.analysis.scores.comparison import Comparison, answers_by_id, predictions_by_id
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.formats.reading import read_ids
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError, PluginError
from entityscope.engine.models.model import Model
from entityscope.engine.studies.recording import PROMPTED, read_variant, shipped_variants, where_answered

Systems = Mapping[str, Mapping[str, str]]
PROMPTED_NOTE = (
    f"“{PROMPTED}” answers only for the third person, so it appears when that is the one mention type chosen."
)


def checked_answers(ids: Sequence[int], test_scenes: Sequence[Scene], source: str) -> dict[str, str]:
    """By mention id. The id after the cast's last means anybody else, and a higher one is a mistake."""
    highest = len(friends().names)
    for place, number in enumerate(ids, start=1):
        if not 0 <= number <= highest:
            raise InputError(f"{source}: answer {place:,} is {number}, but entity ids go from 0 to {highest}")
    return answers_by_id(ids, test_scenes, source)


@cache
def startup_answers() -> Systems:
    files = {place: path for place, path in enumerate(SETTINGS.compare, start=1) if not path.is_dir()}
    return {
        f"{path.name} (own {place})": checked_answers(read_ids(path), load_split("test"), str(path))
        for place, path in files.items()
    }


@cache
def variant_answers() -> Systems:
    """EntLib's variants, the twins and the prompted language model."""
    return {label: read_variant(label)["predictions"] for label in shipped_variants()}


def comparison(splits: Sequence[str], others: Systems, only_third: bool = False) -> tuple[Comparison, list[str]]:
    """With a sentence for each model that refuses the scenes.

    A system that lacks some mentions is left out, but for the prompted model while only the third person is asked for.
    """
    corpus = visible()
    answers, left_out = _models_answers(corpus, splits)
    scenes = [scene for split in splits for scene in corpus.items[split]]
    if not others:
        key = ("comparison", corpus.key_of(*splits), *answers)
        return shared(key, 20_000 * len(scenes), lambda: Comparison.of(scenes, answers)), left_out
    every = Comparison.of(scenes, {**answers, **others})
    if PROMPTED in others and list(splits) == ["test"] and only_third:
        return where_answered(every, PROMPTED, others[PROMPTED]), left_out
    return every, left_out


def _models_answers(corpus: Corpus, splits: Sequence[str]) -> tuple[Systems, list[str]]:
    answers: dict[str, dict[str, str]] = {}
    left_out = []
    for model in library.models().items.values():
        by_split = [_split_answers(model, corpus, split) for split in splits]
        refusals = [part for part in by_split if isinstance(part, str)]
        if refusals:
            left_out.append(f"{model.label} is left out: {refusals[0]}")
        else:
            answers[model.label] = dict(ChainMap(*(part for part in by_split if isinstance(part, dict))))
    return answers, left_out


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
    runs = standard_runs(model.name)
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
