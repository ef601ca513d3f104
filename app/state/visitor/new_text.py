"""Reading a visitor's text, through the queue: as an edit of the open scene, as part of the work, or by itself."""

import hashlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import TypeVar

from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.shared.library import FINDER, with_found_mentions
from entityscope.app.state.visitor.work import Request, Work
from entityscope.engine.dialogue.editing import Revision
from entityscope.engine.dialogue.formats.reading import Reading, read_dialogue
from entityscope.engine.dialogue.formats.speakers import Matches
from entityscope.engine.dialogue.scene import Scene

T = TypeVar("T")
_LONGEST_EDIT = 300_000
"""In characters. A text that is longer than any scene could be, and than the last text, is a new dialogue."""
_READ_A_SECOND = 300_000
"""In characters, roughly."""


@dataclass(frozen=True)
class SceneEdit:
    reading: Reading
    """With the user's mentions and answers, wherever the words are as they were."""
    is_mostly_cut: bool
    """Whether half of the scene or more is gone. A short new text can look like that by its common words alone."""


@dataclass(frozen=True)
class NewText:
    request: Request
    work: Work
    """That is open."""
    on_cancel: Callable[[], None]

    def as_edit(self) -> SceneEdit | None:
        """None if it is not much like the open scene."""
        request, old, matches = self.request, self.work.scene, self.work.speaker_matches
        if not request.is_typed or len(request.text) > max(_LONGEST_EDIT, 2 * len(self.work.text)):
            return None
        context = (old.key, frozenset(matches.items()))
        return self._queued(context, lambda: _edit(old, request, matches), library.seconds_to_run([FINDER], [old]))

    def as_part(self) -> Reading:
        """With the work's cast and its corrected speakers."""
        return self._read(self.work.scene.cast.name, self.work.speaker_matches)

    def by_itself(self) -> Reading:
        return self._read("auto", {})

    def _read(self, cast: str, matches: Matches) -> Reading:
        text, name, columns = self.request.text, self.request.file_name or "", self.request.columns
        return self._queued(
            (cast, frozenset(matches.items())),
            lambda: read_dialogue(text, name, cast, columns, matches, waiting.report, self.request.input_format),
        )

    def _queued(self, context: Hashable, read: Callable[[], T], seconds: float = 0) -> T:
        """`context` is all else that the result depends on."""
        request = self.request
        digest = hashlib.sha256(request.text.encode(errors="surrogatepass")).hexdigest()
        return waiting.wait_for(
            ("reading", replace(request, text=digest), context),
            f"Reading {request.file_name or 'your text'}",
            read,
            seconds=seconds + len(request.text) / _READ_A_SECOND,
            size=40 * len(request.text),
            on_cancel=self.on_cancel,
        )


def _edit(old: Scene, request: Request, matches: Matches) -> SceneEdit | None:
    reading = read_dialogue(
        request.text, cast=old.cast.name, matches=matches, input_format=request.input_format, edited=old
    )
    revision = Revision(old, reading.scenes)
    if not revision.is_edit:
        return None
    first, *rest = revision.scenes(with_found_mentions)
    scenes = [replace(first, title=first.title or old.title), *rest]
    return SceneEdit(replace(reading, scenes=scenes), 2 * len(revision.unchanged) <= len(old.tokens))
