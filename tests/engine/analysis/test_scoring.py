"""A scene is scored by its own cast, in the library, the comparison and the experiments alike."""

from dataclasses import replace

import numpy as np
import pytest

from entityscope.engine import api
from entityscope.engine.analysis.memory.experiments import change_by_type, compare_runs
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.analysis.scores.chain_measures import CONLL
from entityscope.engine.analysis.scores.comparison import (
    CHAIN_OUTCOMES,
    EVERYONE_ELSE,
    WRONG_OTHER,
    Comparison,
    predictions_by_id,
)
from entityscope.engine.analysis.scores.coreference import LABELS
from entityscope.engine.analysis.scores.scoring import score_traces
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.models.trace import Trace
from support import scene_of

OWN = scene_of("Ana: I*=Ana saw you*=Bo and him*=Cy and him*=Cy", cast=OWN_CAST)
SHOW = replace(scene_of("Ross: I*=Ross saw him*=Zed"), number=1)
CHAINS = replace(scene_of("Ana: he*=a he*=a he*=a he*=b he*=b he*=a he*=a", cast=OWN_CAST), chained=True)


def answered(scene, *names):
    entities = tuple(dict.fromkeys(names))
    return Trace(scene, entities, np.float32([[name == entity for entity in entities] for name in names]), "rule")


def compared(traces):
    return Comparison.of([trace.scene for trace in traces], {"it": predictions_by_id(traces)})


@pytest.mark.parametrize(
    ("traces", "expected"),
    [
        ([answered(OWN, "Bo", "Ana", "Di", "Di")], [0, 0, None, None]),
        ([answered(OWN, "Ana", "Ana", "Cy", "Di")], [100 * (2 / 3 + 0 + 2 / 3) / 3, 50, None, None]),
        ([answered(SHOW, "Ross Geller", "Yan")], [100, 100, 100, 100]),
        ([answered(OWN, "Bo", "Ana", "Di", "Di"), answered(SHOW, "Ross Geller", "Ben")], [20, 100 / 6, 100, 100]),
        # Giving X the chain that it shares most with would leave Y with none, and three right in place of four.
        ([answered(CHAINS, *"XXXXXYY")], [100 * 4 / 7, 100 * 4 / 7, None, None]),
        ([answered(CHAINS, *"bbbaabb"), answered(replace(CHAINS, number=1), *"aaabbaa")], [100, 100, None, None]),
        ([answered(CHAINS, *"XXXYYaa")], [100 * (3 / 4 + 1) / 2, 100 * 5 / 7, None, None]),
    ],
    ids=["all wrong", "half right", "outsiders are one", "mixed casts", "chains", "renamed chains", "a spare person"],
)
def test_every_way_of_scoring_gives_the_figures_worked_by_hand(traces, expected):
    assert list(vars(score_traces(traces)).values())[:4] == pytest.approx(expected)
    both = compared(traces)
    figures = [both.estimate("it", measure).value for measure in both.measures if measure != CONLL]
    if both.chained:
        assert figures[0] == pytest.approx(expected[1])
    else:
        assert figures == pytest.approx([figure for figure in expected if figure is not None])
    overall = change_by_type(compare_runs(zip(traces, traces, strict=True))).iloc[-1]
    assert [overall["f1_after"], overall["accuracy_before"]] == pytest.approx(expected[:2])


def test_a_model_that_is_always_wrong_about_ones_own_cast_scores_nothing(shipped):
    scene = scene_of("Ana: I*=Bo like you*=Ana", "Bo: I*=Ana know", cast=OWN_CAST)
    assert api.evaluate(shipped("rules"), [scene]) == api.Scores(0, 0, None, None)


def test_chains_are_measured_on_the_labelled_mentions_alone():
    partly = replace(scene_of("Ana: he*=a he* he*=a he*=b he*=b he*=a,b", cast=OWN_CAST), chained=True)
    traces = [answered(partly, *"XXXXYY"), answered(replace(CHAINS, number=1), *"XXXYYXX")]
    # The first scene's key is {1, 3} {4, 5} and its response {1, 3, 4} {5}. The second is all right, with 5 links.
    scores, both = score_traces(traces), compared(traces)
    assert scores.muc_f1 == pytest.approx(100 * 6 / 7)
    assert score_traces([answered(partly, *"XYXXYX"), traces[1]]) == scores
    for name, label in LABELS.items():
        assert both.estimate("it", f"{label} F1").value == pytest.approx(getattr(scores, f"{name}_f1"))


def test_a_mistake_in_a_chain_is_a_joining_or_a_splitting():
    both = compared([answered(CHAINS, *"XXZYYYX")])
    kept, joined, split_off = CHAIN_OUTCOMES
    assert both.outcomes("it")["outcome"].tolist() == [kept, kept, split_off, kept, kept, joined, kept]
    assert both.mistakes("it")[["gold", "predicted", "counted_as", "context"]].to_numpy().tolist() == [
        ["a", "Z", "Z (no chain)", "he he [he] he he he he"],
        ["a", "Y", "b", "he he he he he [he] he"],
    ]


def test_the_paired_test_on_chains_is_the_exact_one():
    """A system that wins all of six scenes: 2 of the 64 ways of swapping them leave as wide a gap."""
    scenes = [replace(CHAINS, number=number) for number in range(6)]
    runs = {name: [answered(scene, *name) for scene in scenes] for name in ("XXXYYXX", "XYXYXYX")}
    table = Comparison.of_traces(runs).paired(*runs)
    assert table["first"].tolist() == pytest.approx([100] * 6)
    assert table["p"].tolist() == pytest.approx([2 / 64] * 6, abs=0.006)
    few = Comparison.of_traces({name: traces[:4] for name, traces in runs.items()}).paired(*runs)
    assert few["p"].isna().all()
    assert few["difference"].tolist() == pytest.approx(table["difference"].tolist())


def test_a_cast_of_ones_own_is_also_measured_whatever_the_names():
    both = compared([answered(OWN, "A.", "B.", "C.", "C.")])
    assert [both.estimate("it", measure).value for measure in both.measures] == [0, 0, 100]


def test_verdicts_follow_the_matching_of_chains():
    assert verdicts(answered(CHAINS, *"XXXXXYY")) == [False] * 3 + [True] * 4


def test_no_mistake_lies_on_the_confusion_matrixs_diagonal():
    both = compared([answered(OWN, "Cy", "Ana", "Cy", "Cy")])
    assert both.confusion("it", named=1).to_numpy().tolist()[:2] == [
        [EVERYONE_ELSE, "Cy"],
        [EVERYONE_ELSE, WRONG_OTHER],
    ]
    assert both.scores()["All entities, accuracy"].tolist() == ["50.0"]


def test_only_the_whole_test_set_is_official(shipped, test_scenes, ours):
    whole = compared(list(shipped("rules").run_all(test_scenes)))
    assert whole.official
    assert "±" in whole.scores()["Main entities, accuracy"][0]
    assert not whole.matching(type=[whole.mentions["type"][0]]).official
    assert not compared(list(shipped("rules").run_all(ours))).official
