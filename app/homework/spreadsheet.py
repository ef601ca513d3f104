"""The marks, a row for each student."""

import re
from collections.abc import Sequence

import pandas as pd

from entityscope.app.export.tables import to_csv
from entityscope.app.homework.answers_file import one_line
from entityscope.app.homework.marking import Item, Student

_READ_AS_A_VALUE = re.compile(r"[\d.#($€£].*|true|false|[a-z]{3,9}[ -]?\d+", re.IGNORECASE)
"""A spreadsheet would make 007 into 7, and May 2 into a date."""
_FORMULA_AFTER_A_SEMICOLON = re.compile(r'(?<=;)(?=[ "]*[=+@-])')
"""Where the decimal mark is a comma, a spreadsheet begins a new cell at each semicolon."""


def marks_csv(students: Sequence[Student], items: Sequence[Item]) -> bytes:
    """Excel reads a CSV file as UTF-8 only after a byte-order mark."""
    return to_csv(pd.DataFrame([_row(student, items) for student in students], dtype=object)).encode("utf-8-sig")


def _row(student: Student, items: Sequence[Item]) -> dict[str, object]:
    sheet, total, most = student.sheet, sum(student.points), sum(item.points for item in items)
    name = f"'{sheet.name}" if _READ_AS_A_VALUE.fullmatch(sheet.name) else sheet.name
    row: dict[str, object] = {"name": _text(name), "total": _rounded(total), "out of": most}
    for item, points in zip(items, student.points, strict=True):
        row[f"task {item.number} (of {item.points})"] = _rounded(points)
    row["notes"] = _text(" | ".join(student.notes))
    for item, mark in zip(items, student.marks, strict=True):
        row[f"answer {item.number}"] = _text(mark.said)
    return row | {"file": _text(str(sheet.path)), "saved": _text(sheet.saved)}


def _text(cell: str) -> str:
    return _FORMULA_AFTER_A_SEMICOLON.sub("'", one_line(cell))


def _rounded(points: float) -> float:
    rounded = round(points, 2)
    return int(rounded) if rounded == int(rounded) else rounded
