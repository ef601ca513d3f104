"""A user's own corpus: a file with answers, or a folder of such files, as one split."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path, PurePath

from entityscope.engine.dialogue.formats.casting import OnScene
from entityscope.engine.dialogue.formats.reading import GUESSED, can_hold_answers, read_dialogue
from entityscope.engine.dialogue.formats.structured.tables import Columns
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import MAX_FILE_BYTES, decode, read_bytes

SPLIT = "corpus"
"""Of every scene in such a corpus, so that none is ever taken for SemEval's."""
_FORMATS = "answers come in CoNLL-2012, CorefUD, jsonlines, SemEval's CoNLL, Emory's JSON or saved work"
_UNNAMED = ("text", "")
"""The episodes of scenes whose format names no documents."""


@dataclass(frozen=True)
class OwnCorpus:
    name: str
    scenes: list[Scene]
    """Each has at least one answer, and no two share an id."""
    notes: Sequence[str] = ()
    """A line for each file that was passed over, and for each guess made in reading the others."""


def read_corpus(
    path: str | PathLike[str],
    cast: str = "auto",
    columns: Columns = GUESSED,
    input_format: str | None = None,
    progress: OnScene | None = None,
) -> OwnCorpus:
    """A folder is read with its subfolders, in order of name, but for hidden files. `progress` counts files."""
    path = Path(path).expanduser()
    files = files_in(path) if path.is_dir() else [path]

    def contents() -> Iterator[tuple[str, bytes]]:
        for done, file in enumerate(files, start=1):
            yield str(file), read_bytes(file, MAX_FILE_BYTES)
            if progress:
                progress(done, len(files))

    return gather(str(path), contents(), cast, columns, input_format)


def gather(
    name: str,
    files: Iterable[tuple[str, bytes]],
    cast: str = "auto",
    columns: Columns = GUESSED,
    input_format: str | None = None,
    split: str = SPLIT,
) -> OwnCorpus:
    """From each file's name and content. A damaged file is refused, and one with no answers is passed over."""
    scenes: dict[str, Scene] = {}
    notes: list[str] = []
    for file, content in files:
        answered, remarks = _answered_scenes(file, content, cast, columns, input_format)
        notes += remarks
        for scene in answered:
            placed = with_a_free_id(replace(scene, split=split, spotted=False), file, scenes)
            scenes[placed.id] = placed
    if not scenes:
        raise InputError(f"{name}: there are no gold answers in it; {_FORMATS}")
    return OwnCorpus(name, list(scenes.values()), notes)


def files_in(folder: Path) -> list[Path]:
    inside = sorted(file.relative_to(folder) for file in folder.rglob("*") if file.is_file())
    return [folder / file for file in inside if not any(part.startswith(".") for part in file.parts)]


def _answered_scenes(
    file: str, content: bytes, cast: str, columns: Columns, input_format: str | None
) -> tuple[list[Scene], list[str]]:
    """With what there is to say of the reading."""
    try:
        text = decode(content, file)
    except InputError as error:  # A folder may well hold a picture, an archive or an empty file.
        return [], [f"{error}, and is left out"]
    unanswered = [f"{file}: it has no answers, and is left out"]
    if input_format in (None, "auto") and not can_hold_answers(text, file):
        return [], unanswered
    reading = read_dialogue(text, file, cast, columns, input_format=input_format)
    answered = [scene for scene in reading.scenes if any(mention.answer for mention in scene.mentions)]
    if not answered:
        return [], unanswered
    remarks = list(reading.notes)
    if left_out := len(reading.scenes) - len(answered):
        remarks.append(f"left out for want of answers: {left_out:,} of its {len(reading.scenes):,} scenes")
    return answered, [f"{file}: {remark}" for remark in remarks]


def with_a_free_id(scene: Scene, file: str, taken: dict[str, Scene]) -> Scene:
    """It keeps its document's name, or takes the file's if it has none. A name in use gets `.2`, `.3` and so on."""
    name = PurePath(file).stem if scene.episode in _UNNAMED else scene.episode
    placed, copy = replace(scene, episode=name), 1
    while placed.id in taken:
        copy += 1
        placed = replace(scene, episode=f"{name}.{copy}")
    return placed
