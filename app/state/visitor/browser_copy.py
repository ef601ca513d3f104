"""A visitor's work as one text for their browser to keep: saved work and the Playground's state, gzipped, in base64."""

import base64
import gzip
import io
import json
import zlib
from collections.abc import Sequence
from typing import Any

from entityscope.app.state.visitor.work import Request, Work
from entityscope.engine.dialogue.formats.annotated.work import parse_mention, parse_work, stored_work, typed
from entityscope.engine.dialogue.formats.choosing import LABELS
from entityscope.engine.dialogue.formats.parsed import Skip, first_few, number_of
from entityscope.engine.dialogue.formats.reading import Reading
from entityscope.engine.dialogue.formats.structured.tables import Columns
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError

VERSION = 1
"""Of the Playground's part. The scenes have saved work's own."""
MOST_TOKENS = 300_000
MOST_BYTES = 40_000_000
"""Unpacked."""
_LONGEST_REQUEST = 100_000
"""In characters. A longer source is not kept beside its scenes, and so must be opened again to change its format."""


def pack(work: Work) -> str | None:
    """None if there is too much of it. The same work always gives the same text."""
    reading, request = work.reading, work.request
    if sum(len(scene.tokens) for scene in reading.scenes) > MOST_TOKENS:
        return None
    if request and len(request.text) > _LONGEST_REQUEST:
        request = Request("", request.file_name)
    state = {
        "version": VERSION,
        "reading": vars(reading) | {"scenes": None},
        "text": work.text,
        "request": request,
        "index": work.index,
        "cast_chosen": work.cast_chosen,
        "matches": work.matches,
        "drafts": work.drafts,
        "proposed": work.proposed,
        "is_labelled": work.is_labelled,
    }
    data = json.dumps(stored_work(reading.scenes) | {"playground": state}, default=vars, separators=(",", ":")).encode()
    return base64.b64encode(gzip.compress(data, 1, mtime=0)).decode() if len(data) <= MOST_BYTES else None


def unpack(text: str) -> Work:
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(base64.b64decode(text, validate=True))).read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise InputError(f"it is over the limit of {MOST_BYTES / 1e6:g} MB")
        stored = json.loads(data)
        state = stored["playground"]
        if state["version"] > VERSION:
            raise InputError(f"its format, {state['version']}, is newer than {VERSION}; upgrade Entityscope")
        return _work(parse_work(stored), state)
    except (OSError, EOFError, zlib.error, ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise InputError("it is damaged") from error


def title_of(work: Work) -> str:
    """What tells it from other work, in a list."""
    scenes = work.reading.scenes
    name = (work.request and work.request.file_name) or scenes[0].title or first_few(scenes[0].speakers)
    answers = sum(mention.gold is not None for scene in scenes for mention in scene.mentions)
    return f"{name[:60]}: {number_of(len(scenes), 'scene')}, {number_of(answers, 'answer')}"


def _work(scenes: Sequence[Scene], state: dict[str, Any]) -> Work:
    index = range(len(scenes))[typed(state["index"], int)]
    return Work(
        reading=_reading(scenes, state["reading"]),
        text=typed(state["text"], str),
        request=None if state["request"] is None else _request(state["request"]),
        index=index,
        cast_chosen=typed(state["cast_chosen"], bool),
        matches={cast: _texts_by_name(matches) for cast, matches in state["matches"].items()},
        drafts=_texts_by_name(state["drafts"]),
        proposed={key: list(map(parse_mention, moved)) for key, moved in state["proposed"].items()},
        is_labelled=typed(state["is_labelled"], bool),
    )


def _reading(scenes: Sequence[Scene], stored: dict[str, Any]) -> Reading:
    return Reading(
        typed(stored["format"], str),
        list(scenes),
        [
            Skip(typed(skip["line"], int), typed(skip["text"], str), typed(skip["reason"], str))
            for skip in stored["skipped"]
        ],
        [typed(note, str) for note in stored["notes"]],
        _known_format(stored["input_format"], ""),
        _known_format(stored["other_format"], ""),
    )


def _request(stored: dict[str, Any]) -> Request:
    columns = Columns(**{name: _text_or_none(column) for name, column in stored["columns"].items()})
    input_format = _known_format(stored["input_format"], "auto")
    return Request(typed(stored["text"], str), _text_or_none(stored["file_name"]), columns, input_format)


def _known_format(name: str, otherwise: str) -> str:
    return name if name in LABELS else otherwise


def _text_or_none(value: Any) -> str | None:
    return None if value is None else typed(value, str)


def _texts_by_name(stored: dict[str, Any]) -> dict[str, str]:
    return {name: typed(text, str) for name, text in stored.items()}
