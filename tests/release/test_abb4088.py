"""What release abb4088 promised. It wrote the files of `abb4088/`, or marked them, and no later code may."""

import csv
import hashlib
import json
from pathlib import Path

import pytest

from entityscope.app.cli import main
from entityscope.app.homework.checking import task_problems
from entityscope.app.lesson.file import read_lesson
from entityscope.engine import api

FROZEN = Path(__file__).with_name("abb4088")
FLAGS = json.loads((FROZEN / "flags.json").read_text(encoding="utf-8"))


def rows_of(path):
    return {row["name"]: row for row in csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())}


@pytest.fixture
def mark(tmp_path, monkeypatch):
    monkeypatch.chdir(FROZEN)

    def run(lesson, folder):
        assert main(["mark", lesson, folder, "--out", str(tmp_path / "marks.csv")]) == 0
        return rows_of(tmp_path / "marks.csv")

    return run


def test_the_frozen_files_are_as_the_release_wrote_them():
    files = sorted((path.relative_to(FROZEN).as_posix(), path) for path in FROZEN.rglob("*") if path.is_file())
    digest = hashlib.sha256(b"".join(name.encode() + path.read_bytes() for name, path in files))
    assert digest.hexdigest() == "c9b5443558d9698a490aa5787ceafc4079134b180655c2bd8933e357144f66a8"


@pytest.mark.parametrize("command", FLAGS)
def test_every_command_keeps_its_flags_and_their_choices(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split()[1:], "--help"])
    offered = set(capsys.readouterr().out.translate(str.maketrans("[]{},", "     ")).split())
    assert {word for flag, choices in FLAGS[command].items() for word in (flag, *choices)} <= offered


@pytest.mark.parametrize(("name", "tasks"), [("lesson.md", 0), ("homework.md", 8), ("week.md", 4)])
def test_a_lesson_opens_whole(name, tasks):
    lesson, text = read_lesson(FROZEN / name), (FROZEN / name).read_text(encoding="utf-8")
    assert (len(lesson.steps), len(lesson.tasks), task_problems(lesson)) == (text.count("\n## "), tasks, [])
    assert sum(len(step.views) for step in lesson.steps) == text.count("\nView:") + text.count("\nReveal:")


def test_a_class_gets_the_marks_that_it_got_but_for_the_scene_that_was_marked_wrongly(mark):
    then, now = rows_of(FROZEN / "marks.csv"), mark("week.md", "handed-in")
    assert (now["Ana"], now["Bo"]) == (then["Ana"], then["Bo"])
    assert (then["Zoë"]["task 4 (of 1)"], now["Zoë"]["task 4 (of 1)"]) == ("0", "1")  # Mia is not Mia's sister.
    assert now["Zoë"]["notes"] == then["Zoë"]["notes"] != ""


@pytest.mark.parametrize("lesson", ["homework.md", "homework"], ids=["as it was released", "as it is now"])
def test_answers_to_our_homework_are_still_marked(mark, lesson):
    """The keys of tasks 5, 6 and 8 follow the models, which may be trained anew."""
    row = mark(lesson, "handed-in-ours")["Ana"]
    full = {1: 4, 2: 1, 3: 4, 4: 1, 7: 2}
    assert {task: int(row[f"task {task} (of {points})"]) for task, points in full.items()} == full
    assert row["out of"] == "18"


def test_saved_work_opens_whole():
    stored = json.loads((FROZEN / "work.json").read_text(encoding="utf-8"))["scenes"]
    for scene, saved in zip(api.read_scenes(FROZEN / "work.json"), stored, strict=True):
        assert (scene.title, scene.spotted, scene.chained) == (saved["title"], saved["spotted"], saved["chained"])
        for parts, saved_parts in ((scene.turns, saved["turns"]), (scene.mentions, saved["mentions"])):
            opened = [{name: getattr(part, name) for name in saved_parts[0]} for part in parts]
            assert json.loads(json.dumps(opened)) == saved_parts


@pytest.mark.parametrize("name", ["reader", "reader-twin"])
def test_a_checkpoint_of_reader_gives_the_answers_that_it_gave(name):
    """Its weights are few and random, so the scores tell more than the names do."""
    (then,) = json.loads((FROZEN / "reader-answers.json").read_text(encoding="utf-8"))[name]
    trace = api.load_model(FROZEN / name, device="cpu").run(api.read_scenes(FROZEN / "work.json")[0])
    assert list(trace.predictions) == then["predictions"]
    assert trace.scores.max(axis=1) == pytest.approx(then["best_scores"], rel=1e-3, abs=1e-4)
