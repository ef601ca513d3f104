"""The Lesson and Homework pages. `test_lesson.py` has the file's format, and what our lesson says."""

import json

import pytest

from drawing import drawn
from entityscope.app.lesson.file import read_lesson
from entityscope.app.pages.blocks import Component, Download
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.app.state.visitor.workbench import workbench
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.errors import InputError

LESSON = read_lesson()
MINE = b"## <b>Hi</b> $1 $2\r\nVIEW: story task = 6\r\nQuestion: Yes?\r\n## Two\r\nView: memory scene=nowhere"


def step_with(kind, **options):
    views = ((number, step.views["view"]) for number, step in enumerate(LESSON.steps, start=1))
    return next(number for number, view in views if view.kind == kind and options.items() <= view.options.items())


def title_of(page):
    return page.component("step").payload["title"]


def test_the_short_path_counts_its_own_steps_and_keeps_their_links():
    page = drawn("lesson").set("path", "20")
    for place, number in enumerate(LESSON.numbers_on(20), start=1):
        page = page.press("Next") if place > 1 else page
        assert (page.control("step").value, title_of(page)) == (
            str(number),
            f"{place}. {LESSON.steps[number - 1].title}",
        )


def test_an_answer_and_its_view_come_only_with_reveal_and_go_with_the_step():
    page = drawn("lesson", step=step_with("memory", model="entnet"))
    assert (page.component("step").payload["answer"], len(page.component("player").payload["runs"])) == ("", 1)
    page = page.press("Reveal")
    assert "of them" in page.component("step").payload["answer"]
    assert len(page.component("player").payload["runs"]) == 2
    assert not page.press("Next").component("step").payload["answer"]


def test_a_lesson_shows_its_own_text_and_not_the_presenters():
    workbench().open(read_dialogue("Boss: You are fired, Quentin."))
    page = drawn("lesson").upload("Open a lesson", "mine.md", b"## Type\nView: playground model=tracker")
    assert "Quentin" not in repr(page.blocks)
    assert "Zed" in page.set("lesson text", "Zed: I left.").component("example").payload["script"]["people"]
    assert "Quentin" in workbench().scene.tokens


def test_a_teachers_lesson_is_checked_on_opening_and_outlasts_a_reload(reload):
    page = drawn("lesson", step=5).upload("Open a lesson", "mine.md", MINE)
    assert "mine.md: line 5: there is no scene 'nowhere'" in page.text
    with pytest.raises(InputError, match=r"bad\.md: line 2: there is no view 'film'"):
        page.upload("Open a lesson", "bad.md", b"## A\nView: film")
    reload()
    page = drawn("lesson", **page.visit.parts)
    assert (title_of(page), title_of(page.press("Next"))) == ("1. <b>Hi</b> $1 $2", "2. Two")
    page.press("Close mine.md")
    assert "only their browser has" in drawn("lesson", own=1).text


@pytest.mark.parametrize("with_key", [False, True])
def test_the_homeworks_key_is_served_only_when_asked_for(monkeypatch, with_key):
    monkeypatch.setattr(SETTINGS, "with_key", with_key)
    page = drawn("homework", step=2, reveal=1)
    assert bool(page.component("homework").payload["key"]) == with_key
    assert bool(page.component("step").payload["answer"]) == with_key
    assert ("homework.md" in [each.file_name for each in page.all(Download)]) == with_key


def test_a_tasks_question_stands_once():
    for number in drawn("homework").control("step").options:
        page = drawn("homework", step=number)
        shown = json.dumps([component.payload for component in page.all(Component)], ensure_ascii=False)
        assert shown.count(page.component("step").payload["question"]) == 1
