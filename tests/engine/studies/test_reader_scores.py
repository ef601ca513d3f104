"""The scores that the docs give for Reader are those of its shipped weights."""

import pytest

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.coreference import load_people
from entityscope.engine.files import read_json
from entityscope.engine.studies.reader import plurals, report
from entityscope.engine.training.reader.spans import innermost
from support import scene_of


def test_the_scores_are_of_the_shipped_weights(shipped):
    assert read_json(report.SCORES_FILE)["weights"] == shipped("reader").card["weights_sha256"]


@pytest.mark.slow
def test_the_figures_on_talk_come_out_again(shipped, data):
    traces = shipped("reader").run_all(map(innermost, load_people("gum", "dev", data)))
    fresh = report.chain_scores((trace.scene, trace.predictions) for trace in traces)
    stored = read_json(report.SCORES_FILE)["talk"]["gold mentions"]["Reader"]
    assert fresh["B3"].value == pytest.approx(stored["B3"][0], abs=0.5)


def test_the_plural_rule_on_a_worked_example(shipped):
    scene = scene_of("Ana: Rui* met Mei* .", "Bo: They* like us* .", "Cy: You* guys !", cast=OWN_CAST)
    sets = plurals.by_rule(shipped("rules").run(scene))
    assert sets[2:] == [["Mei", "Rui"], ["Bo", "Ana"], ["Bo", "Ana"]]
