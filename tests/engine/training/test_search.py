import shlex
from dataclasses import replace

import pytest

from entityscope.app.cli.parser import parse
from entityscope.engine.errors import InputError
from entityscope.engine.training import paper_course
from entityscope.engine.training.loop import Loop
from entityscope.engine.training.options import Options
from entityscope.engine.training.search import APPENDIX, Search

OPTIONS = Options("bilstm", epochs=4, folds=2)


@pytest.fixture
def scenes(ours, monkeypatch):
    config, recipe = paper_course.PAPER_RECIPES["bilstm"]
    monkeypatch.setitem(paper_course.PAPER_RECIPES, "bilstm", (replace(config, hidden_dim=16, entity_dim=8), recipe))
    return [scene.excerpt(0, 40) for scene in ours[:6]]


def test_poor_trials_are_pruned_and_the_best_has_a_command(tmp_path, scenes):
    search = Search(OPTIONS, scenes, tmp_path)
    outcomes = list(search.run(6, "cpu"))
    paper = {"learning_rate": 0.008, "dropout_in": 0.2, "dropout_out": 0, "weight_decay": 1.8e-6, "penalise": "no"}
    assert outcomes[0].settings == paper
    assert len({outcome.settings["learning_rate"] for outcome in outcomes}) == 6
    assert {outcome.pruned for outcome in outcomes} == {True, False}
    assert all((outcome.epochs_run < 8) <= outcome.pruned for outcome in outcomes)

    best = search.best()
    assert best.score == max(outcome.score for outcome in outcomes if not outcome.pruned)
    typed = parse(shlex.split(search.to_train(best).command_to_type)[1:])
    assert {name: getattr(typed, name) for name in APPENDIX} == best.settings
    assert typed.folds is None


def test_a_killed_search_goes_on_in_the_same_trial(tmp_path, scenes, monkeypatch):
    whole = list(Search(OPTIONS, scenes, tmp_path / "whole").run(2, "cpu"))
    epoch, done = Loop._epoch, []

    def killed_once(loop, number):
        done.append(number)
        if len(done) == 7:
            raise KeyboardInterrupt
        return epoch(loop, number)

    monkeypatch.setattr(Loop, "_epoch", killed_once)
    with pytest.raises(KeyboardInterrupt):
        list(Search(OPTIONS, scenes, tmp_path / "cut").run(2, "cpu"))
    assert list(Search(OPTIONS, scenes, tmp_path / "cut").run(2, "cpu")) == whole
    assert done[:9] == [1, 2, 3, 4, 1, 2, 3, 3, 4]
    with pytest.raises(InputError, match="other options"):
        Search(replace(OPTIONS, seed=1), scenes, tmp_path / "cut")


def test_workers_share_a_study_and_never_a_trial(tmp_path, scenes):
    first, second = (Search(OPTIONS, scenes, tmp_path) for _ in range(2))
    held = first.shared.trials(3)
    assert next(held).number == 0
    assert [outcome.number for outcome in second.run(3, "cpu")] == [1, 2]
    held.close()  # As when its process dies.
    assert [outcome.number for outcome in second.run(3, "cpu")] == [0]
    assert [outcome.number for outcome in first.outcomes()] == [0, 1, 2]


def test_a_setting_that_is_given_is_not_searched(tmp_path, scenes):
    search = Search(replace(OPTIONS, epochs=1, learning_rate=0.02), scenes, tmp_path)
    (outcome,) = search.run(1, "cpu")
    assert set(outcome.settings) == set(APPENDIX) - {"learning_rate"}
    assert search.to_train(outcome).learning_rate == 0.02
    with pytest.raises(InputError, match="no setting left"):
        Search(Options("rules"), scenes, tmp_path / "rules")
