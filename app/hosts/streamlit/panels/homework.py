"""A lesson step's task. The answers stay in the browser; only a scene that is being tried comes to the server."""

from typing import Any

import streamlit as st

from entityscope.app.homework.questions import WriteQuestion, question_of
from entityscope.app.hosts.streamlit.mount import mount
from entityscope.app.lesson.file import Lesson, LessonStep, Task
from entityscope.app.payloads.homework import homework_data, trial_data
from entityscope.app.payloads.look import plain
from entityscope.engine.errors import InputError


def show_task(lesson: Lesson, step: LessonStep, task: Task, revealed: bool, height: str | None = None) -> int | None:
    """Returns the number of another step, if the student has asked for it."""
    try:
        question, data = question_of(step, task), homework_data(lesson, step, revealed)
    except InputError as error:
        st.error(plain(f"{lesson.name}: the task on line {task.line} cannot be shown: {error}"))
        return None
    trials: dict[str, Any] = st.session_state.setdefault("homework trials", {})
    trial = trials.get(question.model) if isinstance(question, WriteQuestion) else None
    view = data | {"height": height, "canGo": True, "canTry": True, "trial": trial}
    match mount("mountHomework", view, None, "homework"):
        case ("step", int(number)):
            return number
        case ("try", str(text)) if isinstance(question, WriteQuestion):
            trials[question.model] = trial_data(question, text)
            st.rerun()
    return None
