"""The Findings page, and the way from a finding to its cases."""

from entityscope.engine.studies.findings.report import shipped_findings
from entityscope.engine.studies.recording import PROMPTED, TRACKER_TWIN


def test_a_verdict_comes_with_the_interval_that_decides_it_and_says_what_it_rests_on(visit, without_corpus):
    (test,) = shipped_findings()["tracker-twin"]["tests"]
    user = visit(without_corpus, "findings?finding=tracker-twin")
    assert f"{test['low']:.1f} to {test['high']:.1f}" in user.text('[data-testid="stTable"]')
    assert "From a recorded run" in user.text()
    user.page.get_by_text("How far the memory moves").click()
    assert "no verdict" in user.settle().text()
    assert "Recomputed" in user.text()
    assert not user.count('[data-testid="stTable"]')


def test_the_twin_and_the_prompted_model_are_on_errors(visit, with_corpus):
    user = visit(with_corpus, "findings?finding=prompted-lm")
    user.page.get_by_text("See the cases").click()
    user.page.wait_for_url("**/errors?**")
    shown = user.settle().page.get_by_test_id("stMain").text_content()
    assert f"Whom {PROMPTED} confuses" in shown
    assert TRACKER_TWIN in shown
