"""The parts of the Errors page: matrices that filter the table, a significance test, and one character."""

from collections.abc import Sequence

import pandas as pd
import streamlit as st

from entityscope.app.charts.matrices import CELL, matrix_chart
from entityscope.app.charts.show import show_chart
from entityscope.app.controls import download, open_mention
from entityscope.app.formats import to_csv, to_json
from entityscope.app.look import SPLIT_NAMES, plain, short_name
from entityscope.app.panels.selection import neighbours_table
from entityscope.app.state import address, library
from entityscope.engine.analysis.comparison import EVERYONE_ELSE, WRONG_OTHER, Comparison
from entityscope.engine.analysis.statistics import FEWEST_UNITS

CELLS = ("cell", "pair")
"""In the address, the chosen cell of the confusion matrix and of the model-against-model one, as `row|column`."""
TOO_FEW = f"There are too few scenes here for intervals or a test: that takes {FEWEST_UNITS}."


def _short(name: str) -> str:
    return short_name(name, library.corpus().cast)


def show_scores(shown: Comparison, every: Comparison) -> pd.DataFrame:
    scores = shown.scores()
    st.dataframe(scores, hide_index=True, row_height=28, height="content")
    kind = "Official SemEval scores" if shown.official else "Scores"
    splits = ", ".join(SPLIT_NAMES[split] for split in shown.mentions["split"].unique())
    counted = f"{len(shown.mentions):,} of the {len(every.mentions):,} mentions that have one right answer ({splits})"
    sureness = "± is a 95% interval over scenes." if shown.has_intervals else TOO_FEW
    st.caption(f"{kind} on {counted}. {sureness} {shown.rule}")
    return scores


def _pick_cell(
    name: str, part: str, cells: pd.DataFrame, titles: tuple[str, str, str], order: Sequence[str], guide: str
) -> list[str]:
    """The names of the chosen cell's row and column, which are a part of the address, or nothing."""
    row, column, _ = cells.columns
    known = {f"{first}|{second}": [first, second] for first, second in zip(cells[row], cells[column], strict=True)}
    chosen = known.get(address.get(part), [])
    key = f"matrix {part} {chosen}"  # A new key forgets the click, so that the same cell can be chosen again.

    def clicked() -> None:
        points = st.session_state[key].selection.get(CELL) or [{}]
        cell = [points[0].get(row), points[0].get(column)]
        address.update(**{part: "|".join(cell) if all(cell) and cell != chosen else None})

    show_chart(matrix_chart(cells, titles, order, chosen), name, guide, key=key, on_select=clicked)
    return chosen


def _tell_cell(part: str, meaning: str) -> None:
    st.button(plain(f"✕ Clear: {meaning}"), on_click=address.update, kwargs={part: None}, type="primary")


def show_matrices(shown: Comparison, system: str) -> Comparison:
    """Returns the mentions in whichever cells are chosen."""
    pairs = shown.confusion(system).map(_short)
    commonest_first = pd.concat([pairs["gold"], pairs["predicted"]]).value_counts().index
    rest = (EVERYONE_ELSE, WRONG_OTHER)
    order = [*(name for name in commonest_first if name not in rest), *rest]
    left, right = st.columns([3, 2])
    with left:
        cell = _pick_cell(
            "confusion",
            "cell",
            pairs.value_counts().reset_index(name="mentions"),
            (f"Whom {system} confuses", "Right answer", "Prediction"),
            order,
            f"Counts of mentions: right on the diagonal, wrong off it. “{WRONG_OTHER}” is one rarer character taken "
            "for another.",
        )
    with right:
        pair = _pick_cell(
            "wins",
            "pair",
            shown.wins(),
            ("Where one beats another", "Right", "Wrong"),
            shown.systems,
            "Counts of mentions that the row gets right and the column wrong.",
        )
    keep = pd.Series(True, shown.mentions.index)
    with st.container(horizontal=True):
        if cell:
            gold, predicted = cell
            keep &= (pairs["gold"] == gold) & (pairs["predicted"] == predicted)
            _tell_cell("cell", f"the answer is {gold}, and {system} says {predicted}")
        if pair:
            winner, loser = pair
            keep &= shown.right[winner] & ~shown.right[loser]
            _tell_cell("pair", f"{winner} is right, and {loser} wrong")
    return shown.where(keep)


def show_table(shown: Comparison, system: str) -> None:
    table = shown.table()
    if table.empty:
        st.info("No mention is in both of these cells.")
        return
    st.markdown(f"**{len(table):,} mentions.** Click a cell above to narrow them, or a row to open its scene.")
    facts = pd.DataFrame(
        {
            "Mention": table["mention"],
            "Speaker": table["speaker"].map(_short),
            "Right answer": table["gold"].map(_short),
        }
    )
    marked = shown.right.map(lambda right: "✓ " if right else "✗ ") + shown.predicted.map(_short)
    listed = pd.concat([facts, marked, table[["type", "band", "id"]].rename(columns=str.capitalize)], axis="columns")
    event = st.dataframe(listed, hide_index=True, on_select="rerun", selection_mode="single-cell")
    for row, _ in event["selection"]["cells"]:
        open_mention(table["id"][row], **_answering(system))
    with st.container(horizontal=True):
        download("Save as CSV", "entityscope-mentions.csv", lambda: to_csv(table))
        download("Save as JSON", "entityscope-mentions.json", lambda: to_json(table))


def _answering(system: str) -> dict[str, str]:
    """The part of an address that names a system, which is a model or an answer file."""
    models = {model.label: name for name, model in library.models().items.items()}
    return {"model": models[system]} if system in models else {"system": system}


def show_test(shown: Comparison, system: str) -> None:
    if not shown.has_intervals:
        st.info(TOO_FEW)
        return
    rivals = {name: name for name in shown.systems if name != system}
    other = address.choose(st.selectbox, plain(f"Compare {system} with"), "against", rivals)
    rows = []
    for measure in shown.measures:
        gap = shown.estimate(system, measure) - shown.estimate(other, measure)
        rows.append((measure, f"{gap.value:+.1f} ± {gap.margin:.1f}", f"{shown.p_value(system, other, measure):.4f}"))
    st.dataframe(pd.DataFrame(rows, columns=["Measure", "Lead", "p"]), hide_index=True)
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
