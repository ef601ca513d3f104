"""Each model against its equations, written out a token at a time."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from torch.nn import functional as F

from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.models.aina.scan.reference import reference_gates
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.tracker.inputs import read_scene, stack
from support import scene_of, tiny

SCENE = scene_of("Ross: I* saw the zebra qqq you*", "Monica and Joey: The he*", "Stranger: you* I*")


def lstm_states(lstm, inputs):
    hidden = cell = torch.zeros(lstm.hidden_size)
    for x in inputs:
        i, f, g, o = (lstm.weight_ih_l0 @ x + lstm.bias_ih_l0 + lstm.weight_hh_l0 @ hidden + lstm.bias_hh_l0).chunk(4)
        cell = f.sigmoid() * cell + i.sigmoid() * g.tanh()
        hidden = o.sigmoid() * cell.tanh()
        yield hidden


def both_ways(lstm, inputs):
    backwards = list(lstm_states(lstm.backwards, inputs[::-1]))[::-1]
    return torch.stack([torch.cat(pair) for pair in zip(lstm_states(lstm.forwards, inputs), backwards, strict=True)])


def hidden_states(encoder):
    """Eqs. 1-4."""
    ids, inputs = friends().ids, []
    for index, word in enumerate(map(str.lower, SCENE.tokens)):
        vector = encoder.words[encoder.index[word]] if word in encoder.index else encoder.frozen.lookup([word])[0]
        speaker = sum(encoder.speakers[ids.get(name, ids["Unknown"])] for name in SCENE.speakers_at(index))
        inputs.append(torch.cat([vector, speaker]).tanh())
    return both_ways(encoder.lstm, inputs)


def close(ours, expected):
    np.testing.assert_allclose(ours, expected, atol=1e-4)


def test_bilstm():
    model = tiny("bilstm")
    close(model.run(SCENE).scores, model.network.output(hidden_states(model.network.encoder))[SCENE.heads])


@pytest.mark.parametrize("variant", [{}, {"dot_product": True}, {"relu": False}, {"separate_matrices": True}])
def test_entlib_and_its_variants(variant):
    model = tiny("entlib", **variant)
    network = model.network
    keys = network.referents if "separate_matrices" in variant else network.encoder.speakers
    queries = network.to_query(hidden_states(network.encoder))[SCENE.heads]
    scores = queries @ keys.T if "dot_product" in variant else F.cosine_similarity(queries[:, None], keys, dim=-1)
    close(model.run(SCENE).scores, scores if "relu" in variant else scores.relu())


def test_entnets_step_is_eqs_9_to_12_for_each_slot():
    network = tiny("entnet").network
    keys, values, query = torch.randn(5, 12), F.normalize(torch.randn(5, 12)), torch.randn(12)
    step = network.step(keys, values, query)
    assert 0 < (step.gate > 0).sum() < 5
    for slot, (key, value) in enumerate(zip(keys, values, strict=True)):
        gate = max(key @ query / (key.norm() * query.norm()) + value @ query / (value.norm() * query.norm()), 0)
        mixed = network.Q.weight @ key + network.R.weight @ value + network.S.weight @ query
        written = value + gate * torch.where(mixed > 0, mixed, network.prelu.weight * mixed)
        close(step.gate[slot], gate)
        close(step.values[slot], written / written.norm())


@pytest.mark.parametrize("variant", [{}, {"dot_product": True}, {"relu": False}, {"separate_matrices": True}])
@pytest.mark.parametrize("at_mentions", [False, True])
def test_entnet_repeats_that_step(at_mentions, variant):
    model = tiny("entnet", updates_at_mentions=at_mentions, **variant)
    queries = model.network.to_query(hidden_states(model.network.encoder))
    expected = reference_gates(model.network, queries[SCENE.heads] if at_mentions else queries)
    close(model.run(SCENE).scores, expected if at_mentions else expected[SCENE.heads])


def tracker_reference(network, scene, skip=None, gates=None):
    """Eqs. T1-T7. Gives the scores, the gates and the values after each token; `skip` leaves one write out."""
    batch = stack([read_scene(scene, network.lexicon, network.vectors, network.keyed)], torch.device("cpu"))
    inputs = torch.cat([network.narrow(batch.words[0]), batch.flags[0]], dim=1)
    values, scores, opened, history = torch.zeros(len(batch.slots[0]), network.config.value_dim), [], [], []
    for token, h in enumerate(torch.cat([both_ways(network.lstm, list(inputs)), inputs], dim=1)):
        values = network.keep(h).sigmoid() * values
        if token in scene.heads:
            row = scene.heads.index(token)
            role, name, identity = batch.role[0, row], batch.name[0, row], batch.identity[0, row]
            context = network.context(torch.cat([role, identity], dim=1))
            described = [
                network.role(role).relu(),
                network.name(name).relu(),
                network.identity(torch.cat([identity, network.keys(batch.keys[0])], dim=1)).relu(),
                (context + network.read(values)).relu() - context.relu(),
            ]
            scores.append(torch.cat(described, dim=1) @ network.to_query(h))
            opened.append(scores[-1].softmax(0) if gates is None else gates[row])
            if token != skip:
                values = values + opened[-1][:, None] * network.depth(h).sigmoid() * (
                    network.candidate(h).tanh() - values
                )
        history.append(values)
    return torch.stack(scores), opened, torch.stack(history)


def test_tracker_and_its_replayed_values(shipped, ours):
    trace, (scores, _, history) = (
        shipped("tracker").run(ours[2]),
        tracker_reference(shipped("tracker").network, ours[2]),
    )
    close(trace.scores, scores)
    close(sum(trace.terms.values()), scores)
    close(trace.memory.replay([3, 0]).values, history[:, [3, 0]])


def test_trackers_sources_equal_running_without_each_write(shipped, ours):
    scene, network = ours[2].excerpt(0, 45), shipped("tracker").network
    trace, (scores, gates, _) = shipped("tracker").run(scene), tracker_reference(network, scene)
    row, slot = len(scene.heads) - 1, int(trace.scores[-1].argmax())
    lost = [
        scores[row, slot] - tracker_reference(network, scene, head, gates)[0][row, slot] for head in scene.heads[:row]
    ]
    assert max(lost) > 0.1
    np.testing.assert_allclose(trace.memory.sources(row, slot)[scene.heads[:row]], lost, atol=1e-3)
    assert not trace.memory.sources(0, slot).any()


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_batched_results_equal_single_ones_and_no_gold_is_read(name, shipped, ours):
    scenes = [ours[0], replace(SCENE, turns=(), mentions=()), SCENE, replace(SCENE, mentions=()), ours[5]]
    for scene, batched in zip(scenes, shipped(name).run_all(scenes), strict=True):
        alone = shipped(name).run(replace(scene, mentions=tuple(replace(m, gold=None) for m in scene.mentions)))
        assert (batched.entities, batched.scores.shape[0]) == (alone.entities, len(scene.mentions))
        close(batched.scores, alone.scores)
