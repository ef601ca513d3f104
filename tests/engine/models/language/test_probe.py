"""A language model as one of ours."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

import tiny_language
from entityscope.engine.analysis.memory.explain import explain
from entityscope.engine.dialogue.cast import OWN_CAST, SOMEONE_ELSE
from entityscope.engine.dialogue.corpora.marked import parse_marked
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.words import THIRD
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.language import probe, reading
from entityscope.engine.models.language.candidates import Label, questions_of
from entityscope.engine.models.language.transformer import Tap
from entityscope.engine.models.storage.checkpoint import load_model

SCENE = parse_marked(
    "Title\nZoë: [He=x] left. [Ben=Ben] met [a lawyer=x].\nAl: [I] like [the lawyer=x], and [she=x] likes [him=Ben].",
    "file",
    "test",
    1,
    OWN_CAST,
)


def test_each_mention_and_label_is_found_among_the_pieces(ours):
    model = tiny_language.transformer()
    for scene in (SCENE, *ours):
        script = reading.script_of(scene, model)
        for index, mention in enumerate(scene.mentions):
            spelt = model.tokenizer.decode([script.ids[piece] for piece in script.pieces_of(index)])
            assert spelt.strip() == scene.text(mention)
    script = reading.script_of(SCENE, model)
    assert model.tokenizer.decode([script.ids[piece] for piece in script.labels[Label(0, "Zoë")]]) == "Zoë"


def test_candidates_come_before_the_pronoun_and_only_i_and_you_have_labels():
    asked = {SCENE.text(SCENE.mentions[each.pronoun]): each.candidates for each in questions_of(SCENE)}
    assert asked == {"He": (), "I": (Label(0, "Zoë"), Label(1, "Al"), 1, 2), "she": (1, 2, 4), "him": (1, 2, 4)}


def test_a_pronoun_means_whoever_the_chosen_heads_attend_to():
    model = tiny_language.probe()
    trace, transformer = model.run(SCENE), model.network.transformer
    script = reading.script_of(SCENE, transformer)
    tap = Tap(rows=[1 + script.pieces_of(5)[-1]])
    transformer.states(transformer.tensor([[0, *script.ids]]), tap)
    shares = []
    for layer, head in model.card["heads"][THIRD]:
        weights = tap.attention[layer][0, head, 0, 1:]
        sums = np.array([weights[script.pieces_of(index)].sum() for index in (1, 2, 4)])
        shares.append(sums / sums.sum())
    ben, first, second = np.mean(shares, axis=0)
    scores = dict(zip(trace.entities, trace.scores[5], strict=True))
    assert (scores["Ben"], scores["lawyer"]) == pytest.approx((ben, max(first, second)), abs=1e-4)
    assert trace.predictions[:3] == (SOMEONE_ELSE, "Ben", "lawyer")
    assert trace.reasons[:2] == (probe.NOBODY, probe.BY_SPELLING)
    assert explain(trace)[5].sources[0][1] == pytest.approx(max(ben, first, second), abs=1e-4)
    assert (trace.layers.shape, model.label) == ((7, 4, 32), "Tiny (untrained probe)")


def test_it_never_reads_the_right_answers():
    unmarked = replace(SCENE, mentions=tuple(replace(mention, gold=None) for mention in SCENE.mentions))
    np.testing.assert_array_equal(*(tiny_language.probe().run(scene).scores for scene in (SCENE, unmarked)))


def test_switching_a_head_off_changes_later_layers_and_never_the_model():
    model = tiny_language.probe()
    before, off = model.run(SCENE), model.run(SCENE, Intervention(heads_off=((1, 2),)))
    np.testing.assert_array_equal(off.layers[:, :2], before.layers[:, :2])
    assert not np.allclose(off.layers[:, 2], before.layers[:, 2])
    np.testing.assert_array_equal(model.run(SCENE).layers, before.layers)
    chosen = tuple(map(tuple, model.card["heads"][THIRD]))
    assert model.run(SCENE, Intervention(heads_off=chosen)).reasons[5] == probe.NO_HEADS


def test_only_a_head_that_is_there_can_be_switched_off(shipped):
    with pytest.raises(InputError, match=r"no head 9\.9"):
        tiny_language.probe().run(SCENE, Intervention(heads_off=((9, 9),)))
    with pytest.raises(InputError, match="no attention heads"):
        shipped("rules").run(SCENE, Intervention(heads_off=((0, 0),)))


@pytest.mark.parametrize("length", [0, 1, 99, 100, 101, 1000])
def test_windows_answer_for_each_piece_once_and_overlap(length):
    found = list(reading.windows(length, 100))
    assert [piece for _, kept in found for piece in kept] == list(range(length))
    assert all(kept.stop - start <= 100 and kept.start - start == 30 * (start > 0) for start, kept in found)


def test_a_long_scene_is_read_in_windows_and_says_so(ours, caplog):
    model = tiny_language.probe()
    short = model.run(ours[2].excerpt(0, 30))
    assert not caplog.text
    whole = model.run(ours[2])
    assert f"overlapping windows: {ours[2].id}" in caplog.text
    assert any(probe.IN_WINDOWS in reason for reason in whole.reasons)
    assert whole.hidden.any(axis=1).all()
    np.testing.assert_allclose(whole.hidden[: len(short.hidden)], short.hidden, atol=1e-4)


def test_an_empty_scene_and_a_scene_in_parts_have_traces():
    model = tiny_language.probe()
    assert model.run(replace(SCENE, turns=(), mentions=())).predictions == ()
    assert model.run(SCENE, Intervention(turn_only=True)).predictions[5] == "lawyer"


def test_a_model_that_is_not_here_is_never_downloaded_unasked(tmp_path):
    folder = shutil.copytree(tiny_language.studied(), tmp_path / "probe")
    card = json.loads((folder / "card.json").read_text()) | {"model": "nobody/nothing", "weights_bytes": 7e6}
    (folder / "card.json").write_text(json.dumps(card))
    with pytest.raises(InputError, match=r"`entityscope fetch --model nobody/nothing` downloads it \(about 7 MB\)"):
        load_model(folder)
