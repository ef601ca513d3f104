"""What release 79625c9 promised. It wrote `frozen/`, and no later code may write those files again."""

import hashlib
import inspect
import json
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from entityscope.app.cli import main
from entityscope.app.lesson.file import read_lesson
from entityscope.engine import api
from entityscope.engine.stories.tasks import task
from entityscope.engine.studies.findings.report import shipped_findings

FROZEN = Path(__file__).with_name("frozen")
ANSWERS = json.loads((FROZEN / "answers.json").read_text(encoding="utf-8"))
FLAGS = json.loads((FROZEN / "flags.json").read_text(encoding="utf-8"))
COLUMNS = "id scene turn token speaker mention type predicted gold correct".split()
SCORES = ["all_f1", "all_accuracy", "main_f1", "main_accuracy"]


def test_the_frozen_files_are_as_the_release_wrote_them():
    files = sorted((path.relative_to(FROZEN).as_posix(), path) for path in FROZEN.rglob("*") if path.is_file())
    digest = hashlib.sha256(b"".join(name.encode() + path.read_bytes() for name, path in files))
    assert digest.hexdigest() == "449a5576796be5ec621b2373c6b946b380db91a22d49f0de1510add5dd9818d9"


@pytest.mark.parametrize("name", ANSWERS)
def test_a_version_1_checkpoint_gives_the_answers_that_it_gave(name):
    trace = api.load_model(FROZEN / name, device="cpu").run(api.read_scenes(FROZEN / "work.json")[0])
    assert list(trace.predictions) == ANSWERS[name]["predictions"]
    assert trace.scores.max(axis=1) == pytest.approx(ANSWERS[name]["best_scores"], rel=1e-3, abs=1e-4)


def test_a_version_1_story_checkpoint_still_answers(tmp_path, capsys):
    (tmp_path / "story.txt").write_text(task(1).sample)
    assert (
        main(["stories", "answer", str(tmp_path / "story.txt"), "--task", "1", "--model", str(FROZEN / "story")]) == 0
    )
    assert capsys.readouterr().out == "kitchen\nbathroom\nbedroom\n"


def test_version_1_saved_work_opens_whole():
    stored = json.loads((FROZEN / "work.json").read_text(encoding="utf-8"))["scenes"]
    scenes = api.read_scenes(FROZEN / "work.json")
    assert [len(scene.cast.names) for scene in scenes] == [401, 0]
    for scene, saved in zip(scenes, stored, strict=True):
        assert (scene.title, scene.episode, scene.number) == (saved["title"], saved["episode"], saved["number"])
        for parts, saved_parts in ((scene.turns, saved["turns"]), (scene.mentions, saved["mentions"])):
            opened = [{name: getattr(part, name) for name in saved_parts[0]} for part in parts]
            assert json.loads(json.dumps(opened)) == saved_parts


def test_the_released_lesson_opens_whole():
    lesson = read_lesson(FROZEN / "lesson.md")
    assert len(lesson.steps) == 10
    assert all(step.views and step.paragraphs("question") and step.paragraphs("answer") for step in lesson.steps)


@pytest.mark.parametrize("command", FLAGS)
def test_every_command_keeps_its_flags_and_their_choices(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split()[1:], "--help"])
    offered = set(capsys.readouterr().out.translate(str.maketrans("[]{},", "     ")).split())
    assert {word for flag, choices in FLAGS[command].items() for word in (flag, *choices)} <= offered


@pytest.mark.parametrize(
    ("function", "by_position", "by_name"),
    [
        (api.load_model, "name", "device"),
        (api.load_split, "split data", ""),
        (api.read_scenes, "path", "cast speaker_column text_column scene_column"),
        (api.predict, "model scenes intervention", "progress"),
        (api.evaluate, "model scenes intervention", "progress"),
        (api.score, "gold predicted", ""),
        (api.Model.run, "self scene intervention", ""),
        (api.Model.run_all, "self scenes intervention", ""),
        (api.Scene, "split episode number turns mentions cast title", ""),
        (api.Scores, " ".join(SCORES), ""),
        (api.Trace, "scene entities scores score_name terms probabilities reasons hidden queries memory", ""),
        (api.Intervention, "", "freeze_memory freeze_slot wipe swap speaker hide_speakers turn_only hide_future"),
    ],
)
def test_the_api_takes_the_arguments_that_it_took(function, by_position, by_name):
    names = by_position.split()
    bound = inspect.signature(function).bind(*names, **{name: name for name in by_name.split()})
    assert bound.arguments == {name: name for name in (*names, *by_name.split())}


def test_the_api_gives_the_results_that_it_gave(ours):
    model, scene = api.load_model("tracker", device="cpu"), ours[2]
    trace = model.run(scene, api.Intervention(wipe=("Mr. Heckles", 5)))
    assert trace.memory.gates.shape == (len(scene.tokens), len(trace.entities))
    assert list(trace.terms) == ["role", "name", "identity", "memory"]
    assert list(api.predict(model, [scene]).columns)[: len(COLUMNS)] == COLUMNS
    assert [field.name for field in fields(api.evaluate(model, [scene]))][:4] == SCORES
    assert api.score([335, 59], [335, 183]).all_accuracy == 50
    with pytest.raises(api.InputError):
        api.load_split("none")


def test_every_finding_keeps_its_address():
    released = """table-1 table-1-main table-1-entnet figure-5 figure-6 table-2 figures-7-8 table-3 separate-matrices
    dot-product step-sizes frozen-memory table-4 table-5-gender table-5-job table-5-relation tied-keys babi-frozen"""
    assert set(released.split()) <= shipped_findings().keys()


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, cwd=FROZEN.parents[1])


def test_the_rebuild_keeps_its_parts():
    offered = python("-m", "entityscope.engine.rebuild", "nothing").stderr.replace(",", " ").split()
    assert set("spotter validation tracker emory variants stories projections findings".split()) <= set(offered)


@pytest.mark.slow
def test_the_other_documented_modules_can_be_run():
    modules = ["entityscope.engine.training.minilm"]
    done = python("-c", f"import runpy; assert all(callable(runpy.run_module(name)['main']) for name in {modules})")
    assert done.returncode == 0, done.stderr
