"""What is wrong with a lesson's tasks, found when it is opened and not when the class has answered."""

import re

from entityscope.app.homework.questions import LineError, question_of
from entityscope.app.lesson.file import FORMAT, TASK_OPTIONS, Lesson, Line

_LIKE_A_TASK = re.compile(rf"task\s*:\s*(?:{'|'.join(TASK_OPTIONS)})(?:\s+\w+\s*=.*)?", re.IGNORECASE)


def task_problems(lesson: Lesson, for_marking: bool = False) -> list[Line]:
    """A lesson with no key at all is the students' copy, which is whole until it is used for marking."""
    needs_keys = for_marking or any(task.key for _, _, task in lesson.tasks)
    problems = _tasks_read_as_prose(lesson)
    for _, step, task in lesson.tasks:
        if needs_keys and not task.is_wide and task.key is None:
            problems.append((task.line, "this task has no `Key:` line, so it cannot be marked"))
        try:
            question_of(step, task)
        except LineError as error:
            problems.append((error.line, str(error)))
    return problems


def _tasks_read_as_prose(lesson: Lesson) -> list[Line]:
    lines = [line for step in lesson.steps for part in step.parts.values() for line in part.items()]
    advice = f"for this to be a task, put the line `Format: {FORMAT}` under the lesson's title"
    return [(number, advice) for number, text in lines if _LIKE_A_TASK.fullmatch(text)]
