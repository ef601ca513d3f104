"""The shipped snapshots of a training run."""

import pytest

from entityscope.engine.stories.learning import RECORDED_TASKS, SNAPSHOTS, load_snapshots, record
from entityscope.engine.stories.story import parse_stories
from entityscope.engine.stories.tasks import task
from entityscope.engine.stories.training import Material


@pytest.mark.parametrize("number", RECORDED_TASKS)
def test_the_recorded_errors_are_those_of_the_snapshots(data, number):
    snapshots, held_out = load_snapshots(number), Material.of(task(number), data).validation
    assert (len(snapshots), snapshots[0].step) == (SNAPSHOTS, 0)
    for snapshot in snapshots[::5]:
        wrong = snapshot.model.mistakes(held_out)
        assert 100 * sum(wrong) / len(wrong) == pytest.approx(snapshot.error, abs=0.25)
    assert snapshots[0].error > 70 > 1 > snapshots[-1].error


def test_a_slot_holds_its_owners_place_only_after_training():
    def marys_slot(model):
        (story,) = parse_stories(model.task.sample)
        values = model.trace(story, story.questions[-1]).memory.replay([model.slots.index("Mary")]).values
        words, cosines = model.nearest_answers(values)
        return [word for (word,) in words], cosines.mean()

    (noise, far), (words, near) = (marys_slot(load_snapshots(1)[place].model) for place in (0, -1))
    assert noise != words == ["kitchen"] * 4 + ["bedroom"] * 3
    assert near > far + 0.2


def test_a_run_is_recorded_and_read_back(data, tmp_path):
    (tmp_path / "run").write_bytes(record(1, data, epochs=1))
    first, *_, last = load_snapshots(1, tmp_path / "run")
    assert first.error == pytest.approx(load_snapshots(1)[0].error, abs=0.25)
    assert last.error < first.error - 10
