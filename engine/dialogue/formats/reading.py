"""From a file or pasted text to scenes, whatever its format, with the file's name on every complaint."""

import codecs
import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.formats.casting import OnScene, scenes_of
from entityscope.engine.dialogue.formats.choosing import LABELS, MARKED, WITH_ANSWERS, marked_as, read_as, read_best
from entityscope.engine.dialogue.formats.documents.archive import document_text, is_document
from entityscope.engine.dialogue.formats.input_text import InputText
from entityscope.engine.dialogue.formats.layouts.visible import MARKDOWN
from entityscope.engine.dialogue.formats.offsets import Locator
from entityscope.engine.dialogue.formats.parsed import ANY_BRACKETS, COLOUR_CODE, ParsedText, Skip
from entityscope.engine.dialogue.formats.speakers import Matches
from entityscope.engine.dialogue.formats.structured.columns import Columns
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.tokens import LONGEST_WORD
from entityscope.engine.errors import InputError
from entityscope.engine.files import MAX_FILE_BYTES, decode, read_bytes, read_text

CASTS = ("auto", "friends", "own")
INPUT_FORMATS = tuple(LABELS)
GUESSED = Columns()
MAX_LINES = 1_000_000
_FENCED = re.compile(r"(\s*+)```[\w ]*(\n.*)```", re.DOTALL)
"""Text copied with its Markdown code fence. The line ends are kept, so that line numbers hold."""
_UNMARKED = "This format brings its own mentions, and the file marks none."
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Reading:
    format: str
    """As the user is told it."""
    scenes: list[Scene]
    skipped: Sequence[Skip] = ()
    notes: Sequence[str] = ()
    """A sentence for each guess or change that the user should know of."""
    input_format: str = ""
    """The name that asks for this reading."""
    other_format: str = ""
    """The name that asks for the other reading, where a note says that there is one."""


class _FileText(str):
    """It carries what was guessed in decoding it, for each reading of it to say."""

    notes: Sequence[str] = ()


def read_scenes(
    path: str | PathLike[str],
    *,
    cast: str = "auto",
    speaker_column: str | None = None,
    text_column: str | None = None,
    scene_column: str | None = None,
    input_format: str | None = None,
    one_text: bool | None = None,
) -> list[Scene]:
    """The scenes of a file in any format that docs/formats.md lists. A guess made in reading it is logged as a warning.

    With `cast="own"` the speakers are taken as they are written, and nobody is a *Friends* character.
    `"auto"` means `"friends"` when most turns belong to the six leads, and `"own"` otherwise.
    `one_text` says whether the same people go on from scene to scene. Left out, it follows from the kind of file.
    """
    path, columns = Path(path), Columns(speaker_column, text_column, scene_column)
    reading = read_dialogue(read_file(path), str(path), cast, columns, input_format=input_format, one_text=one_text)
    for note in reading.notes:
        logging.getLogger("entityscope").warning("%s: %s", path, note)
    return reading.scenes


def read_file(path: Path) -> str:
    return file_text(read_bytes(path, MAX_FILE_BYTES), str(path))


def file_text(data: bytes, name: str) -> str:
    """What `read_dialogue` takes. A UTF-8 file keeps its byte order mark, since offsets count it as Python does."""
    if is_document(data):
        with _naming(name):
            return document_text(data)
    notes: list[str] = []
    text = _FileText("\ufeff" * data.startswith(codecs.BOM_UTF8) + decode(data, name, notes))
    text.notes = notes
    return text


