"""Marking a class. All that is taken from a file is what the student answered: the key and the models do the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from entityscope.app.homework.answers_file import Sheet
from entityscope.app.homework.checking import task_problems
from entityscope.app.homework.questions import Mark, Question, Write, points_of, question_of
from entityscope.app.lesson.file import FORMAT, Lesson
from entityscope.app.state.shared import library
from entityscope.engine.errors import InputError

UNANSWERED = Mark(0, "")
UNREADABLE = Mark(0, "(could not be read)")
MOST_DOUBTS = 3


@dataclass(frozen=True)
class Item:
    """A task, ready for marking."""

    number: int
    title: str
    points: int
    question: Question


@dataclass(frozen=True)
class Student:
    sheet: Sheet
    marks: list[Mark]
    points: list[float]
    """One for each task, as are the marks."""
    notes: list[str]
    """What the teacher should look into."""


def items_of(lesson: Lesson) -> list[Item]:
    if problems := sorted(task_problems(lesson, for_marking=True)):
        raise InputError(f"{lesson.name}: " + "; ".join(f"line {line}: {problem}" for line, problem in problems[:5]))
    if not lesson.tasks:
        raise InputError(f"{lesson.name}: there is nothing to mark; it needs `Format: {FORMAT}` and a `Task:` line")
    return [
        Item(number, step.title, points_of(step, task), question_of(step, task))
        for number, (_, step, task) in enumerate(lesson.tasks, start=1)
    ]


def mark_class(sheets: Sequence[Sheet], items: Sequence[Item]) -> list[Student]:
    for item in items:
        if isinstance(item.question, Write):
            library.model(item.question.model)  # If it cannot be loaded, that must not cost the students their points.
    return [_student(sheet, items, sheets) for sheet in sheets]


def _student(sheet: Sheet, items: Sequence[Item], sheets: Sequence[Sheet]) -> Student:
    marks, notes = [], _doubts(sheet, sheets)
    for item in items:
        given = sheet.answers.get(str(item.number))
        is_blank = given in (None, {}) or not str(given).strip()
        try:
            marks.append(UNANSWERED if is_blank else item.question.mark(given))
        except InputError as error:
            marks.append(UNREADABLE)
            notes.append(f"task {item.number}: {error}")
    points = [mark.share * item.points for mark, item in zip(marks, items, strict=True)]
    return Student(sheet, marks, points, notes)


def _doubts(sheet: Sheet, sheets: Sequence[Sheet]) -> list[str]:
    doubts = [] if sheet.name else ["no name is given"]
    for other in (other for other in sheets if other is not sheet):
        if sheet.name and other.name.casefold() == sheet.name.casefold():
            doubts.append(f"{other.path} has the same name, from another browser")
        elif other.browser == sheet.browser:
            doubts.append(f"{other.path} is from the same browser, under another name")
    return doubts[:MOST_DOUBTS]
