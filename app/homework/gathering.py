"""A class's files, as a teacher has them: in folders, among other files, and some of them handed in twice."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from entityscope.app.homework.answers_file import Sheet, read_sheet
from entityscope.app.lesson.file import Lesson
from entityscope.engine.errors import InputError

MOST_FILES = 5_000
_LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini")


def files_among(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for all that is in it and in its subfolders, but for what the system leaves there."""
    files: dict[Path, Path] = {}
    for path in paths:
        for file in _files_in(path) if path.is_dir() else [path]:
            files.setdefault(file.absolute(), file)
            if len(files) > MOST_FILES:
                raise InputError(f"{path}: there are over {MOST_FILES:,} files; name the folder with the answers")
    return sorted(files.values(), key=lambda file: (len(file.name), file))  # So `a.json` is before `a (1).json`.


def gather(files: Iterable[Path], lesson: Lesson) -> tuple[list[Sheet], list[str]]:
    """Each student's last sheet, by name, and a line for every file that is left out.

    A student is a name in a browser. Two who share only one of those are both marked. Files with no name
    may be anybody's, so each is marked unless it is a copy.
    """
    sheets, left_out = [], []
    for file in files:
        try:
            sheets.append(read_sheet(file, lesson))
        except InputError as error:
            left_out.append(str(error))
    kept: dict[tuple[str, str, str], Sheet] = {}
    for sheet in sorted(sheets, key=lambda sheet: sheet.saved, reverse=True):
        version = "" if sheet.name else f"{sheet.saved} {sheet.answers}"
        last = kept.setdefault((sheet.name.casefold(), sheet.browser, version), sheet)
        if last is not sheet:
            how = "a duplicate" if last.answers == sheet.answers else "an earlier version"
            left_out.append(f"{sheet.path}: {how} of {last.path}, which is marked")
    return [kept[student] for student in sorted(kept)], sorted(left_out)


def _files_in(folder: Path) -> Iterator[Path]:
    for file in folder.rglob("*"):
        parts = file.relative_to(folder).parts
        if file.is_file() and not any(part.startswith(".") or part in _LITTER for part in parts):
            yield file
