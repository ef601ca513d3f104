"""One finding: the claim, the figures, and the verdict."""

from urllib.parse import parse_qsl

import pandas as pd
import streamlit as st

from entityscope.app.charts.figures import curve_chart, figures_chart
from entityscope.app.charts.show import show_chart
from entityscope.app.look import plain
from entityscope.app.state import library
from entityscope.engine.analysis.explain import explain
from entityscope.engine.analysis.probes import description_scene
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.finding import FAILS, FEWEST_CASES, HOLDS, UNCLEAR

MARKS = {HOLDS: "✓", FAILS: "✗", UNCLEAR: "?"}
GUIDE = "Bars and numbers are ours, with 95% intervals; a white diamond is the published figure."


def show_figures(finding: Json, title: str) -> None:
    show_chart(figures_chart(pd.DataFrame(finding["rows"]), finding["measure"], title), finding["id"])
    st.caption(GUIDE)


def show_finding(finding: Json) -> None:
    verdict = finding["verdict"]
    st.markdown(f"#### {plain(finding['claim'])}")
    box = {HOLDS: st.success, FAILS: st.error, UNCLEAR: st.info}[verdict]
    why = " At least one comparison is too close to call on this many cases." * (verdict == UNCLEAR)
    box(f"**{MARKS[verdict]} {verdict.capitalize()}.**{why} Criterion: {plain(finding['criterion'])}")
    if isinstance(finding["published"], str):
        st.markdown(f"**Published.** {plain(finding['published'])}")
    show_figures(finding, f"{finding['source']}, recomputed: the claim {'is ' * (verdict == UNCLEAR)}{verdict}")
    if finding["link"]:
        page, _, query = finding["link"].partition("?")
        st.page_link(f"views/{page}.py", label="**See the cases behind this →**", query_params=dict(parse_qsl(query)))
    st.markdown("  \n".join(map(plain, finding["notes"])))
    with st.expander("The figures and counts"):
        names = {"ours": "Ours", "margin": "± (95%)", "count": "Cases", "published": "Published"}
        st.dataframe(
            pd.DataFrame(finding["rows"]).rename(columns=names | {"system": "System", "group": "Group"}),
            hide_index=True,
        )
        st.caption(
            "A comparison counts only if its whole 95% interval is on one side. If it is not, or there are fewer than "
            f"{FEWEST_CASES} cases, the verdict is unclear. `entityscope findings` recomputes everything."
        )


def show_description_box() -> None:
    text = st.text_input("Describe a character yourself", "This person is Monica's big brother.", max_chars=300)
    scene = description_scene(text)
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
            show_chart(curve_chart(curve, f"{model.label}: {len(curve)} epochs"), f"curve-{model.name}")
    st.caption(
        "From each checkpoint's card. Losses cannot be compared between models: EntLib's and EntNet's scores "
        "are bounded, so their softmax stays nearly flat and their loss high, even when the answer is right."
    )
