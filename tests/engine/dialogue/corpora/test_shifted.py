import random
from dataclasses import replace

import pytest

from entityscope.engine.dialogue.corpora.own import read_corpus
from entityscope.engine.dialogue.corpora.shifted import shifted_labels
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, load_split, read_split

REBUILT_MENTIONS = 12_396


@pytest.mark.parametrize("split", ["test", "emory", "ours", "anyone"])
def test_sound_scenes_lose_nothing(data, split):
    assert shifted_labels(read_split(split, data)) == {}


def test_the_rebuilt_training_file_loses_its_two_shifted_stretches_and_no_text(data):
    raw, loaded = read_split("train", data), load_split("train", data)
    assert [scene.turns for scene in loaded] == [scene.turns for scene in raw]
    assert shifted_labels(loaded) == {}
    if sum(len(scene.mentions) for scene in raw) == REBUILT_MENTIONS:
        assert shifted_labels(raw) == {"train-s02e07-05": set(range(31, 99)), "train-s02e14-00": set(range(2, 17))}
        assert sum(len(scene.mentions) for scene in loaded) == REBUILT_MENTIONS - 83


def test_the_training_file_loses_them_too_when_it_is_given_as_ones_own_corpus(data):
    own, split = read_corpus(data / SPLIT_FILES["train"]).scenes, load_split("train", data)
    assert [scene.mentions for scene in own] == [scene.mentions for scene in split if scene.mentions]


def test_a_shift_put_into_a_sound_scene_is_found(test_scenes):
    chance = random.Random(0)
    put_in = found = sound_lost = 0
    long_enough = [place for place, scene in enumerate(test_scenes) if len(scene.mentions) >= 40]
    for place in long_enough:
        scene, first = test_scenes[place], chance.randrange(10, 20)
        offset = chance.choice([1, 2, 6, 16])
        late = [replace(one, start=one.start + offset, end=one.end + offset) for one in scene.mentions[first:]]
        mentions = (*scene.mentions[:first], *(one for one in late if one.end <= len(scene.tokens)))
        corpus = [*test_scenes[:place], replace(scene, mentions=mentions), *test_scenes[place + 1 :]]
        shifted = shifted_labels(corpus)
        assert list(shifted) == [scene.id]
        put_in += len(mentions) - first
        found += sum(index >= first for index in shifted[scene.id])
        sound_lost += sum(index < first for index in shifted[scene.id])
    assert found >= 0.95 * put_in
    assert sound_lost <= 0.02 * put_in
