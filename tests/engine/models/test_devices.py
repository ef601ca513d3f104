"""Choosing a device, and every model, experiment and course on a second one."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from entityscope.engine.errors import InputError
from entityscope.engine.models import devices
from entityscope.engine.models.devices import on_device, pick_device, using
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.models.storage.vectors import shared_vectors
from entityscope.engine.stories.model import load_story_model
from entityscope.engine.stories.story import parse_stories
from entityscope.engine.stories.tasks import task
from entityscope.engine.stories.training import settings, train_task
from entityscope.engine.training.loop import Loop
from entityscope.engine.training.options import Options
from entityscope.engine.training.train import train
from second_device import SecondDevice
from small_corpora import with_small_corpora
from support import scene_of

ROSS, JOEY = "Ross Geller", "Joey Tribbiani"
SCENE = scene_of("Ross: I* met Carol* and you* qqq", "Joey: She* likes us* and my landlord*", "Ross: He* told you*")
EXPERIMENTS = [
    Intervention(),
    Intervention(speaker=(0, "Monica")),
    Intervention(hide_speakers=True),
    Intervention(turn_only=True),
    Intervention(hide_future=True),
    Intervention(freeze_memory=True),
    Intervention(freeze_slot=ROSS),
    Intervention(wipe=(ROSS, 4), swap=(ROSS, JOEY, 8)),
]


@pytest.fixture(autouse=True)
def a_mac(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    devices._fall_back.cache_clear()


def only_in_turn(name):
    assert devices._mps_turn._is_owned(), f"{name} ran on MPS while another thread could"


def failing(message, at):
    def watch(name):
        if name == at:
            raise RuntimeError(message)

    return watch


def everything(model):
    """Each array that a page can ask of the model."""
    yield from model.entity_vectors().values()
    yield from model.word_vectors(["the", "parliament"]).values()
    yield model.run(replace(SCENE, spotted=True)).scores
    for experiment in EXPERIMENTS:
        if model.has_memory or not experiment.touches_memory:
            trace, _ = model.run_all([SCENE, SCENE.excerpt(0, 9)], experiment)
            yield trace.scores
            if memory := trace.memory:
                yield memory.replay([0, 1]).values
                yield from (ask(5, 1) for ask in (memory.sources, memory.makeup) if ask)


def test_the_pretend_device_catches_what_a_real_one_would():
    with SecondDevice():
        there, here = torch.ones(2, device="mps"), torch.ones(2)
        assert ((there * 2)[:1].device.type, there.cpu().device.type, here.device.type) == ("mps", "cpu", "cpu")
        for mistake in (lambda: there + here, there.numpy, there.double, lambda: here[there.long()]):
            with pytest.raises(RuntimeError):
                mistake()


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_every_model_and_experiment_gives_on_a_second_device_what_it_gives_on_the_cpu(name, shipped):
    with SecondDevice(only_in_turn):
        model = load_model(name)
        found = list(everything(model))
        assert {parameter.device.type for parameter in model.network.parameters()} <= {model.device.type} == {"mps"}
    for ours, expected in zip(found, everything(shipped(name)), strict=True):
        np.testing.assert_allclose(ours, expected, atol=1e-3)


@pytest.mark.parametrize("name", ["bilstm", "entlib", "entnet", "tracker"])
def test_a_training_step_runs_on_a_second_device(name, ours, tmp_path):
    with SecondDevice() as device:
        train(Options(name, epochs=2), [scene.excerpt(0, 20) for scene in ours[:2]], tmp_path)
    card = load_model(tmp_path, device="cpu").card
    assert (card["trained_on"], device.operations > 100) == ("mps", True)
    assert card["curve"][0]["loss"] != card["curve"][1]["loss"]


def test_a_training_step_of_reader_runs_on_a_second_device(ours, monkeypatch):
    with_small_corpora(monkeypatch)
    scenes = [scene.excerpt(0, 30) for scene in ours[:3]]
    with SecondDevice():
        course = Options("reader", epochs=1, start="reader").course(scenes, shared_vectors())
        (point,) = Loop(course, scenes, [], 0, pick_device()).run(None, "reader").curve
        course.finish(())
        assert {weight.grad.device.type for weight in course.network.finder.parameters()} == {"mps"}
    assert point["loss"] > 0


def test_a_story_model_runs_and_trains_on_a_second_device(tmp_path, monkeypatch):
    (story,) = stories = parse_stories(task(1).sample)
    with SecondDevice(only_in_turn):
        model = load_story_model(1)
        assert model.answer(stories) == ["kitchen", "bathroom", "bedroom"]
        wiped = model.trace(story, story.questions[0], Intervention(wipe=(model.slots[0], 1)))
        assert len(wiped.memory.replay([0]).values) == len(story.sentences)
    monkeypatch.setattr(type(task(1)), "load", lambda *_: [story, replace(story, questions=story.questions[:1])])
    monkeypatch.setattr(type(task(1)), "files", lambda *_: [])
    with SecondDevice():
        train_task(task(1), tmp_path, tmp_path / "model", *settings(task(1), keys=None, runs=1, epochs=1))
    assert load_story_model(1, tmp_path / "model", "cpu").card["trained_on"] == "mps"


def test_a_gpu_that_cannot_run_anything_is_passed_over_with_one_warning(caplog):
    with SecondDevice(failing("CUDA error: no kernel image is available\nMore advice", at="sum")):
        assert pick_device().type == pick_device().type == "cpu"
        with pytest.raises(InputError, match=r"\(CUDA error: no kernel image is available\); use --device cpu"):
            pick_device("mps")
    assert ["so the CPU is used" in message for message in caplog.messages] == [True]


@pytest.mark.parametrize("at", ["to", "lstm"], ids=["loading", "running"])
def test_a_full_gpu_gives_way_to_the_cpu_unless_it_was_asked_for(at, shipped, caplog):
    with SecondDevice(failing("MPS backend out of memory", at)):
        scores = load_model("entnet").run(SCENE).scores
        with pytest.raises(InputError, match="ran out of memory"):
            load_model("entnet", device="mps").run(SCENE)
    np.testing.assert_array_equal(scores, shipped("entnet").run(SCENE).scores)
    assert caplog.messages == ["The GPU ran out of memory, so the CPU is used instead."]


def test_training_that_fills_the_gpu_goes_on_on_the_cpu(ours, tmp_path):
    options, scenes = Options("bilstm", epochs=1), [ours[0].excerpt(0, 20)]
    with SecondDevice(failing("MPS backend out of memory", at="lstm")):
        on_device("auto", lambda device: train(options, scenes, tmp_path, device.type))
    assert load_model(tmp_path, device="cpu").card["trained_on"] == "cpu"


def test_a_missing_device_and_a_full_cpu_are_named():
    with pytest.raises(InputError, match="finds no cuda device"):
        pick_device("cuda")
    with pytest.raises(InputError, match="ran out of memory"), using(torch.device("cpu")):
        torch.empty(2**60, dtype=torch.uint8)
