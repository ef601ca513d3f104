"""How far can the counts be trusted? A network from Reader's answers is set beside one from the right answers."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import pandas as pd
from scipy.optimize import linear_sum_assignment

from entityscope.engine.analysis.people.answers import SceneAnswers
from entityscope.engine.analysis.people.counts import talk
from entityscope.engine.analysis.people.ledger import Ledger
from entityscope.engine.files import ASSETS, read_json

TRUST_FILE = ASSETS / "whole" / "trust.json"
PEOPLE = 12
"""The networks are those of so many people, the most present by the right answers."""
_CELL = ["speaker", "person", "is_absent"]


@cache
def shipped_trust() -> dict[str, Any]:
    return read_json(TRUST_FILE)


def measure(gold_answers: Sequence[SceneAnswers], answers: Sequence[SceneAnswers]) -> dict[str, Any]:
    gold, predicted = Ledger.of(gold_answers), Ledger.of(answers)
    person_of = matched(gold, predicted)
    people = gold.weights.index[:PEOPLE]

    def network(rows: pd.DataFrame) -> "pd.Series[int]":
        return rows[rows["speaker"].isin(people) & rows["person"].isin(people)].value_counts(_CELL)

    def as_gold(rows: pd.DataFrame) -> pd.DataFrame:
        return rows.assign(speaker=rows["speaker"].map(person_of), person=rows["person"].map(person_of))

    right = network(gold.talk)
    said = gold.talk.merge(as_gold(predicted.spoken).drop_duplicates("end"), "left", on="end", suffixes=("", "_said"))
    is_right = said["person"] == said["person_said"]
    return {
        "mentions": len(said),
        "right": _percent(is_right.sum(), len(said)),
        "he_or_she_right": _percent(is_right[said["form"] == "he or she"].sum(), (said["form"] == "he or she").sum()),
        "count": int(right.sum()),
        "all": agreement(right, network(as_gold(talk(predicted)))),
        "names": agreement(right, network(as_gold(talk(predicted, names_only=True)))),
    }


def matched(gold: Ledger, predicted: Ledger) -> dict[str, str]:
    """One to one, by the mentions and lines that they share, so that both splitting and merging cost."""
    mentions = gold.mentions.merge(predicted.mentions, on="end")[["person_x", "person_y"]]
    middles = gold.lines.assign(start=(gold.lines["start"] + gold.lines["end"]) // 2).sort_values("start")
    lines = pd.merge_asof(middles, predicted.lines, on="start")[["speaker_x", "speaker_y"]]
    pairs = pd.concat([mentions, lines.set_axis(mentions.columns, axis="columns")], ignore_index=True)
    shared = pd.crosstab(pairs["person_x"], pairs["person_y"])
    rows, columns = linear_sum_assignment(shared, maximize=True)
    best = zip(rows, columns, strict=True)
    return {shared.columns[column]: shared.index[row] for row, column in best if shared.to_numpy()[row, column]}


def agreement(right: "pd.Series[int]", counted: "pd.Series[int]") -> dict[str, float]:
    """Over the cells of two networks. `shape` compares their proportions, and so asks nothing of the totals."""
    cells = pd.DataFrame({"right": right, "counted": counted}).fillna(0)
    common = cells.min(axis="columns").sum()
    return {
        "found": _percent(common, cells["right"].sum()),
        "borne_out": _percent(common, cells["counted"].sum()),
        "shape": _percent((cells / cells.sum()).min(axis="columns", skipna=False).sum(), 1),
    }


def _percent(part: float, total: float) -> float:
    return round(100 * float(part) / float(total), 1) if total else 0.0
