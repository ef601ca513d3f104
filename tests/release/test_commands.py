"""What the commands of release 79625c9 printed, and how they ended. These tests pass on that release too."""

import csv
import json
import tomllib
from pathlib import Path

import pytest

from entityscope.app.cli import main
from entityscope.engine import api

COLUMNS = "id scene turn token speaker mention type predicted gold correct".split()
SCORES = ["all_f1", "all_accuracy", "main_f1", "main_accuracy"]


@pytest.fixture
def out(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("scene.txt").write_text("Ross: I owe you $5.\nJoey: Thanks, Ross.\n")
    Path("table.csv").write_text("a,b,c\nx,Ross,I owe you.\ny,Joey,I know.\n")
    Path("gold.out").write_text("335\n59\n")
    Path("mine.out").write_text("335\n183\n")

    def run(line):
        assert main(line.split()) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("model", ["bilstm", "entlib", "entnet", "tracker", "rules"])
def test_predict_gives_the_rows_that_it_gave(out, model):
    rows = [json.loads(line) for line in out(f"predict scene.txt --model {model} --format jsonl").splitlines()]
    assert [row["id"] for row in rows] == ["file-text-01-0", "file-text-01-2", "file-text-01-8"]
    first = ["file-text-01", 0, 0, "Ross Geller", "I", "first person", "Ross Geller", None, None]
    assert [rows[0][column] for column in COLUMNS[1:]] == first


def test_predict_keeps_its_other_formats_and_its_column_flags(out):
    assert out("predict scene.txt --model rules --format ids") == "335\n183\n335\n"
    flags = "--scene-column a --speaker-column b --text-column 3 --cast own"
    rows = list(csv.DictReader(out(f"predict table.csv --model rules --format csv {flags}").splitlines()))
    assert list(rows[0])[: len(COLUMNS)] == COLUMNS
    assert [(row["scene"][-1], row["predicted"]) for row in rows if row["mention"] == "I"] == [
        ("1", "Ross"),
        ("2", "Joey"),
    ]


def test_score_and_evaluate_print_the_figures_that_they_printed(out, data):
    assert json.loads(out("score gold.out mine.out --json")) == dict.fromkeys(SCORES, 50)
    assert out("score gold.out mine.out").splitlines()[1].split() == ["all", "entities", "50.00", "50.00"]
    scores = json.loads(out(f"--data {data} --device cpu evaluate --model rules --json"))  # The test split.
    assert [round(scores[name], 1) for name in SCORES[:2]] == [58.2, 82.0]
    assert list(scores)[:4] == SCORES


def test_stories_evaluate_keeps_its_fields(out, data):
    if not (data / "babi").exists():
        pytest.skip("the data folder lacks bAbI")
    found = json.loads(out("stories evaluate --task 1 --json"))
    assert [found[name] for name in ("task", "questions", "error")] == [1, 1000, 0]


def test_train_writes_where_it_wrote_and_prints_the_folder(out, data):
    assert Path(out("train rules").strip()) == Path("runs/rules")
    assert out("predict scene.txt --model runs/rules --format ids") == "335\n183\n335\n"


def test_export_takes_a_scenes_id_and_writes_to_standard_output(out):
    assert out("export ours-he-chain-03 --model entnet --freeze-memory").lower().startswith("<!doctype html")


def test_bad_input_ends_with_status_2_and_one_line(capsys):
    assert main(["predict", "nothing.txt", "--model", "rules"]) == main(["nothing"]) == 2
    said = capsys.readouterr()
    assert (said.out, len(said.err.splitlines())) == ("", 2)


def test_the_api_keeps_its_names_and_a_trace_its_parts(ours):
    names = "InputError Intervention Model Scene Scores Trace evaluate load_model load_split predict read_scenes score"
    assert set(names.split()) <= set(api.__all__)
    traces = {name: next(api.load_model(name, device="cpu").run_all(ours)) for name in ("entnet", "tracker", "rules")}
    parts = ["terms", "probabilities", "reasons", "hidden", "queries", "memory"]
    released = {"entnet": "terms hidden queries memory", "tracker": "probabilities memory", "rules": "reasons"}
    for name, trace in traces.items():
        assert set(released[name].split()) <= {part for part in parts if getattr(trace, part) is not None}
    assert traces["entnet"].scores.shape == (len(ours[0].mentions), 401)


def test_an_install_keeps_its_command_and_its_extras():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["scripts"]["entityscope"] == "entityscope.app.cli:main"
    assert "triton" in project["optional-dependencies"]
