"""What does an intervention change? Two runs of the same scenes, compared."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from entityscope.engine.analysis.mentions import describe_mentions
from entityscope.engine.analysis.scoring import score_names
from entityscope.engine.dialogue.words import MENTION_TYPES
from entityscope.engine.models.trace import Trace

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
]


def compare_runs(pairs: Iterable[tuple[Trace, Trace]]) -> pd.DataFrame:
    """A row a mention. `lead_lost` is how far the untouched winner's lead over its best rival fell."""
    return pd.DataFrame([row for pair in pairs for row in _compare(*pair)], columns=_COLUMNS)


def _compare(before: Trace, after: Trace) -> Iterator[dict[str, Any]]:
    for index, (mention, row) in enumerate(zip(before.scene.mentions, describe_mentions(before.scene), strict=True)):
        was, now = before.predictions[index], after.predictions[index]
        lost = _lead(before, index, was) - _lead(after, index, was)
        yield row | {
            "answer": mention.answer,
            "before": was,
            "after": now,
            "flipped": was != now,
            "lead_lost": lost,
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
    rows = []
    for kind, group in groups.items():
        if len(group):
            before, after = (score_names(list(group["answer"]), list(group[run])) for run in ("before", "after"))
            rows.append(
                {
                    "type": kind,
                    "mentions": len(group),
                    "flipped": int(group["flipped"].sum()),
                    "accuracy_before": before.all_accuracy,
                    "accuracy_after": after.all_accuracy,
                    "accuracy_change": after.all_accuracy - before.all_accuracy,
                    "f1_before": before.all_f1,
                    "f1_after": after.all_f1,
                }
            )
    return pd.DataFrame(rows)


def most_changed_mentions(changes: pd.DataFrame, count: int) -> pd.DataFrame:
    return changes.sort_values(["flipped", "lead_lost"], ascending=False).head(count).reset_index(drop=True)


def most_changed_scenes(changes: pd.DataFrame, count: int) -> pd.DataFrame:
    ranked = most_changed_mentions(changes, len(changes)).groupby("scene", sort=False)
    scenes = ranked.agg(mentions=("id", "size"), flipped=("flipped", "sum"), token=("token", "first"))
    return scenes.sort_values("flipped", ascending=False, kind="stable").head(count).reset_index()
