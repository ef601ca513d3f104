"""What a table's columns and a record's fields are usually called, and what their cells hold."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

SPEAKER_KEYS = frozenset(
    "speaker speakers character name who author person role speakername user sender sendername "
    "charactername player rawcharactertext participant interlocutor".split()
)
TEXT_KEYS = frozenset(
    "text utterance line dialogue dialog speech sentence transcript content message linetext "
    "spokenwords playerline".split()
)
CHAT_KEYS = ("content", "message")
"""Where these hold the text, brackets are the writer's own, and a speaker is an account."""
MISSING = re.compile(r"(?i:#?n/a|null|none)|NA|na|NaN|nan|")
"""As programs write an empty cell. Nan and Na are people."""

_NUMBER = "(?:no|nr|num|number|id|idx|index|code|name|title)"
_PART = re.compile(rf"(?:no|num)?(?:act|scene|chapter){_NUMBER}?")
_TEXT = re.compile(
    rf"(?:no|num)?(?:season|series|episode|ep|seasonepisode|conversation|conv|interview|session|meeting|movie|film)"
    rf"{_NUMBER}?|(?:dialog(?:ue)?|transcript|doc(?:ument)?|story|chat|call){_NUMBER}"
)
_PERHAPS_TEXT = frozenset({"title", "show", "play", "book", "story", "file", "filename"})
_ERROR = re.compile(r"#(?:DIV/0|REF|VALUE|NAME|NUM|NULL)[!?]")


@dataclass(frozen=True)
class Columns:
    """Each is a header's text, or a number from 1 where the table has no header. Any left out is guessed."""

    speaker: str | None = None
    text: str | None = None
    scene: str | None = None


def column_key(name: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", re.sub(r"</?\w{1,6}>", "", name)).casefold())


def is_part_of_text(key: str) -> bool:
    """Whether the people stay the same when this column changes."""
    return _PART.fullmatch(key) is not None


def divides_scenes(key: str, cells: Iterable[str]) -> bool:
    """A column such as `title` may hold anything. It names a text only if each of its values has one run of rows."""
    if key not in _PERHAPS_TEXT:
        return is_part_of_text(key) or _TEXT.fullmatch(key) is not None
    filled = list(filter(None, cells))
    return comes_in_runs(filled) and len(set(filled)) == len(list(groupby(filled)))


def comes_in_runs(cells: Sequence[str]) -> bool:
    return 2 * len(list(groupby(cells))) <= len(cells)


def place_value(cell: str) -> str:
    """A scene's cell in one spelling, since a spreadsheet may write 1, 01 and 1.0 alike. Empty if it is missing."""
    value = unicodedata.normalize("NFKC", cell)
    if MISSING.fullmatch(value) or _ERROR.fullmatch(value):
        return ""
    number = re.fullmatch(r"0{0,9}(\d+)(?:\.0)?", value)
    return number[1] if number else value
