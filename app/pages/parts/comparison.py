"""The parts of the Errors page: scores, matrices that filter the table, a significance test, and one character."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import pandas as pd

from entityscope.app.charts.matrices import matrix_chart
from entityscope.app.export.tables import to_csv, to_json
from entityscope.app.pages.blocks import Blocks, Button, Chart, Download, Go, Table, Words, caption, columns, row
from entityscope.app.pages.parts.picker import to_mention
from entityscope.app.pages.parts.selection import neighbours_table
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import SPLIT_NAMES, short_name
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.engine.analysis.scores.comparison import CHAIN_OUTCOMES, EVERYONE_ELSE, WRONG_OTHER, Comparison
from entityscope.engine.analysis.scores.statistics import TOO_FEW
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.mentions.words import MENTION_TYPES

CELLS = ("cell", "pair")
"""In the address, the chosen cell of the confusion matrix and of the model-against-model one, as `row|column`."""
ANSWERS_A_SECOND = 20_000
"""How fast the intervals are worked out, roughly. The test takes ten times as long."""
ABOUT_MATCHING = (
    "Each person of a system's is matched with one chain at most, and a mention is right if its person is matched "
    "with its chain. Where the two have different names, the chain follows in brackets."
)


def _shortener(shown: Comparison) -> Callable[[str], str]:
    cast = library.corpus().cast if shown.has_bands else OWN_CAST
    return partial(short_name, cast=cast)


def scored(shown: Comparison, every: Comparison) -> tuple[pd.DataFrame, Blocks]:
    seconds = shown.predicted.size / ANSWERS_A_SECOND
    scores = waiting.wait_for(("scores", shown.key), "Scoring", shown.scores, seconds=seconds, size=0)
    kind = "Official SemEval scores" if shown.official else "Scores"
    splits = ", ".join(SPLIT_NAMES[split] for split in shown.mentions["split"].unique())
    share = "all" if len(shown.mentions) == len(every.mentions) else f"{len(shown.mentions):,} of the"
    which = f"{share} {len(every.mentions):,} mentions that have one right answer ({splits})"
    sureness = "± is a 95% interval over scenes." if shown.has_intervals else TOO_FEW
    return scores, [Table(scores, look="whole"), caption(f"{kind} on {which}. {sureness} {shown.rule}")]


def _matrix(
    visit: Visit,
    part: str,
    name: str,
    cells: pd.DataFrame,
    titles: tuple[str, str, str],
    axes: tuple[Sequence[str], Sequence[str]],
    guide: str,
) -> tuple[Chart, list[str]]:
    """With the names of the chosen cell's row and column, which are a part of the address, or nothing."""
    of_rows, of_columns, _ = cells.columns
    known = {f"{one}|{other}": [one, other] for one, other in zip(cells[of_rows], cells[of_columns], strict=True)}
    chosen = known.get(visit.get(part), [])

    def choose(mark: Mapping[str, Any]) -> Go:
        cell = [mark.get(of_rows), mark.get(of_columns)]
        return Go({part: "|".join(map(str, cell)) if all(cell) and cell != chosen else None})

    return Chart(matrix_chart(cells, titles, axes, chosen), name, guide, on_click=choose), chosen


def _confusion(visit: Visit, shown: Comparison, system: str) -> tuple[pd.DataFrame, Chart, list[str]]:
    """Each mention's row and column, the matrix, and the chosen cell."""
    pairs = shown.confusion(system).map(_shortener(shown))
    named = pd.concat([pairs["gold"], pairs["predicted"]]).value_counts().index
    rest = (EVERYONE_ELSE, WRONG_OTHER)
    across = [*(name for name in named if name not in rest), *(name for name in rest if name in named)]
    down = [name for name in across if name != WRONG_OTHER]  # In the same order, so that there is a diagonal.
    return pairs, *_matrix(
        visit,
        "cell",
        "confusion",
        pairs.value_counts().reset_index(name="mentions"),
        (f"Whom {system} confuses", "Right answer", "Prediction"),
        (down, across),
        f"Counts of mentions: right on the diagonal, wrong off it. “{WRONG_OTHER}” is one rarer character taken "
        "for another.",
    )


def _outcomes(visit: Visit, shown: Comparison, system: str) -> tuple[pd.DataFrame, Chart, list[str]]:
    """As `_confusion`, for chains, whose names cannot be counted across scenes."""
    pairs = shown.outcomes(system)
    return pairs, *_matrix(
        visit,
        "cell",
        "outcomes",
        pairs.value_counts().reset_index(name="mentions"),
        (f"Where {system} puts each mention", "Mention type", "Outcome"),
        ([kind for kind in MENTION_TYPES if kind in set(pairs["type"])], CHAIN_OUTCOMES),
        "Counts of mentions: the first column is right. One that is split off went to a person who matches no chain.",
    )


