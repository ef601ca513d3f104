"""A user's own corpus: a file with answers, or a folder of such files, as one split."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path, PurePath

from entityscope.engine.dialogue.corpora.shifted import without_shifted_labels
from entityscope.engine.dialogue.corpora.splits import shortfall
from entityscope.engine.dialogue.formats.casting import OnScene
from entityscope.engine.dialogue.formats.reading import GUESSED, can_hold_answers, file_text, read_dialogue
from entityscope.engine.dialogue.formats.structured.columns import Columns
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import MAX_FILE_BYTES, read_bytes

SPLIT = "corpus"
"""Of every scene in such a corpus, so that none is ever taken for SemEval's."""
_FORMATS = "answers come in CoNLL-2012, CorefUD, jsonlines, SemEval's CoNLL, Emory's JSON or saved work"
_SUFFIX_OF_ANSWERS = re.compile(r"\.(\w*conll\w*|json|jsonl|jsonlines)", re.IGNORECASE)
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
    one_text: bool | None = None,
) -> OwnCorpus:
    """A folder is read with its subfolders, in order of name, but for hidden files. `progress` counts files."""
    path = Path(path).expanduser()
    files = files_in(path) if path.is_dir() else [path]

    def contents() -> Iterator[tuple[str, bytes]]:
        for done, file in enumerate(files, start=1):
            yield str(file), read_bytes(file, MAX_FILE_BYTES)
            if progress:
                progress(done, len(files))

    return gather(str(path), contents(), cast, columns, input_format, one_text=one_text)


def gather(
    name: str,
    files: Iterable[tuple[str, bytes]],
    cast: str = "auto",
    columns: Columns = GUESSED,
    input_format: str | None = None,
    split: str = SPLIT,
    one_text: bool | None = None,
) -> OwnCorpus:
    """From each file's name and content. A damaged file is refused, and one with no answers is passed over.

    A folder may well hold a picture or an archive. So a file that is empty or is no text counts as damaged only if
    it is named like one with answers.
    """
    scenes: dict[str, Scene] = {}
    notes: list[str] = []
    unreadable: dict[str, InputError] = {}
    suffixes_with_answers: set[str] = set()
    for file, content in files:
        suffix = PurePath(file).suffix.lower()
        try:
            text = file_text(content, file)
        except InputError as error:
            unreadable.setdefault(suffix, error)
            notes.append(f"{error}, and is left out")
            continue
        answered, remarks = _answered_scenes(file, text, cast, columns, input_format, one_text)
        notes += remarks
        for scene in answered:
            suffixes_with_answers.add(suffix)
            placed = with_a_free_id(replace(scene, split=split, spotted=False), file, scenes)
            scenes[placed.id] = placed
    for suffix, damage in unreadable.items():
        if suffix in suffixes_with_answers or _SUFFIX_OF_ANSWERS.fullmatch(suffix):
            raise InputError(f"{damage}; restore it or remove it, so that no score rests on part of the corpus")
    if not scenes:
        raise InputError(f"{name}: there are no gold answers in it; {_FORMATS}")
    return OwnCorpus(name, list(scenes.values()), notes)


def files_in(folder: Path) -> list[Path]:
    """A link whose file is gone is among them, so that it is missed aloud."""
    inside = sorted(file.relative_to(folder) for file in folder.rglob("*") if file.is_file() or not file.exists())
    return [folder / file for file in inside if not any(part.startswith(".") for part in file.parts)]


def _answered_scenes(
    file: str, text: str, cast: str, columns: Columns, input_format: str | None, one_text: bool | None
) -> tuple[list[Scene], list[str]]:
    """With what there is to say of the reading."""
    unanswered = [f"{file}: it has no answers, and is left out"]
    if input_format in (None, "auto") and not can_hold_answers(text, file):
        return [], unanswered
    reading = read_dialogue(text, file, cast, columns, input_format=input_format, one_text=one_text)
    is_training_split = reading.scenes[0].split == "train" and not shortfall("train", reading.scenes)
    sound = without_shifted_labels(reading.scenes) if is_training_split else reading.scenes
    answered = [scene for scene in sound if any(mention.answer for mention in scene.mentions)]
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