def read_dialogue(
    text: str,
    name: str = "",
    cast: str = "auto",
    columns: Columns = GUESSED,
    matches: Matches | None = None,
    progress: OnScene | None = None,
    input_format: str | None = None,
    edited: Scene | None = None,
    one_text: bool | None = None,
    spot: bool = True,
) -> Reading:
    """Unless it is given, the format is told from the text. A name such as .csv only helps where that is unclear.

    With `cast="own"` and `spot=False`, plain text is read with no file and no package but Python's own. Its scenes
    then have no mentions until a model finds them.
    """
    if cast not in CASTS:
        raise InputError(f"there is no cast {cast!r}; choose from {', '.join(CASTS)}")
    if input_format not in (None, "auto", *INPUT_FORMATS):
        raise InputError(f"there is no input format {input_format!r}; choose from {', '.join(INPUT_FORMATS)}")
    chosen = None if cast == "auto" else named_cast(cast)
    with _naming(name):
        source = InputText(_bare(text), name, chosen, columns, matches or {}, edited, spot)
        reading = _read(source, text, None if input_format == "auto" else input_format, progress)
    first, *later = reading.scenes
    if one_text is not None:
        later = [replace(scene, continues=one_text) for scene in later]
    if edited:
        first = replace(first, continues=edited.continues)
    of_decoding = text.notes if isinstance(text, _FileText) else ()
    return replace(reading, scenes=[first, *later], notes=[*of_decoding, *reading.notes])


def can_hold_answers(text: str, name: str) -> bool:
    """Told from its format alone, and so at once."""
    with _naming(name):
        return marked_as(InputText(_bare(text), name)) in WITH_ANSWERS


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.args = (f"{name}: {error}",) if name else error.args
        raise


def _bare(text: str) -> str:
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"the text is over the limit of {MAX_FILE_BYTES / 1e6:g} MB")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise InputError(f"the text is over the limit of {MAX_LINES:,} lines")
    if half := _HALF_CHARACTER.search(text):
        line = text.count("\n", 0, half.start()) + 1
        raise InputError(f"line {line}: {half[0]!a} is half of a character")
    text = COLOUR_CODE.sub("", text)
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = fenced[1] + fenced[2]
    if not text.strip():
        raise InputError("there is no text")
    return text


def _read(source: InputText, decoded: str, asked: str | None, progress: OnScene | None) -> Reading:
    name, found = (asked, read_as(asked, source)) if asked else read_best(source)
    if not isinstance(found, ParsedText):
        _check(found, name)
        unmarked = not any(scene.mentions or scene.spotted for scene in found)
        return Reading(LABELS[name], found, (), [_UNMARKED] if unmarked else [], name)
    label = LABELS[name]
    if name not in MARKED:
        found.skipped += source.visible.skipped
        label += f" ({source.visible.markup})" if source.visible.markup else ""
    if asked and not found.turns:
        raise InputError(f"read as {asked}, it has no turns; choose another input format")
    if source.edited and any(ANY_BRACKETS.search(turn.text) for turn in source.edited.turns):
        found.directions = None  # Its brackets were the speakers' own, and still are.
    is_plain_text = name not in MARKED and source.visible.markup in ("", MARKDOWN) and not source.edited
    locator = Locator(decoded, source.visible.markup == MARKDOWN) if is_plain_text else None
    scenes = scenes_of(found, source, locator, progress)
    skipped = sorted(found.skipped, key=lambda skip: skip.line)
    return Reading(label, scenes, skipped, list(dict.fromkeys(found.notes)), name, found.other_format)


def _check(scenes: Sequence[Scene], format_name: str) -> None:
    """Saved work opens whatever its words are, since an earlier release may have allowed them."""
    if not scenes:
        raise InputError("there are no scenes in it")
    for scene in scenes if format_name != "work" else ():
        if max(map(len, scene.tokens), default=0) > LONGEST_WORD:
            raise InputError(f"scene {scene.id[:80]} has a word over the limit of {LONGEST_WORD:,} characters")


def read_ids(path: Path) -> list[int]:
    return parse_ids(read_text(path), str(path))


def parse_ids(text: str, path: str) -> list[int]:
    """A SemEval answer file: one entity id a line. Lines without a digit above the first id are a title."""
    ids: list[int] = []
    for number, line in enumerate(text.splitlines(), start=1):
        cell = line.strip().strip(',;"').strip()
        if re.fullmatch(r"-?\d{1,9}(\.0+)?", cell):
            ids.append(int(float(cell)))
        elif cell and (ids or re.match(r"-?\d", cell)):
            raise InputError(f"{path}: line {number}: {cell[:30]!r} is not an entity id")
    if not ids:
        raise InputError(f"{path}: there are no entity ids in it, one a line")
    return ids
