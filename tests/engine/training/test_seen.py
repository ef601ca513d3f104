from dataclasses import replace
from pathlib import PurePosixPath

from entityscope.engine.dialogue.corpora.download import training_sources
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.files import CHECKPOINTS
from entityscope.engine.models.storage.checkpoint import read_card
from entityscope.engine.training.seen import openings, scenes_trained_on


def test_a_tuned_model_has_seen_what_the_one_before_it_saw(ours):
    card = {"data": {"openings": openings(ours[:2])}, "tuned_from": {"data": {"openings": openings(ours[2:3])}}}
    assert scenes_trained_on(card, ours) == 3
    assert scenes_trained_on({}, ours) == 0


def test_a_card_of_the_last_release_knows_its_corpus_by_the_fingerprint(ours):
    card = {"command": "entityscope train rules --train mine.json", "data": {"fingerprint": fingerprint(ours[:3])}}
    assert (scenes_trained_on(card, ours[:3]), scenes_trained_on(card, ours[3:])) == (3, 0)


def test_reader_has_seen_gums_training_documents_and_not_those_for_tuning(ours, tmp_path):
    paths = [PurePosixPath(source.path) for source in training_sources()]
    card = read_card(CHECKPOINTS / "reader")
    for folder, seen in (("gum/train", 1), ("gum/dev", 0)):
        name = next(path.stem for path in paths if str(path.parent) == folder)
        assert scenes_trained_on(card, [replace(ours[0], episode=name)], tmp_path) == seen
