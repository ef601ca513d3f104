import pytest

from drawing import drawn
from entityscope.app.pages.blocks import Component, Table

MINE = "Mary went to the garden.\nJohn went to the kitchen.\nWhere is John? kitchen"


def answers(page):
    return page.all(Table)[0].rows.iloc[:, 3:].to_numpy().tolist()


def test_ones_own_story_outlasts_a_reload_and_the_old_question_does_not_outlast_it(reload):
    page = drawn("stories").set("question", "Where is Sandra?").set("story text", MINE)
    assert page.control("question").value == "Where is John?"
    reload()
    again = drawn("stories", **page.visit.parts)
    assert again.control("story text").value == MINE
    assert again.press("Back to our story").press("Open your story").control("story text").value == MINE


def test_a_link_to_somebody_elses_story_says_that_it_shows_ours():
    assert "only their browser has" in drawn("stories", own=1).text


@pytest.mark.parametrize("answer", ["kitchen", "the kitchen", "In the kitchen."])
def test_an_answer_may_have_an_article(answer):
    assert answers(drawn("stories").set("story text", MINE.replace("? kitchen", f"? {answer}"))) == [["✓ kitchen"]]


def test_a_slot_can_be_wiped_after_the_last_sentence():
    page = drawn("stories").set("story text", MINE).set("wipe", "John")
    assert answers(page) == [["✓ kitchen", "✓ kitchen"]], "the last sentence writes it again"
    [(untouched, wiped)] = answers(page.set("at", "3"))
    assert (untouched[0], wiped[0]) == ("✓", "✗")


def test_a_story_that_cannot_be_read_stays_open_to_correction():
    page = drawn("stories").set("story text", "Mary flew to the garden.")
    assert ("lacks 'flew'" in page.text, page.all(Component)) == (True, [])
    assert page.set("story text", MINE).all(Component)
