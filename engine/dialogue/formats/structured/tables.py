"""Dialogue in CSV or TSV, a row a turn."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from entityscope.engine.dialogue.cast import UNKNOWN
from entityscope.engine.dialogue.formats.markup import without_inline_markup
from entityscope.engine.dialogue.formats.namesakes import without_manner
from entityscope.engine.dialogue.formats.parsed import ParsedText, readable
from entityscope.engine.dialogue.formats.structured.columns import (
    CHAT_KEYS,
    MISSING,
    SPEAKER_KEYS,
    TEXT_KEYS,
    Columns,
    column_key,
    comes_in_runs,
    divides_scenes,
    is_part_of_text,
    place_value,
)
from entityscope.engine.dialogue.formats.structured.segments import Segment, join_segments
from entityscope.engine.errors import InputError
from entityscope.engine.files import MAX_FILE_BYTES

_TIMED_TEXT = ["start", "end", "text"]
"""The header that Whisper writes. It tells no speakers apart."""
_DIRECTIONS = re.compile(
    r"\W*(?:(?:scene|stage)[ _](?:direction|description)s?|scene|action|direction)\W*", re.IGNORECASE
)
_OF_AN_EPISODE = re.compile(r"episode|^eps?(?:no|num|id|$)|(?:no|number)in(?:season|series)")
_EPISODE_CODE = re.compile(r"s\d{1,2}[ _]?e\d{1,3}", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum:?", re.IGNORECASE)
_RULE = re.compile(r":?-{3,}:?")
_HEAD_ROWS = 40


class Row(NamedTuple):
    line: int
    cells: list[str]


class AmbiguousColumns(InputError):
    def __init__(self, problem: str, header: Sequence[str]) -> None:
        self.problem, self.header = problem, tuple(header)
        listed = ", ".join(repr(name[:30]) for name in header[:20])
        super().__init__(f"{problem}; choose among {listed} (--speaker-column, --text-column, --scene-column)")


class _Header(NamedTuple):
    """A line that may be the header. The likeliest has the most known names, then the most rows of its kind."""

    known_names: int
    rows_alike: int
    row: Row
    delimiter: str


def _likeliest_header(text: str, wanted: frozenset[str]) -> _Header | None:
    csv.field_size_limit(MAX_FILE_BYTES)
    numbered = enumerate(text[:100_000].split("\n"), start=1)
    lines = list(islice(((number, line) for number, line in numbered if line.strip()), _HEAD_ROWS))
    options = []
    for delimiter in "\t;,|":
        rows = [Row(n, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))) for n, line in lines]
        wide = [row for row in rows if sum(bool(cell.strip()) for cell in row.cells) > 1]
        for row in wide:
            options.append(_Header(len(wanted.intersection(map(column_key, row.cells))), len(wide), row, delimiter))
    return max(options, key=lambda each: (each.known_names, each.rows_alike, -each.row.line), default=None)


def is_table(text: str) -> bool:
    """Whether one of its first lines is a header that names a column of speakers and one of text, or is Whisper's."""
    header = _likeliest_header(text, SPEAKER_KEYS | TEXT_KEYS)
    if header is None or any(mark in cell for cell in header.row.cells for mark in ":{"):
        return False
    keys = list(map(column_key, header.row.cells))
    return keys == _TIMED_TEXT or bool(SPEAKER_KEYS.intersection(keys) and TEXT_KEYS.intersection(keys))


def parse_table(text: str, columns: Columns) -> ParsedText:
    chosen = [name for name in (columns.speaker, columns.text, columns.scene) if name]
    named = {column_key(name) for name in chosen if not name.isdecimal()}
    header = _likeliest_header(text, SPEAKER_KEYS | TEXT_KEYS | named)
    if header is None:
        raise InputError("a table needs a column of speakers and a column of text, and this has one column")
    parsed, lines = ParsedText(), text.split("\n")
    for number, line in enumerate(lines[: header.row.line - 1], start=1):
        if line.strip().strip(header.delimiter):
            parsed.skip(number, line, "above the header")
    headless = not header.known_names and any(name.isdecimal() for name in chosen)
    above = header.row.line - 1 if headless else header.row.line
    rows = [row for row in _rows(lines[above:], header, above) if any(cell.strip() for cell in row.cells)]
    if not rows:
        raise InputError("the table has a header, and no rows below it")
    if not chosen and list(map(column_key, header.row.cells)) == _TIMED_TEXT:
        said = [Segment(row.line, None, f"{header.delimiter} ".join(row.cells[2:])) for row in rows]
        return join_segments(said, parsed)
    table = _Table(list(map(without_inline_markup, header.row.cells)), rows, columns, header.delimiter, headless)
    if table.keys[table.text] in CHAT_KEYS:
        parsed.directions, parsed.has_accounts = None, True
    for row in rows:
        table.add(row, parsed)
    return parsed


def _rows(lines: list[str], header: _Header, above: int) -> Iterator[Row]:
    """Many programs write TSV with no quoting. So where each line has a whole row's tabs, a quote never joins two."""
    tabs = len(header.row.cells) - 1
    if header.delimiter == "\t" and all(line.count("\t") >= tabs for line in lines if line.strip()):
        yield from (Row(number, _tabbed_cells(line)) for number, line in enumerate(lines, start=above + 1))
        return
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=header.delimiter, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in reader:
            yield Row(line, cells)
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {line}: a quotation mark is not closed where its cell ends ({error})") from error


