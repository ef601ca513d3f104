"""Mentions through an encoder's layers."""

import numpy as np
import pandas as pd
import pytest

from entityscope.engine.analysis.geometry.layers import LAYERS_FILE, neighbour_shares
from entityscope.engine.analysis.geometry.nearness import NEIGHBOURS
from entityscope.engine.analysis.geometry.projections import named_clusters
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.files import read_json

GROUP = 2 * (NEIGHBOURS + 1)
WORDS, PEOPLE = ["he"] * GROUP + ["I"] * GROUP, ["Ann", "Bo"] * GROUP


def vectors_by(labels):
    noise = np.random.default_rng(0).normal(0, 0.01, (len(labels), 2))
    return (np.eye(2)[pd.factorize(np.array(labels))[0]] + noise).astype(np.float32)


@pytest.mark.parametrize(("by", "other"), [("word", "person"), ("person", "word")])
def test_the_shares_tell_grouping_by_word_from_grouping_by_person(by, other):
    labels = {"word": WORDS, "person": PEOPLE}
    shares = neighbour_shares(vectors_by(labels[by]), labels)
    assert (shares[by], shares[other]) == (100, pytest.approx(50, abs=10))


def test_a_cluster_is_named_only_for_what_its_points_share():
    x, y = vectors_by(WORDS).T
    clusters = named_clusters(pd.DataFrame({"x": x, "y": y, "word": WORDS, "person": PEOPLE}), ("word", "person"))
    assert {(each.names, round(each.x)) for each in clusters} == {(("he",), 1), (("I",), 0)}


def test_the_shipped_shares_are_those_of_the_shipped_weights(shipped, ours):
    stored, reader = read_json(LAYERS_FILE), shipped("reader")
    assert stored["key"] == {"weights": reader.card["weights_sha256"], "data": fingerprint(ours)}
    states = {
        trace.scene.mention_id(mention): layers
        for trace in reader.run_all(ours)
        for mention, layers in zip(trace.scene.mentions, trace.layers, strict=True)
    }
    top = np.stack([states[mention][-1] for mention in stored["points"]["id"]])
    fresh = neighbour_shares(top, {kind: stored["points"][kind] for kind in ("word", "person")})
    assert fresh == pytest.approx(stored["stages"]["after"][-1]["shares"], abs=0.5)
