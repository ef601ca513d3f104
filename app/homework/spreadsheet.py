"""The marks, a row for each student."""

import re
from collections.abc import Sequence
from itertools import zip_longest

import pandas as pd

from entityscope.app.export.tables import to_csv
from entityscope.app.homework.answers_file import one_line
from entityscope.app.homework.marking import MarkableTask, Student

_READ_AS_A_VALUE = re.compile(r"[\d.#($€£].*|true|false|[a-z]{3,9}[ -]?\d+", re.IGNORECASE)
"""A spreadsheet would make 007 into 7, and May 2 into a date."""


def marks_csv(students: Sequence[Student], tasks: Sequence[MarkableTask]) -> bytes:
    """Excel reads a CSV file as UTF-8 only after a byte-order mark."""
    return to_csv(pd.DataFrame([_row(student, tasks) for student in students], dtype=object)).encode("utf-8-sig")


def _row(student: Student, tasks: Sequence[MarkableTask]) -> dict[str, object]:
    """A task that the student's edition lacked has empty cells."""
    sheet = student.sheet
    name = f"'{sheet.name}" if _READ_AS_A_VALUE.fullmatch(sheet.name) else sheet.name
    row: dict[str, object] = {"name": name, "total": _rounded(sum(student.points)), "out of": student.out_of}
    for task, points in zip_longest(tasks, student.points):
        row[f"task {task.number} (of {task.points})"] = "" if points is None else _rounded(points)
    row["notes"] = one_line(" | ".join(student.notes))
    for task, mark in zip_longest(tasks, student.marks):
        row[f"answer {task.number}"] = one_line(mark.said) if mark else ""
    return row | {"file": one_line(str(sheet.path)), "saved": sheet.saved}


def _rounded(points: float) -> float:
    rounded = round(points, 2)
    return int(rounded) if rounded == int(rounded) else rounded
