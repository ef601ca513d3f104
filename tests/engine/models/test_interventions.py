from dataclasses import replace

import numpy as np
import pytest

from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.studies.bench import spliced
from support import scene_of

ROSS, JOEY = "Ross Geller", "Joey Tribbiani"
SCENE = scene_of(
    "Ross: I* met Carol* and you* today", "Joey: You* said she* likes me* a lot", "Ross: She* told you* so"
)
pytestmark = pytest.mark.parametrize("name", ["entnet", "tracker"])


def history(trace, *names):
    return trace.memory.replay([trace.memory.slots.index(name) for name in names])


def close(first, second):
    np.testing.assert_allclose(first, second, atol=1e-4)


def test_a_frozen_memory_never_moves_and_the_model_is_left_as_it_was(shipped, name):
    before = shipped(name).run(SCENE)
    frozen = history(shipped(name).run(SCENE, Intervention(freeze_memory=True)), ROSS, JOEY)
    close(frozen.values - frozen.start, 0)
    assert history(before, ROSS).step_sizes.max() > 0.01
    np.testing.assert_array_equal(shipped(name).run(SCENE).scores, before.scores)


def test_one_slot_can_be_frozen_alone(shipped, name):
    sizes = history(shipped(name).run(SCENE, Intervention(freeze_slot=ROSS)), ROSS, JOEY).step_sizes.max(axis=0)
    assert sizes[0] < 1e-5 < 0.01 < sizes[1]


def test_a_wiped_slot_scores_as_a_frozen_one_at_that_token(shipped, name):
    row, model = 3, shipped(name)
    wiped, frozen, plain = (
        model.run(SCENE, each)
        for each in (
            Intervention(wipe=(ROSS, SCENE.heads[row])),
            Intervention(freeze_memory=True),
            Intervention(),
        )
    )
    slot, term = plain.entities.index(ROSS), list(plain.terms)[-1]
    close(wiped.scores[:row], plain.scores[:row])
    close(wiped.terms[term][row, slot], frozen.terms[term][row, slot])
    assert abs(wiped.terms[term][row, slot] - plain.terms[term][row, slot]) > 1e-3


def test_swapped_slots_take_each_others_values(shipped, name):
    swapped = shipped(name).run(SCENE, Intervention(swap=(ROSS, JOEY, 7)))
    plain, changed = history(shipped(name).run(SCENE), ROSS, JOEY), history(swapped, ROSS, JOEY)
    close(changed.values[:7], plain.values[:7])
    close(np.linalg.norm(changed.values[7] - plain.values[6, ::-1], axis=-1), changed.step_sizes[7])
    columns = [swapped.entities.index(ROSS), swapped.entities.index(JOEY)]
    assert np.abs(swapped.scores - shipped(name).run(SCENE).scores)[4:, columns].max() > 1e-3
    for term, scores in swapped.terms.items():
        close(changed.terms[term][SCENE.heads], scores[:, columns])


def test_changing_and_hiding_speakers_equal_editing_the_scene(shipped, name):
    model, turns = shipped(name), SCENE.turns
    by_monica = replace(SCENE, turns=(replace(turns[0], speakers=("Monica Geller",)), *turns[1:]))
    close(model.run(SCENE, Intervention(speaker=(0, "Monica"))).scores, model.run(by_monica).scores)
    assert model.run(SCENE, Intervention(speaker=(0, "Monica"))).predictions[0] == "Monica Geller"
    nobody = replace(SCENE, turns=tuple(replace(turn, speakers=()) for turn in turns))
    close(model.run(SCENE, Intervention(hide_speakers=True)).scores, model.run(nobody).scores)


def test_cut_context_equals_running_on_the_cut_scene(shipped, name):
    model = shipped(name)
    alone, past = (
        model.run(SCENE, Intervention(turn_only=True)),
        model.run(SCENE, Intervention(hide_future=True)),
    )
    close(alone.scores[3:6].max(axis=1), model.run(SCENE.excerpt(6, 13)).scores.max(axis=1))
    close(
        past.scores.max(axis=1),
        [model.run(SCENE.excerpt(0, head + 1)).scores[-1].max() for head in SCENE.heads],
    )
    assert len(history(past, ROSS).values) == len(history(alone, ROSS).values) == len(SCENE.tokens)


def test_hiding_the_future_of_a_very_long_scene_is_refused_unless_each_turn_is_read_alone(shipped, name):
    scene = replace(spliced([SCENE], 2_000), mentions=tuple(Mention(start, start + 1) for start in range(9, 2_000, 10)))
    with pytest.raises(InputError, match="is 201,000 tokens; the limit is 100,000"):
        shipped(name).run(scene, Intervention(hide_future=True))
    assert Intervention(hide_future=True, turn_only=True).rewrite(scene) == scene


def test_reading_turns_alone_is_refused_for_too_many_turns_or_people(shipped, name, monkeypatch):
    with pytest.raises(InputError, match="4,001 turns; the limit for reading each alone is 4,000"):
        shipped(name).run(scene_of(*["Ross: Hi"] * 4_001), Intervention(turn_only=True))
    monkeypatch.setattr("entityscope.engine.models.model.MAX_JOINED", 2 * len(SCENE.tokens))
    with pytest.raises(InputError, match="the limit for tokens times people"):
        shipped(name).run(SCENE, Intervention(turn_only=True))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"wipe": (ROSS, 99)}, "no token 99"),
        ({"freeze_slot": "Nobody"}, "no slot"),
        ({"speaker": (3, ROSS)}, "no turn 3"),
    ],
)
def test_what_is_not_in_the_scene_is_refused(shipped, name, change, cause):
    with pytest.raises(InputError, match=cause):
        shipped(name).run(SCENE, Intervention(**change))
