"""The parts of the Errors page: matrices that filter the table, a significance test, and one character."""

from collections.abc import Callable, Sequence
from functools import partial

import pandas as pd
import streamlit as st

from entityscope.app.charts.matrices import CELL, matrix_chart
from entityscope.app.charts.show import show_chart
from entityscope.app.export.tables import to_csv, to_json
from entityscope.app.hosts.streamlit.controls import download, open_mention
from entityscope.app.hosts.streamlit.panels.selection import neighbours_table
from entityscope.app.payloads.look import SPLIT_NAMES, plain, short_name
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.visitor import address
from entityscope.engine.analysis.scores.comparison import CHAIN_OUTCOMES, EVERYONE_ELSE, WRONG_OTHER, Comparison
from entityscope.engine.analysis.scores.statistics import TOO_FEW
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.words import MENTION_TYPES

CELLS = ("cell", "pair")
"""In the address, the chosen cell of the confusion matrix and of the model-against-model one, as `row|column`."""
ANSWERS_A_SECOND = 20_000
"""How fast the intervals are worked out, roughly. The test takes ten times as long."""


def _shortener(shown: Comparison) -> Callable[[str], str]:
    cast = library.corpus().cast if shown.has_bands else OWN_CAST
    return partial(short_name, cast=cast)


def show_scores(shown: Comparison, every: Comparison) -> pd.DataFrame:
    seconds = shown.predicted.size / ANSWERS_A_SECOND
    scores = waiting.wait_for(("scores", shown.key), "Scoring", shown.scores, seconds=seconds, size=0)
    st.dataframe(scores, hide_index=True, row_height=28, height="content")
    kind = "Official SemEval scores" if shown.official else "Scores"
    splits = ", ".join(SPLIT_NAMES[split] for split in shown.mentions["split"].unique())
    counted = f"{len(shown.mentions):,} of the {len(every.mentions):,} mentions that have one right answer ({splits})"
    sureness = "± is a 95% interval over scenes." if shown.has_intervals else TOO_FEW
    st.caption(f"{kind} on {counted}. {sureness} {shown.rule}")
    return scores


def _pick_cell(
    name: str,
    part: str,
    cells: pd.DataFrame,
    titles: tuple[str, str, str],
    axes: tuple[Sequence[str], Sequence[str]],
    guide: str,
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

    show_chart(matrix_chart(cells, titles, axes, chosen), name, guide, key=key, on_select=clicked)
    return chosen


def _tell_cell(part: str, meaning: str) -> None:
    st.button(plain(f"✕ Clear: {meaning}"), on_click=address.update, kwargs={part: None}, type="primary")


def _pick_confusion(shown: Comparison, system: str) -> tuple[pd.DataFrame, list[str]]:
    """Each mention's row and column, and the chosen cell."""
    pairs = shown.confusion(system).map(_shortener(shown))
    named = pd.concat([pairs["gold"], pairs["predicted"]]).value_counts().index
    rest = (EVERYONE_ELSE, WRONG_OTHER)
    columns = [*(name for name in named if name not in rest), *(name for name in rest if name in named)]
    rows = [name for name in columns if name != WRONG_OTHER]  # In the same order, so that there is a diagonal.
    return pairs, _pick_cell(
        "confusion",
        "cell",
        pairs.value_counts().reset_index(name="mentions"),
        (f"Whom {system} confuses", "Right answer", "Prediction"),
        (rows, columns),
        f"Counts of mentions: right on the diagonal, wrong off it. “{WRONG_OTHER}” is one rarer character taken "
        "for another.",
    )


def _pick_outcome(shown: Comparison, system: str) -> tuple[pd.DataFrame, list[str]]:
    """As `_pick_confusion`, for chains, whose names cannot be counted across scenes."""
    pairs = shown.outcomes(system)
    return pairs, _pick_cell(
        "outcomes",
        "cell",
        pairs.value_counts().reset_index(name="mentions"),
        (f"Where {system} puts each mention", "Mention type", "Outcome"),
        ([kind for kind in MENTION_TYPES if kind in set(pairs["type"])], CHAIN_OUTCOMES),
        "Counts of mentions: the first column is right. One that is split off went to a person who matches no chain.",
    )


def show_matrices(shown: Comparison, system: str) -> Comparison:
    """Returns the mentions in whichever cells are chosen."""
    left, right = st.columns([3, 2])
    with left:
        pairs, cell = (_pick_outcome if shown.chained else _pick_confusion)(shown, system)
    with right:
        pair = _pick_cell(
            "wins",
            "pair",
            shown.wins(),
            ("Where one beats another", "Right", "Wrong"),
            (shown.systems, shown.systems),
            "Counts of mentions that the row gets right and the column wrong.",
        )
    keep = pd.Series(True, shown.mentions.index)
    with st.container(horizontal=True):
        if cell:
            row, column = cell
            keep &= (pairs == cell).all(axis="columns")
            confused = f"the answer is {row}, and {system} says {column}"
            _tell_cell("cell", f"{row}, {column.lower()}" if shown.chained else confused)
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
    if not shown.has_bands:
        table = table.drop(columns="band").assign(context=shown.contexts())
    short = _shortener(shown)
    facts = pd.DataFrame(
        {
            "Mention": table.get("context", table["mention"]),
            "Speaker": table["speaker"].map(short),
            "Right chain" if shown.chained else "Right answer": table["gold"].map(short),
        }
    )
    said = pd.DataFrame({each: shown.said(each) for each in shown.systems})
    marked = shown.right.map(lambda right: "✓ " if right else "✗ ") + said.map(short)
    more = table.filter(["type", "band", "id"]).rename(columns=str.capitalize)
    listed = pd.concat([facts, marked, more], axis="columns")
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
    paired = waiting.wait_for(
        ("paired test", shown.key, system, other),
        "Running the paired test",
        lambda: shown.paired(system, other),
        seconds=10 * len(shown.mentions) / ANSWERS_A_SECOND,
        size=0,
    )
    leads = [f"{gap:+.1f} ± {margin:.1f}" for gap, margin in zip(paired["difference"], paired["margin"], strict=True)]
    told = {"Measure": paired["measure"], "Lead": leads, "p": paired["p"].map("{:.4f}".format)}
    st.dataframe(pd.DataFrame(told), hide_index=True)
    st.caption(
        "p is from approximate randomisation: how often a gap this wide appears when scenes' answers are "
        "swapped at random."
    )


def show_character(shown: Comparison) -> None:
    people = shown.people()
    if not people:
        st.info("None of these chains is a speaker or has a name, so nobody can be followed from scene to scene.")
        return
    name = address.choose(st.selectbox, "Character", "who", {name: name for name in people})
    words, mistakes = st.columns([1, 3])
    words.markdown("**Referred to as**")
    words.dataframe(shown.words_for(name), hide_index=True, height=250)
    mistakes.markdown("**Confused with**")
    mistakes.dataframe(shown.mistaken_for(name), hide_index=True, height=250)
    neighbours = neighbours_table(name, list(library.models().items))
    if not neighbours.empty:
        st.markdown("**Nearest characters in each model that has a vector for them**, by cosine")
        st.dataframe(neighbours, hide_index=True)
