"""The lesson on a projector."""

from entityscope.app.lesson.file import read_lesson

LESSON = read_lesson()
SPARE = "main => Math.min(main.clientHeight - main.scrollHeight, main.clientWidth - main.scrollWidth)"


def test_keys_move_reveal_and_present_whatever_was_last_clicked(visit, without_corpus):
    user = visit(without_corpus, "lesson")
    small = user.page.locator(".lesson h2").bounding_box()["height"]
    assert user.click("Present").page.locator(".lesson h2").bounding_box()["height"] > small
    assert not user.page.get_by_role("link", name="Home").is_visible()
    assert (user.press("ArrowRight").query["step"], user.count(".told")) == ("2", 0)
    user.page.keyboard.press("Space")
    assert user.text(".play") == "Pause"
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


def test_every_step_fits_a_small_projector_before_and_after_its_answer(visit, without_corpus):
    user, overflowing = visit(without_corpus, "lesson?present=1"), []
    for number in range(1, len(LESSON.steps) + 1):
        for revealed in (0, 1):
            assert (user.query.get("step", "1"), user.count(".told")) == (str(number), revealed)
            assert user.count(".st-key-lesson-view :is(.entityscope > *, svg)") > 0
            assert not user.count('[data-testid="stAlertContentError"]')
            assert "{" not in user.text(".lesson")
            assert not user.count(".overall"), "what the player concludes would give the answer away"
            if (spare := user.page.get_by_test_id("stMain").evaluate(SPARE)) < 0:
                overflowing.append((number, revealed, -spare))
            user.page.evaluate("document.activeElement.blur()")
            user.press("PageDown")
    assert overflowing == []
