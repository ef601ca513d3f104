from dataclasses import replace

import pytest

from entityscope.engine.errors import InputError
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.vectors import shared_vectors
from entityscope.engine.training.options import Options
from entityscope.engine.training.train import make_folds


def test_an_architecture_with_no_course_is_an_error(ours, monkeypatch):
    monkeypatch.setitem(ARCHITECTURES, "novel", ARCHITECTURES["rules"])
    with pytest.raises(InputError, match="novel has no training course"):
        Options("novel").course(ours, shared_vectors())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"recency": True, "no_memory": True}, "give one"),
        ({"by_episode": True}, "needs --folds"),
        ({"encoder": "bert"}, "--encoder applies to reader only"),
    ],
)
def test_flags_that_do_not_go_together_are_refused(flags, message):
    with pytest.raises(InputError, match=message):
        Options("tracker", **flags)


def test_folds_by_episode_share_no_episode_with_training(ours):
    scenes = [replace(scene, episode=f"e{number % 4}", number=number) for number, scene in enumerate(ours)]
    folds = make_folds(scenes, 3, by_episode=True)
    assert sorted(scene.number for _, held in folds for scene in held) == list(range(len(scenes)))
    for kept, held in folds:
        assert held
        assert not {scene.episode for scene in kept} & {scene.episode for scene in held}
    with pytest.raises(InputError, match="there are 4"):
        make_folds(scenes, 5, by_episode=True)
