"""A step's task, for a student to answer."""

from typing import Any

from entityscope.app.homework.answers_file import FORMAT, MOST_NAME_CHARACTERS, VERSION
from entityscope.app.homework.identity import lesson_name, tasks_digest
from entityscope.app.homework.questions import Choose, Link, Number, Question, Write, points_of, question_of
from entityscope.app.homework.written import MOST_CHARACTERS
from entityscope.app.lesson.file import Lesson, LessonStep
from entityscope.app.payloads.script import script_data
from entityscope.engine.errors import InputError


def homework_data(lesson: Lesson, step: LessonStep, with_key: bool = False) -> dict[str, Any]:
    """Of a step that has a task. Without the key, nothing in it says what is right."""
    number, task = next((number, task) for number, (_, each, task) in enumerate(lesson.tasks, 1) if each is step)
    question = question_of(step, task)
    return {
        "file": {"format": FORMAT, "version": VERSION, "lesson": lesson_name(lesson), "tasks": tasks_digest(lesson)},
        "longestName": MOST_NAME_CHARACTERS,
        "steps": [step_number for step_number, _, _ in lesson.tasks],
        "task": {"number": number, "kind": task.kind, "points": points_of(step, task)} | _asked(question),
        "key": _key(question) if with_key and task.has_key else None,
    }


def trial_data(question: Write, text: str) -> dict[str, Any]:
    """What the model makes of a student's scene, just as it will when the scene is marked."""
    try:
        claims = question.mark(text).claims
    except InputError as error:
        return {"text": text[: MOST_CHARACTERS + 1], "problem": str(error)}
    rows = [
        {"words": claim.words, "meant": claim.meant, "predicted": claim.predicted, "isRight": claim.model_is_right}
        for claim in claims
    ]
    return {"text": text, "claims": rows}


def _asked(question: Question) -> dict[str, Any]:
    match question:
        case Link():
            return _to_link(question)
        case Choose():
            return {"choices": question.choices}
        case Number():
            return {}
        case Write():
            return {"model": question.label, "longest": MOST_CHARACTERS}


def _to_link(question: Link) -> dict[str, Any]:
    """Only the mentions that are asked for are marked in the script."""
    scene = question.scene
    script = script_data(scene, ())
    script["mentions"] = [
        shown | {"gold": None, "name": question.name_of(mention)}
        for mention, shown in zip(scene.mentions, script["mentions"], strict=True)
        if mention in question.asked
    ]
    others = {mention.answer for mention in scene.mentions if mention.answer} - set(scene.speakers)
    return {"script": script, "choices": [*scene.speakers, *sorted(others)]}


def _key(question: Question) -> object:
    match question:
        case Link():
            return {question.name_of(mention): mention.answer for mention in question.asked}
        case Choose():
            return None if question.key is None else question.key + 1
        case Number():
            return None if question.key is None else question.label
        case Write():
            return None
