"""`mark`: a class's homework, from the files that they handed in."""

import os
from argparse import Namespace
from pathlib import Path

from entityscope.app.cli.flags import Commands, add_command
from entityscope.app.cli.outputs import free_name
from entityscope.app.cli.reading import corpus_at
from entityscope.app.cli.terminal import emit, warn
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.engine.errors import InputError


def add_commands(commands: Commands) -> None:
    add = add_command(commands, "mark", "mark a class's homework", mark).add_argument
    add("lesson", type=Path, metavar="LESSON", help="the lesson's file, with its key; `homework` is ours")
    add("answers", type=Path, nargs="+", metavar="ANSWERS", help="the students' files, or folders of them")
    add("--out", type=Path, metavar="FILE", help="default: marks.csv or, if that is taken, marks-2.csv and so on")
    add("--corpus", type=Path, metavar="PATH", help="your own scenes, if the lesson names any")


def mark(args: Namespace) -> None:
    from entityscope.app.homework.answers_file import one_line
    from entityscope.app.homework.gathering import files_among, gather
    from entityscope.app.homework.marking import mark_class, markable_tasks
    from entityscope.app.homework.spreadsheet import marks_csv
    from entityscope.app.homework.summary import summary
    from entityscope.app.lesson.file import read_lesson

    out = args.out or free_name(Path("marks.csv"))
    if out.suffix.lower() != ".csv":
        raise InputError(f"{out}: the marks are written as CSV, so give --out a name that ends with .csv")
    SETTINGS.device = args.device
    if args.data is not None:
        os.environ["ENTITYSCOPE_DATA"] = str(args.data)
    if args.corpus is not None:
        SETTINGS.corpus = corpus_at(args.corpus)
    lesson = read_lesson(args.lesson)
    tasks = markable_tasks(lesson)
    files = [file for file in files_among(args.answers) if file.absolute() != out.absolute()]
    sheets, left_out = gather(files, lesson)
    for reason in left_out:
        warn(one_line(f"not marked: {reason}"))
    if not sheets:
        raise InputError("there is no file that can be marked")

    students = mark_class(sheets, tasks)
    _write_marks(out, marks_csv(students, tasks))
    for student in students:
        for note in student.notes:
            warn(one_line(f"marked, with a note: {student.sheet.path}: {note}"))
    emit(summary(students, tasks))
    emit(f"\nThe marks are in {out}. Files not marked: {len(left_out)} of {len(files)}.")


def _write_marks(out: Path, marks: bytes) -> None:
    """An earlier spreadsheet may have other students' rows, or the teacher's edits."""
    from entityscope.engine.files import read_bytes, write_atomically

    written = Path(os.path.realpath(out))
    earlier = read_bytes(written) if written.is_file() else b""
    if not set(earlier.splitlines()) <= set(marks.splitlines()):
        kept = free_name(written.with_stem(f"{out.stem}-earlier"))
        write_atomically(kept, earlier)
        warn(f"{out} had rows that the new marks lack, so it is kept as {kept.name}.")
    write_atomically(out, marks)
