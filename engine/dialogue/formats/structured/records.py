"""Dialogue in JSON, a record a turn or a segment: WhisperX, ConvoKit and their like."""

import json
import re
from collections.abc import Sequence
from typing import Any

from entityscope.engine.dialogue.cast import UNKNOWN
from entityscope.engine.dialogue.formats.markup import without_inline_markup
from entityscope.engine.dialogue.formats.parsed import SQUARE_BRACKETS, ParsedText, number_of
from entityscope.engine.dialogue.formats.structured.columns import (
    CHAT_KEYS,
    SPEAKER_KEYS,
    TEXT_KEYS,
    Columns,
    column_key,
    divides_scenes,
    is_part_of_text,
    place_value,
)
from entityscope.engine.dialogue.formats.structured.messengers import parse_messenger_export
from entityscope.engine.dialogue.formats.structured.segments import Segment, join_segments
from entityscope.engine.errors import InputError
from entityscope.engine.files import parse_json

_LISTS = ("segments", "utterances", "messages", "turns")


def is_json(text: str) -> bool:
    return re.match(r'\s*+(?:\[\s*+)?\{\s*+["}]', text) is not None


def json_values(text: str) -> list[Any]:
    """The one value of a JSON file, or each value of a JSON Lines file."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    first = lines[0][1].strip()
    if len(lines) == 1 or not (first.startswith("{") and first.endswith("}") and lines[1][1].lstrip()[0] == "{"):
        return [parse_json(text)]
    values = []
    for number, line in lines:
        try:
            values.append(parse_json(line))
        except InputError as error:
            raise InputError(f"line {number}: {str(error).removeprefix('line 1: ')}") from error
    return values


def parse_records(values: Sequence[Any], columns: Columns) -> ParsedText:
    """A record's place in the list stands for its line."""
    if columns == Columns() and (exported := parse_messenger_export(values)):
        return exported
    listed, records = _records(values)
    if not records or not all(isinstance(record, dict) for record in records):
        raise InputError("this JSON is neither saved work nor Emory's, and is no list of turns")
    text = _field(records, columns.text, TEXT_KEYS | {"body"}, "text")
    if text is None:
        raise InputError("this JSON is neither saved work nor Emory's, and its records have no field of text")
    speaker = _field(records, columns.speaker, SPEAKER_KEYS | {"from"}, "speaker")
    places = [_field(records, columns.scene, frozenset(), "")] if columns.scene else _scene_fields(records)
    is_chat = column_key(text) in CHAT_KEYS
    parsed = ParsedText(directions=None if is_chat else SQUARE_BRACKETS, has_accounts=is_chat)
    scenes: dict[tuple[str, ...], list[Segment]] = {}
    where, wordless = ("",) * len(places), []
    for place, record in enumerate(records, start=1):
        where = tuple(
            place_value(_cell(record, field, place)) or last for field, last in zip(places, where, strict=True)
        )
        segment = Segment(place, _cell(record, speaker, place) or UNKNOWN, _cell(record, text, place))
        if segment.text:
            scenes.setdefault(where, []).append(segment)
        else:
            parsed.skip(place, json.dumps(record, ensure_ascii=False), "says nothing")
            wordless.append(place)
    if wordless:
        parsed.notes.append(f"There is no text in {number_of(len(wordless), 'record')}, first in record {wordless[0]}.")
    for before, (here, segments) in zip([where, *scenes], scenes.items(), strict=False):
        moved = [field or "" for field, was, now in zip(places, before, here, strict=True) if was != now]
        parsed.begin_scene(", ".join(here), new_text=not all(is_part_of_text(column_key(field)) for field in moved))
        if listed == "segments" or speaker is None:
            join_segments(segments, parsed)
        else:
            for segment in segments:
                parsed.say(segment.line, segment.speaker or UNKNOWN, segment.text)
    return parsed


def _scene_fields(records: Sequence[dict[str, Any]]) -> list[str | None]:
    """ConvoKit once called a conversation its `root`."""
    fields = dict.fromkeys(field for record in records for field in record)
    return [
        field
        for field in fields
        if (field == "root" or divides_scenes(column_key(field), (str(record.get(field, "")) for record in records)))
        and not any(isinstance(record.get(field), dict | list) for record in records)
    ]


def _records(values: Sequence[Any]) -> tuple[str, Sequence[Any]]:
    """The name of the list of records, where it has one, and the list."""
    if len(values) > 1:
        return "", values
    if isinstance(values[0], list):
        return "", values[0]
    for name in _LISTS if isinstance(values[0], dict) else ():
        if isinstance(values[0].get(name), list):
            return name, values[0][name]
    return "", values


def _field(records: Sequence[dict[str, Any]], asked: str | None, usual: frozenset[str], what: str) -> str | None:
    """The one asked for, or else the one named `what`, or else the only one with a usual name."""
    fields = {column_key(key): key for record in records for key in record}
    found = [fields[key] for key in fields if key in usual]
    if asked and column_key(asked) not in fields:
        raise InputError(f"no record has a field {asked!r}")
    if asked or what in fields:
        return fields[column_key(asked or what)]
    if len(found) > 1:
        raise InputError(f"the {what} may be in {' or '.join(map(repr, found))}; name one with --{what}-column")
    return found[0] if found else None


def _cell(record: dict[str, Any], field: str | None, place: int) -> str:
    value = None if field is None else record.get(field)
    if isinstance(value, dict):  # A person, with particulars.
        value = value.get("name") or value.get("id") or value
    if isinstance(value, dict | list):
        raise InputError(f"record {place}: its {field!r} is neither text nor a number")
    return "" if value is None else without_inline_markup(str(value))
