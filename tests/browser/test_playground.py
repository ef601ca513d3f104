"""What the Playground needs a browser for. `tests/app/pages/test_playground.py` has the rest."""

from entityscope.engine.dialogue.formats.reading import read_dialogue

AWKWARD = (
    "Joey: I owe you $5 and *she* owes $10 <3\n<img src=x>: =SUM(A1) I said </script> to you.\nRoss: I agree, Joey."
)


def write(user, text):
    user.page.locator("textarea").fill(text)
    return user.click("Run the models")


def box(user):
    return user.page.locator("textarea").input_value()


def word(user, text):
    return user.page.locator(".token", has_text=text)


def mentions(saved):
    (scene,) = read_dialogue(saved.decode()).scenes
    return [(scene.text(mention), mention.answer) for mention in scene.mentions]


def test_editing_marking_and_answering_are_one_visitors_own(visit, without_corpus):
    user = visit(without_corpus, "playground")
    write(user, box(user).replace("Rachel: Have", "Monica: Have"))
    assert "Rachel → Monica" in " ".join(user.text(".flipped .tag").split())
    write(user, "Ann: I fed the grey duck.\nBob: You did?")
    user.page.locator(".gold select").select_option("Ann")
    user.settle().click("Add or remove mentions")
    word(user, "You").click()
    user.settle()
    for text in ("the", "duck"):
        word(user, text).click(modifiers=["Shift"])
    assert mentions(user.settle().download("Save your work")) == [("I", "Ann"), ("the grey duck", None)]
    assert not word(visit(without_corpus, "memory?scene=file-text-01"), "duck").count()


def test_users_text_stays_text_on_every_page_and_in_the_offline_page(visit, without_corpus, tmp_path):
    user = write(visit(without_corpus, "playground"), AWKWARD)

    def check():
        assert "I owe you $5 and *she* owes $10 <3" in user.page.locator(".line").first.evaluate(
            "line => { const copy = line.cloneNode(true); copy.querySelectorAll('.tag').forEach(tag => "
            "tag.remove()); return copy.textContent }"
        )
        assert "<IMG SRC=X>" in user.text(".speakers")
        assert user.count("img[src=x], .katex") == 0

    check()
    (path := tmp_path / "scene.html").write_bytes(user.download("Save as an offline page"))
    user.click("Place in Projections").page.locator(".legend", has_text="Yours").first.wait_for()
    user.go("Playground").click("Open in Memory").click("Experiments and pins").choose("Experiment", "Freeze one")
    user.click("Experiments and pins").choose("Slot", "<img")
    check()
    user.address = path.as_uri()
    user.page.goto(user.address)
    check()


def test_any_scene_opens_for_editing(visit, without_corpus):
    user = visit(without_corpus, "scenes?scene=ours-he-chain-03").click("Edit in the Playground")
    assert box(user).startswith("Rachel Green: Mr. Heckles slid")
    assert " right" in user.text(".tally")
