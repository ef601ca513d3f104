"""A researcher's corpus is a split on every page: one of chains from the command line, and one of names uploaded."""

import io
from dataclasses import replace

import pandas as pd
import pytest

from browser.harness import serve
from entityscope.engine import api
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.annotated.writing import write_chains
from entityscope.engine.dialogue.scene import Mention, in_reading_order
from support import scene_of

NAMED = scene_of(
    "Zelda: I*=Zelda saw Quill*=Quill and you*=Yuri", "Yuri: I*=Yuri like him*=Quill and it*", cast=OWN_CAST
)
FLAT = scene_of("Ann: I*=a told my*=a aunt , and she*=b told you*=c", "Bo: I*=c know", cast=OWN_CAST)
NESTED = replace(FLAT, mentions=in_reading_order([*FLAT.mentions, Mention(2, 4, ("b",))]), chained=True)
FUSSY = """def model(scene):
    if scene.split == "upload":
        raise KeyError(scene.speakers[0])
    return ["Ann"] * len(scene.mentions)
"""


def six(scene):
    return [replace(scene, number=number) for number in range(6)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("own")
    (made / "chains.conllu").write_text(write_chains(six(NESTED), "corefud"))
    (made / "fussy.py").write_text(FUSSY)
    return made


@pytest.fixture(scope="module")
def address(browser, folder):
    with serve(folder, "--corpus", "chains.conllu", "--compare", "fussy.py:model", cwd=folder) as (served, _):
        yield served


def saved_table(user, label):
    return pd.read_csv(io.BytesIO(user.download(label)), encoding="utf-8-sig")


def unjoined(user):
    return user.text().replace("\u2060", "")


def test_a_corpus_of_chains_is_on_every_page(visit, address, folder, shipped):
    user = visit(address, "errors")
    expected = api.evaluate(shipped("tracker"), api.read_corpus(folder / "chains.conllu"))
    scores = saved_table(user, "Save the scores").set_index("System")
    assert scores["CoNLL F1"]["Tracker (ours)"] == f"{expected.conll_f1:.1f} ± 0.0"
    assert "puts each mention" in user.text()
    assert "I told [my aunt], and she told you" in set(saved_table(user, "Save as CSV")["context"])

    assert user.go("Scenes").query["scene"] == "corpus-x-00"
    inner, outer = (user.page.locator(f'[data-id="corpus-x-00-{at}"] > .tag').bounding_box() for at in ("2", "2_3"))
    assert inner["x"] + inner["width"] <= outer["x"]
    assert "aunt" in user.go("Memory").text(".entityscope")
    assert "nearest to their own chain" in user.open("projections?split=corpus&method=pca&models=tracker").text()
    assert "(Our own)" in user.open("errors?type=third person").text()


def test_an_upload_follows_its_visitor_and_nobody_else_sees_it(visit, address):
    user = visit(address, "errors").click("Upload a corpus").upload("secret.json", to_work(six(NAMED)).encode())
    user.page.wait_for_url("**split=upload*")
    assert "all 30 mentions that have one right answer (Your upload)" in user.settle().text()
    assert "on scene upload-x-00, KeyError: 'Zelda'" in unjoined(user)
    assert user.go("Scenes").query["scene"] == "upload-x-00"
    assert "Quill" in user.go("Memory").text(".entityscope")

    user.go("Errors").click("Upload a corpus").upload("notes.txt", b"Ann: No answers here.")
    user.page.get_by_text("there are no gold answers").wait_for()
    assert "(Your upload)" in user.settle().text()

    other = visit(address, "scenes?scene=upload-x-00&words=Quill")
    assert "failed on a visitor's own text" in other.text()
    assert "Zelda" not in other.text() + other.text(".entityscope")
    assert "lasts only for its visit" in other.open("errors?split=upload").text()

    user.click("Upload a corpus").page.get_by_role("button", name="Remove secret").click()
    user.page.wait_for_url("**split=corpus*")
