"""Comparisons, experiments, explanations and projections, on cases small enough to read."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from entityscope.engine.analysis.edits import changed_predictions, unknown_speakers, unknown_words
from entityscope.engine.analysis.geometry.projections import FitSettings, Projection, Space, place, project, superimpose
from entityscope.engine.analysis.memory.experiments import change_by_type, compare_runs, most_changed_mentions
from entityscope.engine.analysis.memory.explain import explain
from entityscope.engine.analysis.scores.comparison import Comparison, answers_by_id
from entityscope.engine.errors import InputError
from entityscope.engine.models.trace import Trace
from support import scene_of

ROSS, JOEY = "Ross Geller", "Joey Tribbiani"
SCENE = scene_of("Ross: I*=Ross saw you*=Joey and him*=Ben and them*")
IDS = [SCENE.mention_id(mention) for mention in SCENE.mentions]


def trace(*scores):
    return Trace(SCENE, (ROSS, JOEY, "Ben"), np.float32(scores), "logit")


def test_systems_side_by_side():
    systems = {"a": [ROSS, JOEY, ROSS], "b": [ROSS, ROSS, JOEY], "partial": [ROSS]}
    both = Comparison.of([SCENE], {name: dict(zip(IDS, said, strict=False)) for name, said in systems.items()})
    assert both.systems == ["a", "b"]
    assert both.wins().to_numpy().tolist() == [["a", "b", 1], ["b", "a", 0]]
    kinds = {
        "all agree": ["I"],
        "some disagree": ["you", "him"],
        "all wrong": ["him"],
        "only one right": ["you"],
    }
    assert {kind: list(both.agreeing(kind, both.systems).mentions["mention"]) for kind in kinds} == kinds
    assert both.matching(band=["over 1000"], type=[]).estimate("b", "All entities, accuracy").value == 50
    assert both.mistaken_for(JOEY).to_dict("records") == [{"Taken for": ROSS, "a": 0, "b": 1}]
    with pytest.raises(InputError, match="it has 1 ids, but the test set has 4"):
        answers_by_id([1], [SCENE], "mine.out")


def test_an_experiments_cost_by_type():
    before, after = (
        trace([3, 0, 0], [0, 2, 0], [0, 0, 1], [1, 0, 0]),
        trace([1, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 0]),
    )
    changes = compare_runs([(before, after)])
    assert most_changed_mentions(changes, 2)[["mention", "lead_lost"]].to_numpy().tolist() == [
        ["you", 3],
        ["I", 2],
    ]
    assert change_by_type(changes)["accuracy_change"].tolist() == pytest.approx([0, -100, 0, -100 / 3])


def test_trackers_terms_add_up_to_its_lead(shipped, ours):
    reasons = explain(shipped("tracker").run(ours[2]))
    assert all(list(why.terms) == ["role", "name", "identity", "memory"] for why in reasons)
    assert [sum(why.terms.values()) for why in reasons] == pytest.approx([why.lead for why in reasons], abs=1e-3)
    assert reasons[1].sources[0][0] == ours[2].heads[0]


def test_edits_and_unknowns(shipped):
    model, edited = shipped("entlib"), scene_of("Monica: Oh I* saw qqq", "Priya: Hi")
    assert changed_predictions(model.run(scene_of("Ross: I* saw qqq")), model.run(edited)) == {0: ROSS}
    assert (unknown_words(model, edited), unknown_speakers(model, edited)) == ([3], ["Priya"])
    assert (unknown_words(shipped("rules"), edited), unknown_speakers(shipped("rules"), edited)) == ([], [])


def space(count):
    vectors = np.eye(4, dtype=np.float32)[np.arange(count) % 2] + np.random.default_rng(0).normal(0, 0.05, (count, 4))
    points = pd.DataFrame({"id": [f"s{n}-0" for n in range(count)], "character": np.arange(count) % 2, "type": "x"})
    return Space(points, vectors.astype(np.float32))


@pytest.mark.parametrize("method", ["pca", "tsne", pytest.param("umap", marks=pytest.mark.slow)])
def test_projections_are_seeded_and_keep_clusters_apart(method):
    first, second = (project(space(40), FitSettings(method)) for _ in range(2))
    assert first.points.equals(second.points)
    assert first.trustworthiness > 0.8
    assert first.points["agreement"].min() == 100
    x, y = place(space(2), space(40), first).loc[1, ["x", "y"]]
    assert first.points["character"][np.hypot(first.points["x"] - x, first.points["y"] - y).idxmin()] == 1


@pytest.mark.parametrize("count", [0, 1, 3])
def test_a_few_points_break_nothing(count):
    (projection,) = superimpose([project(space(count), FitSettings("umap"))])
    assert len(projection.points.dropna()) == count
    assert projection.trustworthiness is None


def test_alignment_undoes_a_turn_a_mirror_and_a_scale():
    points = space(9).points.assign(x=np.arange(9.0) ** 2, y=np.sin(np.arange(9)))
    first = Projection(points, None)
    one, other = superimpose([first, replace(first, points=points.assign(x=5 * points["y"] + 3, y=5 * points["x"]))])
    np.testing.assert_allclose(one.points[["x", "y"]], other.points[["x", "y"]], atol=1e-5)
