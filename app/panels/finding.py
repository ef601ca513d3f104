"""One finding: the claim, the figures, and the verdict."""

from urllib.parse import parse_qsl

import pandas as pd
import streamlit as st

from entityscope.app.charts.figures import curve_chart, figures_chart
from entityscope.app.charts.show import show_chart
from entityscope.app.look import plain
from entityscope.app.state import address, library
from entityscope.engine.analysis.explain import explain
from entityscope.engine.analysis.probes import description_scene
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.finding import FAILS, FEWEST_CASES, HOLDS, MEASUREMENT, UNCLEAR

MARKS = {HOLDS: "✓", FAILS: "✗", UNCLEAR: "?", MEASUREMENT: "○"}
MOST_TESTS_IN_VIEW = 4


def show_figures(finding: Json, title: str) -> None:
    rows = pd.DataFrame(finding["rows"])
    guide = "Bars and numbers are ours, and the lines are 95% intervals."
    if rows["published"].notna().any():
        guide += " A white diamond is the published figure."
    show_chart(figures_chart(rows, finding["measure"], title), finding["id"], guide)


def show_finding(finding: Json) -> None:
    st.markdown(f"#### {plain(finding['claim'])}")
    _show_verdict(finding)
    if finding["tests"]:
        _show_tests(finding)
    if finding["published"] and isinstance(finding["published"], str):
        st.markdown(f"**Published.** {plain(finding['published'])}")
    outcome = {UNCLEAR: "the claim is unclear", MEASUREMENT: "a measurement"}
    said = outcome.get(finding["verdict"], f"the claim {finding['verdict']}")
    show_figures(finding, f"{finding['source']}. {finding['title']}: {said}")
    if finding["link"]:
        page, _, query = finding["link"].partition("?")
        st.page_link(f"views/{page}.py", label="**See the cases behind this →**", query_params=dict(parse_qsl(query)))
    st.markdown("\n".join(f"- {plain(note)}" for note in finding["notes"]))
    if finding["recorded"]:
        st.caption(f"**From a recorded run**, which `{finding['recorded']}` repeats.")
    else:
        st.caption("**Recomputed** from the shipped weights by `entityscope findings`.")
    with st.expander("The figures and counts"):
        names = {"system": "System", "group": "Group", "ours": "Ours", "margin": "± (95%)", "count": "Cases"}
        st.dataframe(pd.DataFrame(finding["rows"]).rename(columns=names | {"published": "Published"}), hide_index=True)


def _show_verdict(finding: Json) -> None:
    verdict, criterion = finding["verdict"], plain(finding["criterion"])
    if verdict == MEASUREMENT:
        st.info(f"**{MARKS[verdict]} A measurement, with no verdict.** {criterion}")
    else:
        box = {HOLDS: st.success, FAILS: st.error, UNCLEAR: st.warning}[verdict]
        box(f"**{MARKS[verdict]} {verdict.capitalize()}.** Criterion: {criterion}")


def _show_tests(finding: Json) -> None:
    """Those that stand in the claim's way come first."""
    digits = 1 if "%" in finding["measure"] else 3
    tests = sorted(finding["tests"], key=lambda test: [FAILS, UNCLEAR, HOLDS].index(test["verdict"]))
    table = pd.DataFrame(
        {
            "What decides it": plain(test["name"]),
            "Value": f"{test['value']:.{digits}f}",
            "95% interval": f"{test['low']:.{digits}f} to {test['high']:.{digits}f}",
            "Must be": test["needs"],
            "Result": f"{MARKS[test['verdict']]} {test['verdict']}",
        }
        for test in tests
    )
    st.table(table[:MOST_TESTS_IN_VIEW], border="horizontal", hide_index=True)
    if len(table) > MOST_TESTS_IN_VIEW:
        with st.expander(f"The other {len(table) - MOST_TESTS_IN_VIEW} comparisons"):
            st.table(table[MOST_TESTS_IN_VIEW:], border="horizontal", hide_index=True)
    st.caption(
        "Differences are paired, case by case. An interval that crosses a bound, or one from under "
        f"{FEWEST_CASES} cases, is unclear."
    )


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
    st.markdown("#### How each model's loss fell in training")
    models = [model for model in library.models().items.values() if model.card.get("curve")]
    columns = st.columns(2)
    for place, model in enumerate(models):
        with columns[place % 2]:
            curve = pd.DataFrame(model.card["curve"]).assign(system=model.label)
            chart = curve_chart(curve, f"{model.label}: {len(curve)} epochs")
            show_chart(chart, f"curve-{model.name}", "A point is one epoch's mean loss.")
    st.caption(
        "From each checkpoint's card. Losses cannot be compared between models: EntLib's and EntNet's scores "
        "are bounded, so their softmax stays nearly flat and their loss high, even when the answer is right."
    )
