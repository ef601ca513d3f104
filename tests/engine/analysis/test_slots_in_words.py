from dataclasses import replace

import numpy as np
import pytest

from entityscope.engine.analysis.memory.narration import Narrator
from entityscope.engine.analysis.memory.playback import map_among_keys, people_in_play, play_back
from entityscope.engine.analysis.memory.readout import MENTIONS, as_words, read_out
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.models.intervention import UNTOUCHED, Intervention

SUSAN, BEN = "Susan Bunch", "Ben"


@pytest.fixture
def scene(ours):
    return ours[11]


def narrator_of(model, scene, intervention=UNTOUCHED, names=(SUSAN, BEN, "Ross Geller"), steps=slice(None)):
    trace = model.run(scene, intervention)
    playback = play_back(trace.memory, names, steps)
    return Narrator(trace.memory, playback, read_out(trace, playback), intervention, trace)


def test_a_value_is_read_as_its_largest_mentions_latest_first(shipped, scene):
    told = narrator_of(shipped("tracker"), scene)
    shares = told.memory.makeup(100, told.playback.columns[1])
    largest = sorted(np.argsort(-shares)[:MENTIONS], reverse=True)
    expected = [(scene.text(scene.mentions[row]), pytest.approx(shares[row], abs=1e-6)) for row in largest]
    assert told.readout.reads(100, 1) == expected
    assert told.readout.held[100, 1] == pytest.approx(shares.sum())
    assert told.readout.reads(0, 1) == []


@pytest.mark.parametrize("name", ["tracker", "reader"])
@pytest.mark.parametrize("change", [UNTOUCHED, Intervention(wipe=(BEN, 50)), Intervention(swap=(SUSAN, BEN, 70))])
def test_reading_many_steps_at_once_equals_reading_each_alone(shipped, scene, name, change):
    told = narrator_of(shipped(name), scene, change, steps=slice(7, None))
    singly = read_out(replace(told.trace, memory=replace(told.memory, makeups=None)), told.playback)
    assert singly.amounts.max() > 0.1
    np.testing.assert_array_equal(told.readout.picks, singly.picks)
    np.testing.assert_allclose(told.readout.amounts, singly.amounts, atol=1e-5)
    np.testing.assert_allclose(told.readout.held, singly.held, atol=1e-5)


def test_a_value_among_keys_is_read_as_its_nearest_characters_and_words(shipped, scene):
    told = narrator_of(shipped("entnet"), scene)
    value = told.playback.values[60, 0]

    def cosine(vector):
        return vector @ value / np.linalg.norm(vector) / np.linalg.norm(value)

    characters = {name: cosine(key) for name, key in zip(told.memory.slots, told.memory.keys, strict=True)}
    queries = {}
    for mention, query in zip(scene.mentions, told.trace.queries, strict=True):
        queries.setdefault(f"“{scene.text(mention).lower()}”", []).append(query / np.linalg.norm(query))
    words = {word: cosine(np.mean(made, axis=0)) for word, made in queries.items()}
    best = [(name.lower(), each[name]) for each in (characters, words) for name in sorted(each, key=each.get)[:-3:-1]]
    assert {name.lower(): amount for name, amount in told.readout.reads(60, 0)} == pytest.approx(dict(best), abs=1e-5)


def test_only_a_memory_that_stays_home_is_said_to_hardly_move(shipped, scene):
    told = narrator_of(shipped("entnet"), scene)
    assert "hardly moves" in told.overall()
    strayed = replace(told.playback, values=told.playback.values[:, ::-1])
    assert "someone else" in replace(told, playback=strayed, readout=read_out(told.trace, strayed)).overall()
    assert narrator_of(shipped("entnet"), scene, Intervention(freeze_memory=True)).overall() == ""


def test_the_map_is_the_keys_principal_plane(shipped, scene):
    told = narrator_of(shipped("entnet"), scene)
    own = told.memory.keys[told.playback.columns]
    _, _, axes = np.linalg.svd(own - own.mean(axis=0), full_matrices=False)
    expected = (told.playback.values - own.mean(axis=0)) @ axes[:2].T
    assert abs(map_among_keys(told.memory.keys, told.playback).values) == pytest.approx(abs(expected), abs=1e-4)


def test_a_sentence_says_which_slot_was_written_how_strongly_and_what_changed(shipped, scene):
    told, head = narrator_of(shipped("tracker"), scene), scene.heads[1]
    column = told.playback.columns[0]
    gate, share = told.memory.gates[head, column], told.memory.makeup(head, column)[1]
    expected = f"to {SUSAN} (gate {gate:.2f}), and now makes up {share:.0%} of that slot."
    assert told.sentences()[head].startswith("“Susan” is written")
    assert told.sentences()[head].endswith(expected)
    assert told.sentences()[head + 1] == "“at” is not a mention, so nothing is written; what is held fades a little."


def test_the_first_word_of_a_longer_mention_is_not_said_to_be_no_mention(shipped):
    scene = next(scene for scene in load_split("ours") if scene.id == "ours-he-chain-03")
    sentence = narrator_of(shipped("tracker"), scene, names=["Mr. Heckles"]).sentences()[0]
    assert sentence == "“Mr.” is not the last word of its mention, so nothing is written."


def test_the_widest_gate_is_found_among_slots_that_are_not_on_view(shipped, scene):
    told, head = narrator_of(shipped("entnet"), scene, names=[BEN]), scene.heads[1]
    assert told.widest(head) == SUSAN
    assert told.sentences()[head].endswith("whose slot is not on view.")


@pytest.mark.parametrize("name", ["entnet", "tracker"])
def test_a_frozen_slot_is_never_said_to_be_written(shipped, scene, name):
    sentences = narrator_of(shipped(name), scene, Intervention(freeze_slot=SUSAN)).sentences()
    assert not [sentence for sentence in sentences if f"to {SUSAN} (gate" in sentence]
    assert "frozen" in sentences[scene.heads[1]]


def test_a_window_tells_the_same_story_as_the_whole(shipped, scene):
    wipe = Intervention(wipe=(BEN, 70))
    whole = narrator_of(shipped("tracker"), scene, wipe).sentences()
    assert narrator_of(shipped("tracker"), scene, wipe, steps=slice(60, 90)).sentences()[1:] == whole[61:90]
    assert whole[70].startswith("The slot for Ben is wiped")


def test_people_in_play_are_the_commonest_answers_and_then_the_speakers(shipped, scene):
    trace = shipped("tracker").run(scene)
    people = people_in_play([trace])
    assert trace.predictions.count(people[0]) == max(map(trace.predictions.count, people))
    assert set(people) == {*trace.predictions, *scene.speakers}


def test_a_models_own_readings_are_kept():
    readout = as_words([["", "hall"], ["garden", "hall"]])
    assert [readout.reads(0, 0), readout.reads(1, 0)] == [[], [("garden", 1.0)]]
