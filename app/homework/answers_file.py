"""The file that a student hands in. `web/lesson/homework/sheet.js` writes it, and docs/formats.md gives the format."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from entityscope.app.homework.identity import edition_digests, lesson_name
from entityscope.app.lesson.file import Lesson
from entityscope.engine.errors import InputError
from entityscope.engine.files import decode, parse_json, read_bytes

FORMAT = "entityscope-answers"
VERSION = 1
MOST_BYTES = 1_000_000
MOST_NAME_CHARACTERS = 100
_JOINERS = "\u200c\u200d"
"""Invisible, and part of the spelling in Persian and in Indic scripts."""


@dataclass(frozen=True)
class Sheet:
    path: Path
    name: str
    browser: str
    """A random word that the browser chose. It tells two students with one name apart."""
    saved: str
    """In ISO 8601, by the student's clock."""
    answers: dict[str, object]
    """By the number of the task. Each is checked when it is marked."""
    task_count: int
    """How many of the lesson's tasks its edition had."""
    tried: Mapping[str, bool] = field(default_factory=dict)
    """For a written scene that was tried as it is handed in: whether the student was told that it beat the model."""


class _Header(Struct):
    """Any JSON has these, so that a file of another kind or version is told so."""

    format: Any = None
    version: Any = None


class _StoredSheet(Struct):
    lesson: str
    tasks: str
    name: str
    browser: str
    saved: str
    answers: dict[str, Any]
    tried: dict[str, bool] = msgspec.field(default_factory=dict)


def read_sheet(path: Path, lesson: Lesson) -> Sheet:
    if path.suffix.lower() == ".zip":
        raise InputError(f"{path}: this is an archive; unpack it, and name the folder")
    text = decode(read_bytes(path, MOST_BYTES), path)
    try:
        stored = _parse(text)
        task_count = _tasks_answered(stored, lesson)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    name, saved = one_line(stored.name)[:MOST_NAME_CHARACTERS], one_line(stored.saved)[:40]
    return Sheet(path, name, stored.browser, saved, stored.answers, task_count, stored.tried)


def one_line(text: str) -> str:
    """Without control codes, which a terminal would obey."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(char for char in spaced if char.isprintable() or char in _JOINERS).strip()


def _parse(text: str) -> _StoredSheet:
    stored = parse_json(text) if text.lstrip().startswith("{") else {}
    header = msgspec.convert(stored, _Header)
    if header.format != FORMAT:
        raise InputError("this is not a file of answers")
    if header.version != VERSION:
        raise InputError(f"its version is {_quoted(header.version)}, and this Entityscope reads {VERSION}")
    try:
        return msgspec.convert(stored, _StoredSheet)
    except msgspec.ValidationError as error:
        raise InputError(f"the file is damaged ({error})") from error


def _tasks_answered(stored: _StoredSheet, lesson: Lesson) -> int:
    if stored.lesson != lesson_name(lesson):
        raise InputError(f"it answers the lesson {_quoted(stored.lesson)}, not {lesson_name(lesson)!r}")
    digests = edition_digests(lesson)
    if stored.tasks not in digests:
        raise InputError("it answers another edition of this lesson, with other tasks; mark it with that one")
    return digests.index(stored.tasks) + 1


def _quoted(value: object) -> str:
    return repr(value)[:70]
