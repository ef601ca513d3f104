"""A model's way through one text, which can be left and taken up again. It keeps answers and bookmarks, not traces."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from threading import Lock
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from entityscope.engine.analysis.people.answers import Recorder, SceneAnswers
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.trace import Trace

if TYPE_CHECKING:
    from entityscope.engine.models.model import Model


def reading_key(card: Mapping[str, Any]) -> str:
    """Stored answers are those of the checkpoint whose card has this key."""
    return hashlib.sha256(json.dumps(card, sort_keys=True).encode()).hexdigest()[:12]


class Progress:
    def __init__(
        self, model: Model, scenes: Sequence[Scene], intervention: Intervention = UNTOUCHED, bookmark: object = None
    ) -> None:
        """With a `bookmark`, the scenes are the rest of a longer text."""
        self.model, self.scenes, self.intervention = model, scenes, intervention
        self.name = uuid4().hex
        """Tells it from another reading of the same text."""
        self.answers: list[SceneAnswers] = []
        self.bookmarks: list[object] = []
        """The model's state just before each scene that it has read."""
        self._recorder, self._lock = Recorder(), Lock()
        self._traces: Iterator[Trace] | None = model.run_all(scenes, intervention, bookmark=bookmark)
        self._first_bookmark = bookmark

    def read_up_to(self, count: int) -> None:
        """Whatever interrupts it loses only the scene that was being read."""
        while len(self.answers) < min(count, len(self.scenes)):
            with self._lock:
                if len(self.answers) < min(count, len(self.scenes)):
                    self._read_one()

    def unread(self, count: int) -> Sequence[Scene]:
        """Of the first so many scenes."""
        return self.scenes[len(self.answers) : count]

    def _read_one(self) -> None:
        traces, self._traces = self._traces or self._taken_up(), None
        trace = next(traces)
        self.bookmarks.append(trace.bookmark)
        self.answers.append(self._recorder.record(trace))
        self._traces = traces if len(self.answers) < len(self.scenes) else None

    def _taken_up(self) -> Iterator[Trace]:
        """A bookmark stands before its scene, so the last scene is read once more."""
        if not self.answers:
            return self.model.run_all(self.scenes, self.intervention, bookmark=self._first_bookmark)
        last = len(self.answers) - 1
        traces = self.model.run_all(self.scenes[last:], self.intervention, bookmark=self.bookmarks[last])
        next(traces)
        return traces
