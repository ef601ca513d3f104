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


def edition_digests(lesson: Lesson) -> list[str]:
    """Of its first task, of its first two, and so on. The last is the lesson's own.

    A file with any of them can be marked, so a later edition may add tasks at the end. Neither the prose nor the key
    goes into them, so both can be corrected after the class has answered.
    """
    shapes = [_shape(task) for _, _, task in lesson.tasks]
    editions = (json.dumps(shapes[:count]) for count in range(1, len(shapes) + 1))
    return [hashlib.sha256(edition.encode()).hexdigest()[:12] for edition in editions]


def _shape(task: Task) -> list[object]:
    options = [sorted(task.options.get(name, "").split("+")) for name in _ASKING]
    return [task.kind, options, len(task.choices)]
