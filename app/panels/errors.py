"""The parts of the Errors page: matrices that filter the table, a significance test, and one character."""

import pandas as pd
import streamlit as st

from entityscope.app.charts.matrices import CELL, matrix_chart
from entityscope.app.charts.show import show_chart
from entityscope.app.controls import download, open_mention
from entityscope.app.formats import to_csv, to_json
from entityscope.app.look import plain, short_name
from entityscope.app.panels.projection import neighbours_table
from entityscope.app.state import address, library
from entityscope.engine.analysis.comparison import EVERYONE_ELSE, MEASURES, Comparison


def _clicked(cells: pd.DataFrame, titles: tuple[str, str, str], order: list[str], name: str) -> dict[str, str] | None:
    event = show_chart(matrix_chart(cells, titles, order), name, on_select="rerun")
    return next(iter(event.selection.get(CELL) or ()), None)


def show_matrices(shown: Comparison, system: str) -> Comparison:
    """Returns the mentions in whichever cells are clicked."""
    keep, (left, right) = pd.Series(True, shown.mentions.index), st.columns([3, 2])
    pairs = shown.confusion(system).map(short_name)
    order = sorted(pd.concat([pairs["gold"], pairs["predicted"]]).value_counts().index, key=EVERYONE_ELSE.__eq__)
    with left:
        titles = (f"Whom {system} confuses", "Right answer", "Prediction")
        if cell := _clicked(pairs.value_counts().reset_index(name="mentions"), titles, order, "confusion"):
            keep &= (pairs["gold"] == cell["gold"]) & (pairs["predicted"] == cell["predicted"])
        st.caption("Off the diagonal are mistakes. Click a cell to list its mentions below.")
    with right:
        if cell := _clicked(shown.wins(), ("Where one beats another", "Right", "Wrong"), shown.systems, "wins"):
            keep &= shown.right[cell["right"]] & ~shown.right[cell["wrong"]]
        st.caption("Mentions that the row gets right and the column wrong.")
    return shown.where(keep)


def show_table(shown: Comparison) -> None:
    table = shown.table()
    st.markdown(f"**{len(table):,} mentions.** Pick a row to open its scene there.")
    marked = (
        shown.right.map(lambda right: "✓ " if right else "✗ ") + shown.predicted.map(short_name)
        if len(table)
        else shown.predicted
    )
    facts = (
        table[["mention", "speaker", "gold"]]
        .map(short_name)
        .set_axis(["Mention", "Speaker", "Right answer"], axis="columns")
    )
    listed = pd.concat([facts, marked, table[["type", "band", "id"]].rename(columns=str.capitalize)], axis="columns")
    for row in st.dataframe(listed, hide_index=True, on_select="rerun", selection_mode="single-row")["selection"][
        "rows"
    ]:
        open_mention(table["id"][row])
    with st.container(horizontal=True):
        download("Save as CSV", "entityscope-mentions.csv", lambda: to_csv(table))
        download("Save as JSON", "entityscope-mentions.json", lambda: to_json(table))


def show_test(shown: Comparison, system: str) -> None:
    other = address.choose(
        st.selectbox, plain(f"Compare {system} with"), "against", {s: s for s in shown.systems if s != system}
    )
    gaps = {measure: shown.estimate(system, measure) - shown.estimate(other, measure) for measure in MEASURES}
    table = pd.DataFrame(
        [
            (m, f"{gap.value:+.1f} ± {gap.margin:.1f}", f"{shown.p_value(system, other, m):.4f}")
            for m, gap in gaps.items()
        ],
        columns=["Measure", "Lead", "p"],
    )
    st.dataframe(table, hide_index=True)
    st.caption(
        "p is from approximate randomisation: how often a gap this wide appears when scenes' answers are "
        "swapped at random."
    )


def show_character(shown: Comparison) -> None:
    name = address.choose(
        st.selectbox, "Character", "who", {name: name for name in shown.mentions["gold"].value_counts().index}
    )
    words, mistakes = st.columns([1, 3])
    words.markdown("**Referred to as**")
    words.dataframe(shown.words_for(name), hide_index=True, height=250)
    mistakes.markdown("**Confused with**")
    mistakes.dataframe(shown.mistaken_for(name), hide_index=True, height=250)
    st.markdown("**Nearest characters in each model that has a vector for them**, by cosine")
    st.dataframe(neighbours_table(name, list(library.models().items)), hide_index=True)
