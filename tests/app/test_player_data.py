import json
from dataclasses import replace

import pytest

from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.player import Showing, player_data
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.scene import Turn
from entityscope.engine.models.intervention import Intervention
from support import scene_of

SCENE = scene_of("Ross: I* saw Ben* , and he* waved", "Monica: Did you* wave ?")
BARE = {
    "no mentions": replace(SCENE, mentions=()),
    "nobody at all": replace(SCENE, turns=(Turn((), ("Rain",)),), mentions=()),
}
EXPERIMENTS = [
    Intervention(freeze_memory=True),
    Intervention(swap=("Ross Geller", "Monica Geller", 3)),
    Intervention(speaker=(1, "Priya")),
    Intervention(hide_speakers=True),
    Intervention(turn_only=True),
    Intervention(hide_future=True),
]
MODELS = pytest.mark.parametrize("name", ["entnet", "tracker", "reader"])


def sent(view):
    return json.loads(json.dumps(view, allow_nan=False))


def quotations_in(view):
    return view["runs"][0]["quotations"]


@MODELS
def test_every_experiment_has_a_sentence_a_step_and_a_colour_for_everyone_named(shipped, name):
    model = shipped(name)
    for change in EXPERIMENTS:
        view = sent(player_data([Showing(model, model.run(SCENE), model.run(SCENE, change), "changed")]))
        for run in view["runs"]:
            assert len(run["sentences"]) == len(SCENE.tokens)
            answered = [person for answer in run["answers"] for person in answer["names"]]
            speaking = [person for speakers in run["speakers"] for person in speakers]
            assert {*answered, *speaking, *view["people"]} <= view["script"]["people"].keys()


@MODELS
@pytest.mark.parametrize("scene", BARE.values(), ids=BARE)
def test_a_scene_with_nothing_to_remember_still_plays(shipped, name, scene):
    model = shipped(name)
    (run,) = sent(player_data([Showing(model, model.run(scene))]))["runs"]
    assert (len(run["sentences"]), [slot["name"] for slot in run["slots"]]) == (len(scene.tokens), list(scene.speakers))
    assert sent(inspector_data([(model, model.run(scene))], name))["models"][0]["answers"] == []


def test_a_part_of_a_prose_scene_has_its_quotations_and_whoever_speaks_them(shipped):
    model = shipped("reader")
    (scene,) = read_dialogue('Mr. Osgood waited in the boat.\n\n"It is late. Row faster," said Harriet.').scenes
    trace = model.run(scene)
    (quotation,) = trace.quotations
    cut = quotation.start + 2
    first, second = (sent(player_data([Showing(model, trace)], window=window, length=cut)) for window in (0, 1))
    spans = [(said["start"], said["end"], said["speaker"]) for view in (first, second) for said in quotations_in(view)]
    assert spans == [(quotation.start, cut, "Harriet"), (0, quotation.end - cut, "Harriet")]
    assert "Harriet" in first["people"], "she speaks there, though she is named only later"


def test_what_comes_from_earlier_scenes_and_who_is_let_go_are_told(shipped):
    model, waiting = shipped("reader"), "Ana sighed, and she took her coat. " * 110
    text = f"Chapter 1\n\nAna met Mr. Thorne. She liked him.\n\nChapter 2\n\n{waiting}"
    first, second = model.run_all(read_dialogue(text).scenes)
    (opening,), (later,) = (
        sent(player_data([Showing(model, trace)], ["Mr. Thorne"]))["runs"] for trace in (first, second)
    )
    assert (opening["overall"], opening["inherited"]) == ("", 0)
    assert "holds Ana and Mr. Thorne" in later["overall"]
    assert "him" in later["labels"][: later["inherited"]]
    gone = second.memory.let_go["Mr. Thorne"]
    assert [slot["closed"] for slot in later["slots"][:2]] == [gone, len(second.scene.tokens)]
    assert later["sentences"][gone].startswith("Let go, after a long absence: Mr. Thorne.")
