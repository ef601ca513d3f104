from dataclasses import replace

import numpy as np
import pytest

from entityscope.engine import api
from entityscope.engine.errors import InputError
from entityscope.engine.training import paper_course
from entityscope.engine.training.loop import Loop
from entityscope.engine.training.options import Options
from entityscope.engine.training.train import make_folds, train


@pytest.fixture
def scenes(ours, monkeypatch):
    for name, (config, recipe) in paper_course.PAPER_RECIPES.items():
        monkeypatch.setitem(paper_course.PAPER_RECIPES, name, (replace(config, hidden_dim=16, entity_dim=8), recipe))
    return [scene.excerpt(0, 40) for scene in ours[:6]]


@pytest.mark.parametrize("name", ["entnet", "tracker"])
def test_a_killed_run_resumes_to_the_same_weights(tmp_path, scenes, monkeypatch, name):
    options, epoch, done = Options(name, epochs=3), Loop._epoch, []
    train(options, scenes, tmp_path / "whole", "cpu")

    def killed_once(loop, number):
        done.append(number)
        if done == [1, 2]:
            raise KeyboardInterrupt
        return epoch(loop, number)

    monkeypatch.setattr(Loop, "_epoch", killed_once)
    with pytest.raises(KeyboardInterrupt):
        train(options, scenes, tmp_path / "cut", "cpu")
    assert not (tmp_path / "cut").exists()
    with pytest.raises(InputError, match="unfinished run with other options"):
        train(replace(options, seed=1), scenes, tmp_path / "cut", "cpu")
    train(options, scenes, tmp_path / "cut", "cpu")
    whole, resumed = (api.load_model(tmp_path / folder).card for folder in ("whole", "cut"))
    assert done == [1, 2, 2, 3]
    assert resumed == whole
    assert [point["epoch"] for point in resumed["curve"]] == [1, 2, 3]
    assert sorted(path.name for path in (tmp_path / "cut").iterdir()) == ["card.json", "weights.safetensors"]


@pytest.mark.parametrize("name", ["entnet", "tracker"])
def test_training_lowers_the_loss(tmp_path, scenes, name):
    train(Options(name, epochs=15), scenes, tmp_path, "cpu")
    curve = api.load_model(tmp_path).card["curve"]
    assert curve[-1]["loss"] < curve[0]["loss"] - 0.1


def test_folds_stop_early_and_answer_as_an_ensemble(tmp_path, scenes, monkeypatch):
    monkeypatch.setattr("entityscope.engine.training.loop.PATIENCE", 1)
    train(Options("bilstm", epochs=40, folds=2), scenes, tmp_path / "folds", "cpu")
    members = [api.load_model(tmp_path / "folds" / f"fold-{n}") for n in (1, 2)]
    assert all(member.card["best_epoch"] < len(member.card["curve"]) < 40 for member in members)
    softmaxes = [(e := np.exp(member.run(scenes[0]).scores)) / e.sum(axis=1, keepdims=True) for member in members]
    np.testing.assert_allclose(
        api.load_model(tmp_path / "folds").run(scenes[0]).scores, np.mean(softmaxes, axis=0), atol=1e-6
    )


def test_each_scene_is_held_out_once(ours):
    folds = make_folds(ours, 5)
    assert sorted(scene.id for _, held in folds for scene in held) == sorted(scene.id for scene in ours)
    assert all(len({scene.id for scene in kept + held}) == len(kept + held) == len(ours) for kept, held in folds)


@pytest.mark.parametrize("kind", ["glove.txt", "word2vec.txt", "word2vec.bin"])
def test_a_users_vectors_are_used_and_stored(tmp_path, scenes, kind):
    vectors = {"The": [1, 2, 3], "parliament": [3, 0, -3]}
    row = (
        (lambda v: np.float32(v).tobytes())
        if kind.endswith("bin")
        else (lambda v: " ".join(map(str, v)).encode() + b"\n")
    )
    (path := tmp_path / kind).write_bytes(
        b"2 3\n" * ("2" in kind) + b"".join(w.encode() + b" " + row(v) for w, v in vectors.items())
    )
    train(Options("entlib", epochs=1, vectors=path), scenes, tmp_path / "model", "cpu")
    path.unlink()
    known = api.load_model(tmp_path / "model").network.word_vectors(["the", "parliament"])
    np.testing.assert_allclose(list(known.values()), list(vectors.values()), atol=0.05)


def test_an_existing_folder_is_never_overwritten(tmp_path, scenes):
    (tmp_path / "mine.txt").write_text("keep")
    with pytest.raises(InputError, match="already exists"):
        train(Options("rules"), scenes, tmp_path)
