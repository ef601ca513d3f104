"""The copy of Reader for a browser, but for its ONNX encoder, which tests/browser/test_try_it.py runs."""

import asyncio
import json
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import example, given, settings
from hypothesis import strategies as st

from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.reader.portable.copy import PortableReader
from entityscope.engine.models.reader.portable.export import export, portable_files
from entityscope.engine.models.reader.portable.word_pieces import WordPieces

BITS = [
    "[MASK]",
    "[mask]",
    "don't",
    "İ",
    "ΟΔΟΣ",
    "e\u0301",
    "中文",
    "한국어",
    "🙂",
    "\u200d",
    "\x85",
    "\xa0",
    "x" * 101,
    " ",
]
OLD_LETTERS = st.characters(max_codepoint=0x58F, exclude_categories=["Cn"])
"""Python and `tokenizers` know different versions of Unicode, and so differ on a few marks of rare scripts."""


@pytest.fixture(scope="module")
def encoder(shipped):
    return shipped("reader").network.encoder


@pytest.fixture(scope="module")
def pieces(encoder):
    return WordPieces.described_by(json.loads(encoder.description["tokenizer"]))


@settings(max_examples=400)
@given(st.lists(st.sampled_from(BITS) | st.text(OLD_LETTERS) | st.text("abcde “”\u2019—…")).map("".join))
@example("".join(BITS))
def test_the_word_pieces_and_their_places_are_those_of_tokenizers(pieces, encoder, text):
    assert pieces.split(text) == encoder.vocabulary.split(text)


def test_what_cannot_be_copied_is_refused(shipped, encoder):
    cased = json.loads(encoder.description["tokenizer"])
    cased["normalizer"]["lowercase"] = False
    with pytest.raises(InputError, match="uncased BERT"):
        WordPieces.described_by(cased)
    with pytest.raises(InputError, match="only Reader"):
        export(shipped("rules"))


def test_given_the_engines_encoder_it_gives_the_engines_scores(shipped, encoder, ours, tmp_path):
    model, windows = shipped("reader"), []
    for name, content in portable_files(model.network).items():
        (tmp_path / name).write_bytes(content)

    async def states(ids):
        windows.append(len(ids))
        return encoder.transformer(torch.as_tensor(ids)[None]).last_hidden_state[0].numpy()

    copy = PortableReader(tmp_path, states)
    scene = replace(ours[0], turns=tuple(turn for each in ours[:4] for turn in each.turns), mentions=(), spotted=True)
    for _ in range(2):
        asyncio.run(copy.encode(scene))
    assert len(windows) == 2  # Too long for one, and encoded once.
    assert copy.find_mentions(scene) == model.find_mentions(scene)
    for change in (Intervention(), Intervention(freeze_slot=scene.speakers[0])):
        np.testing.assert_allclose(copy.run(scene, change).scores, model.run(scene, change).scores, atol=2e-3)
