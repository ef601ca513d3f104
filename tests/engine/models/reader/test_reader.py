"""Reader's equations against a literal reference, and what its trace says of its memory."""

import math
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given

from entityscope.engine import api
from entityscope.engine.dialogue.cast import OWN_CAST, SOMEONE_ELSE
from entityscope.engine.dialogue.corpora.samples import scenes_about_anyone
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.labels import UniqueLabels, label_of
from entityscope.engine.mentions.pronouns import FORMS
from entityscope.engine.models.reader import equations, pieces, preparing, resolving
from entityscope.engine.models.reader.clues import LINK_CLUES, POOLED_CLUES, read_clues
from entityscope.engine.models.reader.groups import likeliest_members
from entityscope.engine.models.reader.known import known_people
from entityscope.engine.training.reader.teacher import ReaderExample
from support import scene_of, scenes

UNNAMED, PLURALS, CHAT, PROSE = scenes_about_anyone()


@pytest.fixture(scope="module")
def model(shipped):
    return shipped("reader")


def match(weights, m, other, clues):
    pair = torch.cat([other, m * other, equations.CLUE_SCALE * torch.as_tensor(clues, dtype=torch.float32)])
    return weights["output"](weights["mention"](m) + weights["pair"](pair))


def literal_mention(resolver, states, clues, i, mention):
    """Eq. R2"""
    x = torch.cat([states[mention.start], states[(mention.start + mention.head) // 2], states[mention.head]])
    form = torch.eye(len(FORMS))[clues.forms[i]]
    return torch.cat([resolver.narrow(x).tanh(), resolver.sort(x).softmax(0), form, torch.tensor(clues.mentions[i])])


def literal_scores(network, scene, guidance):
    """Eqs. R2 to R9, a slot and a link at a time. `guidance` adds the last three terms to a mention's scores."""
    resolver, clues, known = network.resolver, read_clues(scene), known_people(scene, network.lexicon)
    states = network.states_in_torch(scene)
    mentions = [literal_mention(resolver, states.tokens, clues, *pair) for pair in enumerate(scene.mentions)]
    keys = resolver.speaker(states.speakers).tanh()
    held, values, rows = [[] for _ in known.names], [0 * mentions[0] for _ in known.names], []
    for i, m in enumerate(mentions):
        scores, gates = [], []
        for j, (members, value) in enumerate(zip(held, values, strict=True)):
            score, gate = 0.0, 1.0
            for speaker in (s for s, slot in enumerate(known.speakers) if slot == j):
                score += match(resolver.role, m, keys[speaker], clues.roles[i, speaker])[0]
            if known.clues is not None and j < len(known.names):
                score += resolver.wanted(m)[::2] @ resolver.character(torch.tensor(known.clues[i, j]))
            links = [
                equations.LINK_SCALE * match(resolver.link, m, mentions[k], clues.links[i, place])[0]
                for place, k in enumerate(clues.earlier[i])
                if k in members
            ]
            score += math.log(1 + sum(map(math.exp, links)))
            if members:
                tallies = clues.tallied[members].sum(axis=0).clip(max=30)
                theirs = clues.links[i, np.isin(clues.earlier[i], members)]
                pooled = [theirs[:, LINK_CLUES.index(name)].sum() for name in POOLED_CLUES]
                recalled = match(
                    resolver.recall, m, value, torch.tensor([*tallies, *pooled, i - members[-1]]).log1p() / 2
                )
                score, gate = score + recalled[0], recalled[2].sigmoid()
            scores.append(float(score))
            gates.append(gate)
        bias = 0 if scene.cast.names or FORMS[clues.forms[i]] in ("i", "you") else network.config.newcomer_bias
        rows.append(np.array([*scores, float(resolver.new(m)[0]) + bias]) + guidance(i))
        j = int(np.argmax(rows[-1]))
        if j == len(held):
            held.append([i])
            values.append(m)
        else:
            held[j].append(i)
            values[j] = values[j] + gates[j] * (m - values[j])
    return rows, torch.stack(values)


@pytest.mark.parametrize("with_cast", [False, True])
def test_the_run_is_the_equations(model, ours, with_cast):
    scene = ours[3].excerpt(0, 70) if with_cast else UNNAMED
    trace = model.run(scene)
    guided = trace.terms["names"] + trace.terms["quotation"] + trace.terms["presence"]
    rows, values = literal_scores(model.network, scene, lambda i: guided[i, np.isfinite(trace.scores[i])])
    for row, expected in zip(trace.scores, rows, strict=True):
        assert row[np.isfinite(row)] == pytest.approx(expected, abs=2e-3)
    assert trace.memory.replay(range(len(values))).values[-1] == pytest.approx(values.numpy(), abs=1e-4)
    finite = np.isfinite(trace.scores)
    assert sum(trace.terms.values())[finite] == pytest.approx(trace.scores[finite], abs=1e-4)
    assert trace.probabilities.sum(axis=1) == pytest.approx(1, abs=1e-5)


def test_training_takes_the_same_step_in_torch(model, ours):
    network, scene = model.network, ours[3].excerpt(0, 70)
    example = ReaderExample(
        scene, network.states_in_torch(scene), read_clues(scene), known_people(scene, network.lexicon)
    )
    rows, _ = literal_scores(network, scene, lambda i: 0)
    for decision, expected in zip(example.run(network, resolving.best).decisions, rows, strict=True):
        assert decision.scores.total[:, equations.IS].numpy() == pytest.approx(expected, abs=2e-3)


@pytest.mark.parametrize(
    "intervention",
    [
        api.Intervention(),
        api.Intervention(wipe=("Ngozi", 30)),
        api.Intervention(swap=("Ngozi", "my landlord", 24)),
        api.Intervention(freeze_slot="my landlord"),
    ],
)
def test_a_value_is_exactly_the_mentions_that_the_trace_lists(model, intervention):
    trace = model.run(UNNAMED, intervention)
    every_slot = range(len(trace.entities))
    values = trace.memory.replay(every_slot).values
    shares = np.array([[trace.memory.makeup(step, slot) for slot in every_slot] for step in range(len(values))])
    assert shares @ trace.queries == pytest.approx(values, abs=1e-4)
    assert set(shares.sum(axis=-1).round(4).flat) == {0, 1}


def test_the_sources_add_up_to_the_terms_that_rest_on_earlier_mentions(model):
    trace = model.run(PROSE)
    for row, slot in enumerate(trace.scores.argmax(axis=1)):
        sources = trace.memory.sources(row, slot)
        assert sources.sum() == pytest.approx(
            trace.terms["links"][row, slot] + trace.terms["memory"][row, slot], abs=1e-3
        )
        assert not sources[PROSE.heads[row] :].any()


def test_edits_do_what_they_say(model):
    def held(**edit):
        trace = model.run(UNNAMED, api.Intervention(**edit))
        return {name: trace.memory.makeup(at, slot).nonzero()[0].tolist() for slot, name in enumerate(trace.entities)}

    at = UNNAMED.tokens.index("spring")
    before = held()
    assert (before["Ngozi"], before["my landlord"]) == ([0], [1, 2])
    assert held(wipe=("my landlord", at))["my landlord"] == []
    swapped = held(swap=("Ngozi", "my landlord", at))
    assert (swapped["Ngozi"], swapped["my landlord"]) == ([1, 2], [0])
    assert held(freeze_slot="my landlord")["my landlord"] == []
    frozen = model.run(UNNAMED, api.Intervention(freeze_memory=True))
    assert not (frozen.memory.gates.any() or frozen.terms["links"].any() or frozen.terms["memory"].any())


def test_a_slot_opens_at_its_first_mention(model):
    trace = model.run(UNNAMED)
    opened = dict(zip(trace.entities, trace.memory.opened, strict=True))
    assert (opened["Ngozi"], opened["my landlord"], opened[SOMEONE_ELSE]) == (-1, 1, len(UNNAMED.tokens))


@pytest.mark.parametrize("name", ["turn_only", "hide_future"])
def test_a_scene_read_in_parts_keeps_its_plurals_and_layers(model, name):
    scene = PLURALS.excerpt(0, 14)
    trace = model.run(scene, api.Intervention(**{name: True}))
    assert trace.layers.shape == (len(scene.mentions), 7, 384)
    assert [scene.text(scene.mentions[row]) for row in trace.plurals] == ["We"]


def test_no_answer_is_read(model):
    blind = replace(PROSE, mentions=tuple(replace(mention, gold=None) for mention in PROSE.mentions))
    assert np.array_equal(model.run(blind).scores, model.run(PROSE).scores)


@given(scenes())
def test_any_scene_gets_an_answer_for_each_mention(model, scene):
    trace = model.run(replace(scene, cast=OWN_CAST))
    assert len(trace.predictions) == len(trace.referents) == len(scene.mentions)
    assert len({label.casefold() for label in trace.entities}) == len(trace.entities)
    assert trace.memory.replay([0]).values.shape[0] == len(scene.tokens)


def test_a_scene_of_nothing_and_words_without_pieces_are_read(model):
    assert model.run(Scene("file", "x", 0, (), (), OWN_CAST, spotted=True)).predictions == ()
    odd = Scene("file", "x", 0, (Turn((), ("\u200b", "x" * 100_000, "\u200b")),), (Mention(2, 3),), OWN_CAST)
    assert len(model.run(odd).predictions) == 1


@pytest.mark.parametrize("length", [1, 96, 97, 448, 449, 800, 801, 5000])
def test_windows_give_every_piece_once_and_with_its_past(length):
    ids = np.arange(1000, 1000 + length)
    framed, mask, places = pieces.cut_into_windows(ids, pieces.Vocabulary(None, (1, 2)))
    window, place = np.divmod(places, framed.shape[1])
    assert framed.shape[1] - 2 <= pieces.WINDOW
    assert np.array_equal(framed.ravel()[places], ids) and mask.ravel()[places].all()
    assert (place[window > 0] > pieces.OVERLAP - pieces.LOOK_AHEAD).all()


def test_blocks_change_nothing(model, ours, monkeypatch):
    whole = model.run(ours[3]).scores
    monkeypatch.setattr(preparing, "PAIRS_AT_ONCE", 200)
    assert model.run(ours[3]).scores == pytest.approx(whole, abs=1e-3)


def test_too_many_people_are_refused_with_the_limit(model, monkeypatch):
    monkeypatch.setattr(resolving, "MAX_SCORES", 50)
    with pytest.raises(InputError, match="the limit for mentions times people is 50"):
        model.run(UNNAMED)


@pytest.mark.parametrize(
    ("line", "members", "label"),
    [
        ("Ana: He* is My landlord*", None, "my landlord"),
        ("Ana: Bo 's boss* rang , and she* shouted", None, "Bo's boss"),
        ("Ana: dude* , meet the porter* , Ilka*", None, "Ilka"),
        ("ana: ur sister* is called jun*", None, "jun"),
        ("Ana: She* left", None, "she"),
        ("Ana: We* left", ["Ana", "Bo"], "Ana and Bo"),
        ("Ana: They* are the neighbours*", ["Ana", "Bo"], "the neighbours"),
    ],
)
def test_a_label_is_the_most_telling_mention(line, members, label):
    scene = scene_of(line, cast=OWN_CAST)
    assert label_of(scene, scene.mentions, members) == label


def test_labels_are_unique():
    unique = UniqueLabels(["Ana", "she (2)"])
    assert [unique.claim(label) for label in ("ana", "she", "she", "she")] == ["ana (2)", "she", "she (3)", "she (4)"]


def test_members_are_the_set_with_the_best_expected_f1():
    assert likeliest_members(np.array([0.1, 0.95, 0.6, 0.2])) == [1, 2]
    assert likeliest_members(np.array([0.1, 0.99, 0.0])) == [1, 0]
    assert likeliest_members(np.array([0.1, 0.2])) == []
