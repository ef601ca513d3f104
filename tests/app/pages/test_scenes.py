"""Home, Scenes and Memory."""

import io
import re
from dataclasses import replace

import numpy as np
import pytest

from drawing import drawn
from entityscope.app.hosts.offline import offline_page
from entityscope.app.pages import memory
from entityscope.app.pages.blocks import Chart, Download, Table
from entityscope.app.pages.parts.experiments import KINDS
from entityscope.app.pages.visit import Visit
from entityscope.app.pages.walk import flatten
from entityscope.app.payloads.script import mention_in_context, shown_verdicts
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.models.intervention import Intervention
from support import scene_of

SCENE = "ours-he-chain-03"


def answers_of(component, model):
    return next(each["answers"] for each in component.payload["models"] if each["name"] == model)


def titles_of(page):
    return [run["title"] for run in page.component("player").payload["runs"]]


def test_home_shows_a_she_tied_to_her_name_with_the_percentages_of_scenes():
    home = drawn("home")
    example = home.component("example")
    shown, mentions = answers_of(example, "tracker"), example.payload["script"]["mentions"]
    place = next(place for place, mention in enumerate(mentions) if mention["end"] > example.cursor.start)
    assert (mentions[place]["mention"], *shown[place]["names"]) == ("she", "Susan Bunch")
    whole = answers_of(home.follow("Browse scenes").component("inspector"), "tracker")
    assert 0 < len(shown) < len(whole)
    assert shown == whole[: len(shown)]
    assert "differs from a percentage on Scenes" in home.follow("Inspect the memory").text


def test_a_search_is_for_whole_words_is_marked_and_can_be_cleared(ours):
    page = drawn("scenes", split="ours").set("words", "bees")
    assert page.visit.parts["scene"] == SCENE
    assert [ours[2].tokens[token] for token in page.component("inspector").payload["hits"]] == ["bees", "bees"]
    assert list(page.set("words", "bee").control("scene").options) == [SCENE]
    assert page.set("words", "bee").press("No scene matches").visit.parts == {"scene": SCENE, "model": "tracker"}
    assert page.set("words", "bee").set("partly", True).component("inspector").payload["hits"]
    assert "speaks or is mentioned" in page.control("character").label


def test_another_scene_forgets_the_place_and_the_pins_of_the_last():
    page = drawn("memory", scene=SCENE, token=9, experiment="wipe").set("pin", ["Mr. Heckles"])
    assert page.component("player").payload["people"][0] == "Mr. Heckles"
    after = page.press("Next")
    assert (after.visit.parts.keys() & {"token", "pin"}, after.visit.unmet) == (set(), [])


@pytest.mark.parametrize(("model", "watched"), [("bilstm", "Tracker (ours)"), ("entnet", "EntNet")])
def test_the_way_to_the_memory_names_the_model_that_it_opens(model, watched):
    page = drawn("scenes", scene=SCENE, model=model)
    inspector = page.component("inspector")
    assert inspector.payload["watch"]["label"] == watched
    assert titles_of(page.handle(inspector.on["memory"], {"token": 6})) == [watched]


def test_the_saved_trace_is_the_scenes(ours):
    arrays = np.load(io.BytesIO(drawn("scenes", scene=SCENE).download("Save the trace")))
    assert arrays["mention_ids"][0] == ours[2].mention_id(ours[2].mentions[0])
    assert arrays["scores"].shape == (len(ours[2].mentions), len(arrays["entities"]))


def test_freezing_plays_the_engines_frozen_run_beside_the_untouched_one(shipped, ours):
    page = drawn("memory", scene=SCENE, model="tracker").set("frozen", True)
    played = [[answer["slot"] for answer in run["answers"]] for run in page.component("player").payload["runs"]]
    assert played == [
        list(shipped("tracker").run(ours[2], Intervention(freeze_memory=on)).predictions) for on in (0, 1)
    ]
    assert len(titles_of(page.set("together", True))) == 4


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "none"])
def test_every_experiment_is_played_beside_the_untouched_run(kind):
    untouched, changed = titles_of(drawn("memory", scene=SCENE, model="tracker", experiment=kind))
    assert untouched.endswith("untouched")
    assert changed.startswith("Tracker (ours), ")


def test_the_wiped_slot_is_the_same_person_in_another_model_or_the_page_says_so():
    page = drawn("memory", scene=SCENE, model="tracker", experiment="wipe")
    page = page.handle(page.component("player").on["cursor"], 30)
    wiped = titles_of(page)[1].removeprefix("Tracker (ours)")
    assert wiped.endswith("wiped at token 30")
    trackers_slots, page = page.control("slot").options, page.set("model", "entnet")
    assert titles_of(page)[1] == f"EntNet{wiped}"
    absent = next(name for name in page.control("slot").options if name not in trackers_slots)
    assert f"“{absent}” cannot be chosen here" in page.set("slot", absent).set("model", "tracker").text


def test_the_slots_that_are_not_on_view_are_named(monkeypatch):
    monkeypatch.setattr("entityscope.app.payloads.player.SHOWN_PEOPLE", 2)
    payload = drawn("memory", scene=SCENE, model="tracker", pin="Mr. Heckles", token=1).component("player").payload
    assert payload["leftOut"]
    assert not {*payload["leftOut"]} & {payload["script"]["people"][name]["label"] for name in payload["people"]}


def test_a_saved_page_has_the_experiment_and_a_title_for_people(ours):
    visit = Visit({"scene": SCENE, "experiment": "wipe", "slot": "Mr. Heckles", "at": "9"}, save_scene=offline_page)
    html = next(block for block in flatten(memory.draw(visit)) if isinstance(block, Download)).make()
    assert f"<title>{ours[2].title}, Mr. Heckles wiped at token 9 - " in html
    assert "Tracker (ours), Mr. Heckles wiped at token 9" in html


def test_a_whole_split_is_run_only_when_asked_and_a_row_opens_in_the_player():
    page = drawn("memory", scene=SCENE, model="tracker", across="ours")
    assert not page.all(Chart)
    assert "third person" in set(page.press("Score Tracker").all(Table)[0].rows["Type"])
    page = page.press("where memory matters")
    assert re.search(r"changes \d+ of \d+ answers", page.text)
    assert titles_of(page.handle(page.all(Table)[0].on_row, 0))[1].endswith("memory frozen")
    assert not page.set("model", "entnet").all(Table)


@pytest.mark.parametrize(("members", "is_right"), [(("Bo", "Ana"), True), (("Ana", "Cy"), False)])
def test_a_plural_is_judged_by_the_members_that_are_shown(shipped, members, is_right):
    scene = scene_of("Ana: Bo , we* left Cy", cast=OWN_CAST)
    scene = replace(scene, mentions=(Mention(2, 3, ("Ana", "Bo")),))
    trace = shipped("reader").run(scene)

    class Shown:
        predictions, referents = ("Ana",), (members,)

        def __getattr__(self, name):
            return getattr(trace, name)

    assert shown_verdicts(Shown()) == [is_right]


def test_a_context_that_is_cut_says_so():
    scene = scene_of(f"Ross: {'far ' * 20}he* is {'off ' * 20}", "Joey: I* know")
    cut, whole = (mention_in_context(scene, mention) for mention in scene.mentions)
    assert (cut["before"][0], cut["words"], cut["after"][-1]) == ("…", "he", "…")
    assert (whole["before"], whole["words"], whole["after"]) == ("", "I", " know")
