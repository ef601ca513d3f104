"""What is shipped precomputed belongs to the shipped weights, and equals a fresh run."""

import numpy as np
import pytest
from sklearn.manifold import trustworthiness

from entityscope.engine.analysis import projections
from entityscope.engine.analysis.geometry import NEIGHBOURS, unit
from entityscope.engine.api import evaluate
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.files import CHECKPOINTS, read_json
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.tensor_file import read_tensors
from entityscope.engine.studies.findings.evidence import PREDICTIONS, VARIANTS, Evidence, variant_folder
from entityscope.engine.studies.findings.report import FINDINGS_FILE, compute_findings
from entityscope.engine.studies.tracker_study import emory_report, renamed_accuracy

TRACKER = CHECKPOINTS / "tracker"


def test_keys_are_those_of_the_shipped_weights(shipped):
    assert read_json(FINDINGS_FILE)["key"]["weights"] == {
        name: shipped(name).card["weights_sha256"] for name in ARCHITECTURES
    }
    for folder in map(variant_folder, VARIANTS):
        assert read_json(folder / PREDICTIONS)["key"]["weights"] == read_json(folder / "card.json")["weights_sha256"]
    card, validation = shipped("tracker").card, read_json(TRACKER / "validation.json")
    assert read_json(TRACKER / "test.json")["key"]["weights"][validation["chosen_seed"]] == card["weights_sha256"]
    assert card["config"]["temperature"] == validation["best_temperature"]


@pytest.mark.slow
def test_the_findings_equal_a_fresh_run(data):
    stored, evidence = read_json(FINDINGS_FILE), Evidence(data, "cpu")
    if evidence.key["train"] != stored["key"]["train"]:
        pytest.skip("names and genders in the findings come from the training file, and this one is another")
    assert evidence.key == stored["key"]
    for fresh, kept in zip(compute_findings(evidence), stored["findings"], strict=True):
        assert [fresh[name] for name in ("id", "verdict", "published", "claim")] == [
            kept[name] for name in ("id", "verdict", "published", "claim")
        ]
        assert fresh["ours"] == pytest.approx(kept["ours"], rel=0.01, abs=0.005)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bilstm", "entlib", "entnet", "tracker"])
def test_the_projections_are_faithful_to_a_fresh_run(shipped, test_scenes, ours, name):
    model, scenes = shipped(name), [*test_scenes, *ours]
    assert read_tensors(CHECKPOINTS / name / projections.FILE)[1]["key"]["data"] == fingerprint(scenes)
    spaces, stored = (
        projections.spaces(model, list(model.run_all(scenes))),
        projections.load_standard(CHECKPOINTS / name, model),
    )
    assert set(stored) == {(layer, method) for layer in spaces for method in projections.METHODS}
    for (layer, _), projection in stored.items():
        assert list(projection.points["id"]) == list(spaces[layer].points["id"])
        fresh = trustworthiness(unit(spaces[layer].vectors), projection.points[["x", "y"]], n_neighbors=NEIGHBOURS)
        assert fresh == pytest.approx(projection.trustworthiness, abs=0.01)


def test_trackers_recorded_scores_are_those_of_its_weights(shipped, test_scenes):
    recorded = read_json(TRACKER / "test.json")["seeds"][shipped("tracker").card["seed"]]
    np.testing.assert_allclose(
        list(vars(evaluate(shipped("tracker"), test_scenes)).values()), list(recorded.values())[:4], atol=0.1
    )


@pytest.mark.slow
def test_tracker_works_with_everyone_renamed(shipped, test_scenes):
    ours, rules = (renamed_accuracy(shipped(name), test_scenes).value for name in ("tracker", "rules"))
    assert ours >= max(89, rules + 3)


@pytest.mark.slow
def test_the_emory_results_equal_a_fresh_run(shipped, data):
    stored, fresh = read_json(TRACKER / "emory.json"), emory_report(list(map(shipped, ARCHITECTURES)), data)
    assert fresh.pop("mentions") == stored.pop("mentions")
    for system, figures in stored.items():
        np.testing.assert_allclose(list(fresh[system].values()), list(figures.values()), atol=0.3)
