"""`errors` and `compare` on a researcher's own file, and the library's tables of the same."""

import json
from dataclasses import replace

import pytest

from entityscope.app.cli import main
from entityscope.engine import api
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.annotated.writing import write_chains
from support import scene_of

SCENE = scene_of("Ana: I*=Ana saw you*=Bo and her*", "Bo: I*=Bo know", cast=OWN_CAST)
SCENES = [replace(SCENE, number=number) for number in range(6)]
SPEAKER = "def model(scene):\n    return [scene.speakers_at(head)[0] for head in scene.heads]\n"


@pytest.fixture(params=["named", "chains"])
def kind(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "speaker.py").write_text(SPEAKER)
    (tmp_path / "mine").write_text(to_work(SCENES) if request.param == "named" else write_chains(SCENES, "conll2012"))
    return request.param


def test_errors_lists_the_labelled_mentions_that_are_wrong(kind, capsys):
    assert main(["errors", "--model", "speaker.py:model", "--file", "mine", "--format", "jsonl"]) == 0
    out, err = capsys.readouterr()
    rows = [(row["context"], row["gold"], row["predicted"]) for row in map(json.loads, out.splitlines())]
    assert rows == [("I saw [you] and her", "Bo", "Ana")] * 6
    assert "18 of 24 mentions" in err
    assert main(["errors", "--model", "rules", "--file", "mine"]) == 0
    assert capsys.readouterr().out.split() == ["id", "speaker", "gold", "predicted", "context"]


def test_compare_gives_what_evaluate_and_the_library_give(kind, capsys):
    assert main(["compare", "rules", "speaker.py:model", "--file", "mine", "--json"]) == 0
    rows = {row["measure"]: row for row in json.loads(capsys.readouterr().out)["measures"]}
    accuracy = rows["All entities, accuracy" if kind == "named" else "Matched accuracy"]
    assert [accuracy[part] for part in ("first", "second", "margin")] == pytest.approx([100, 200 / 3, 0], abs=1e-3)
    assert accuracy["p"] == pytest.approx(2 / 64, abs=0.006)
    table = api.compare(api.load_model("rules"), api.load_model("speaker.py:model"), api.read_corpus("mine"))
    assert table["p"].tolist() == pytest.approx([row["p"] for row in rows.values()])
    assert main(["evaluate", "--model", "speaker.py:model", "--file", "mine", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    name, measure = ("all_f1", "All entities, macro F1") if kind == "named" else ("conll_f1", "CoNLL F1")
    assert figures[name] == pytest.approx(rows[measure]["second"], abs=0.01)


def test_scenes_that_cannot_be_paired_are_refused(shipped):
    rules = shipped("rules")
    with pytest.raises(api.InputError, match="two scenes have the id file-x-00"):
        api.compare(rules, rules, [SCENE, SCENE])
    with pytest.raises(api.InputError, match="no gold answers"):
        api.compare(rules, rules, [])


def test_a_projection_is_the_table_of_predictions_with_places(shipped, ours):
    model = shipped("entlib")
    table = api.project(model, ours[:3], layer="query", method="pca")
    assert table.drop(columns=["x", "y"]).equals(api.predict(model, ours[:3]))
    assert table["x"].var() > table["y"].var() > 0
    with pytest.raises(api.InputError, match="no layer 'query'; it has hidden"):
        api.project(shipped("bilstm"), ours[:1], layer="query")
