"""The study of a language model: on a tiny one, and what ships of GPT-2 against GPT-2 itself."""

import numpy as np
import pytest

import tiny_language
from entityscope.engine.analysis.language import SentenceStudy, pointing_in, transformer_of
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.marked import parse_marked
from entityscope.engine.dialogue.corpora.samples import sample_scenes, scenes_about_anyone
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.files import CHECKPOINTS, read_json
from entityscope.engine.mentions.words import THIRD
from entityscope.engine.models.language import shipped
from entityscope.engine.models.language.heads import best_heads, group_name
from entityscope.engine.models.language.sentences import CHANGES, WOMEN, ProbeSentence
from entityscope.engine.models.trace import Trace
from entityscope.engine.studies.findings import language
from entityscope.engine.studies.findings.report import shipped_findings
from entityscope.engine.studies.language import documents, effects, record, rivals, shown
from entityscope.engine.studies.language.pointing import read_cases
from entityscope.engine.studies.language.study import FULL

STALE = "stale: run `python -m entityscope.engine.rebuild language`, or `language-reader` if only Reader is new"
SCENE = parse_marked(
    "Title\nAl: [Ann=a] slept, [she=a] said. [Bo=b] and [Cy=c] met [the twins=t]. "
    "[He=c] woke [her=a], [Mr. Day=d] and [her=b].",
    "file",
    "test",
    1,
    OWN_CAST,
)


def picks(rival):
    cases = documents.he_and_she(SCENE)
    return [SCENE.text(SCENE.mentions[case.candidates[rival(SCENE, case)]]) for case in cases]


def test_a_case_has_a_right_and_a_wrong_candidate_and_the_baselines_pick_among_them():
    assert picks(rivals.nearest) == ["the twins", "the twins", "Mr. Day"]
    assert picks(rivals.nearest_of_gender) == ["Cy", "Bo", "Bo"]


def test_a_model_is_held_to_the_same_candidates():
    scores = np.eye(len(SCENE.mentions), dtype=np.float32)
    scores[[5, 6, 8], [2, 0, 3]] = 0.5
    trace = Trace(SCENE, tuple("abcdefghi"), scores, "logit")
    assert picks(lambda scene, case: rivals.by_model(trace, case)) == ["Bo", "Ann", "Cy"]


def test_heads_are_chosen_on_the_training_documents_and_scored_on_the_others():
    study, held_out = read_json(tiny_language.studied() / record.STUDY), sample_scenes()[12:]
    pointers = record.group_of(study, record.POINTERS)
    assert pointers == list(best_heads(np.array(study["training"]["map"]), 3))
    assert tuple(tiny_language.probe().card["heads"][THIRD][0]) == pointers[0]
    cases, _ = read_cases(tiny_language.transformer(), held_out, documents.he_and_she)
    scored = study["sets"]["ours"]
    assert {case.rpartition("-")[0] for case in scored["ids"]} <= {scene.id for scene in held_out}
    by_hand = 100 * np.mean([case.right[case.attention[pointers[0]].argmax()] for case in cases])
    assert record.summary(study)["accuracy"]["ours"][record.BEST_HEAD][0] == pytest.approx(by_hand, abs=0.01)
    assert np.array(scored["map"])[pointers[0]] == pytest.approx(by_hand, abs=0.1)


def test_the_sentences_are_balanced_and_the_name_that_should_follow_is_first():
    for sentences in effects.sentence_sets(tiny_language.transformer(), effects.PRONOUN, 1, 0):
        assert all((each.giver.lower() == "she") == (each.names[1] in WOMEN) for each in sentences)
        orders = {(each.giver, ProbeSentence.parse(each.text).names == each.names) for each in sentences}
        assert len(orders) == 4


def test_patching_every_head_is_not_confused_with_patching_none():
    model = tiny_language.transformer()
    sets = effects.sentence_sets(model, effects.NAME, 1, 0)[:1]
    leads = effects.group_effects(model, sets, {"none": [], "all": list(np.ndindex(model.grid))})
    assert leads["none patched"] == pytest.approx(leads["untouched"], abs=2e-3)
    assert leads["all patched"] == pytest.approx(leads["swapped"], abs=2e-3)


def test_the_shipped_findings_follow_from_the_shipped_records():
    reader = read_json(CHECKPOINTS / "reader" / "card.json")
    assert read_json(record.READER_FILE)["weights"] == reader["weights_sha256"], STALE
    for fresh in language.findings():
        assert shipped_findings()[fresh["id"]] == fresh, STALE
    for name, scored in record.study_of(shipped.GPT2)["sets"].items():
        assert scored["ids"] == read_json(record.READER_FILE)["sets"][name]["ids"], STALE


def test_what_ships_is_of_todays_scenes_and_is_small():
    scenes = {scene.id: scene for scene in (*sample_scenes(), *scenes_about_anyone())}
    for scene_id, stored in read_json(record.SCENES_FILE).items():
        assert stored["data"] == fingerprint([scenes[scene_id]]), STALE
    assert sum(path.stat().st_size for path in shipped.FOLDER.rglob("*.*")) < 3_000_000


@pytest.mark.slow
def test_what_ships_equals_a_fresh_run_of_gpt2():
    """A scene, an example, and the first template's sentences in the record."""
    model, scene, study = tiny_language.gpt2(), sample_scenes()[11], record.study_of(shipped.GPT2)
    stored = read_json(record.SCENES_FILE)[scene.id]["pronouns"]
    for fresh, kept in zip(pointing_in(model, scene)["pronouns"], stored, strict=True):
        np.testing.assert_allclose(fresh["shares"], kept["shares"], atol=1, err_msg=STALE)

    movers = record.group_of(study, record.MOVERS)
    changed = SentenceStudy(model, ProbeSentence.parse(shown.EXAMPLES["station"])).changed([movers])[group_name(movers)]
    example = read_json(record.EXAMPLES_FILE)["station"]["changed"][group_name(movers)]
    for change in CHANGES:
        assert changed[change] == pytest.approx(example[change], rel=0.01), STALE

    transformer = transformer_of(model)
    sets = effects.sentence_sets(transformer, effects.PRONOUN, FULL.repeats, effects.TESTING_SEED)[:1]
    groups = {record.POINTERS: record.group_of(study, record.POINTERS)}
    for name, leads in effects.group_effects(transformer, sets, groups).items():
        assert leads == pytest.approx(study["sentences"][effects.PRONOUN][name][: len(leads)], abs=0.01), STALE
