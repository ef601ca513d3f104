"""The file that a student hands in. `web/homework/sheet.js` writes it, and docs/homework.md gives the format."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from entityscope.app.homework.identity import lesson_name, tasks_digest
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


def read_sheet(path: Path, lesson: Lesson) -> Sheet:
    if path.suffix.lower() == ".zip":
        raise InputError(f"{path}: this is an archive; unpack it, and name the folder")
    text = decode(read_bytes(path, MOST_BYTES), path)
    try:
        stored = _of_this_lesson(text, lesson)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    match stored:
        case {"name": str(name), "browser": str(browser), "saved": str(saved), "answers": dict(answers)}:
            return Sheet(path, one_line(name)[:MOST_NAME_CHARACTERS], browser, one_line(saved)[:40], answers)
    raise InputError(f"{path}: the file is damaged (it needs a name, browser, saved and answers)")


def one_line(text: str) -> str:
    """Without control codes, which a terminal would obey."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(char for char in spaced if char.isprintable() or char in _JOINERS).strip()


def _of_this_lesson(text: str, lesson: Lesson) -> object:
    stored = parse_json(text) if text.lstrip().startswith("{") else {}
    if stored.get("format") != FORMAT:
        raise InputError("this is not a file of answers")
    if stored.get("version") != VERSION:
        raise InputError(f"its version is {_quoted(stored.get('version'))}, and this Entityscope reads {VERSION}")
    if stored.get("lesson") != lesson_name(lesson):
        raise InputError(f"it answers the lesson {_quoted(stored.get('lesson'))}, not {lesson_name(lesson)!r}")
    if stored.get("tasks") != tasks_digest(lesson):
        raise InputError("it answers another edition of this lesson, with other tasks; mark it with that one")
    return stored


def _quoted(value: object) -> str:
    return repr(value)[:70]
