"""From a file or pasted text to scenes, whatever its format, with the file's name on every complaint."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from entityscope.engine.dialogue.cast import OWN_CAST, Cast
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.formats.casting import Matches, Progress, fitting_cast, recast, scenes_of
from entityscope.engine.dialogue.formats.draft import Draft, Skip
from entityscope.engine.dialogue.formats.emory import parse_emory
from entityscope.engine.dialogue.formats.screenplay import is_screenplay, parse_screenplay
from entityscope.engine.dialogue.formats.semeval import is_conll, parse_conll
from entityscope.engine.dialogue.formats.subtitles import is_subtitles, parse_subtitles
from entityscope.engine.dialogue.formats.tables import Columns, is_table, parse_table
from entityscope.engine.dialogue.formats.transcript import parse_transcript
from entityscope.engine.dialogue.formats.work import KIND, parse_work
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import MAX_FILE_BYTES, read_text

CASTS = ("auto", "friends", "own")
GUESSED = Columns()
_MARKUP = r"(?im)^\s*<(?:!doctype html|html|body|p|div)\b[^>]*>(?!\s*:)"
_FENCED = r"(?s)(\s*)```[\w ]*([\r\n].*)```"
"""Text copied with its Markdown code fence. The line ends are kept, so that line numbers hold."""


@dataclass(frozen=True)
class Reading:
    format: str
    scenes: list[Scene]
    skipped: Sequence[Skip] = ()


def read_scenes(
    path: str | PathLike[str],
    *,
    cast: str = "auto",
    speaker_column: str | None = None,
    text_column: str | None = None,
    scene_column: str | None = None,
) -> list[Scene]:
    """The scenes of a file in any format that docs/formats.md lists.

    With `cast="own"` the speakers are taken as they are written, and nobody is a *Friends* character.
    `"auto"` means `"friends"` when most turns belong to the six leads, and `"own"` otherwise.
    """
    path, columns = Path(path), Columns(speaker_column, text_column, scene_column)
    return read_dialogue(read_text(path), str(path), cast, columns).scenes


def read_dialogue(
    text: str,
    name: str = "",
    cast: str = "auto",
    columns: Columns = GUESSED,
    matches: Matches | None = None,
    progress: Progress | None = None,
) -> Reading:
    """The format is told from the text. A file's name only settles that a .csv, .tsv or .conll is one."""
    if cast not in CASTS:
        raise InputError(f"there is no cast {cast!r}; choose from {', '.join(CASTS)}")
    chosen, suffix = {"auto": None, "friends": friends(), "own": OWN_CAST}[cast], Path(name).suffix.lower()
    try:
        if len(text) > MAX_FILE_BYTES:
            raise InputError(f"the text is over the limit of {MAX_FILE_BYTES / 1e6:g} MB")
        if fenced := re.fullmatch(_FENCED, text.rstrip()):
            text = fenced[1] + fenced[2]
        if not text.strip():
            raise InputError("there is no text")
        if re.match(r'\s*\{\s*["}]', text) or suffix == ".json":
            return _read_json(text, chosen)
        if suffix == ".conll" or is_conll(text):
            return _read_conll(text, Path(name).name, chosen)
        kind, draft = _draft(text, suffix in (".csv", ".tsv") or columns != GUESSED, columns)
        scenes = scenes_of(draft, chosen, matches, progress)
        return Reading(kind, scenes, sorted(draft.skipped, key=lambda skip: skip.line))
    except InputError as error:
        error.args = (f"{name}: {error}",) if name else error.args
        raise


def _draft(text: str, table: bool, columns: Columns) -> tuple[str, Draft]:
    if table or is_table(text):
        return "table", parse_table(text, columns)
    if is_subtitles(text):
        return "subtitles", parse_subtitles(text)
    if is_page := bool(re.search(_MARKUP, text[:2000])):
        from entityscope.engine.dialogue.formats.webpage import page_text

        text = page_text(text)
    if is_screenplay(text):
        return "screenplay", parse_screenplay(text)
    return "web page" if is_page else "transcript", parse_transcript(text)


def _read_conll(text: str, name: str, cast: Cast | None) -> Reading:
    official = re.match(r"friends\.(train|test)\.", name)
    split = official[1] if official else "file"
    scenes = parse_conll(text, split, friends() if cast is None else cast)
    answered = any(mention.gold for scene in scenes for mention in scene.mentions)  # Its ids are the show's.
    if cast is None and not answered and _fitting(scenes) == OWN_CAST:
        scenes = parse_conll(text, split, OWN_CAST)
    return Reading("SemEval CoNLL", scenes)


def _read_json(text: str, cast: Cast | None) -> Reading:
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: the JSON is damaged ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise InputError("the JSON is damaged (it is nested too deeply, or a number is too long)") from error
    if isinstance(stored, dict) and stored.get("kind") == KIND:
        kind, scenes = "saved work", parse_work(stored)
        if cast is not None and any(scene.cast != cast for scene in scenes):
            scenes = recast(scenes, cast)
    else:
        kind, scenes = "Emory JSON", parse_emory(stored, "emory", friends())
        if (_fitting(scenes) if cast is None else cast) == OWN_CAST:
            scenes = parse_emory(stored, "emory", OWN_CAST)
    if not scenes:
        raise InputError("there are no scenes in it")
    return Reading(kind, scenes)


def _fitting(scenes: Sequence[Scene]) -> Cast:
    return fitting_cast(turn.speakers for scene in scenes for turn in scene.turns)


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
