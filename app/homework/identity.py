"""What ties a file of answers to its lesson."""

import hashlib
import json
import re
import unicodedata

from entityscope.app.lesson.file import Lesson, Task

_ASKING = ("scene", "words", "tokens", "model")
"""The options that change what a student is asked. The others change only how the answer is marked."""


def lesson_name(lesson: Lesson) -> str:
    words = re.findall(r"\w+", unicodedata.normalize("NFC", lesson.id or lesson.title).casefold())
    return "-".join(words)[:60] or "homework"


def tasks_digest(lesson: Lesson) -> str:
    """Neither the prose nor the key goes into it, so both can be corrected after the class has answered."""
    shapes = [_shape(task) for _, _, task in lesson.tasks]
    return hashlib.sha256(json.dumps(shapes).encode()).hexdigest()[:12]


def _shape(task: Task) -> list[object]:
    options = [sorted(task.options.get(name, "").split("+")) for name in _ASKING]
    return [task.kind, options, len(task.choices)]
