"""Does each claim, the papers' or our own, hold for our models?"""

from collections import Counter

import streamlit as st

from entityscope.app.charts.finding import FIGURES_7_8, FIGURES_7_8_PANELS
from entityscope.app.hosts.streamlit.heading import heading
from entityscope.app.hosts.streamlit.panels.finding import show_curves, show_description_box, show_finding
from entityscope.app.hosts.streamlit.panels.projection import Looks, show_projections
from entityscope.app.pages.wording import QUESTIONS
from entityscope.app.payloads.finding import MARKS, menu_entry
from entityscope.app.state.visitor import address
from entityscope.engine.analysis.geometry.projections import FitSettings
from entityscope.engine.studies.findings.report import shipped_findings

CURVES = "curves"


def choose_finding() -> str:
    findings = shipped_findings()
    titles = {name: menu_entry(finding) for name, finding in findings.items()}
    chosen = address.choose(st.radio, "The papers' claims, then ours", "finding", titles | {CURVES: "Learning curves"})
    verdicts = Counter(finding["verdict"] for finding in findings.values())
    st.caption("  \n".join(f"{mark} {verdict}: {verdicts[verdict]}" for verdict, mark in MARKS.items()))
    return chosen


def show_figure_7_or_8() -> None:
    labels = {number: label for number, (label, _) in FIGURES_7_8.items()}
    figure = address.choose(st.segmented_control, "Our t-SNE of EntLib", "figure", labels, "8", required=True)
    show_projections(FIGURES_7_8_PANELS, Looks(FitSettings("tsne"), only={"type": FIGURES_7_8[figure][1]}))


def main() -> None:
    heading("Findings", QUESTIONS["Findings"])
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
