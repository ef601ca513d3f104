"""Reader's training texts, disguises and teacher, and a whole run on a tiny encoder."""

import random
from dataclasses import replace

import numpy as np
import pytest
import torch

from entityscope.engine import api
from entityscope.engine.analysis.scores.identity import b_cubed_by_mention, he_and_she
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.gap import Passage
from entityscope.engine.dialogue.corpora.marked import parse_marked
from entityscope.engine.dialogue.corpora.samples import scenes_about_anyone
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.pronouns import form_of
from entityscope.engine.models.reader.known import Known
from entityscope.engine.training import loop
from entityscope.engine.training.course import Recipe
from entityscope.engine.training.options import Options
from entityscope.engine.training.reader import chains, disguises, labelled, passages, spans, texts
from entityscope.engine.training.reader.course import SHARE_OF_THE_START, ReaderCourse
from entityscope.engine.training.reader.pretrained import from_an_encoder, untuned_reader
from entityscope.engine.training.reader.teacher import Teacher
from entityscope.engine.training.train import train
from small_corpora import with_small_corpora


def marked(*lines):
    return parse_marked("\n".join(["Title", *lines]), "gum", "x", 0, OWN_CAST)


def said(scene):
    return [scene.text(mention) for mention in scene.mentions]


def test_nested_mentions_are_taken_apart():
    words = "his old aunt met Tom and Ana 's boss , a man who hates him".split()
    places = [(0, 1), (0, 3), (4, 5), (6, 8), (4, 9), (6, 9), (10, 15), (14, 15)]
    scene = Scene("gum", "x", 0, (Turn(("A",), tuple(words)),), tuple(Mention(*span) for span in places), OWN_CAST)
    assert said(spans.innermost(scene)) == ["his", "Tom", "Ana's", "him"]
    flat = spans.without_clitics(spans.side_by_side(scene))
    assert said(flat) == ["his", "old aunt", "Tom", "Ana", "boss", "a man", "him"]


def test_chains_become_speakers_and_groups():
    scene = marked('Ana: [I=1] told [the boys=2] , " [I=3] win " , [Bo=4] .', "Bo: [They=2] like [her=3] .")
    golds = [mention.answer for mention in chains.with_people(scene).mentions]
    assert golds == ["Ana", "*2", "3", "Bo", "*2", "3"]


def test_disguises_keep_the_answers():
    scene = marked("Rachel: [I] saw [Mr. Bing=x]. [He=x] has [his=x] hat.", "Bo: [You=Rachel] did, [Rach=Rachel]?")
    renamed = disguises.with_other_names(scene, ["Ngozi", "Weiming", "Priya", "Khalid"], random.Random(0))
    first = renamed.speakers[0]
    assert not {"Rachel", "Rach", "Bing", "Bo"} & {*renamed.tokens, *renamed.speakers}
    assert (renamed.mentions[-1].gold, said(renamed)[-1]) == ((first,), first[:4])
    assert " ".join(disguises.with_singular_they(scene, random.Random(0)).tokens[5:9]) == "They have their hat"


def test_the_teacher_keeps_a_slot_for_whom_it_was_opened():
    scene = marked("Ana: [Bo=b] and [Cy=c] like [me] , says [Cy=c] to [Bo=b]")
    teacher = Teacher(scene, Known(("Ana",), [0]), own_answers=1.0)
    for index, (choice, options) in enumerate([(1, 2), (1, 3), (0, 3), (2, 3), (2, 4)]):
        assert teacher(index, np.eye(options)[choice]) == choice
    assert teacher.right == [[1], [2], [0], [2], [1]]


def test_the_measures_on_a_worked_example():
    scene = marked("Ana: [I] know [Bo=b] and [Cy=c] . [He=b] likes [him=c] , and [she=d] left")
    answers = ["Ana", "x", "y", "y", "y", "z"]
    precision, recall = zip(*b_cubed_by_mention(scene, answers), strict=True)
    assert precision == pytest.approx([100, 200 / 3, 100 / 3, 200 / 3, 100])
    assert recall == (50, 100, 50, 100, 100)
    assert he_and_she(scene, answers) == [0, 100]


def test_our_training_scenes_are_none_of_those_on_show(ours):
    shown = {turn.tokens for scene in (*ours, *scenes_about_anyone()) for turn in scene.turns if len(turn.tokens) > 7}
    written = texts.written_scenes()
    assert len(written) > 300
    assert not shown & {turn.tokens for scene in written for turn in scene.turns}


