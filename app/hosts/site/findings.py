"""The findings on the site, each with whatever charts the app gives it."""

from collections import Counter

from entityscope.app.charts import finding as charts
from entityscope.app.charts.show import Figure, set_apart
from entityscope.app.hosts.site.draft import Data, SiteFiles
from entityscope.app.hosts.site.projections import add_pictures
from entityscope.app.hosts.streamlit.panels.projection import Looks
from entityscope.app.payloads import finding as words
from entityscope.app.state.shared import library
from entityscope.engine.analysis.geometry.projections import FitSettings
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.report import shipped_findings


def findings_data(draft: SiteFiles) -> Data:
    findings = shipped_findings().values()
    verdicts = Counter(finding["verdict"] for finding in findings)
    curves = {
        "title": charts.CURVES_TITLE,
        "charts": list(map(chart_data, charts.curves_of(library.models().items.values()))),
        "about": charts.ABOUT_CURVES,
    }
    return {
        "findings": [
            {"id": finding["id"], "entry": words.menu_entry(finding), "file": draft.add(_finding_data(finding))}
            for finding in findings
        ],
        "tally": [f"{mark} {verdict}: {verdicts[verdict]}" for verdict, mark in words.MARKS.items()],
        "curves": draft.add(curves),
        "figures": {number: _figure_data(draft, *figure) for number, figure in charts.FIGURES_7_8.items()},
    }


def chart_data(figure: Figure) -> Data:
    title, chart = set_apart(figure.chart)
    return {"title": title, "spec": chart.to_dict(validate=False), "name": figure.name, "guide": figure.guide}


def _finding_data(finding: Json) -> Data:
    return {
        "claim": finding["claim"],
        "verdict": finding["verdict"],
        "verdictWords": words.verdict_words(finding),
        "tests": words.table_data(words.tests_table(finding)),
        "testsInView": words.MOST_TESTS_IN_VIEW,
        "aboutTests": words.ABOUT_TESTS,
        "published": words.published_words(finding),
        "charts": list(map(chart_data, charts.charts_of(finding))),
        "link": finding["link"],
        "notes": finding["notes"],
        "provenance": words.provenance(finding),
        "figures": words.table_data(words.figures_table(finding)),
    }


def _figure_data(draft: SiteFiles, label: str, kinds: list[str]) -> Data:
    looks = Looks(FitSettings("tsne"), only={"type": kinds})
    return {"label": label, "pictures": add_pictures(draft, charts.FIGURES_7_8_PANELS, looks)}
