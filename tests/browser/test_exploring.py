"""Scenes, Memory, Projections and Errors, as a user goes through them."""

import io
import json
import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from browser.harness import serve
from entityscope.engine.analysis.comparison import EVERYONE_ELSE
from entityscope.engine.files import CHECKPOINTS
from entityscope.engine.models.intervention import Intervention

SCENE = "ours-he-chain-03"


def lasso(visitor, panel=0):
    box = visitor.page.locator(".nsewdrag").nth(panel).bounding_box()
    corners = [
        (box["x"] + box["width"] * x, box["y"] + box["height"] * y)
        for x, y in ((0.1, 0.1), (0.55, 0.1), (0.55, 0.9), (0.1, 0.9))
    ]
    visitor.page.mouse.move(*corners[0])
    visitor.page.mouse.down()
    for corner in corners[1:]:
        visitor.page.mouse.move(*corner, steps=4)
    visitor.page.mouse.up()
    visitor.page.get_by_text("mentions selected").wait_for()
    visitor.settle()


def test_a_new_user_reads_predictions_plays_the_memory_and_compares_projections(
    visit, with_corpus, test_scenes, shipped
):
    user = visit(with_corpus)
    assert user.query["scene"].startswith("test-")
    user.choose("Scene", "Test: S01E05")
    scene = next(scene for scene in test_scenes if scene.id == user.query["scene"])
    user.page.locator(".mention").nth(3).click()
    winners = [text.split("\n")[0] for text in user.page.locator(".card li:first-child").all_inner_texts()]
    expected = [shipped(name).run(scene).predictions[3] for name in ("bilstm", "entlib", "entnet")]
    assert all(name.startswith(winner) for name, winner in zip(expected, winners, strict=False))
    assert len(winners) == 5
    assert scene.mentions[3].answer in user.text(".gold")

    user.click("Watch the memory at this word")
    assert user.text(".position") == f"token {scene.heads[3]}"
    user.click("Play").page.wait_for_function(
        "([position, start]) => position.textContent.split(' ')[1] > start + 2",
        arg=[user.page.locator(".position").element_handle(), scene.heads[3]],
    )

    user.page.get_by_role("link", name="Projections").click()
    user.page.locator(".nsewdrag").nth(2).wait_for()
    lasso(user.settle())
    chosen = user.page.evaluate(
        "[...document.querySelectorAll('.js-plotly-plot')]"
        ".map(plot => plot.data.flatMap(t => (t.selectedpoints ?? []).map(point => t.customdata[point])).sort())"
    )
    assert chosen[0] == chosen[1] == chosen[2] != []
    assert user.count(".script .mention") == 1


def test_a_link_restores_the_scene_model_and_mention(visit, without_corpus):
    user = visit(without_corpus, f"?scene={SCENE}").click("EntLib")
    user.page.locator(".mention").nth(6).click()
    mention = user.page.locator(".mention").nth(6).get_attribute("data-id")
    user.page.wait_for_url(f"**mention={mention}*")
    again = visit(without_corpus, user.page.url.removeprefix(f"{without_corpus}/"))
    assert again.page.locator(".mention[aria-pressed=true]").get_attribute("data-id") == mention
    assert again.text(".card.chosen h4").startswith("EntLib")
    assert "entityscope fetch" in again.text()


def test_the_player_steps_without_the_server_and_shows_the_engines_numbers(visit, without_corpus, shipped, ours):
    user, sent = visit(without_corpus, f"memory?scene={SCENE}&model=entnet&token=20&pin=Ben|Mr. Heckles"), []
    session = user.page.context.new_cdp_session(user.page)
    session.send("Network.enable")
    session.on("Network.webSocketFrameSent", sent.append)
    user.page.keyboard.press("ArrowRight")
    memory = shipped("entnet").run(ours[2]).memory
    for name in ("Ben", "Mr. Heckles"):
        shown = user.page.locator(f'.slot[data-slot="{name}"] .number').first.inner_text()
        assert float(shown) == pytest.approx(memory.gates[21, memory.slots.index(name)], abs=0.006)
    user.page.keyboard.press("Shift+ArrowRight")
    assert user.text(".position") == f"token {next(head for head in ours[2].heads if head > 21)}"
    user.page.locator(".mentioned").last.click(force=True)
    assert int(user.text(".position").split()[1]) in ours[2].heads
    user.page.wait_for_timeout(300)
    assert not sent
    user.click("Freeze the memory").click("Side by side")
    plain, frozen = (
        shipped("tracker").run(ours[2], Intervention(freeze_memory=on)).predictions for on in (False, True)
    )
    assert f"Tracker (ours): {sum(a != b for a, b in zip(plain, frozen, strict=True))} of" in user.text(".flips")
    assert user.count(".panel") == 4


@pytest.mark.slow
def test_experiments_run_on_a_scene_and_on_a_split(visit, without_corpus):
    user = visit(without_corpus, f"memory?scene={SCENE}&model=tracker&token=30").click("Experiments and pins")
    for kind in (
        "Freeze one",
        "Swap two",
        "Change a turn",
        "Hide the speakers",
        "Read each turn",
        "Hide all text",
        "Wipe a slot",
    ):
        user.choose("Experiment", kind)
        assert user.count(".panel") == 2
    user.click("Experiments and pins").click("Wipe at the cursor")
    assert "wiped at token 30" in user.text(".panel h3")
    user.click("Score Tracker (ours) with memory frozen")
    assert b"third person" in user.download("Save the chart as SVG")
    assert re.search(r"changes \d+ of \d+ answers", user.click("Show me where memory matters").text())


