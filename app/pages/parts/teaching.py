"""A lesson or a homework, a step at a time: its words, its view or task, and the ways on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from entityscope.app.lesson.facts import fill
from entityscope.app.lesson.file import Lesson, LessonStep
from entityscope.app.pages.blocks import (
    Block,
    Blocks,
    Button,
    Choice,
    Component,
    Go,
    Title,
    Words,
    column,
    columns,
    row,
)
from entityscope.app.pages.parts.lessons import own_lesson, own_lesson_menu, problems_notice
from entityscope.app.pages.parts.steps import view_blocks
from entityscope.app.pages.parts.task import task_component
from entityscope.app.pages.visit import Visit
from entityscope.app.pages.walk import mapped
from entityscope.app.payloads.look import plain
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_json

KEYS = "Larger type, and no menus. Keys: ← and →, R reveals, Space plays, P presents."


def teach(visit: Visit, page: str, lessons: Sequence[Lesson]) -> Blocks:
    lesson, which = own_lesson(visit), None
    is_checked = visit.is_live and bool(lesson or SETTINGS.lesson)
    if lesson is None:
        titles = {str(number): each.title for number, each in enumerate(lessons, start=1)}
        which = visit.choice("lesson", "Lesson", titles, shows_label=False) if len(lessons) > 1 else None
        lesson = lessons[int(which.value) - 1 if which else 0]
    path, listing = _pick_step(visit, lesson)
    present = visit.switch("present", "Present", help=KEYS)
    is_revealed = visit.pick("reveal", "Reveal", {"0": "hidden", "1": "shown"}, "0") == "1"

    # A move makes the address anew, since whatever else it holds belongs to the view of one step.
    staying = {"own": visit.get("own") or None, "present": 1 if present.value else None}
    shorter = path.value if path and path.value != list(path.options)[-1] else None
    of_lesson = staying | {"lesson": which and which.value, "path": shorter}
    to_step = Go(of_lesson, page, into="step")
    numbers, step = list(listing.options), lesson.steps[int(listing.value) - 1]
    place = numbers.index(listing.value)
    reveal = Go(of_lesson | {"step": listing.value, "reveal": 1}, page)
    moves = row(
        Button("← Back", to_step.given(numbers[place - 1]) if place > 0 else None),
        Button("Reveal", reveal if _has_more(step) and not is_revealed else None, is_primary=True),
        Button("Next →", to_step.given(numbers[place + 1]) if place + 1 < len(numbers) else None),
        name="narrow-presenting" if present.value else "narrow-moves",
    )
    menu = row(
        which and replace(which, on_change=Go(staying, page, into="lesson")),
        path,
        replace(listing, on_change=to_step),
        own_lesson_menu(visit, page) if visit.is_live else None,
        name="wide-lesson-menu",
    )
    heading = Title(lesson.title) if lesson.title.startswith(page.title()) else Title(page.title(), lesson.title)
    where = {
        "steps": [[number, _has_more(lesson.steps[int(number) - 1])] for number in numbers],
        "at": {"step": listing.value, "reveal": is_revealed, "present": present.value},
    }
    words = Component("step", _words(step, place + 1, is_revealed) | where, on={"move": Go(of_lesson, page)})

    def blocks() -> Blocks:
        yield column([heading, problems_notice(visit, lesson) if is_checked else None], name="lesson-heading")
        yield row(moves, None if present.value else menu, present)
        task = _reported(
            visit, lesson, step.task.line if step.task else 0, _task(visit, lesson, step, is_revealed, to_step)
        )
        if view := (is_revealed and step.views.get("reveal")) or step.views.get("view"):
            shown = _reported(visit, lesson, view.line, mapped(view_blocks(visit, view), _within_the_step))
            yield columns([3, 7], [words, column(task, name="lesson-task")], [column(shown, name="lesson-view")])
        else:
            yield columns([3, 7], [words], [column(task, name="lesson-view")])

    yield column(blocks(), name="teaching")


def _pick_step(visit: Visit, lesson: Lesson) -> tuple[Choice | None, Choice]:
    """A step has the same link on every path, and is numbered by its place on the one that is followed."""
    lengths = {str(minutes): f"{minutes} min" for minutes in lesson.paths}
    path = visit.buttons("path", "Length", lengths, list(lengths)[-1]) if lengths else None
    numbers = lesson.numbers_on(int(path.value) if path else None)
    every = {str(number): step.title for number, step in enumerate(lesson.steps, start=1)}
    asked = visit.choice("step", "Step", every, shows_label=False)
    nearest = next((number for number in numbers if number >= int(asked.value)), numbers[-1])
    on_path = {str(number): f"{place}. {every[str(number)]}" for place, number in enumerate(numbers, start=1)}
    return path, replace(asked, options=on_path, value=str(nearest))


def _has_more(step: LessonStep) -> bool:
    return bool(step.paragraphs("answer") or "reveal" in step.views or (step.task and step.task.has_key))


@cache
def _glossary() -> Any:
    return read_json(ASSETS / "glossary.json")


def _words(step: LessonStep, place: int, is_revealed: bool) -> dict[str, Any]:
    def filled(text: str) -> str:
        try:
            return fill(text, step)
        except InputError:  # The lesson's check says why, and the step can still be read and left.
            return text

    return {
        "title": f"{place}. {step.title}",
        "paragraphs": [filled(text) for text in step.paragraphs("text")],
        "question": filled(" ".join(step.paragraphs("question"))),
        "answer": filled(" ".join(step.paragraphs("answer"))) if is_revealed else "",
        "glossary": _glossary(),
    }


def _task(visit: Visit, lesson: Lesson, step: LessonStep, is_revealed: bool, to_step: Go) -> Blocks:
    if step.task:
        yield task_component(visit, lesson, step, step.task, is_revealed, to_step)


def _reported(visit: Visit, lesson: Lesson, line: int, blocks: Blocks) -> Blocks:
    """A mistake stops the building of a site. In the app, the rest of the step is still shown."""
    try:
        yield from blocks
    except InputError as error:
        message = f"{lesson.name}: line {line}: {error}"
        if not visit.is_live:
            raise InputError(message) from error
        yield Words(plain(message), "error")


def _within_the_step(block: Block) -> Block:
    if isinstance(block, Component) and block.cursor:
        return replace(block, cursor=replace(block.cursor, within=("lesson", "own", "step", "reveal")))
    return block
