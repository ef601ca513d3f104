"""A step's task, for a student to answer."""

from typing import Any

from entityscope.app.homework.answers_file import FORMAT, MOST_NAME_CHARACTERS, VERSION
from entityscope.app.homework.identity import edition_digests, lesson_name
from entityscope.app.homework.questions import (
    ChoiceQuestion,
    LinkQuestion,
    NumberQuestion,
    Question,
    WriteQuestion,
    points_of,
    question_of,
)
from entityscope.app.homework.written import MOST_CHARACTERS
from entityscope.app.lesson.file import Lesson, LessonStep
from entityscope.app.payloads.script import script_data


def homework_data(lesson: Lesson, step: LessonStep, with_key: bool = False) -> dict[str, Any]:
    """Of a step that has a task. Without the key, nothing in it says what is right."""
    number, task = next((number, task) for number, (_, each, task) in enumerate(lesson.tasks, 1) if each is step)
    question = question_of(step, task)
    edition, *earlier = reversed(edition_digests(lesson))
    return {
        "file": {"format": FORMAT, "version": VERSION, "lesson": lesson_name(lesson), "tasks": edition},
        "earlierEditions": earlier,
        "longestName": MOST_NAME_CHARACTERS,
        "steps": [step_number for step_number, _, _ in lesson.tasks],
        "task": {"number": number, "kind": task.kind, "points": points_of(step, task)} | _asked(question),
        "key": _key(question) if with_key and task.has_key else None,
    }


def _asked(question: Question) -> dict[str, Any]:
    match question:
        case LinkQuestion():
            return _to_link(question)
        case ChoiceQuestion():
            return {"choices": question.choices}
        case NumberQuestion():
            return {}
        case WriteQuestion():
            return {"model": question.label, "longest": MOST_CHARACTERS}


def _to_link(question: LinkQuestion) -> dict[str, Any]:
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
        case LinkQuestion():
            return {question.name_of(mention): mention.answer for mention in question.asked}
        case ChoiceQuestion():
            return None if question.key is None else question.key + 1
        case NumberQuestion():
            return None if question.key is None else question.label
        case WriteQuestion():
            return None
