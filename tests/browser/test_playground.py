import csv
import io

import pytest

from entityscope.engine.dialogue.formats.reading import read_dialogue

AWKWARD = (
    "Joey: I owe you $5 and *she* owes $10 <3\n<img src=x>: =SUM(A1) I said </script> to you.\n=Boss: I agree, Joey."
)


def write(user, text):
    user.page.locator("textarea").fill(text)
    return user.click("Run the models")


def test_an_edit_shows_what_changed_and_bad_text_stays_in_the_box(visit, without_corpus):
    user = visit(without_corpus, "playground")
    write(user, user.page.locator("textarea").input_value().replace("Rachel: Have", "Monica: Have"))
    assert "Rachel → Monica" in user.text(".flipped .tag")
    write(user, "nobody is speaking here")
    assert "no speakers" in user.text('[data-testid="stAlert"]')
    assert user.page.locator("textarea").input_value() == "nobody is speaking here"


def test_marking_answering_saving_and_opening_again(visit, without_corpus):
    user = write(visit(without_corpus, "playground"), "Ann: I fed the duck.\nBob: You did?")
    assert "cannot answer for this cast" in user.text()
    user.page.locator(".gold select").select_option("Ann")
    user.settle().click("Add or remove mentions")
    for word in ("duck", "You"):
        user.page.locator(".token", has_text=word).click()
        user.settle()
    assert "1 of 1 right" in user.text(".tally")
    work = user.download("Save your work")
    assert read_dialogue(user.download("Export CoNLL").decode()).scenes[0].heads == [0, 3]
    other = visit(without_corpus, "playground")
    assert "duck" not in other.text() + other.open("memory?scene=file-text-01").text()
    other.open("playground").upload("work.json", work)
    assert (other.text(".mention .words"), other.page.locator(".gold select").input_value()) == ("I\nduck", "Ann")


def test_a_table_with_unclear_columns_gets_a_picker_and_a_binary_file_a_message(visit, without_corpus):
    user = visit(without_corpus, "playground").upload("odd.csv", "a;b\nROSS;I\u2019m late (runs)\n".encode("cp1252"))
    assert "not clear which column" in user.text('[data-testid="stAlert"]')
    user.click("Read the table")
    assert "1 scene, 1 speaker, 1 turn, 1 skipped part" in user.text()
    user.click("Correct a speaker").choose("Is", "Russ")
    assert user.text(".speakers") == "RUSS"
    user.upload("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    assert "not a text file" in user.text('[data-testid="stAlert"]')
    assert user.page.locator("textarea").input_value() == "ROSS: I\u2019m late"


@pytest.mark.slow
def test_users_text_stays_text_on_every_page_and_in_every_export(visit, without_corpus, tmp_path):
    user = write(visit(without_corpus, "playground"), AWKWARD)

    def check():
        assert "I owe you $5 and *she* owes $10 <3" in user.page.locator(".line").first.evaluate(
            "line => { const copy = line.cloneNode(true); copy.querySelectorAll('.tag').forEach(tag => "
            "tag.remove()); return copy.textContent }"
        )
        assert "<IMG SRC=X>" in user.text(".speakers")
        assert user.count("img[src=x], .katex") == 0

    check()
    cells = [cell for row in csv.reader(io.StringIO(user.download("Predictions as CSV").decode())) for cell in row]
    assert "'=Boss" in cells
    assert not any(cell.startswith("=") for cell in cells)
    (path := tmp_path / "scene.html").write_bytes(user.download("Save as an offline page"))
    user.click("Place in Projections").page.locator(".legend", has_text="Yours").wait_for()
    user.page.get_by_role("link", name="Playground").click()
    user.click("Open in Memory").choose("Experiment", "Freeze one").choose("Slot", "<img")
    check()
    user.address = path.as_uri()
    user.page.goto(user.address)
    check()


def test_any_scene_opens_for_editing(visit, without_corpus):
    user = visit(without_corpus, "?scene=ours-he-chain-03").click("Edit in the Playground")
    assert user.page.locator("textarea").input_value().startswith("Rachel Green: Mr. Heckles slid")
    assert " right." in user.text(".tally")
