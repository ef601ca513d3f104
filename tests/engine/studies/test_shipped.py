"""What is shipped precomputed belongs to the shipped weights, and equals a fresh run."""

import re

import numpy as np
import pytest
from sklearn.manifold import trustworthiness

from entityscope.engine.analysis.geometry import projections, standard_projections
from entityscope.engine.analysis.geometry.nearness import NEIGHBOURS
from entityscope.engine.analysis.geometry.vectors import unit
from entityscope.engine.analysis.memory import split_runs
from entityscope.engine.analysis.memory.experiments import shift_between
from entityscope.engine.analysis.scores.comparison import predictions_by_id
from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.dialogue.corpora.splits import SPLITS, fingerprint, load_split
from entityscope.engine.files import CHECKPOINTS, read_json, read_text
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.tensor_file import read_tensors
from entityscope.engine.studies import gate_search, recording, tables
from entityscope.engine.studies.findings.evidence import Evidence, shipped_hashes
from entityscope.engine.studies.findings.report import FINDINGS_FILE, compute_findings
from entityscope.engine.studies.measures import TRACKER
from entityscope.engine.studies.prompting import DEFAULT_PROMPT, questions
from entityscope.engine.studies.tracker_study import EMORY_MODELS, emory_report
from entityscope.engine.training.options import Options

STALE = "stale: run `python -m entityscope.engine.rebuild findings`"
FROM_THE_TRAINING_FILE = {"table-2", "table-5-gender"}
"""Their names and genders differ a little between the official training file and ours."""


def test_the_findings_are_of_the_shipped_weights_and_recorded_runs():
    key = read_json(FINDINGS_FILE)["key"]
    assert {part: key[part] for part in ("weights", "recorded")} == shipped_hashes(ARCHITECTURES), STALE


@pytest.mark.parametrize("page", tables.pages(), ids=lambda page: page.name)
def test_a_pages_tables_are_the_engines(page):
    assert read_text(page) == tables.with_current_tables(read_text(page)), STALE


def test_every_table_is_in_the_docs_and_a_wrong_figure_would_be_noticed():
    text = "".join(map(read_text, tables.pages()))
    assert not [name for name in tables.TABLES if f"<!-- table: {name} -->" not in text]
    page = f"<!-- table: scores -->\n\n{tables.markdown('scores')}\nAfter.\n"
    assert tables.with_current_tables(page.replace("| EntLib | ", "| EntLib | 1")) == page


def test_each_variant_has_the_command_and_weights_of_its_answers():
    assert set(recording.shipped_variants()) >= set(recording.VARIANTS) - {recording.READER_TWIN}
    assert "reader" not in ARCHITECTURES or recording.READER_TWIN in recording.shipped_variants()
    for label in recording.shipped_variants():
        key, card = recording.read_variant(label)["key"], read_json(recording.variant_folder(label) / "card.json")
        assert card["command"].startswith("entityscope ")
        assert (key.get("weights"), key.get("model")) == (card.get("weights_sha256"), card.get("model"))
    assert read_json(recording.variant_folder(recording.PROMPTED) / "card.json")["prompt"] == DEFAULT_PROMPT


def test_both_gates_had_the_same_trials_and_each_ones_best_was_tested():
    trials, tried = read_json(recording.GATE_SEARCH)["trials"], []
    for gate, label in gate_search.GATES.items():
        own = [trial for trial in trials if trial["gate"] == gate]
        best = max((trial for trial in own if not trial["pruned"]), key=lambda trial: trial["score"])
        card = read_json(recording.variant_folder(label) / "card.json")
        assert [trial for trial in own if trial["best"]] == [best]
        assert all(f"--{name.replace('_', '-')} {value}" in card["command"] for name, value in best["settings"].items())
        assert card["config"]["dot_product"] == (gate == "dot product")
        tried.append([trial["settings"] for trial in own])
    assert tried[0] == tried[1]
    assert len(tried[0]) == gate_search.TRIALS


def test_tracker_and_its_twin_have_the_settings_that_were_chosen(shipped, ours):
    card, validation = shipped("tracker").card, read_json(recording.TRACKER_FOLDS)
    assert read_json(recording.TRACKER_SEEDS)["key"]["weights"][validation["chosen_seed"]] == card["weights_sha256"]
    assert card["config"]["temperature"] == validation["best_temperature"]
    chosen = [(row["width"], row["epochs"]) for row in read_json(recording.TRACKER_EPISODES)["grid"] if row["chosen"]]
    vectors = shipped("tracker").network.vectors
    courses = [Options("tracker", recency=twin).course(ours[:1], vectors) for twin in (False, True)]
    assert chosen == [(course.network.config.width, course.recipe.epochs) for course in courses]


