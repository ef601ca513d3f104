"""The coreference measures against worked examples, and against their definitions mention by mention."""

import json
from itertools import combinations, permutations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scorch import scores as scorch

from entityscope.engine.analysis.scores.coreference import chain_scores, score_chain_files, score_chains
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.formats.annotated.writing import answered_with, write_chains
from entityscope.engine.errors import InputError
from support import scene_of


def chains(text):
    return [frozenset((ord(letter), ord(letter) + 1) for letter in chain) for chain in text.split()]


def scores(*documents):
    return chain_scores([(chains(key), chains(response)) for key, response in documents])


def test_the_worked_example_of_pradhan_et_al():
    found = scores(("abc defg", "ab cd fghi"))
    expected = {"muc": (2 / 5, 2 / 5), "b3": (35 / 84, 4 / 8), "ceafe": (1.3 / 2, 1.3 / 3), "lea": (5 / 21, 1 / 3)}
    for name, (recall, precision) in expected.items():
        assert (found[f"{name}_recall"], found[f"{name}_precision"]) == pytest.approx((100 * recall, 100 * precision))
    assert found["conll_f1"] == pytest.approx((40 + 500 / 11 + 52) / 3)


def test_documents_are_summed_and_not_averaged():
    assert scores(("abcd", "abcd"), ("ab", "a b")) == pytest.approx(scores(("abcd xy", "abcd x y")))
    assert scores(("abcd", "abcd"), ("ab", "a b"))["muc_recall"] == 75


PARTITIONS = st.dictionaries(st.sampled_from("abcdefg"), st.integers(0, 3), min_size=1).map(
    lambda chain_of: [{m for m in chain_of if chain_of[m] == chain} for chain in set(chain_of.values())]
)


@given(PARTITIONS, PARTITIONS)
def test_recall_is_as_the_papers_define_it(key, response):
    def holding(mention):
        return next((chain for chain in response if mention in chain), set())

    def links(chain):
        return set(combinations(sorted(chain), 2)) or {tuple(chain)}

    mentions, all_links = sum(map(len, key)), set().union(*map(links, response))
    parts = [len({frozenset(holding(mention) or mention) for mention in chain}) for chain in key]
    pairings = permutations([*response, *[set()] * (len(key) - len(response))], len(key))
    literal = {
        "muc": (mentions - sum(parts)) / max(mentions - len(key), 1),
        "b3": sum(len(chain & holding(mention)) / len(chain) for chain in key for mention in chain) / mentions,
        "ceafe": max(sum(2 * len(k & r) / (len(k) + len(r)) for k, r in zip(key, p, strict=True)) for p in pairings)
        / len(key),
        "lea": sum(len(chain) * len(links(chain) & all_links) / len(links(chain)) for chain in key) / mentions,
    }
    found = scores(tuple(" ".join(map("".join, side)) for side in (key, response)))
    assert {name: found[f"{name}_recall"] / 100 for name in literal} == pytest.approx(literal)


@given(st.lists(st.tuples(PARTITIONS, PARTITIONS), min_size=1, max_size=3))
def test_scorch_agrees_when_it_is_given_the_documents_as_one(documents):
    found = scores(*[[" ".join(map("".join, side)) for side in document] for document in documents])
    assume(found["ceafe_f1"])  # Where the two sides share no mention, scorch raises.
    key, response = (
        [{(number, mention) for mention in chain} for number, chains in enumerate(side) for chain in chains]
        for side in zip(*documents, strict=True)
    )
    for name, measure in {"muc": scorch.muc, "b3": scorch.b_cubed, "ceafe": scorch.ceaf_e}.items():
        ours = [found[f"{name}_{part}"] / 100 for part in ("recall", "precision", "f1")]
        assert ours == pytest.approx(measure(key, response))
    assert found["conll_f1"] / 100 == pytest.approx(scorch.conll2012(key, response))


def test_two_files_with_and_without_singletons(tmp_path):
    scene = scene_of("Ann: I*=a told my*=a aunt*=b and Bo*=c", cast=OWN_CAST)
    (key := tmp_path / "key").write_text(write_chains([scene], "conll2012"))
    (response := tmp_path / "response").write_text(write_chains([answered_with(scene, "xxyy")], "jsonlines"))
    assert score_chain_files(key, response)["b3_recall"] == 100
    assert score_chain_files(key, response)["b3_precision"] == 75
    assert score_chain_files(key, response, singletons=False)["b3_precision"] == 50


def test_a_systems_output_is_its_own_key_and_response(tmp_path):
    document = {"sentences": [list("abc")], "clusters": [[[0, 0], [1, 1], [2, 2]]]}
    (both := tmp_path / "both.jsonl").write_text(json.dumps(document | {"predicted_clusters": [[[0, 0], [1, 1]]]}))
    found = score_chain_files(both, both)
    assert (found["muc_recall"], found["muc_precision"]) == (50, 100)
    (text := tmp_path / "text").write_text("Ann: a b c")
    with pytest.raises(InputError, match="text: there are no chains in it"):
        score_chain_files(both, text)


def test_documents_that_do_not_match(caplog):
    scene = scene_of("Ann: I*=a told my*=a aunt", cast=OWN_CAST)
    assert score_chains([scene], [])["conll_f1"] == 0
    assert "lacks 1 of the key's 1 documents" in caplog.text
    with pytest.raises(InputError, match="4 words in the key and 3 in the response"):
        score_chains([scene], [scene.excerpt(0, 3)])
    with pytest.raises(InputError, match="which the key lacks"):
        score_chains([], [scene])
