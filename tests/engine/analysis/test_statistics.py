"""Each statistic on a case worked by hand, or against SciPy or scikit-learn."""

import re
from itertools import permutations

import numpy as np
import pytest
from scipy import stats
from scipy.spatial.distance import pdist
from sklearn.metrics import f1_score

from entityscope.engine.analysis.geometry import nearness, probes
from entityscope.engine.analysis.scores import statistics
from entityscope.engine.analysis.scores.scoring import score
from entityscope.engine.dialogue.formats.reading import read_ids

CHANCE = np.random.default_rng(0)
GOLD = CHANCE.choice(list("abcde"), 400)
GUESSES = [np.where(CHANCE.random(400) < share, GOLD, CHANCE.choice(list("abcdef"), 400)) for share in (0.7, 0.62)]
SCENES = np.repeat(np.arange(10), 40)


def test_the_scorer_by_hand():
    """Gold: Ross, Ross, Rachel and an outsider. F1: Ross 1/2, Rachel 0, OTHER 1."""
    scores = score([335, 335, 306, 9999], [335, 59, 335, "Anyone New"])
    assert (scores.all_f1, scores.all_accuracy, scores.main_f1) == pytest.approx((50, 50, 50))


def test_the_scorer_gives_the_official_figures(data):
    reports = sorted((data / "semeval/systems").glob("*.eval"))
    if not reports:
        pytest.skip("the data folder lacks the competitors' outputs")
    assert len(reports) == 4
    for report in reports:
        scores = score(read_ids(data / "semeval/ref.out"), read_ids(report.with_suffix(".out")))
        assert [f"{value:.2f}" for value in vars(scores).values()][::-1] == re.findall(
            r"\d+\.\d\d", report.read_text()
        )[:4]


def test_tallies_give_scikit_learns_scores():
    keep = GOLD != "a"
    counts = statistics.tally(SCENES, GOLD, GUESSES[0], keep).sum(axis=0)
    assert statistics.macro_f1(counts) == pytest.approx(
        100 * f1_score(GOLD[keep], GUESSES[0][keep], labels=list("bcde"), average="macro")
    )
    assert statistics.accuracy(counts) == pytest.approx(100 * np.mean(GOLD[keep] == GUESSES[0][keep]))


def test_intervals_resample_whole_scenes_as_scipy_does():
    right = 100 * (GUESSES[0] == GOLD)
    expected = 1.96 * stats.bootstrap([right.reshape(10, 40).mean(axis=1)], np.mean, rng=1).standard_error
    counts = statistics.tally(SCENES, GOLD, GUESSES[0])
    assert statistics.bootstrap(counts, statistics.accuracy).margin == pytest.approx(expected, rel=0.1)
    assert statistics.mean(right, SCENES).margin == pytest.approx(expected, rel=0.1)
    assert (statistics.mean(right, SCENES) - statistics.mean(right, SCENES)).margin == 0


def test_randomisation_agrees_with_scipys_exact_test():
    first, second = (statistics.tally(SCENES, GOLD, guess) for guess in GUESSES)
    hits = [counts[:, 0].sum(axis=1) for counts in (first, second)]
    exact = stats.permutation_test(hits, lambda a, b: np.sum(a - b), permutation_type="samples").pvalue
    assert statistics.randomisation_test(first, second, statistics.accuracy) == pytest.approx(exact, abs=0.01)
    assert statistics.randomisation_test(first, first, statistics.macro_f1) == 1


def test_calibration_error_by_hand():
    assert statistics.calibration_error([0.95, 0.95, 0.25, 0.25], [1, 0, 1, 0]) == pytest.approx((45 + 25) / 2)


def test_rsa_is_spearmans_correlation_of_cosines():
    first, second = CHANCE.normal(size=(12, 5)), CHANCE.normal(size=(12, 7))
    found = nearness.rsa(first, second)
    assert (found.value, found.count) == pytest.approx(
        (stats.spearmanr(pdist(first, "cosine"), pdist(second, "cosine"))[0], 66)
    )


def test_equation_13_by_hand():
    vectors = np.float32([[1, 0], [0, 2], [3, 0], [1, 1], [2, 2], [5, 1]])
    assert nearness.same_referent_similarity(vectors, list("aaabbc")).value == pytest.approx((1 / 3 + 1) / 2)


def test_neighbours_in_the_same_scene_do_not_count(monkeypatch):
    monkeypatch.setattr(nearness, "NEIGHBOURS", 1)
    vectors = np.float32([[1, 0], [1, 0.01], [1, 0.1], [0, 1]])
    assert nearness.neighbour_agreement(vectors, list("abab"), [1, 1, 2, 3]).tolist() == [100, 0, 0, 0]


def test_reciprocal_ranks_and_their_chance_level():
    assert probes.reciprocal_ranks(np.array([[0.1, 0.9, 0.5], [1, 1, 0]]), [[0, 2], [1]]).tolist() == [
        0.5,
        0.75,
    ]
    by_listing = np.mean([1 / (1 + min(order.index(0), order.index(1))) for order in permutations(range(5))])
    assert probes.chance_reciprocal_rank(5, 2) == pytest.approx(by_listing)


def test_equation_14_leaves_the_pair_itself_out():
    vectors = {name: np.float32(v) for name, v in {"o": [0, 0], "x": [1, 0], "y": [0, 1], "z": [-1, 0]}.items()}
    similarities, own = probes.relation_similarities(
        vectors, {"r": [("x", "o"), ("y", "o")], "s": [("z", "o"), ("o", "x")]}
    )
    assert (similarities[0].tolist(), similarities[2].tolist(), own) == ([0, -1], [-0.5, 1], [0, 0, 1, 1])
