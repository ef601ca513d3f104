"""Does each claim, the papers' or our own, hold for our models?"""

from collections import Counter
from typing import Literal
from urllib.parse import parse_qsl

import pandas as pd

from entityscope.app.charts.figures import curve_chart, figures_chart
from entityscope.app.charts.trials import TRIALS_GUIDE, trials_chart
from entityscope.app.export.tables import to_csv
from entityscope.app.lesson.names import look_up, split_names
from entityscope.app.pages.blocks import (
    Blocks,
    Chart,
    Download,
    NeedsEngine,
    PageLink,
    Table,
    Title,
    Words,
    caption,
    columns,
    folded,
)
from entityscope.app.pages.parts.projection import Looks, projections
from entityscope.app.pages.table import View, page_named
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads import finding as words
from entityscope.app.payloads.look import plain
from entityscope.app.state.shared import library
from entityscope.engine.analysis.geometry.probes import description_scene
from entityscope.engine.analysis.geometry.projections import FitSettings
from entityscope.engine.analysis.memory.explain import explain
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.words import FIRST, MENTION_TYPES
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.finding import FAILS, HOLDS, MEASUREMENT, UNCLEAR
from entityscope.engine.studies.findings.report import shipped_findings

CURVES = "curves"
LOOKS: dict[str, Literal["success", "error", "warning", "info"]] = {
    HOLDS: "success",
    FAILS: "error",
    UNCLEAR: "warning",
    MEASUREMENT: "info",
}
FIGURES_7_8 = {
    "7": ("Figure 7: first person", [FIRST]),
    "8": ("Figure 8: other mentions", [kind for kind in MENTION_TYPES if kind != FIRST]),
}
"""The paper's t-SNE pictures: each one's label, and the mention types in it."""
CHART_LINES = 18
"""In a lesson, a bar chart with fewer lines than this is enlarged."""


def draw(visit: Visit) -> Blocks:
    yield Title("Findings", "Which of the papers' claims, and of ours, stand up to a test that they could fail?")
    findings = shipped_findings()
    entries = {name: words.menu_entry(finding) for name, finding in findings.items()} | {CURVES: "Learning curves"}
    menu = visit.choice("finding", "The papers' claims, then ours", entries, clears=("point", "lasso"), look="menu")
    verdicts = Counter(finding["verdict"] for finding in findings.values())
    tally = " · ".join(f"{mark}\u00a0{verdict}:\u00a0{verdicts[verdict]}" for verdict, mark in words.MARKS.items())
    shown = _curves() if menu.value == CURVES else _finding(visit, findings[menu.value])
    yield columns([1, 3], [menu, caption(tally)], shown)


def _finding(visit: Visit, finding: Json) -> Blocks:
    yield Words(plain(finding["claim"]), "heading")
    verdict, grounds = words.verdict_words(finding)
    yield Words(f"**{verdict}** {plain(grounds)}", LOOKS[finding["verdict"]])
    if finding["tests"]:
        yield from _tests(words.tests_table(finding))
    if published := words.published_words(finding):
        yield Words(f"**Published.** {plain(published)}")
    outcome = {UNCLEAR: "the claim is unclear", MEASUREMENT: "a measurement"}
    said = outcome.get(finding["verdict"], f"the claim {finding['verdict']}")
    yield _bars(finding, f"{finding['source'].removesuffix('.')}. {finding['title']}: {said}")
    if "trials" in finding:
        yield Chart(trials_chart(finding["trials"]), "trials", TRIALS_GUIDE)
    if finding["link"]:
        yield _cases(visit, finding["link"])
    if finding["notes"]:
        yield Words("\n".join(f"- {plain(note)}" for note in finding["notes"]))
    yield caption(words.provenance(finding))
    figures = words.figures_table(finding)
    yield folded("The figures and counts", [Table(figures)])
    yield Download("Save as CSV", f"entityscope-{finding['id']}.csv", lambda: to_csv(figures))
    if finding["id"] == "table-4":
        yield from _description_box(visit)
    if finding["id"] == "figures-7-8":
        yield from _figure_7_or_8(visit)