def test_our_plural_labels_fall_on_plural_pronouns(data):
    scenes = api.load_split("train", data)
    added = [
        form_of(scene.words(mention))
        for scene, before in zip(texts.with_plurals(scenes), scenes, strict=True)
        for mention in set(scene.mentions) - set(before.mentions)
    ]
    assert len(added) > 1400
    assert sum(form in ("we", "you", "they") for form in added) > 0.99 * len(added)


@pytest.mark.slow
def test_our_labels_for_novels_and_later_seasons_fall_on_their_words(data):
    novels, later = labelled.novel_passages(data), labelled.later_scenes(data)
    assert (len(novels), len(later)) == (134, 324)
    firsts = [(scene, m) for scene in later for m in scene.mentions if form_of(scene.words(m)) == "i"]
    assert all(set(mention.gold) == set(scene.speakers_at(mention.head)) for scene, mention in firsts)
    assert {passage.scene.tokens[start] for passage in novels for start in passage.voices} <= {'"', "'"}
    assert min(scene.episode for scene in later) > "s05"  # The labelled sets for scoring end with season 4.


def test_a_passage_of_gap_gives_its_labels_to_the_mentions_found():
    scene = marked("Narrator: [Ana Lima=x] met [Bo=x] , and [Ana=x] said [she=x] saw [the boss=x] .")
    names = Mention(0, 2, ("A",)), Mention(3, 4, ("B",))
    found = [replace(mention, gold=None) for mention in scene.mentions]
    example = passages.with_labels(Passage(scene, names, Mention(8, 9, ("A",))), found)
    assert [mention.answer for mention in example.mentions] == ["A", "B", "A", "A", None]


@pytest.fixture
def tiny_encoder(tmp_path, shipped):
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    config = BertConfig(hidden_size=8, num_hidden_layers=1, num_attention_heads=1, intermediate_size=8)
    BertModel(config).save_pretrained(tmp_path / "encoder")
    pieces = shipped("reader").network.encoder.tokenizer
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=pieces, cls_token="[CLS]", sep_token="[SEP]")
    tokenizer.save_pretrained(tmp_path / "encoder")
    return str(tmp_path / "encoder")


@pytest.mark.slow
def test_a_killed_run_resumes_to_the_same_weights_and_leaves_a_twin(tiny_encoder, ours, tmp_path, monkeypatch):
    with_small_corpora(monkeypatch)
    options = Options("reader", epochs=2, encoder=tiny_encoder)
    train(options, ours[:3], tmp_path / "whole", "cpu")

    epoch = loop.Loop._epoch
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(loop.Loop, "_epoch", lambda self, number: epoch(self, number) / (2 - number))
        train(options, ours[:3], tmp_path / "resumed", "cpu")
    train(options, ours[:3], tmp_path / "resumed", "cpu")

    whole, resumed, twin = (api.load_model(tmp_path / name) for name in ("whole", "resumed", "whole/twin"))
    assert whole.card["weights_sha256"] == resumed.card["weights_sha256"]
    assert not np.allclose(whole.run(ours[4]).layers, untuned_reader(tiny_encoder).run(ours[4]).layers, atol=1e-3)
    assert (whole.has_memory, twin.has_memory) == (True, False)
    assert (whole.run(ours[4]).layers == twin.run(ours[4]).layers).all()


@pytest.mark.slow
def test_going_on_from_a_reader_ends_with_a_share_of_its_weights(tiny_encoder, ours, tmp_path, monkeypatch):
    with_small_corpora(monkeypatch)
    start, _ = from_an_encoder(tiny_encoder)
    origin = {"encoder": {"name": "tiny"}, "tuned_from": {}}
    going_on = ReaderCourse(start, origin, Recipe(1, 0.1, 0), ours[:3], tmp_path)
    weight = next(start.finder.parameters())
    first = weight.detach().clone()
    weight.data += 1
    going_on.finish(())
    assert torch.allclose(weight, first + 1 - SHARE_OF_THE_START)


def test_missing_corpora_and_encoders_are_named(ours, tmp_path):
    with pytest.raises(InputError, match="entityscope fetch"):
        train(Options("reader", start="reader", data=tmp_path), ours, tmp_path / "out", "cpu")
    with pytest.raises(InputError, match="the encoder cannot be loaded"):
        train(Options("reader", encoder=str(tmp_path)), ours, tmp_path / "other", "cpu")
