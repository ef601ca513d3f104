"""Does each claim of the papers hold for our models?"""

from collections import Counter

import streamlit as st

from entityscope.app.panels.finding import MARKS, show_curves, show_description_box, show_finding
from entityscope.app.panels.projection import Looks, show_projections
from entityscope.app.state import address
from entityscope.engine.analysis.projections import FitSettings
from entityscope.engine.dialogue.words import FIRST, MENTION_TYPES
from entityscope.engine.studies.findings.report import shipped_findings

findings = shipped_findings()
verdicts = Counter(finding["verdict"] for finding in findings.values())
titles = {name: f"{MARKS[finding['verdict']]} {finding['title']}" for name, finding in findings.items()}
menu, page = st.columns([1, 3], gap="medium")

with menu:
    chosen = address.choose(st.radio, "The papers' claims", "finding", titles | {"curves": "Learning curves"})
    st.caption(", ".join(f"{mark} {verdict}: {verdicts[verdict]}" for verdict, mark in MARKS.items()))
with page:
    if chosen == "curves":
        show_curves()
    else:
        show_finding(findings[chosen])
    if chosen == "table-4":
        show_description_box()
    if chosen == "figures-7-8":
        figures = {"7": "Figure 7: first person", "8": "Figure 8: other mentions"}
        first = (
            address.choose(st.segmented_control, "Our t-SNE of EntLib", "figure", figures, "8", required=True) == "7"
        )
        kinds = [kind for kind in MENTION_TYPES if (kind == FIRST) == first]
        show_projections([("entlib", "hidden"), ("entlib", "query")], Looks(FitSettings("tsne"), only={"type": kinds}))
