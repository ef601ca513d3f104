"""Does each claim, the papers' or our own, hold for our models?"""

from collections import Counter

import streamlit as st

from entityscope.app.heading import heading
from entityscope.app.panels.finding import MARKS, show_curves, show_description_box, show_finding
from entityscope.app.panels.projection import Looks, show_projections
from entityscope.app.state import address
from entityscope.engine.analysis.projections import FitSettings
from entityscope.engine.dialogue.words import FIRST, MENTION_TYPES
from entityscope.engine.studies.findings.ours import OURS
from entityscope.engine.studies.findings.report import shipped_findings

CURVES = "curves"


def choose_finding() -> str:
    findings = shipped_findings()
    titles = {
        name: f"{MARKS[finding['verdict']]} {'Ours: ' if finding['source'] == OURS else ''}{finding['title']}"
        for name, finding in findings.items()
    }
    chosen = address.choose(st.radio, "The papers' claims, then ours", "finding", titles | {CURVES: "Learning curves"})
    verdicts = Counter(finding["verdict"] for finding in findings.values())
    st.caption("  \n".join(f"{mark} {verdict}: {verdicts[verdict]}" for verdict, mark in MARKS.items()))
    return chosen


def show_figure_7_or_8() -> None:
    figures = {"7": "Figure 7: first person", "8": "Figure 8: other mentions"}
    figure = address.choose(st.segmented_control, "Our t-SNE of EntLib", "figure", figures, "8", required=True)
    kinds = [FIRST] if figure == "7" else [kind for kind in MENTION_TYPES if kind != FIRST]
    show_projections([("entlib", "hidden"), ("entlib", "query")], Looks(FitSettings("tsne"), only={"type": kinds}))


def main() -> None:
    heading("Findings", "Which of the papers' claims, and of ours, stand up to a test that they could fail?")
    menu, page = st.columns([1, 3], gap="medium")
    with menu:
        chosen = choose_finding()
    with page:
        if chosen == CURVES:
            show_curves()
        else:
            show_finding(shipped_findings()[chosen])
        if chosen == "table-4":
            show_description_box()
        if chosen == "figures-7-8":
            show_figure_7_or_8()


main()