def _tests(table: pd.DataFrame) -> Blocks:
    first, others = table[: words.MOST_TESTS_IN_VIEW], table[words.MOST_TESTS_IN_VIEW :]
    yield Table(first, look="prose")
    if len(others):
        yield folded(f"The other {len(others)} comparisons", [Table(others, look="prose")])
    yield caption(words.ABOUT_TESTS)


def _bars(finding: Json, title: str, zoom: float | None = None) -> Chart:
    rows = pd.DataFrame(finding["rows"])
    guide = "Bars and numbers are ours, and the lines are 95% intervals."
    if rows["published"].notna().any():
        guide += " A white diamond is the published figure."
    return Chart(figures_chart(rows, finding["measure"], title), finding["id"], guide, zoom)


def _cases(visit: Visit, link: str) -> PageLink | NeedsEngine:
    page, _, query = link.partition("?")
    if not visit.is_live and getattr(page_named(page), "NEEDS_ENGINE", False):
        return NeedsEngine("Going through the cases behind this")
    return PageLink("See the cases behind this", page, dict(parse_qsl(query)))


def _description_box(visit: Visit) -> Blocks:
    if not visit.is_live:
        yield NeedsEngine("Describing a character yourself", parts=("description",))
        return
    example = "This person is Monica's big brother."
    box = visit.text("description", "Describe a character yourself", 300, placeholder=example)
    yield box
    scene = description_scene(box.value or example)
    ranked = {
        model.label: pd.Series([candidate.name for candidate in explain(library.trace(name, scene))[0].top])
        for name, model in library.models().items.items()
    }
    yield Table(pd.DataFrame(ranked).fillna(""))
    yield caption("Each model's best guesses for the word “person”, best first.")


def _figure_7_or_8(visit: Visit) -> Blocks:
    labels = {number: label for number, (label, _) in FIGURES_7_8.items()}
    figure = visit.choice("figure", "Our t-SNE of EntLib", labels, "8", look="buttons")
    yield figure
    looks = Looks(FitSettings("tsne"), only={"type": FIGURES_7_8[figure.value][1]})
    yield from projections(visit, [("entlib", "hidden"), ("entlib", "query")], looks)


def _curves() -> Blocks:
    """Of the models whose cards record their training."""
    yield Words("How each model's loss fell in training", "heading")
    charts = []
    for model in library.models().items.values():
        if model.card.get("curve"):
            curve = pd.DataFrame(model.card["curve"]).assign(system=model.label)
            chart = curve_chart(curve, f"{model.label}: {len(curve)} epochs")
            charts.append(Chart(chart, f"curve-{model.name}", "A point is one epoch's mean loss."))
    yield columns([1, 1], charts[::2], charts[1::2])
    yield caption(
        "From each checkpoint's card. Losses cannot be compared between models: EntLib's and EntNet's scores "
        "are bounded, so their softmax stays nearly flat and their loss high, even when the answer is right."
    )


def _finding_view(visit: Visit) -> Blocks:
    finding = look_up("finding", visit.get("id"), shipped_findings())
    rows = finding["rows"]
    for column in filter(visit.get, ("system", "group")):
        wanted = split_names(column, visit.get(column))
        rows = [row for row in rows if any(word in row[column].lower() for word in wanted)]
        if not rows:
            raise InputError(f"no {column} of the finding {finding['id']} has {visit.get(column)!r} in its name")
    lines = len(rows) + len({row["group"] for row in rows})
    title = visit.get("title") or finding["title"]
    yield _bars(finding | {"rows": rows}, title, zoom=min(max(CHART_LINES / lines, 1), 1.5))


VIEWS = {"finding": View(_finding_view, ("id", "system", "group", "title"))}
