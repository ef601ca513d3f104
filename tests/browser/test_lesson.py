"""The lesson on a projector."""

from itertools import pairwise

import pytest

from entityscope.app.lesson.file import read_lesson

LESSON = read_lesson()
SPARE = "main => Math.min(main.clientHeight - main.scrollHeight, main.clientWidth - main.scrollWidth)"


def test_keys_move_reveal_and_present_whatever_was_last_clicked(visit, without_corpus):
    user = visit(without_corpus, "lesson")
    small = user.page.locator(".lesson h2").bounding_box()["height"]
    assert user.click("Present").page.locator(".lesson h2").bounding_box()["height"] > small
    assert not user.page.get_by_role("link", name="Scenes").is_visible()
    assert (user.press("ArrowRight").query["step"], user.count(".told")) == ("2", 0)
    assert user.press("r").count(".told") == 1
    assert user.press("PageDown").press("PageDown").query == {"present": "1", "step": "3", "reveal": "1"}
    user.press("p").choose("Step", "2. ").press("ArrowLeft")
    assert user.query == {"step": "1"}
    user.page.locator(".defined").first.hover()
    assert user.page.locator(".definition").first.is_visible()


def test_keys_pressed_faster_than_the_server_answers_all_count(visit, without_corpus):
    user = visit(without_corpus, "lesson")
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        user.page.keyboard.press(key)
    assert user.settle().query == {"step": "3"}


def test_the_short_path_passes_over_the_long_ones_steps(visit, without_corpus):
    short = LESSON.numbers_on(20)
    before, after = next((one, other) for one, other in pairwise(short) if other > one + 1)
    user = visit(without_corpus, f"lesson?step={before}").click("20 min")
    assert user.press("ArrowRight").query["step"] == str(after)


def test_a_teachers_lesson_is_checked_on_opening_and_outlasts_another_page(visit, without_corpus):
    mine = b"## <b>Hi</b> $1 $2\r\nVIEW: story task = 6\r\nQuestion: Yes?\r\n## Two\r\nView: memory scene=nowhere"
    user = visit(without_corpus, "lesson?step=2").click("Your own lesson").upload("mine.md", mine).press("Escape")
    assert (user.text(".lesson h2"), user.count(".reading")) == ("1. <b>Hi</b> $1 $2", 4)
    assert "line 5: there is no scene 'nowhere'" in user.text('[data-testid="stAlert"]').replace("\u2060", "")
    assert user.go("Stories").go("Lesson").text(".lesson h2") == "1. <b>Hi</b> $1 $2"


@pytest.mark.slow
def test_every_step_fits_a_small_projector_before_and_after_its_answer(visit, without_corpus):
    user, overflowing = visit(without_corpus, "lesson?present=1"), []
    for number in range(1, len(LESSON.steps) + 1):
        for revealed in (0, 1):
            assert (user.query.get("step", "1"), user.count(".told")) == (str(number), revealed)
            assert user.count(".st-key-lesson-view :is(.entityscope > *, svg)") > 0
            assert not user.count('[data-testid="stAlertContentError"]')
            assert "{" not in user.text(".lesson")
            if (spare := user.page.get_by_test_id("stMain").evaluate(SPARE)) < 0:
                overflowing.append((number, revealed, -spare))
            user.page.evaluate("document.activeElement.blur()")
            user.press("PageDown")
    assert overflowing == []
