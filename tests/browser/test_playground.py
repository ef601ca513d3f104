import csv
import io

import pytest

from entityscope.engine.dialogue.formats.reading import read_dialogue

AWKWARD = (
    "Joey: I owe you $5 and *she* owes $10 <3\n<img src=x>: =SUM(A1) I said </script> to you.\n=Boss: I agree, Joey."
)
ALERT = '[data-testid="stMain"] [data-testid="stAlert"]'


def write(user, text):
    user.page.locator("textarea").fill(text)
    return user.click("Run the models")


def box(user):
    return user.page.locator("textarea").input_value()


def word(user, text):
    return user.page.locator(".token", has_text=text)


def rows(user):
    return list(csv.DictReader(io.StringIO(user.download("Predictions as CSV").decode("utf-8-sig"))))


def mentions(saved):
    (scene,) = read_dialogue(saved.decode()).scenes
    return [(scene.text(mention), mention.answer) for mention in scene.mentions]


def test_an_edit_shows_what_changed_and_bad_text_stays_in_the_box(visit, without_corpus):
    user = visit(without_corpus, "playground")
    assert user.query["model"] == "reader"
    write(user, box(user).replace("Rachel: Have", "Monica: Have"))
    assert "Rachel → Monica" in " ".join(user.text(".flipped .tag").split())
    write(user, '{"damaged": ')
    assert ("JSON is damaged" in user.text(ALERT), box(user)) == (True, '{"damaged": ')
    write(user, "My landlord rang. He wants the rent.")
    assert "read as prose" in user.text(ALERT)


def test_marking_answering_saving_and_opening_again(visit, without_corpus):
    user = write(visit(without_corpus, "playground"), "Ann: I fed the grey duck.\nBob: You did?")
    assert "cannot answer for this cast" in user.text()
    user.page.locator(".gold select").select_option("Ann")
    user.settle().click("Add or remove mentions")
    word(user, "You").click()
    user.settle()
    for text in ("the", "duck"):
        word(user, text).click(modifiers=["Shift"])
    work = user.settle().download("Save your work")
    assert mentions(work) == [("I", "Ann"), ("the grey duck", None)]
    assert mentions(user.click("Export your answers").download("CoNLL-2012")) == mentions(work)
    other = visit(without_corpus, "playground")
    assert "duck" not in other.text() + other.open("memory?scene=file-text-01").text()
    other.open("playground").upload("work.json", work)
    assert mentions(other.download("Save your work")) == mentions(work)
    assert other.page.locator(".gold select").input_value() == "Ann"


def test_a_draft_outlives_a_visit_elsewhere_and_a_file_can_be_undone(visit, without_corpus):
    user = visit(without_corpus, "playground")
    user.page.locator("textarea").fill(draft := "Ann: I have not run this.")
    for page in ("Scenes", "Playground"):
        user.page.get_by_role("link", name=page).first.click()
        user.settle()
    assert (box(user), "not been run yet" in user.text(), word(user, "umbrella").count()) == (draft, True, 2)
    user.upload("two.txt", "Zoë: I left.\n---\nBo: You did?".encode())
    assert [row["speaker"] for row in rows(user)] == ["Zoë", "Bo"]
    assert box(user.click("Bring it back")) == draft
    assert box(user.click("Start again")).startswith("Rachel:")
    assert box(user.click("Undo")) == draft


def test_a_doubtful_reading_is_a_choice(visit, without_corpus):
    user = visit(without_corpus, "playground")
    user.upload("terms.txt", "".join(f"Term {n}: What it means.\n" for n in range(9)).encode())
    assert "9 turns have 9 speakers" in user.text(ALERT)
    assert "Read as transcript: 1 scene, 9 speakers" in user.click("Read it as transcript").text()
    assert "Read as prose: 1 scene, 1 speaker" in user.choose("Input format", "prose").text()
    write(user, "Ann: Did you see her?\n\nBo puts down his cup.\n\nBo: I did.")
    assert ("left out as action" in user.text(ALERT), word(user, "cup").count()) == (True, 0)
    assert word(user.click("Read it as transcript"), "cup").count() == 1


def test_a_table_with_unclear_columns_gets_a_picker_and_a_binary_file_a_message(visit, without_corpus):
    user = visit(without_corpus, "playground").upload("odd.csv", "a;b\nROSS;I\u2019m late (runs)\n".encode("cp1252"))
    assert "not clear which column" in user.text(ALERT)
    user.click("Read the table")
    assert "1 scene, 1 speaker, 1 turn, 1 skipped part" in user.text()
    user.click("Correct a speaker").choose("Is", "Russ")
    assert user.text(".speakers") == "RUSS"
    user.upload("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    assert "not a text file" in user.text(ALERT)
    assert box(user) == "ROSS: I\u2019m late"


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
    cells = [cell for row in rows(user) for cell in row.values()]
    assert "'=Boss" in cells
    assert not any(cell.startswith("=") for cell in cells)
    (path := tmp_path / "scene.html").write_bytes(user.download("Save as an offline page"))
    user.click("Place in Projections").page.locator(".legend", has_text="Yours").first.wait_for()
    assert user.query["models"].startswith("reader")
    user.page.get_by_role("link", name="Playground").first.click()
    user.settle().click("Open in Memory").click("Experiments and pins").choose("Experiment", "Freeze one")
    user.click("Experiments and pins").choose("Slot", "<img")
    check()
    user.address = path.as_uri()
    user.page.goto(user.address)
    check()


def test_any_scene_opens_for_editing(visit, without_corpus):
    user = visit(without_corpus, "?scene=ours-he-chain-03").click("Edit in the Playground")
    assert box(user).startswith("Rachel Green: Mr. Heckles slid")
    assert " right" in user.text(".tally")