def _tabbed_cells(line: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter="\t", strict=True))
    except csv.Error:  # Its quotes are the speaker's own.
        return line.split("\t")


class _Table:
    """Knows which column holds what, and adds rows to a parsed text."""

    def __init__(self, names: list[str], rows: list[Row], columns: Columns, delimiter: str, headless: bool) -> None:
        self.names, self.rows, self.delimiter, self.headless = names, rows, delimiter, headless
        self.keys = list(map(column_key, names))
        self.speaker = self._asked(columns.speaker) if columns.speaker else self._guess("speakers", SPEAKER_KEYS)
        self.text = self._asked(columns.text) if columns.text else self._guess("text", TEXT_KEYS)
        if not self._filled(self.text):
            raise AmbiguousColumns(f"the column {names[self.text][:30]!r} is empty", names)
        self.places = [self._asked(columns.scene)] if columns.scene else self._usual_places()
        self.place: dict[int, str] = {}

    def _usual_places(self) -> list[int]:
        """An episode may be told by any fact about it, such as `episode_url`, or by a code such as S01E02."""
        places = [index for index, key in enumerate(self.keys) if divides_scenes(key, self._filled(index))]
        episodes = [index for index, key in enumerate(self.keys) if _OF_AN_EPISODE.search(key)]
        episodes += [index for index, cell in enumerate(self.rows[0].cells) if _EPISODE_CODE.fullmatch(cell.strip())]
        if set(places).isdisjoint(episodes):
            places += [index for index in episodes if comes_in_runs(self._filled(index))][:1]
        return places

    def _filled(self, index: int) -> list[str]:
        return [row.cells[index] for row in self.rows if index < len(row.cells) and row.cells[index].strip()]

    def _has_words(self, index: int) -> bool:
        cells = self._filled(index)[:200]
        return 2 * sum(any(map(str.isalpha, cell)) for cell in cells) >= len(cells)

    def _asked(self, column: str) -> int:
        if column.isdecimal() and len(column) < 9 and 1 <= int(column) <= len(self.names):
            return int(column) - 1
        if column.isdecimal() or column_key(column) not in self.keys:
            raise AmbiguousColumns(f"there is no column {column!r}", self.names)
        return self.keys.index(column_key(column))

    def _guess(self, what: str, usual: frozenset[str]) -> int:
        found = [index for index, key in enumerate(self.keys) if key in usual]
        if len(found) > 1:
            found = [index for index in found if self._filled(index)] or found[:1]
        may_be_numbers = any(self.keys[index] in ("utterance", "line") for index in found)
        if len(found) > 1 or may_be_numbers:
            found = list(filter(self._has_words, found))
        if len(found) != 1:
            raise AmbiguousColumns(f"it is not clear which column holds the {what}", self.names)
        return found[0]

    def add(self, row: Row, parsed: ParsedText) -> None:
        cells = self._cells(row)
        label, said = readable(cells[self.speaker]).strip(), cells[self.text]
        if _DIRECTIONS.fullmatch(label):
            parsed.skip(row.line, said, "stage direction")
        elif reason := self._why_no_turn(cells):
            parsed.skip(row.line, self.delimiter.join(row.cells), reason)
        else:
            self._move_to(cells, parsed)
            name, aside = without_manner(label)
            parsed.say(row.line, UNKNOWN if MISSING.fullmatch(name) else name, said, aside)

    def _cells(self, row: Row) -> list[str]:
        """One for each header. Text in the last column may hold the delimiter, even without quotes."""
        cells, width = row.cells, len(self.names)
        if any(cell.strip() for cell in cells[width:]):
            if self.text != width - 1:
                raise InputError(f"line {row.line}: {len(cells)} cells under {width} headers; put its text in quotes")
            cells = [*cells[: self.text], f"{self.delimiter} ".join(cells[self.text :])]
        return [without_inline_markup(cell) for cell in cells[:width]] + [""] * (width - len(cells))

    def _why_no_turn(self, cells: list[str]) -> str | None:
        filled, said = list(filter(None, cells)), cells[self.text]
        if cells == self.names and not self.headless:
            return "the header again"
        if all(map(_RULE.fullmatch, filled)):
            return "a rule"
        is_figure = said.startswith("=") or said[:1].isdecimal() or not any(map(str.isalpha, said))
        if is_figure and any(map(_TOTAL.fullmatch, (cells[self.speaker], filled[0]))):
            return "a total"
        return None if said else "says nothing"

    def _move_to(self, cells: list[str], parsed: ParsedText) -> None:
        """Begins a scene if the row is in a new one. A missing cell leaves the scene as it was."""
        given = {index: value for index in self.places if (value := place_value(cells[index]))}
        moved = [index for index, value in given.items() if self.place.get(index, value) != value]
        self.place |= given
        title = ", ".join(f"{self.names[index]} {value}" for index, value in sorted(self.place.items()))
        if moved:
            parsed.begin_scene(title, new_text=not all(is_part_of_text(self.keys[index]) for index in moved))
        else:
            parsed.name_scene(title)
