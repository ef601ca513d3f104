"""Tracker's named features, its twin, what its values are made of, and its limit."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.errors import InputError
from entityscope.engine.models.characters import candidates
from entityscope.engine.models.characters.features.identity import Identity
from entityscope.engine.models.characters.features.name import Name
from entityscope.engine.models.characters.features.recency import RECENCY
from entityscope.engine.models.characters.features.role import Role
from entityscope.engine.models.characters.lexicon import Lexicon, count_cues
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.tracker import inputs
from entityscope.engine.training.options import Options
from support import scene_of

SCENE = scene_of(
    "Ann: Bo* , I* met Carla* and Dora* .", "Bo: Did she* see Carl* ?", "Ann: Yes , she* did", cast=OWN_CAST
)
EDITS = [
    Intervention(),
    Intervention(wipe=("Carla", 9)),
    Intervention(swap=("Carla", "Dora", 8)),
    Intervention(wipe=("Dora", 12), swap=("Carla", "Dora", 10), freeze_slot="Bo"),
]


def feature(table, names, name, row, person):
    described = candidates.describe_slots(SCENE, Lexicon(), lambda word: word in ("she", "dora"), with_recency=True)
    return getattr(described, table)[row, described.names.index(person), names.index(name)]


@pytest.mark.parametrize(
    ("table", "name", "row", "person", "expected"),
    [
        ("role", "speaks_now", 4, "Bo", 1),
        ("role", "spoke_last_turn", 4, "Ann", 1),
        ("role", "speaks_soon", 0, "Bo", 2**-0.5),
        ("role", "spoke_lately", 0, "Bo", 0),
        ("role", "called_in_this_turn", 1, "Bo", 1),
        ("role", "called_in_this_turn", 1, "Carla", 0),
        ("name", "begins_name", 5, "Carla", 1),
        ("name", "share_of_mention", 5, "Carla", 0),
        ("identity", "gender_agrees", 4, "Dora", 2),
        ("identity", "is_speaker", 4, "Dora", 0),
        ("recency", "named, ever", 2, "Carla", 0),
        ("recency", "named, ever", 3, "Carla", 1),
        ("recency", "named, most lately", 4, "Carla", 0),
        ("recency", "named, most lately", 4, "Dora", 1),
        ("recency", "named, within 10 tokens", 4, "Carla", 0.5 ** (5 / 10)),
        ("recency", "named, how often", 6, "Carla", np.log(3)),
        ("recency", "named, ever", 4, "Bo", 1),
        ("recency", "spoken of, ever", 4, "Bo", 0),
    ],
)
def test_a_feature_is_what_its_name_says(table, name, row, person, expected):
    names = {"role": Role._fields, "name": Name._fields, "identity": Identity._fields, "recency": RECENCY}[table]
    assert feature(table, names, name, row, person) == pytest.approx(expected)


def test_a_lexicon_without_a_scene_is_that_of_the_other_scenes(ours):
    whole, others = Lexicon(count_cues(ours[:4])), Lexicon(count_cues(ours[1:4]))
    without = whole.without(ours[0])
    assert {cue: without[cue] for cue in whole.counts} == {cue: others[cue] for cue in whole.counts}
    assert any(without[cue] != whole[cue] for cue in whole.counts)


def test_the_twin_reads_recency_where_tracker_reads_its_memory(shipped, ours):
    torch.manual_seed(0)
    network = Options("tracker", recency=True).course(ours, shipped("tracker").network.vectors).network
    twin = replace(shipped("tracker"), network=network.eval())
    trace = twin.run(SCENE)
    carla = trace.terms["recency"][:, trace.entities.index("Carla")]
    assert (twin.has_memory, trace.memory) == (False, None)
    assert not carla[:3].any()
    assert carla[3:].all()
    np.testing.assert_allclose(sum(trace.terms.values()), trace.scores, atol=1e-5)


@pytest.mark.parametrize("intervention", EDITS)
def test_values_and_their_makeup_equal_the_steps_taken_a_token_at_a_time(shipped, intervention):
    """With a unit vector for each mention in place of its candidate, a value is its own makeup."""
    model = shipped("tracker")
    trace, network = model.run(SCENE, intervention), model.network
    batch = inputs.stack([inputs.read_scene(SCENE, network.lexicon, network.vectors, network.keyed)], model.device)
    names = trace.entities
    record = network(batch, intervention).record.of_scene(0, len(SCENE.tokens), len(SCENE.mentions), len(names))
    keeps = record.faded.diff(dim=0, prepend=torch.zeros_like(record.faded[:1])).exp().float()
    values = torch.zeros(len(SCENE.mentions) + 1, len(names), keeps.shape[1])  # The last row is the real value.
    replayed = trace.memory.replay(range(len(names))).values
    for token, keep in enumerate(keeps):
        values = keep * intervention.edited(values, torch.zeros(()), token, names)
        if token in SCENE.heads:
            row = SCENE.heads.index(token)
            offered = torch.zeros_like(values)
            offered[row], offered[-1] = 1, record.candidates[row]
            values = values + record.gates[row, :, None] * record.depths[row] * (offered - values)
        makeup = np.stack([trace.memory.makeup(token, slot) for slot in range(len(names))], axis=1)
        np.testing.assert_allclose(makeup, values[:-1].mean(dim=-1), atol=1e-5)
        np.testing.assert_allclose(replayed[token], values[-1], atol=1e-5)
    assert makeup.max() > 0.1


def test_a_scene_with_too_many_pairs_is_refused_with_the_limit(shipped, monkeypatch):
    monkeypatch.setattr(candidates, "MAX_PAIRS", 30)
    with pytest.raises(InputError, match=r"7 mentions, 3 turns and 6 people .* is 30"):
        shipped("tracker").run(SCENE)


def test_scenes_that_would_pass_the_limit_together_run_apart(shipped, ours, monkeypatch):
    model = shipped("tracker")
    together = list(model.run_all(ours[:3]))
    monkeypatch.setattr(inputs, "MAX_PAIRS", 2 * max(trace.scores.size for trace in together))
    read = [inputs.read_scene(scene, model.network.lexicon, model.network.vectors, ()) for scene in ours[:3]]
    assert len(list(inputs.stacks(read, model.device))) > 1
    for whole, apart in zip(together, model.run_all(ours[:3]), strict=True):
        np.testing.assert_allclose(apart.scores, whole.scores, atol=1e-4)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's count of peak memory")
def test_the_largest_scene_that_is_allowed_needs_under_one_and_a_half_gigabytes():
    code = """
from itertools import product
from entityscope.engine import api
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.scene import Mention
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.scene import Turn
from entityscope.engine.models.characters.candidates import MAX_PAIRS
names = ["".join(letters).title() for letters in product("bdfgklmnpr", "aeiou", "bdfgklmnpr", "ao")]
turns = tuple(Turn((speaker,), ("I", "met", other, *"." * 37)) for speaker, other in zip(names[:499], names[500:]))
mentions = tuple(Mention(40 * turn + word, 40 * turn + word + 1) for turn in range(499) for word in (0, 2))
trace = api.load_model("tracker", device="cpu").run(Scene("file", "x", 0, turns, mentions, OWN_CAST))
assert trace.scores.size > 0.99 * MAX_PAIRS and trace.memory.replay(range(6)).values.any()
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    peak = int(subprocess.check_output([sys.executable, "-c", code]))
    assert peak < 1_500_000
