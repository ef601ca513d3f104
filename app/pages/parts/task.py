"""A lesson step's task. The answers stay in the browser; only a scene that is being tried comes to the server."""

from typing import Any

from entityscope.app.homework.questions import WriteQuestion, question_of
from entityscope.app.homework.written import MOST_CHARACTERS
from entityscope.app.lesson.file import Lesson, LessonStep, Task
from entityscope.app.lesson.names import scene_of
from entityscope.app.pages.blocks import Component, Go, Handler
from entityscope.app.pages.parts.steps import HEIGHT
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.homework import homework_data
from entityscope.app.payloads.trial import trial_data
from entityscope.engine.errors import InputError


def task_component(
    visit: Visit, lesson: Lesson, step: LessonStep, task: Task, is_revealed: bool, to_step: Go
) -> Component:
    if "scene" in task.options:
        visit.admit(scene_of(task))
    question = question_of(step, task)
    more: dict[str, Any] = {"height": HEIGHT if task.is_wide else None, "canGo": True, "canTry": visit.is_live}
    on: dict[str, Handler] = {"step": to_step}
    if visit.is_live and isinstance(question, WriteQuestion):
        trials: dict[str, Any] = visit.session.setdefault("homework trials", {})
        more["trial"] = trials.get(question.model)
        on["try"] = lambda text: trials.update({question.model: _trial(question, str(text))})
    elif visit.publication and isinstance(question, WriteQuestion) and question.model == "reader":
        more["device"] = visit.publication.reader
    return Component("homework", homework_data(lesson, step, is_revealed) | more, on=on)


def _trial(question: WriteQuestion, text: str) -> dict[str, Any]:
    try:
        return {"text": text} | trial_data(question.try_scene(text))
    except InputError as error:
        return {"text": text[: MOST_CHARACTERS + 1], "problem": str(error)}
