"""What does an intervention change? Two runs of the same scenes, compared."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from entityscope.engine.analysis.mentions import describe_mentions
from entityscope.engine.analysis.scores.gold_terms import in_gold_terms
from entityscope.engine.analysis.scores.scoring import class_of, f1_and_accuracy
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.words import MENTION_TYPES
from entityscope.engine.models.trace import Floats, Trace

EVERY_TYPE = "all mentions"
_COLUMNS = [
    "id",
    "scene",
    "token",
    "speaker",
    "mention",
    "type",
    "answer",
    "before",
    "after",
    "flipped",
    "lead_lost",
    "answer_class",
    "before_class",
    "after_class",
]


@dataclass(frozen=True)
class Shift:
    """What an intervention did to one scene's answers, a mention at a time."""

    scene: Scene
    before: Sequence[str]
    after: Sequence[str]
    lead_lost: Floats
    """How far the untouched winner's lead over its best rival fell."""


def shift_between(before: Trace, after: Trace) -> Shift:
    lost = [_lead(before, row, winner) - _lead(after, row, winner) for row, winner in enumerate(before.predictions)]
    return Shift(before.scene, before.predictions, after.predictions, np.array(lost, dtype=np.float32))


def compare_runs(pairs: Iterable[tuple[Trace, Trace]]) -> pd.DataFrame:
    return change_table(shift_between(*pair) for pair in pairs)


def change_table(shifts: Iterable[Shift]) -> pd.DataFrame:
    """A row a mention."""
    return pd.DataFrame([row for shift in shifts for row in _rows(shift)], columns=_COLUMNS)


def _rows(shift: Shift) -> Iterator[dict[str, Any]]:
    scene = shift.scene
    scored_before, scored_after = in_gold_terms(scene, shift.before), in_gold_terms(scene, shift.after)
    for index, (mention, row) in enumerate(zip(scene.mentions, describe_mentions(scene), strict=True)):
        was, now = shift.before[index], shift.after[index]
        yield row | {
            "answer": mention.answer,
            "before": was,
            "after": now,
            "flipped": was != now,
            "lead_lost": float(shift.lead_lost[index]),
            "answer_class": None if mention.answer is None else class_of(mention.answer, scene),
            "before_class": class_of(scored_before[index], scene),
            "after_class": class_of(scored_after[index], scene),
        }


def _lead(trace: Trace, row: int, name: str) -> float:
    if name not in trace.entities or len(trace.entities) < 2:
        return np.nan
    slot = trace.entities.index(name)
    return float(trace.scores[row, slot] - np.delete(trace.scores[row], slot).max())


def change_by_type(changes: pd.DataFrame) -> pd.DataFrame:
    """Accuracy and macro F1 over all entities, untouched and with the intervention, for each type of mention."""
    scored = changes[changes["answer"].notna()]
    groups = {kind: scored[scored["type"] == kind] for kind in MENTION_TYPES} | {EVERY_TYPE: scored}
    return pd.DataFrame([{"type": kind} | _change(group) for kind, group in groups.items() if len(group)])


def _change(changes: pd.DataFrame) -> dict[str, Any]:
    gold = list(changes["answer_class"])
    f1_before, accuracy_before = f1_and_accuracy(gold, list(changes["before_class"]))
    f1_after, accuracy_after = f1_and_accuracy(gold, list(changes["after_class"]))
    return {
        "mentions": len(changes),
        "flipped": int(changes["flipped"].sum()),
        "accuracy_before": accuracy_before,
        "accuracy_after": accuracy_after,
        "accuracy_change": accuracy_after - accuracy_before,
        "f1_before": f1_before,
        "f1_after": f1_after,
    }


def most_changed_mentions(changes: pd.DataFrame, count: int) -> pd.DataFrame:
    return changes.sort_values(["flipped", "lead_lost"], ascending=False).head(count).reset_index(drop=True)


def most_changed_scenes(changes: pd.DataFrame, count: int) -> pd.DataFrame:
    ranked = most_changed_mentions(changes, len(changes)).groupby("scene", sort=False)
    scenes = ranked.agg(mentions=("id", "size"), flipped=("flipped", "sum"), token=("token", "first"))
    return scenes.sort_values("flipped", ascending=False, kind="stable").head(count).reset_index()
