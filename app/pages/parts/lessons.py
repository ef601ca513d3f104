"""Which lesson is on view: one that the host offers, or the visitor's own, which their browser keeps."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from entityscope.app.lesson.file import OUR_HOMEWORK, Lesson, parse_lesson, without_key
from entityscope.app.pages.blocks import Block, Button, Download, Go, Group, Upload, Words, caption, popover
from entityscope.app.pages.parts.steps import problems_of, read_teachable, teachable
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.state.shared import library
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.app.state.visitor import kept
from entityscope.engine.files import ASSETS, decode

KEPT_AS = "lesson"
"""The text there is the file's name, and on the next lines the file."""
MOST_PROBLEMS = 20


@cache
def _ours() -> tuple[Lesson, Lesson]:
    return read_teachable(), read_teachable(OUR_HOMEWORK)


def offered_lessons(visit: Visit) -> Sequence[Lesson]:
    """A served file is read each time, so that a teacher's corrections show with no restart."""
    if visit.publication is not None:
        return visit.publication.lessons
    lessons = [read_teachable(SETTINGS.lesson)] if SETTINGS.lesson else _ours()
    return lessons if SETTINGS.with_key else list(map(without_key, lessons))


def own_lesson(visit: Visit) -> Lesson | None:
    """It keeps its key, which whoever opened the file has anyway."""
    if visit.get("own") != "1":
        return None
    if (stored := kept.get(KEPT_AS)) is None:
        visit.unmet.append("This link is to somebody's own lesson, which only their browser has, so this is another.")
        return None
    name, _, text = stored.partition("\n")
    return teachable(parse_lesson(text, name))


def own_lesson_menu(visit: Visit, page: str) -> Group:
    def take(files: Sequence[tuple[str, bytes]]) -> Go:
        [(file_name, content)] = files
        name, text = " ".join(file_name.split()), decode(content, file_name)
        teachable(parse_lesson(text, name))
        kept.put(KEPT_AS, f"{name}\n{text}")
        return Go({"own": 1}, page)

    def forget() -> Go:
        kept.put(KEPT_AS, None)
        return Go(page=page)

    blocks: list[Block] = [
        caption(
            "A lesson is a plain text file. Save ours, change it, and open it here, or start with `--lesson FILE`."
        ),
        _file("Save our lesson", ASSETS / "lesson.md"),
    ]
    if SETTINGS.with_key:
        blocks.append(_file("Save our homework", OUR_HOMEWORK))
    blocks.append(Upload("Open a lesson", take))
    if stored := kept.get(KEPT_AS):
        name = stored.partition("\n")[0]
        if visit.get("own") != "1":
            blocks.append(Button(f"Open {name} again", Go({"own": 1}, page)))
        blocks.append(Button(f"Close {name}", forget))
    return popover("Your own lesson", *blocks)


def _file(label: str, path: Path) -> Download:
    return Download(label, path.name, path.read_bytes)


def problems_notice(visit: Visit, lesson: Lesson) -> Words | None:
    """A teacher hears of them all on opening the file, and not one by one before the class."""
    checked = (lesson, library.corpus().key)
    if visit.session.get("lesson checked") != checked:
        visit.session["lesson problems"] = problems_of(lesson)
        visit.session["lesson checked"] = checked
    problems = visit.session["lesson problems"]
    listed = [f"- {plain(problem)}" for problem in problems[:MOST_PROBLEMS]]
    more = [f"- and {len(problems) - MOST_PROBLEMS} more"] * (len(problems) > MOST_PROBLEMS)
    heading = "**Some of this lesson cannot be shown as it is written.** The rest can."
    return Words("\n".join([heading, *listed, *more]), "warning") if problems else None
