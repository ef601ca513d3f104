import json
from dataclasses import replace

import pytest

from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.player import Showing, player_data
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
