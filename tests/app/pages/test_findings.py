import io
import re

import pandas as pd
import pytest

from drawing import drawn
from entityscope.app.pages.blocks import Chart, PageLink, Table
from entityscope.engine.studies.findings.report import shipped_findings


@pytest.mark.parametrize("name", shipped_findings())
def test_a_finding_has_its_chart_its_figures_to_save_and_no_misprint(name):
    page, finding = drawn("findings", finding=name), shipped_findings()[name]
    saved = pd.read_csv(io.StringIO(page.download("Save as CSV")))
    ours = [row["ours"] for row in finding["rows"] if row["ours"] is not None]
    assert list(saved["Ours"].dropna()) == pytest.approx(ours, abs=1e-4)
    assert not re.search(r"\w\.\.(?!\.)", " ".join([page.text, page.all(Chart)[0].chart.title]))
    assert bool(page.all(PageLink)) == bool(finding["link"])


def test_a_verdict_comes_with_the_interval_that_decides_it_and_says_what_it_rests_on():
    (test,) = shipped_findings()["tracker-twin"]["tests"]
    page = drawn("findings", finding="tracker-twin")
    assert list(page.all(Table)[0].rows["95% interval"]) == [f"{test['low']:.1f} to {test['high']:.1f}"]
    assert "From a recorded run" in page.text


def test_a_description_of_ones_own_is_put_to_the_models():
    page = drawn("findings", finding="table-4")
    usual, own = (each.all(Table)[-1].rows for each in (page, page.set("description", "This person is Rachel.")))
    assert "Tracker (ours)" in own
    assert not own.equals(usual)


def test_first_person_mentions_cluster_better_than_the_others_in_both_layers():
    first, others = (
        map(int, re.findall(r"clustering \*\*(\d+)%", repr(drawn("findings", finding="figures-7-8", figure=n).blocks)))
        for n in (7, 8)
    )
    assert [one > other for one, other in zip(first, others, strict=True)] == [True, True]
