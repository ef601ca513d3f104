"""The charts of the Findings page, for the app and the site alike."""

from collections.abc import Iterable

import pandas as pd

from entityscope.app.charts.figures import curve_chart, figures_chart
from entityscope.app.charts.show import Figure
from entityscope.app.charts.trials import trials_figure
from entityscope.engine.dialogue.words import FIRST, MENTION_TYPES
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.finding import MEASUREMENT, UNCLEAR

FIGURES_7_8 = {
    "7": ("Figure 7: first person", [FIRST]),
    "8": ("Figure 8: other mentions", [kind for kind in MENTION_TYPES if kind != FIRST]),
}
"""The paper's t-SNE pictures: each one's label, and the mention types in it."""
FIGURES_7_8_PANELS = (("entlib", "hidden"), ("entlib", "query"))
CURVES_TITLE = "How each model's loss fell in training"
ABOUT_CURVES = (
    "From each checkpoint's card. Losses cannot be compared between models: EntLib's and EntNet's scores "
    "are bounded, so their softmax stays nearly flat and their loss high, even when the answer is right."
)


def charts_of(finding: Json) -> list[Figure]:
    outcome = {UNCLEAR: "the claim is unclear", MEASUREMENT: "a measurement"}
    said = outcome.get(finding["verdict"], f"the claim {finding['verdict']}")
    bars = bars_of(finding, f"{finding['source']}. {finding['title']}: {said}")
    return [bars, trials_figure(finding["trials"])] if "trials" in finding else [bars]


def bars_of(finding: Json, title: str) -> Figure:
    rows = pd.DataFrame(finding["rows"])
    guide = "Bars and numbers are ours, and the lines are 95% intervals."
    if rows["published"].notna().any():
        guide += " A white diamond is the published figure."
    return Figure(figures_chart(rows, finding["measure"], title), finding["id"], guide)


def curves_of(models: Iterable[Model]) -> list[Figure]:
    """Of those whose cards record their training."""
    figures = []
    for model in models:
        if model.card.get("curve"):
            curve = pd.DataFrame(model.card["curve"]).assign(system=model.label)
            chart = curve_chart(curve, f"{model.label}: {len(curve)} epochs")
            figures.append(Figure(chart, f"curve-{model.name}", "A point is one epoch's mean loss."))
    return figures
