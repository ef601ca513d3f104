"""A language model on the command line."""

import json

import pytest

import tiny_language
from entityscope.app.cli import main
from entityscope.engine.dialogue.corpora.samples import sample_scenes
from entityscope.engine.models.language import hub
from entityscope.engine.studies.language import documents, study


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scene.txt").write_text("Al: I saw Ben and Mia.\nZed: Did she wave?\n")
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_heads_studies_any_model_and_leaves_a_folder_that_answers_as_a_probe(run, monkeypatch):
    monkeypatch.setattr(documents, "check_present", lambda data: None)
    monkeypatch.setattr(documents, "training_sets", lambda data: {"ours": sample_scenes()[:12]})
    monkeypatch.setattr(documents, "held_out_sets", lambda data: {"ours": sample_scenes()[12:]})
    monkeypatch.setattr(study, "QUICK", tiny_language.SMALL)
    code, out, _ = run(f"heads {tiny_language.folder('llama')} --quick")
    assert code == 0
    assert "The nearest of that gender" in out
    code, out, err = run("predict scene.txt --model runs/heads-llama --format jsonl")
    assert json.loads(out.splitlines()[-1])["predicted"] in ("Ben", "Mia")
    assert "llama (untrained probe). This language model was not trained for the task" in err


def test_heads_are_switched_off_by_name(run):
    predict = f"predict scene.txt --model {tiny_language.studied()} --format jsonl --heads-off"
    every_head = ",".join(f"{layer}.{head}" for layer in range(3) for head in range(4))
    assert json.loads(run(f"{predict} {every_head}")[1].splitlines()[-1])["predicted"] not in ("Ben", "Mia")
    assert "'five' is not a head" in run(f"{predict} five")[2]


def test_gpt2_is_not_downloaded_unasked(run, monkeypatch):
    monkeypatch.setattr(hub, "local_folder", lambda name: None)
    code, _, err = run("predict scene.txt --model gpt2")
    assert (code, "`entityscope fetch --model gpt2` downloads it (about 550 MB)" in err) == (2, True)
