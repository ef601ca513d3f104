import hashlib
import json
import shutil
from pathlib import Path

import pytest

from entityscope.engine import api
from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.vectors import SHARED_FILE


def edit_card(**changes):
    def edit(folder):
        (folder / "card.json").write_text(json.dumps(json.loads((folder / "card.json").read_text()) | changes))

    return edit


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "weights.safetensors").unlink(), "weights.safetensors: No such file"),
        (
            lambda folder: (folder / "weights.safetensors").write_bytes(b"cut"),
            "weights.safetensors: the file is damaged",
        ),
        (lambda folder: (folder / "card.json").unlink(), "card.json: No such file"),
        (lambda folder: (folder / "card.json").write_text("{"), "card.json: the file is damaged"),
        (edit_card(format=2), "card.json: format 2 is newer"),
        (edit_card(architecture="gpt"), "card.json: its architecture is 'gpt'"),
        (edit_card(config={"hidden_dim": 4}), "card.json: the file is damaged"),
    ],
)
def test_a_bad_checkpoint_gets_one_line_with_the_file_and_the_cause(tmp_path, damage, cause):
    damage(shutil.copytree(CHECKPOINTS / "bilstm", tmp_path / "model"))
    with pytest.raises(InputError, match=cause) as raised:
        api.load_model(tmp_path / "model")
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize("name", ["entnet", "tracker", "rules", "entlib-ensemble"])
def test_a_card_edited_by_hand_is_refused_in_one_line_or_gives_a_model_that_runs(tmp_path, ours, name):
    folder = shutil.copytree(Path(__file__).parents[3] / "release/frozen" / name, tmp_path / name)
    card = json.loads((folder / "card.json").read_text())
    config, refused = card.get("config", {}), 0
    for value in ("1", None, -1, 0, 0.5, [], {"a": 1}):
        edits = [{key: value} for key in ("format", "architecture", "config", "cast", "members", "weights_sha256")]
        for edit in [*edits, *({"config": config | {key: value}} for key in config)]:
            (folder / "card.json").write_text(json.dumps(card | edit))
            try:
                model = api.load_model(folder, device="cpu")
            except InputError as error:
                assert "\n" not in str(error) and "card" in str(error)
                refused += 1
            else:
                assert len(model.run(ours[2].excerpt(0, 30)).predictions) == len(ours[2].excerpt(0, 30).mentions)
    assert refused > 10


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_cards_say_how_the_weights_were_made(shipped, name):
    card = shipped(name).card
    assert card["command"].startswith(f"entityscope train {name}")
    assert "Not the official training file" in card["data"]["note"]
    assert len(card["curve"]) == card["recipe"]["epochs"]
    assert (CHECKPOINTS / name / "weights.safetensors").stat().st_size < (50_000_000 if name == "reader" else 8_000_000)


def test_the_shared_vectors_that_users_checkpoints_rely_on_never_change():
    assert (
        hashlib.sha256(SHARED_FILE.read_bytes()).hexdigest()
        == "2fa3852b681493b9efa794290577327c03399a5550fc59d7401312b97153235d"
    )


def test_words_that_training_lacks_still_have_vectors(shipped):
    assert set(shipped("entlib").network.word_vectors(["stepmother", "parliament", "qqq"])) == {
        "stepmother",
        "parliament",
    }


def test_the_papers_models_reach_table_1(shipped, test_scenes):
    published = {"bilstm": (34.4, 74.6), "entlib": (49.6, 77.6), "entnet": (52.5, 77.5)}
    scores = {name: api.evaluate(shipped(name), test_scenes) for name in published}
    for name, (f1, accuracy) in published.items():
        assert scores[name].all_f1 >= f1 - 3
        assert scores[name].all_accuracy >= accuracy - 1.5
    assert min(scores["entlib"].all_f1, scores["entnet"].all_f1) >= scores["bilstm"].all_f1 + 10
