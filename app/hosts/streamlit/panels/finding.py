"""One finding: the claim, the figures, and the verdict."""

from urllib.parse import parse_qsl

import pandas as pd
import streamlit as st

from entityscope.app.charts.finding import ABOUT_CURVES, CURVES_TITLE, charts_of, curves_of
from entityscope.app.charts.show import show_chart
from entityscope.app.payloads.finding import (
    ABOUT_TESTS,
    MOST_TESTS_IN_VIEW,
    figures_table,
    provenance,
    published_words,
    tests_table,
    verdict_words,
)
from entityscope.app.payloads.look import plain
from entityscope.app.state.shared import library
from entityscope.app.state.visitor import address
from entityscope.engine.analysis.geometry.probes import description_scene
from entityscope.engine.analysis.memory.explain import explain
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.finding import FAILS, HOLDS, MEASUREMENT, UNCLEAR

BOXES = {HOLDS: st.success, FAILS: st.error, UNCLEAR: st.warning, MEASUREMENT: st.info}


def show_finding(finding: Json) -> None:
    st.markdown(f"#### {plain(finding['claim'])}")
    verdict, grounds = verdict_words(finding)
    BOXES[finding["verdict"]](f"**{verdict}** {plain(grounds)}")
    if finding["tests"]:
        _show_tests(finding)
    if published := published_words(finding):
        st.markdown(f"**Published.** {plain(published)}")
    for figure in charts_of(finding):
        show_chart(*figure)
    if finding["link"]:
        page, _, query = finding["link"].partition("?")
        st.page_link(f"views/{page}.py", label="**See the cases behind this →**", query_params=dict(parse_qsl(query)))
    st.markdown("\n".join(f"- {plain(note)}" for note in finding["notes"]))
    st.caption(provenance(finding))
    with st.expander("The figures and counts"):
        st.dataframe(figures_table(finding), hide_index=True)


def _show_tests(finding: Json) -> None:
    table = tests_table(finding)
    table["What decides it"] = table["What decides it"].map(plain)
    st.table(table[:MOST_TESTS_IN_VIEW], border="horizontal", hide_index=True)
    if len(table) > MOST_TESTS_IN_VIEW:
        with st.expander(f"The other {len(table) - MOST_TESTS_IN_VIEW} comparisons"):
            st.table(table[MOST_TESTS_IN_VIEW:], border="horizontal", hide_index=True)
    st.caption(ABOUT_TESTS)


def show_description_box() -> None:
    example = "This person is Monica's big brother."
    text = address.text("Describe a character yourself", "description", placeholder=example, max_chars=300) or example
    scene = description_scene(text[:300])
    ranked = {
        model.label: pd.Series([candidate.name for candidate in explain(library.trace(name, scene))[0].top])
        for name, model in library.models().items.items()
    }
    st.dataframe(pd.DataFrame(ranked).fillna(""), hide_index=True)
    st.caption("Each model's best guesses for the word “person”, best first.")


def show_curves() -> None:
    st.markdown(f"#### {CURVES_TITLE}")
    columns = st.columns(2)
    for place, figure in enumerate(curves_of(library.models().items.values())):
        with columns[place % 2]:
            show_chart(*figure)
    st.caption(ABOUT_CURVES)
