"""A student does our homework in the app, and the file that they download is marked."""

import csv
import json

from entityscope.app.cli import main
from entityscope.app.lesson.file import OUR_HOMEWORK, read_lesson

TASKS = len(read_lesson(OUR_HOMEWORK).tasks)
LINKS = ["Monica", "Rachel", "Chandler", "Monica", "Chandler", "Joey", "Rachel", "Ross"]
SCENE = "Ana: Mia lent Zoe a coat because [she=Mia] had two."


def open_task(user, number):
    user.page.get_by_role("button", name=f"Task {number},").click()
    user.page.get_by_text(f"Task {number} of {TASKS}").wait_for()
    return user.settle()


def test_answers_survive_a_reload_and_are_marked_from_the_file(visit, without_corpus, tmp_path):
    user = visit(without_corpus).go("Homework")
    page = user.page
    for name in LINKS:
        page.locator(".linking").get_by_role("button", name=name).click()
    assert user.count(".homework :is(.right, .wrong)") == 0

    open_task(user, 2).page.get_by_role("button", name="Carol Willick").click()
    open_task(user, 6).page.get_by_label("Your number").press_sequentially("62,7")
    open_task(user, 8).page.get_by_label("Your scene").fill(SCENE.replace("=Mia", "=Kim"))
    assert "Kim neither speaks nor is named" in user.text(".outcome")
    page.get_by_label("Your scene").fill(SCENE)
    user.click("Try it on Reader").page.get_by_text("You beat Reader.").wait_for()
    user.click("Download my answers")
    assert "Give your name first" in user.text(".handing-in")
    page.get_by_label("Your name").press_sequentially("Zoë Carper")  # R and P are also the lesson's keys.
    assert user.settle().query == {"step": "8"}

    user.open("lesson?lesson=homework&step=8")
    assert page.get_by_label("Your scene").input_value() == SCENE
    assert f"4 of {TASKS} answered" in user.text(".handing-in")
    (tmp_path / "handed-in.json").write_bytes(user.download("Download my answers"))
    assert main(["mark", "homework", str(tmp_path), "--out", str(tmp_path / "marks.csv")]) == 0
    (row,) = csv.DictReader((tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["name"], row["total"], row["notes"]) == ("Zoë Carper", "8.5", "")

    page.once("dialog", lambda dialog: dialog.accept())
    user.click("Clear this browser").page.get_by_text(f"0 of {TASKS} answered").wait_for()
    assert page.get_by_label("Your name").input_value() == ""
    assert "Zoë" not in page.evaluate("JSON.stringify(localStorage)")


def test_without_the_key_or_storage_a_student_can_still_hand_in(visit, without_corpus):
    user = visit(without_corpus, "homework?step=2&reveal=1")
    assert user.page.get_by_role("button", name="Reveal").is_disabled()
    user.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') } }")
    user.page.get_by_role("button", name="Carol Willick").click()
    assert user.count(".right, .wrong, .told, .script") == 0
    assert "A reload will lose your answers" in user.text(".handing-in")
    open_task(user, 4).page.get_by_label("Your name").fill("Bo")
    assert json.loads(user.download("Download my answers"))["answers"]["2"]["choice"] == 2