def test_beating_the_models(visit, without_corpus):
    user = visit(without_corpus, f"?scene={SCENE}").click("Beat the models")
    assert user.count(".right, .wrong") == 0
    for name in ("Mr. Heckles", "Mr. Heckles", "Ross Geller"):
        user.page.locator(".quiz .chips").get_by_text(name).click()
    user.click("Score me against the models")
    assert (user.text(".you").split()[1], user.count(".ranking li")) == ("2", 6)


def test_a_saved_scene_plays_offline(visit, without_corpus, tmp_path, ours):
    user = visit(without_corpus, f"?scene={SCENE}")
    arrays = np.load(io.BytesIO(user.download("Save the trace")))
    assert arrays["mention_ids"][0] == ours[2].mention_id(ours[2].mentions[0])
    assert arrays["scores"].shape == (len(ours[2].mentions), len(arrays["entities"]))
    (path := tmp_path / "scene.html").write_bytes(user.download("Save as an offline page"))
    user.address = path.as_uri()
    user.page.goto(user.address)
    user.page.locator(".inspector .mention").nth(1).click()
    user.page.get_by_text("Watch the memory at this word").click()
    user.page.get_by_text(f"token {ours[2].heads[1]}", exact=True).wait_for()
    assert user.count(".card") == 5


def test_projections_work_without_the_corpus_and_save_as_pictures(visit, without_corpus):
    user = visit(without_corpus, "projections?models=entlib&find=Mr. Heckles&ours=1")
    picture = ElementTree.fromstring(user.download("Save the chart as SVG"))
    assert "Mr. Heckles" in "".join(picture.itertext())
    assert user.download("Save the chart as PNG").startswith(b"\x89PNG")
    point = user.page.locator(".scatterlayer .point").last.bounding_box()
    user.page.mouse.move(x := point["x"] + point["width"] / 2, y := point["y"] + point["height"] / 2, steps=3)
    user.page.wait_for_timeout(300)
    user.page.mouse.click(x, y)
    assert user.page.locator(".script .mention").get_attribute("data-id").startswith("ours-")


@pytest.mark.slow
def test_two_visitors_refit_at_once_and_few_points_break_nothing(visit, without_corpus):
    first, second = visit(without_corpus), visit(without_corpus)
    first.page.goto(f"{without_corpus}/projections?models=entlib&method=tsne&neighbours=5")
    second.page.goto(f"{without_corpus}/projections?models=entnet&method=tsne&seed=4")
    first.page.get_by_text("Fitting t-SNE").wait_for()
    for user in (first, second):
        user.page.get_by_text("Trustworthiness 0.").wait_for(timeout=240_000)
    assert "Too few points" in first.open("projections?models=entlib&layer=entities&character=Ben|Paolo&fit=1").text()


def test_errors_follow_the_filters_and_open_their_scene(visit, without_corpus):
    user = visit(without_corpus, "errors?type=third person&agree=some disagree")
    table = pd.DataFrame(json.loads(user.download("Save as JSON")))
    assert set(table["type"]) == {"third person"}
    assert (table.iloc[:, -5:].nunique(axis="columns") > 1).all()
    user.page.locator(f'.st-key-chart-confusion .mark-rect path:not([aria-label*="{EVERYONE_ELSE}"])').first.click(
        force=True
    )
    user.page.get_by_text(f"{len(table)} mentions. Pick").wait_for(state="hidden")
    cell = pd.read_csv(io.BytesIO(user.settle().download("Save as CSV")))
    assert 0 < len(cell) < len(table)
    assert cell["gold"].nunique() == cell["EntNet"].nunique() == 1
    user.page.get_by_test_id("stDataFrame").last.click(position={"x": 16, "y": 52})
    user.page.locator(f'.mention[aria-pressed=true][data-id="{cell["id"][0]}"]').wait_for()


@pytest.mark.slow
def test_a_researchers_own_systems_are_compared_with_ours(visit, data, test_scenes, tmp_path):
    ids = [str(scene.cast.ids[mention.answer]) for scene in test_scenes for mention in scene.mentions]
    (tmp_path / "perfect.out").write_text("\n".join(ids))
    with serve(data, "--compare", tmp_path / "perfect.out", "--compare", CHECKPOINTS / "entlib") as (address, _):
        user = visit(address, "errors")
        scores = pd.read_csv(io.BytesIO(user.download("Save the scores")), index_col=0)["Exactly right"]
        assert (scores["perfect.out (own 1)"], scores["entlib (own 2)"]) == (len(ids), scores["EntLib"])
        user.click("Significance").choose("Compare", "perfect.out")
        assert "0.0001" in user.page.get_by_test_id("stDataFrame").last.text_content()
        user.page.close()


@pytest.mark.slow
def test_a_damaged_corpus_file_is_named_and_the_rest_still_works(visit, tmp_path):
    (tmp_path / "semeval").mkdir()
    (tmp_path / "semeval/friends.test.scene_delim.conll").write_text("<html>Not found</html>")
    with serve(tmp_path) as (address, _):
        user = visit(address)
        assert "scene_delim" in (warning := user.text('[data-testid="stAlert"]'))
        assert tmp_path.name not in warning
        assert user.count(".mention") > 10
        user.page.close()