def sorted_mentions(visit: Visit, shown: Comparison, system: str) -> Blocks:
    """Two matrices, and the mentions in whichever of their cells are chosen."""
    pairs, left, cell = (_outcomes if shown.chained else _confusion)(visit, shown, system)
    right, pair = _matrix(
        visit,
        "pair",
        "wins",
        shown.wins(),
        ("Where one beats another", "Right", "Wrong"),
        (shown.systems, shown.systems),
        "Counts of mentions that the row gets right and the column wrong.",
    )
    yield columns([3, 2], [left], [right])
    keep, meanings = pd.Series(True, shown.mentions.index), {}
    if cell:
        down, across = cell
        keep &= (pairs == cell).all(axis="columns")
        confused = f"the answer is {down}, and {system} says {across}"
        meanings["cell"] = f"{down}, {across.lower()}" if shown.chained else confused
    if pair:
        winner, loser = pair
        keep &= shown.right[winner] & ~shown.right[loser]
        meanings["pair"] = f"{winner} is right, and {loser} wrong"
    yield row(*(Button(f"✕ Clear: {meaning}", Go({part: None}), is_primary=True) for part, meaning in meanings.items()))
    yield from _mentions(shown.where(keep), system)


def _mentions(shown: Comparison, system: str) -> Blocks:
    table = shown.table()
    if table.empty:
        yield Words("No mention is in both of these cells.", "info")
        return
    yield Words(f"**{len(table):,} mentions.** Click a cell above to narrow them, or a row to open its scene.")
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
    marked = pd.DataFrame({each: _marked_answers(shown, each, short) for each in shown.systems})
    more = table.filter(["type", "band", "id"]).rename(columns=str.capitalize)
    listed = pd.concat([facts, marked, more], axis="columns")
    yield Table(listed, lambda place: to_mention(table["id"][place], **_answering(system)))
    if shown.chained:
        yield caption(ABOUT_MATCHING)
    yield row(
        Download("Save as CSV", "entityscope-mentions.csv", lambda: to_csv(table)),
        Download("Save as JSON", "entityscope-mentions.json", lambda: to_json(table)),
    )


def _marked_answers(shown: Comparison, system: str, short: Callable[[str], str]) -> list[str]:
    right = shown.predicted[system] == shown.mentions["gold"]
    if not shown.chained:
        return [
            f"{'✓' if is_right else '✗'} {short(said)}"
            for is_right, said in zip(right, shown.said(system), strict=True)
        ]
    cells = []
    for is_right, said, chain, scene in zip(
        right, shown.said(system), shown.predicted[system], shown.mentions["scene"], strict=True
    ):
        if chain not in shown.scenes[scene].people:
            matching = " (matched with no chain)"
        else:
            matching = "" if chain == said else f" (matched with {short(chain)})"
        cells.append(f"{'✓' if is_right else '✗'} {short(said)}{matching}")
    return cells


def _answering(system: str) -> dict[str, str]:
    """The part of an address that names a system, which is a model or an answer file."""
    models = {model.label: name for name, model in library.models().items.items()}
    return {"model": models[system]} if system in models else {"system": system}


def paired_test(visit: Visit, shown: Comparison, system: str) -> Blocks:
    if not shown.has_intervals:
        yield Words(TOO_FEW, "info")
        return
    other = visit.choice("against", f"Compare {system} with", {name: name for name in shown.systems if name != system})
    yield other
    paired = waiting.wait_for(
        ("paired test", shown.key, system, other.value),
        "Running the paired test",
        lambda: shown.paired(system, other.value),
        seconds=10 * len(shown.mentions) / ANSWERS_A_SECOND,
        size=0,
    )
    leads = [f"{gap:+.1f} ± {margin:.1f}" for gap, margin in zip(paired["difference"], paired["margin"], strict=True)]
    yield Table(pd.DataFrame({"Measure": paired["measure"], "Lead": leads, "p": paired["p"].map("{:.4f}".format)}))
    yield caption(
        "p is from approximate randomisation: how often a gap this wide appears when scenes' answers are "
        "swapped at random."
    )


def one_character(visit: Visit, shown: Comparison) -> Blocks:
    people = shown.people()
    if not people:
        yield Words(
            "None of these chains is a speaker or has a name, so nobody can be followed from scene to scene.", "info"
        )
        return
    who = visit.choice("who", "Character", {name: name for name in people})
    yield who
    yield columns(
        [1, 3],
        [Words("**Referred to as**"), Table(shown.words_for(who.value))],
        [Words("**Confused with**"), Table(shown.mistaken_for(who.value))],
    )
    neighbours = neighbours_table(who.value, list(library.models().items))
    if not neighbours.empty:
        yield Words("**Nearest characters in each model that has a vector for them**, by cosine")
        yield Table(neighbours)
