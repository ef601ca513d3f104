"""What does an intervention change? Two runs of the same scenes, compared."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from entityscope.engine.analysis.mentions import describe_mentions
from entityscope.engine.analysis.scoring import class_of, f1_and_accuracy, in_gold_terms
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
    "answer_class",
    "before_class",
    "after_class",
]


def compare_runs(pairs: Iterable[tuple[Trace, Trace]]) -> pd.DataFrame:
    """A row a mention. `lead_lost` is how far the untouched winner's lead over its best rival fell."""
    return pd.DataFrame([row for pair in pairs for row in _compare(*pair)], columns=_COLUMNS)


def _compare(before: Trace, after: Trace) -> Iterator[dict[str, Any]]:
    scene = before.scene
    scored_before, scored_after = in_gold_terms(scene, before.predictions), in_gold_terms(scene, after.predictions)
    for index, (mention, row) in enumerate(zip(scene.mentions, describe_mentions(scene), strict=True)):
        was, now = before.predictions[index], after.predictions[index]
        lost = _lead(before, index, was) - _lead(after, index, was)
        yield row | {
            "answer": mention.answer,
            "before": was,
            "after": now,
            "flipped": was != now,
            "lead_lost": lost,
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
