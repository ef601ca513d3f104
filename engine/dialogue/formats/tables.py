"""Dialogue in CSV or TSV, a row a turn."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from entityscope.engine.dialogue.cast import UNKNOWN
from entityscope.engine.dialogue.formats.draft import Draft
from entityscope.engine.errors import InputError
from entityscope.engine.files import MAX_FILE_BYTES

_SPEAKER = {"speaker", "speakers", "character", "name", "who", "author", "person", "role", "speakername"}
_TEXT = {
    "text",
    "utterance",
    "line",
    "dialogue",
    "dialog",
    "speech",
    "sentence",
    "transcript",
    "content",
    "message",
}
_SCENE = {"season", "episode", "act", "scene", "sceneid", "dialogueid", "conversation", "conversationid"}
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none"}
_DIRECTIONS = {"scene directions", "stage directions", "stage direction"}
_HEAD_ROWS = 40
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Columns:
    """Each is a header's text, or a number from 1 where the table has no header. Any left out is guessed."""

    speaker: str | None = None
    text: str | None = None
    scene: str | None = None


class AmbiguousColumns(InputError):
    def __init__(self, problem: str, header: Sequence[str]) -> None:
        self.header = tuple(header)
        listed = ", ".join(repr(name[:30]) for name in header[:20])
        super().__init__(f"{problem}; choose among {listed} (--speaker-column, --text-column, --scene-column)")


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _rows(text: str, delimiter: str, above: int) -> Iterator[Row]:
    csv.field_size_limit(MAX_FILE_BYTES)
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=delimiter != "\t"
    )
    line = above + 1
    try:
        for row in reader:
            if any(cell.strip() for cell in row):
                yield line, row
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {line}: a quotation mark is not closed where its cell ends ({error})") from error


def _layout(text: str, wanted: set[str]) -> tuple[int, str, Row | None]:
    """How many known names the likeliest header has, its delimiter, and the header."""
    lines = list(islice(filter(lambda pair: pair[1].strip(), enumerate(text[:100_000].splitlines(), 1)), _HEAD_ROWS))
    options: list[tuple[tuple[int, int, int], str, Row | None]] = [((0, 0, 0), ",", None)]
    for delimiter in "\t;,|":
        rows = [
            (number, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))) for number, line in lines
        ]
        wide = [row for row in rows if sum(bool(cell.strip()) for cell in row[1]) > 1]
        options += [((len(wanted & set(map(_key, row[1]))), len(wide), -row[0]), delimiter, row) for row in wide]
    (known, _, _), delimiter, header = max(options, key=lambda option: option[0])
    return known, delimiter, header


def is_table(text: str) -> bool:
    _, _, header = _layout(text, _SPEAKER | _TEXT)
    keys = set(map(_key, header[1])) if header else set()
    return bool(keys & _SPEAKER and keys & _TEXT) and not any(":" in cell for cell in (header[1] if header else ()))


def parse_table(text: str, columns: Columns) -> Draft:
    chosen = [name for name in (columns.speaker, columns.text, columns.scene) if name]
    known, delimiter, header = _layout(text, _SPEAKER | _TEXT | {_key(name) for name in chosen if not name.isdecimal()})
    if header is None:
        raise InputError("a table needs a column of speakers and a column of text, and this has one column")
    draft, names = Draft(), [name.strip() for name in header[1]]
    first = header[0] - (not known and any(name.isdecimal() for name in chosen))
    lines = text.splitlines(keepends=True)
    for number, line in enumerate(lines[: header[0] - 1], start=1):
        if line.strip().strip(delimiter):
            draft.skip(number, line, "above the header")
    rows = list(_rows("".join(lines[first:]), delimiter, first))
    if not rows:
        raise InputError("the table has a header, and no rows below it")
    speaker = _find("speakers", columns.speaker, _SPEAKER, names, rows)
    said = _find("text", columns.text, _TEXT, names, rows)
    if not any(_filled_cells(said, rows)):
        raise AmbiguousColumns(f"the column {names[said][:30]!r} is empty", names)
    places = [index for index, name in enumerate(names) if _key(name) in _SCENE]
    places = [_find("scenes", columns.scene, set(), names, rows)] if columns.scene else places
    place: dict[int, str] = {}  # A missing cell leaves the scene as it was.
    for number, row in rows:
        if any(cell.strip() for cell in row[len(names) :]):
            if said != len(names) - 1:
                raise InputError(f"line {number}: {len(row)} cells under {len(names)} headers; put its text in quotes")
            row = [*row[:said], f"{delimiter} ".join(row[said:])]
        cells = [cell.strip() for cell in row] + [""] * len(names)
        label = cells[speaker]
        if cells[: len(names)] == names and first == header[0]:
            draft.skip(number, delimiter.join(row), "the header again")
        elif label.casefold() in _DIRECTIONS:
            draft.skip(number, cells[said], "stage direction")
        elif not cells[said]:
            draft.skip(number, delimiter.join(row), "says nothing")
        else:
            given = {index: cells[index] for index in places if cells[index].casefold() not in _MISSING}
            moved = any(place.get(index, value) != value for index, value in given.items())
            if moved or (given and not place):
                draft.begin_scene(", ".join(f"{names[i]} {value}" for i, value in sorted((place | given).items())))
            place |= given
            draft.say(number, UNKNOWN if label.casefold() in _MISSING else label, " ".join(cells[said].splitlines()))
    return draft


def _filled_cells(index: int, rows: Sequence[Row]) -> Iterator[str]:
    return (row[index] for _, row in rows if index < len(row) and row[index].strip())


def _find(what: str, asked: str | None, usual: set[str], names: Sequence[str], rows: Sequence[Row]) -> int:
    keys = list(map(_key, names))
    if asked and _key(asked) in keys and not asked.isdecimal():
        return keys.index(_key(asked))
    if asked and asked.isdecimal() and len(asked) < 9 and 1 <= int(asked) <= len(names):
        return int(asked) - 1
    if asked:
        raise AmbiguousColumns(f"there is no column {asked!r}", names)

    def has_words(index: int) -> bool:
        cells = list(_filled_cells(index, rows[:200]))
        return not cells or 2 * sum(any(map(str.isalpha, cell)) for cell in cells) >= len(cells)

    found = [index for index, key in enumerate(keys) if key in usual]
    if len(found) > 1:
        found = [index for index in found if any(_filled_cells(index, rows))] or found[:1]
    found = found if len(found) == 1 and keys[found[0]] not in ("utterance", "line") else list(filter(has_words, found))
    if len(found) != 1:
        raise AmbiguousColumns(f"it is not clear which column holds the {what}", names)
    return found[0]
