"""GPT-2 for all visitors. It is the one language model that a page may fetch or load, and only when somebody asks."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.engine.analysis.language import SentenceStudy, pointing_in
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.language import hub
from entityscope.engine.models.language.heads import Head
from entityscope.engine.models.language.sentences import ProbeSentence
from entityscope.engine.models.language.shipped import GPT2, HUB_NAMES
from entityscope.engine.models.model import Model
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.studies.language import record

Json = dict[str, Any]
TOKENS_A_SECOND, HEADS_A_SECOND = 200, 25
"""On one core, roughly."""
MEGABYTE = 1_000_000


def is_fetched() -> bool:
    return hub.local_folder(HUB_NAMES[GPT2]) is not None


def fetch() -> None:
    def download() -> None:
        sizes = hub.file_sizes(HUB_NAMES[GPT2])
        total = sum(sizes.values()) // MEGABYTE
        hub.download(HUB_NAMES[GPT2], sizes, lambda done: waiting.report(done // MEGABYTE, total))

    waiting.wait_for(("fetch", GPT2), "Downloading GPT-2, in MB", download, seconds=120, size=0)


@cache
def _loaded() -> Model:
    return load_model(GPT2, device=SETTINGS.device)


def _model() -> Model:
    return waiting.wait_for(("load", GPT2), "Loading GPT-2", _loaded, seconds=10, size=0)


def shipped_pointing(scene: Scene) -> Json | None:
    """Only while its words and mentions are the shipped ones."""
    stored: Json | None = record.stored(record.SCENES_FILE).get(scene.id)
    return stored if stored and stored["data"] == fingerprint([scene]) else None


def pointing(scene: Scene) -> Json:
    model, seconds = _model(), len(scene.tokens) / TOKENS_A_SECOND
    size = 20_000 * len(scene.mentions)
    key = ("pointing", scene.key)
    return waiting.wait_for(key, "Running GPT-2", lambda: pointing_in(model, scene), seconds=seconds, size=size)


def _study(sentence: ProbeSentence) -> SentenceStudy:
    model = _model()
    key = ("sentence", sentence)
    return waiting.wait_for(key, "Running GPT-2", lambda: SentenceStudy(model, sentence), seconds=1, size=8 * MEGABYTE)


def guesses(sentence: ProbeSentence) -> Json:
    study = _study(sentence)

    def work() -> Json:
        return study.overview() | {"guesses": study.guesses_by_layer()}

    return waiting.wait_for(("guesses", sentence), "Running GPT-2", work, seconds=1, size=0)


def overview(sentence: ProbeSentence) -> Json:
    return waiting.wait_for(("overview", sentence), "Running GPT-2", _study(sentence).overview, seconds=1, size=0)


def changed(sentence: ProbeSentence, groups: Sequence[tuple[Head, ...]]) -> Json:
    study, key, seconds = _study(sentence), ("changed", sentence, *groups), len(groups) / HEADS_A_SECOND
    work = partial(study.changed, groups)
    return waiting.wait_for(key, "Changing heads", work, seconds=seconds, size=500 * len(groups))


def changed_at_random(sentence: ProbeSentence, size: int) -> Json:
    study, key = _study(sentence), ("changed at random", sentence, size)
    return waiting.wait_for(key, "Changing heads", lambda: study.changed_at_random(size), seconds=1, size=0)
