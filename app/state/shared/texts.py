"""How far the models have read each whole text. Every page and visitor shares it, so they all show the same answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import cache
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import UNTOUCHED, Intervention

if TYPE_CHECKING:
    from entityscope.engine.analysis.people.progress import Progress
    from entityscope.engine.models.model import Model
    from entityscope.engine.models.trace import Trace

OWN = "text"
"""The split of a visitor's own whole text. Its scenes' `episode` is a digest of the file, so ids never clash."""
BYTES_A_TOKEN, BYTES_A_BOOKMARK = 300, 300_000


def keep(text: Sequence[Scene]) -> None:
    """From now on, its scenes are read as parts of it."""
    cache.keep(_key(text[0]), 0, text)


def progress_in(
    model: Model, text: Sequence[Scene], intervention: Intervention = UNTOUCHED, bookmark: object = None
) -> Progress:
    from entityscope.engine.analysis.people.progress import Progress

    size = sum(BYTES_A_TOKEN * len(scene.tokens) + BYTES_A_BOOKMARK for scene in text)
    key = (*_key(text[0]), model.name, intervention)
    return cache.shared(key, size, lambda: Progress(model, text, intervention, bookmark))


def read_up_to(progress: Progress, count: int, total: int | None = None) -> None:
    """For a job. Its bar counts scenes, of `total`."""
    for done in range(len(progress.answers), count):
        waiting.report(done, total or count)
        progress.read_up_to(done + 1)


def unread_before(name: str, scene: Scene) -> Sequence[Scene]:
    """The scenes that the model of this name has yet to read before it can take the text up at this one."""
    text, place = _text_of(scene)
    found = cache.find((*_key(scene), name, UNTOUCHED))
    return text[len(found[0].answers) if found else 0 : place + 1]


def run_in_its_text(model: Model, scene: Scene, intervention: Intervention) -> Trace:
    text, place = _text_of(scene)
    if not (text and model.follows_texts):
        return model.run(scene, intervention)
    read_up_to(progress := progress_in(model, text), place + 1)
    return next(model.run_all([scene], intervention, bookmark=progress.bookmarks[place]))


def _key(scene: Scene) -> tuple[str, ...]:
    return "text", scene.split, scene.episode


def _text_of(scene: Scene) -> tuple[Sequence[Scene], int]:
    """No scenes, for one that stands alone."""
    (text,) = cache.find(_key(scene)) or ((),)
    return text, next((place for place, each in enumerate(text) if each.id == scene.id), 0)
