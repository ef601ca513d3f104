"""A visitor's work as one text for their browser to keep: saved work and the Playground's state, gzipped, in base64."""

import base64
import gzip
import io
import json
import zlib
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from entityscope.app.state.visitor.work import Request, Work
from entityscope.engine.dialogue.formats.annotated.work import parse_work, stored_work
from entityscope.engine.dialogue.formats.choosing import LABELS
from entityscope.engine.dialogue.formats.parsed import Skip, first_few, number_of
from entityscope.engine.dialogue.formats.reading import Reading
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.errors import InputError

VERSION = 1
"""Of the Playground's part. The scenes have saved work's own."""
MOST_TOKENS = 1_000_000
MOST_BYTES = 100_000_000
"""Unpacked."""
_LONGEST_REQUEST = 100_000
"""In characters. A longer source is not kept beside its scenes, and so must be opened again to change its format."""


class _Account(msgspec.Struct):
    """A `Reading` less its scenes."""

    format: str
    skipped: list[Skip]
    notes: list[str]
    input_format: str
    other_format: str


class _Playground(msgspec.Struct):
    version: int
    reading: _Account
    text: str
    request: Request | None
    index: int
    cast_chosen: bool
    matches: dict[str, dict[str, str]]
    drafts: dict[str, str]
    proposed: dict[str, list[Mention]]
    is_labelled: bool


def pack(work: Work) -> str | None:
    """None if there is too much of it. The same work always gives the same text."""
    reading, request = work.reading, work.request
    if sum(len(scene.tokens) for scene in reading.scenes) > MOST_TOKENS:
        return None
    if request and len(request.text) > _LONGEST_REQUEST:
        request = Request("", request.file_name)
    account = msgspec.convert(reading, _Account, from_attributes=True)
    state = msgspec.convert(vars(work) | {"version": VERSION, "reading": account, "request": request}, _Playground)
    playground = msgspec.to_builtins(state, enc_hook=str.__str__)  # A file's text is of a subclass of `str`.
    stored = stored_work(reading.scenes) | {"playground": playground}
    data = json.dumps(stored, separators=(",", ":")).encode()
    return base64.b64encode(gzip.compress(data, 1, mtime=0)).decode() if len(data) <= MOST_BYTES else None


def unpack(text: str) -> Work:
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(base64.b64decode(text, validate=True))).read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise InputError(f"it is over the limit of {MOST_BYTES / 1e6:g} MB")
        stored = json.loads(data)
        if (version := stored["playground"]["version"]) > VERSION:
            raise InputError(f"its format, {version}, is newer than {VERSION}; upgrade Entityscope")
        return _work(parse_work(stored), msgspec.convert(stored["playground"], _Playground))
    except (OSError, EOFError, zlib.error, ValueError, TypeError, LookupError, RecursionError) as error:
        raise InputError("it is damaged") from error


def work_title(work: Work) -> str:
    """What tells it from other work, in a list."""
    scenes = work.reading.scenes
    name = (work.request and work.request.file_name) or scenes[0].title or first_few(scenes[0].speakers)
    answers = sum(mention.gold is not None for scene in scenes for mention in scene.mentions)
    return f"{name[:60]}: {number_of(len(scenes), 'scene')}, {number_of(answers, 'answer')}"


def _work(scenes: Sequence[Scene], state: _Playground) -> Work:
    account, request = state.reading, state.request
    formats = _known_format(account.input_format, ""), _known_format(account.other_format, "")
    return Work(
        reading=Reading(account.format, list(scenes), account.skipped, account.notes, *formats),
        text=state.text,
        request=request and replace(request, input_format=_known_format(request.input_format, "auto")),
        index=range(len(scenes))[state.index],
        cast_chosen=state.cast_chosen,
        matches=state.matches,
        drafts=state.drafts,
        proposed=state.proposed,
        is_labelled=state.is_labelled,
    )


def _known_format(name: str, otherwise: str) -> str:
    return name if name in LABELS else otherwise
