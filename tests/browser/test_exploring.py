"""Scenes and Memory, as a user goes through them."""

import pytest

from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.registry import ARCHITECTURES

SCENE = "ours-he-chain-03"


def test_a_new_user_reads_predictions_and_plays_the_memory(visit, with_corpus, test_scenes, shipped):
    user = visit(with_corpus, "scenes")
    assert user.query["scene"].startswith("test-")
    user.choose("Scene", "Test: S01E05")
    scene = next(scene for scene in test_scenes if scene.id == user.query["scene"])
    user.page.locator(".card").nth(len(ARCHITECTURES) - 1).wait_for()
    user.page.locator(".mention").nth(3).click()
    winners = [text.split("\n")[0] for text in user.page.locator(".card li:first-child").all_inner_texts()]
    expected = [shipped(name).run(scene).predictions[3] for name in ("bilstm", "entlib", "entnet")]
    assert all(name.startswith(winner) for name, winner in zip(expected, winners, strict=False))
    assert scene.mentions[3].answer in user.text(".gold")

    user.click("Watch the memory at this word")
    assert user.text(".position") == f"token {scene.heads[3]}"
    user.click("Play").page.wait_for_function(
        "([position, start]) => position.textContent.split(' ')[1] > start + 2",
        arg=[user.page.locator(".position").element_handle(), scene.heads[3]],
    )


def test_a_link_restores_the_scene_model_and_mention(visit, without_corpus):
    user = visit(without_corpus, f"scenes?scene={SCENE}").click("EntLib")
    user.page.locator(".mention").nth(6).click()
    mention = user.page.locator(".mention").nth(6).get_attribute("data-id")
    user.page.wait_for_url(f"**mention={mention}*")
    again = visit(without_corpus, user.page.url.removeprefix(f"{without_corpus}/"))
    assert again.page.locator(".mention[aria-pressed=true]").get_attribute("data-id") == mention
    assert again.text(".card.chosen h4").startswith("EntLib")
    assert "entityscope fetch" in again.text()


def test_the_player_steps_without_the_server_and_shows_the_engines_numbers(visit, without_corpus, shipped, ours):
    user, sent = visit(without_corpus, f"memory?scene={SCENE}&model=entnet&token=20&pin=Ben|Mr. Heckles"), []
    user.page.locator(".position", has_text="token 20").wait_for()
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


def test_beating_the_models(visit, without_corpus):
    user = visit(without_corpus, f"scenes?scene={SCENE}").click("Beat the models")
    assert user.count(".right, .wrong") == 0
    for name in ("Mr. Heckles", "Mr. Heckles", "Ross Geller"):
        user.page.locator(".quiz .chips").get_by_text(name).click()
    user.click("Score me against the models")
    assert (user.text(".you").split()[1], user.count(".ranking li")) == ("2", 1 + len(ARCHITECTURES))


def test_a_saved_scene_plays_offline(visit, without_corpus, tmp_path, ours):
    user = visit(without_corpus, f"scenes?scene={SCENE}")
    with user.page.expect_download() as saved:
        user.page.get_by_role("button", name="Save as an offline page").click()
    assert saved.value.suggested_filename == "the-note-from-downstairs-a-chain-of-he.html"
    saved.value.save_as(path := tmp_path / "scene.html")
    user.address = path.as_uri()
    user.page.goto(user.address)
    user.page.locator(".inspector .mention").nth(1).click()
    user.page.get_by_text("Watch the memory at this word").click()
    user.page.get_by_text(f"token {ours[2].heads[1]}", exact=True).wait_for()
    assert user.count(".card") == len(ARCHITECTURES)
