"""Training on a user's corpus: a fixed cast of its own, and fine-tuning Reader."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from entityscope.engine import api
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.marked import parse_marked
from entityscope.engine.errors import InputError
from entityscope.engine.models.reader.clues import read_clues
from entityscope.engine.models.reader.known import known_people
from entityscope.engine.training import fixed_cast
from entityscope.engine.training.held_out import hold_out
from entityscope.engine.training.loop import Loop
from entityscope.engine.training.options import Options
from entityscope.engine.training.reader.teacher import ReaderExample, Teacher
from entityscope.engine.training.train import train

MINE = Path("mine.json")


def marked(*lines, number=0):
    return parse_marked("\n".join(["Title", *lines]), "corpus", "x", number, OWN_CAST)


def office(number):
    """Only training can tell who the boss is: she never speaks, and is never named."""
    first, second = [("Ana", "Bo"), ("Bo", "Cy"), ("Cy", "Ana")][number % 3]
    day = ["today", "again", "early", "now"][number % 4]
    return marked(f"{first}: [I] met the [boss=Odile] {day} .", f"{second}: [I] like the [cook=Ravi] .", number=number)


def unlabelled(scene, *rows):
    return replace(
        scene, mentions=tuple(replace(m, gold=None) if r in rows else m for r, m in enumerate(scene.mentions))
    )


@pytest.mark.parametrize("name", ["bilstm", "entlib", "entnet", "tracker", "rules"])
def test_a_model_learns_a_cast_of_its_own(tmp_path, name):
    scenes, new = [office(number) for number in range(9)], office(11)
    train(Options(name, epochs=None if name == "rules" else 8, train=MINE), scenes, tmp_path, "cpu", [new])
    model = api.load_model(tmp_path)
    trace = model.run(new)
    assert trace.predictions == ("Cy", "Odile", "Ana", "Ravi")
    assert trace.scene is new
    assert model.card["cast"] == {"Ana": 6, "Bo": 6, "Cy": 6, "Odile": 9, "Ravi": 9, "Unknown": 0}
    assert model.card["dev"]["scores"] == {
        "after": {"all_f1": 100, "all_accuracy": 100, "conll_f1": pytest.approx(66.67)}
    }


def test_a_fixed_cast_is_not_taken_for_the_shows(tmp_path, ours):
    train(Options("bilstm", epochs=1, folds=2, train=MINE), [office(0), office(1)], tmp_path, "cpu")
    model = api.load_model(tmp_path)
    assert set(model.run(office(2)).entities) == {"Ana", "Bo", "Cy", "Odile", "Ravi", "Unknown"}
    with pytest.raises(InputError, match="knows only the 5 people of the corpus"):
        model.run(ours[0])


def test_chains_are_named_for_a_fixed_cast():
    scene = marked("Ana: [I=1] saw [Odile=2] and [a man=3] .", "Bo: [She=2] knows [you=1] and [him=3] and [me=4]")
    (named,) = fixed_cast.with_fixed_cast([unlabelled(replace(scene, chained=True), 5)])
    assert [mention.answer for mention in named.mentions] == ["Ana", "Odile", "Unknown", "Odile", "Ana", None, "Bo"]
    assert named.cast.names == ("Ana", "Bo", "Odile", "Unknown")


def test_a_cast_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(fixed_cast, "MAX_CAST", 4)
    with pytest.raises(InputError, match="the corpus has 4 people"):
        fixed_cast.with_fixed_cast([office(0)])


@pytest.mark.parametrize(("count", "held"), [(2, [1]), (5, [4]), (11, [0, 5, 10])])
def test_one_scene_in_five_is_held_out(count, held):
    kept, held_out = hold_out([office(number) for number in range(count)])
    assert [scene.number for scene in held_out] == held
    assert [scene.number for scene in kept] == [number for number in range(count) if number not in held]


def test_a_lone_scene_is_scored_only_on_answers_that_training_never_saw(ours):
    scene = ours[2]
    (kept,), (held_out,) = hold_out([scene])
    learned, scored = ([m for m in part.mentions if m.answer] for part in (kept, held_out))
    assert [*learned, *scored] == [m for m in scene.mentions if m.answer]
    assert len(scored) == (len(learned) + len(scored)) // 5 > 0
    with pytest.raises(InputError, match="too few"):
        hold_out([office(0)])


def test_a_mention_with_no_answer_teaches_nothing(shipped):
    reader, scene = shipped("reader").network, marked("Ana: [Bo=b] left , and [Cy=c] saw [him=b] with [me]")

    def loss(scene):
        states, known = reader.states_in_torch(scene), known_people(scene, reader.lexicon)
        example = ReaderExample(scene, states, read_clues(scene), known)
        teacher = Teacher(scene, example.known, own_answers=0.0)
        return teacher.loss(example.run(reader, teacher), members_known=True).item(), teacher.right

    assert loss(unlabelled(scene, 0, 1, 2, 3))[0] == pytest.approx(0, abs=1e-5)
    assert loss(scene)[1][2] == [1]
    assert loss(unlabelled(scene, 0))[1][1] == [1, 2]  # Cy may be the unlabelled Bo, or somebody new.


@pytest.mark.slow
def test_fine_tuning_teaches_reader_a_habit_and_resumes(tmp_path, monkeypatch):
    def royal(number):
        """In this corpus, "we" is always the one who speaks."""
        verb = ["wait", "agree", "object", "insist", "know", "decide"][number]
        return marked(f"Ana: [We=Ana] {verb} , and [I] say so .", f"Bo: [We=Bo] {verb} too .", number=number)

    scenes, dev = [unlabelled(royal(number), 1) for number in range(4)], [royal(4), royal(5)]
    options = Options("reader", epochs=12, learning_rate=1e-3, start="reader", train=MINE)
    epoch, done = Loop._epoch, []

    def killed_once(loop, number):
        done.append(number)
        if done == [1, 2]:
            raise KeyboardInterrupt
        return epoch(loop, number)

    monkeypatch.setattr(Loop, "_epoch", killed_once)
    with pytest.raises(KeyboardInterrupt):
        train(options, scenes, tmp_path / "mine", "cpu", dev)
    train(options, scenes, tmp_path / "mine", "cpu", dev)

    tuned, start = api.load_model(tmp_path / "mine"), api.load_model("reader")
    before, after = (tuned.card["dev"]["scores"][when]["all_accuracy"] for when in ("before", "after"))
    assert done == [1, 2, *range(2, 13)]
    assert before == pytest.approx(api.evaluate(start, dev).all_accuracy, abs=0.01)
    sure = np.mean([trace.probabilities.max(axis=1).mean() for trace in tuned.run_all(dev)])
    assert tuned.card["config"]["temperature"] != start.card["config"]["temperature"]
    assert tuned.card["readers_calibration_error"] == pytest.approx(100 * (1 - sure), abs=0.5)  # All are right.
    assert before < after == api.evaluate(tuned, dev).all_accuracy == 100
    assert tuned.card["tuned_from"]["weights_sha256"] == start.card["weights_sha256"]
    unmarked = replace(marked("Cy: My sister saw her doctor ."), spotted=True)
    assert tuned.find_mentions(unmarked).mentions == start.find_mentions(unmarked).mentions != ()


@pytest.mark.parametrize(("start", "message"), [("tracker", "not reader"), ("nowhere", "--from takes reader")])
def test_only_a_reader_can_be_fine_tuned(tmp_path, start, message):
    with pytest.raises(InputError, match=message):
        train(Options("reader", start=start, train=MINE), [office(0)], tmp_path / "out", "cpu", [office(1)])
