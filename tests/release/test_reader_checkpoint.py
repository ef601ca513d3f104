"""A Reader of release abb4088 gives the answers that it gave. That release saved this tiny one, and its answers."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from entityscope.engine import api

FOLDER = Path(__file__).with_name("abb4088-reader")
ANSWERS = json.loads((FOLDER / "answers.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def model():
    return api.load_model(FOLDER, device="cpu")


def case(name):
    scenes = {scene.id: scene for split in ("ours", "anyone") for scene in api.load_split(split)}
    special = {
        "plain text": (replace(scenes["anyone-prose-04"], spotted=True), api.Intervention()),
        "wiped": (scenes["anyone-unnamed-01"], api.Intervention(wipe=("Ngozi", 30))),
        "frozen": (scenes["anyone-unnamed-01"], api.Intervention(freeze_memory=True)),
    }
    return special.get(name) or (scenes[name], api.Intervention())


@pytest.mark.parametrize("name", ANSWERS)
def test_it_gives_the_answers_that_it_gave(model, name):
    trace, gave = model.run(*case(name)), ANSWERS[name]
    assert trace.scene.heads == gave["heads"]
    assert list(trace.predictions) == gave["predictions"]
    assert list(map(set, trace.referents)) == list(map(set, gave["referents"]))  # Rounding orders those who tie.
    assert trace.probabilities.max(axis=1) == pytest.approx(gave["chances"], abs=1e-3)


def test_it_still_reads_each_scene_of_a_text_alone(model):
    first, second = case("anyone-unnamed-01")[0], case("anyone-chat-03")[0]
    _, trace = model.run_all([first, replace(second, continues=True)])
    assert list(trace.predictions) == ANSWERS["anyone-chat-03"]["predictions"]
