"""The Playground's blocks, with no browser."""

import csv
import io

import pytest

from drawing import drawn
from entityscope.app.pages import playground
from entityscope.app.pages.blocks import Button, Download, Group, Table, Upload
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.dialogue.formats.reading import read_dialogue

DUCK = "Ann: I fed the grey duck.\nBob: You did?"


@pytest.fixture
def page(monkeypatch):
    bench = Workbench()
    monkeypatch.setattr(playground, "workbench", lambda: bench)
    return drawn("playground")


def write(page, text):
    return page.set("box", text).press("Run the models")


def upload(page, name, content):
    return page.handle(page.all(Upload)[0].take, [(name, content)])


def send(page, event, value):
    return page.handle(page.component("inspector").on[event], value)


def download(page, label):
    return next(each for each in page.all(Download) if each.label == label).make()


def box(page):
    return page.control("box").value


def account(page):
    return next(group.label for group in page.all(Group) if group.label.startswith("Read as"))


def mentions(saved):
    return [(scene.text(m), m.answer) for scene in read_dialogue(saved).scenes for m in scene.mentions]


def test_an_edit_shows_what_changed_and_bad_text_stays_in_the_box(page):
    assert page.visit.parts == {"model": "reader"}
    page = write(page, box(page).replace("Rachel: Have", "Monica: Have"))
    assert ("Rachel" in page.component("inspector").payload["edit"]["was"].values(), page.visit.get("own")) == (
        True,
        "1",
    )
    page = write(page, '{"damaged": ')
    assert ("JSON is damaged" in page.text, box(page)) == (True, '{"damaged": ')


def test_marking_answering_saving_and_opening_again(page):
    page = write(page, DUCK)
    assert "cannot answer for this cast" in page.text
    for event, value in (
        ("answer", [0, "Ann"]),
        ("toggle", 6),
        ("phrase", [2, 4]),
        ("toggle", 99),
        ("answer", [9, ""]),
    ):
        page = send(page, event, value)
    work = download(page, "Save your work")
    assert mentions(work) == mentions(download(page, "CoNLL-U")) == [("I", "Ann"), ("the grey duck", None)]
    assert "Right, of your 1" in page.all(Table)[-1].rows
    assert mentions(download(upload(page.press("Start again"), "w.json", work.encode()), "Save your work")) == mentions(
        work
    )


def test_a_new_text_over_labels_is_a_question(page):
    page = upload(page, "two.txt", f"{DUCK}\n---\nBob: I left.".encode())
    page = write(send(page, "answer", [0, "Ann"]), "Cy: Ferries leave hourly.")
    offered = [button.label for button in page.all(Button)][:4]
    assert offered == ["Add it as a new scene", "Replace this scene", "Open it by itself", "Cancel"]
    page = page.press("Cancel")
    assert ("labelled" in page.text, box(page)) == (False, "Cy: Ferries leave hourly.")
    page = page.press("Run the models").press("Replace this scene")
    assert "duck" not in download(page, "Save your work")
    assert ("I", "Ann") in mentions(download(page.press("Bring it back"), "Save your work"))


def test_a_file_can_be_undone_and_its_predictions_hold_every_scene(page):
    page = page.set("box", draft := "Ann: I have not run this.")
    assert "not been run yet" in page.text
    page = upload(page, "two.txt", "=Zoë: I left.\n---\nBo: You did?".encode())
    rows = csv.DictReader(io.StringIO(download(page, "Predictions as CSV")))
    assert [row["speaker"] for row in rows] == ["'=Zoë", "Bo"]
    assert box(page.set("own scene", "1")) == "Bo: You did?"
    assert box(page.press("Bring it back")) == draft


def test_a_doubtful_reading_is_a_choice(page):
    page = upload(page, "terms.txt", "".join(f"Term {n}: What it means.\n" for n in range(9)).encode())
    assert "9 turns have 9 speakers" in page.text
    page = page.press("Read it as transcript")
    assert account(page).startswith("Read as transcript: 1 scene, 9 speakers")
    assert account(page.set("input format", "prose")).startswith("Read as prose: 1 scene, 1 speaker")
    page = write(page, "Ann: Did you see her?\n\nBo puts down his cup.\n\nBo: I did.")
    assert "left out as action" in page.text
    assert "cup" in page.set("list", "skipped").all(Table)[0].rows["Text"][0]
    assert "cup" in download(page.press("Read it as transcript"), "Save your work")


def test_a_table_with_unclear_columns_gets_a_picker_and_a_binary_file_a_message(page):
    page = upload(page, "odd.csv", b"a;b\nI am late (runs);ROSS\nYou are;JOEY\n")
    assert "not clear which column" in page.text
    page = page.set("speaker column", "2").set("text column", "1").press("Read the table")
    assert account(page).endswith("1 scene, 2 speakers, 2 turns, 1 skipped part")
    page = page.set("written as", "Joey").set("speaker", "Russ")
    assert list(page.all(Table)[0].rows["Taken as"]) == ["Ross Geller", "Russ"]
    page = upload(page, "picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    assert ("not a text file" in page.text, box(page)) == (True, "ROSS: I am late\nJOEY: You are")