@pytest.mark.slow
def test_the_findings_equal_a_fresh_run(data):
    stored, evidence = read_json(FINDINGS_FILE), Evidence(data, "cpu")
    assert evidence.key | {"train": ""} == stored["key"] | {"train": ""}, STALE
    same_training = evidence.key["train"] == stored["key"]["train"]
    for fresh, kept in zip(compute_findings(evidence), stored["findings"], strict=True):
        if same_training or fresh["id"] not in FROM_THE_TRAINING_FILE:
            for name in ("id", "verdict", "published", "claim", "criterion", "link"):
                assert fresh[name] == kept[name], STALE
            assert fresh["ours"] == pytest.approx(kept["ours"], rel=0.01, abs=0.005), STALE


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bilstm", "entlib", "entnet", "tracker"])
def test_the_projections_are_faithful_to_a_fresh_run(shipped, test_scenes, ours, name):
    model, scenes = shipped(name), [*test_scenes, *ours]
    assert read_tensors(CHECKPOINTS / name / standard_projections.FILE)[1]["key"]["data"] == fingerprint(scenes)
    spaces, stored = (
        projections.spaces(model, list(model.run_all(scenes))),
        standard_projections.load_standard(CHECKPOINTS / name, model),
    )
    assert set(stored) == {(layer, method) for layer in spaces for method in projections.METHODS}
    for (layer, _), projection in stored.items():
        assert list(projection.points["id"]) == list(spaces[layer].points["id"])
        fresh = trustworthiness(unit(spaces[layer].vectors), projection.points[["x", "y"]], n_neighbors=NEIGHBOURS)
        assert fresh == pytest.approx(projection.trustworthiness, abs=0.01)


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_the_split_runs_equal_a_fresh_run_on_a_sample_of_scenes(shipped, data, name):
    """The training set is left out, since the official file and ours differ."""
    model, stale = shipped(name), "stale: run `python -m entityscope.engine.rebuild splits`"
    stored = split_runs.load_standard(CHECKPOINTS / name, model)
    for split in set(SPLITS) - {"train"}:
        scenes = load_split(split, data)
        if not all(map(model.accepts, scenes)):
            continue
        assert stored.holds(scenes), stale
        short = [place for place, scene in enumerate(scenes) if 5 < len(scene.mentions) < 30]
        sample = [short[0], short[-1]]
        untouched, kept = [model.run(scenes[place]) for place in sample], stored.predictions(scenes)
        assert [kept[place] for place in sample] == [list(trace.predictions) for trace in untouched], stale
        for experiment in split_runs.standard_experiments(model, split):
            shift = stored.shifts(scenes, experiment)[sample[-1]]
            fresh = shift_between(untouched[-1], model.run(shift.scene, experiment))
            assert shift.after == list(fresh.after), stale
            np.testing.assert_allclose(shift.lead_lost, fresh.lead_lost, atol=1e-2, err_msg=stale)


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_the_split_runs_hold_no_words_of_a_scene(shipped, ours, name):
    names = split_runs.load_standard(CHECKPOINTS / name, shipped(name)).names
    known = " ".join([*ours[0].cast.names, SOMEONE_ELSE, "and others"])
    assert names
    assert set(re.findall(r"[^\W\d]+", " ".join(names))) <= set(re.findall(r"[^\W\d]+", known))


def test_split_runs_of_other_weights_or_scenes_are_not_used(shipped, ours):
    stored = split_runs.load_standard(CHECKPOINTS / "tracker", shipped("tracker"))
    assert stored.holds(ours, split_runs.FROZEN)
    assert not stored.holds(ours[1:], split_runs.FROZEN)
    assert not split_runs.load_standard(CHECKPOINTS / "tracker", shipped("entnet")).holds(ours)


def test_trackers_recorded_answers_are_those_of_its_weights(shipped, test_scenes):
    recorded = read_json(recording.TRACKER_SEEDS)["answers"][TRACKER][shipped("tracker").card["seed"]]
    fresh = recording.as_line(predictions_by_id(shipped("tracker").run_all(test_scenes)), test_scenes)
    assert np.mean(np.equal(fresh.split(), recorded.split())) > 0.999


def test_the_prompted_model_answered_every_third_person_mention_and_no_other(test_scenes):
    asked = {question.scene.mention_id(question.mention) for question in questions(test_scenes, [])}
    assert recording.read_variant(recording.PROMPTED)["predictions"].keys() == asked
    assert len(asked) == 260


@pytest.mark.slow
def test_the_emory_results_equal_a_fresh_run(shipped, data):
    stored, fresh = read_json(recording.TRACKER_EMORY), emory_report(list(map(shipped, EMORY_MODELS)), data)
    assert fresh.pop("mentions") == stored.pop("mentions")
    for system, figures in stored.items():
        np.testing.assert_allclose(list(fresh[system].values()), list(figures.values()), atol=0.3)
