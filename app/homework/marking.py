"""Marking a class. All that is taken from a file is what the student answered: the key and the models do the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from entityscope.app.homework.answers_file import Sheet
from entityscope.app.homework.checking import task_problems
from entityscope.app.homework.questions import Mark, Question, WriteQuestion, points_of, question_of
from entityscope.app.lesson.file import FORMAT, Lesson
from entityscope.app.state.shared import library
from entityscope.engine.errors import InputError

UNANSWERED = Mark(0, "")
UNREADABLE = Mark(0, "(could not be read)")
MOST_DOUBTS = 3
TRY_DIFFERED = {
    True: "by its file, the student was told on trying the scene that it beats the model; here it does not, "
    "so it earns nothing unless you decide otherwise",
    False: "by its file, the student was told on trying the scene that it does not beat the model; here it does, "
    "and earns its points",
}
"""The site tries a scene on a compressed copy. A file can be edited, so what it says of a try earns no points."""


@dataclass(frozen=True)
class MarkableTask:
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
    """One for each task of the edition that was answered, as are the marks."""
    out_of: int
    notes: list[str]
    """What the teacher should look into."""


def markable_tasks(lesson: Lesson) -> list[MarkableTask]:
    if problems := sorted(task_problems(lesson, for_marking=True)):
        raise InputError(f"{lesson.name}: " + "; ".join(f"line {line}: {problem}" for line, problem in problems[:5]))
    if not lesson.tasks:
        raise InputError(f"{lesson.name}: there is nothing to mark; it needs `Format: {FORMAT}` and a `Task:` line")
    return [
        MarkableTask(number, step.title, points_of(step, task), question_of(step, task))
        for number, (_, step, task) in enumerate(lesson.tasks, start=1)
    ]


def mark_class(sheets: Sequence[Sheet], tasks: Sequence[MarkableTask]) -> list[Student]:
    for task in tasks:
        if isinstance(task.question, WriteQuestion):
            library.model(task.question.model)  # If it cannot be loaded, that must not cost the students their points.
    return [_student(sheet, tasks, sheets) for sheet in sheets]


def _student(sheet: Sheet, tasks: Sequence[MarkableTask], sheets: Sequence[Sheet]) -> Student:
    marks, notes = [], _doubts(sheet, sheets)
    if sheet.task_count < len(tasks):
        notes.append(f"it answers an earlier edition, with {sheet.task_count} of the {len(tasks)} tasks")
        tasks = tasks[: sheet.task_count]
    for task in tasks:
        given = sheet.answers.get(str(task.number))
        is_blank = given in (None, {}) or not str(given).strip()
        try:
            marks.append(UNANSWERED if is_blank else task.question.mark(given))
        except InputError as error:
            marks.append(UNREADABLE)
            notes.append(f"task {task.number}: {error}")
        doubts = dict.fromkeys(judgement.doubt for judgement in marks[-1].judgements if judgement.doubt)
        notes += [f"task {task.number}: {doubt}; read the scene" for doubt in doubts]
        if (was_beaten := sheet.tried.get(str(task.number))) not in (None, marks[-1].share == 1):
            notes.append(f"task {task.number}: {TRY_DIFFERED[bool(was_beaten)]}")
    points = [mark.share * task.points for mark, task in zip(marks, tasks, strict=True)]
    return Student(sheet, marks, points, sum(task.points for task in tasks), notes)


def _doubts(sheet: Sheet, sheets: Sequence[Sheet]) -> list[str]:
    doubts = [] if sheet.name else ["no name is given"]
    for other in (other for other in sheets if other is not sheet):
        if sheet.name and other.name.casefold() == sheet.name.casefold():
            doubts.append(f"{other.path} has the same name, from another browser")
        elif other.browser == sheet.browser:
            how = "under another name" if other.name else "with no name"
            doubts.append(f"{other.path} is from the same browser, {how}")
    return doubts[:MOST_DOUBTS]
