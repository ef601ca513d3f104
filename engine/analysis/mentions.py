"""Who does a model think each mention means? Traces as tables, a row a mention."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from entityscope.engine.analysis.scores.gold_terms import in_gold_terms
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.mentions.words import mention_type
from entityscope.engine.models.trace import Trace

if TYPE_CHECKING:
    import pandas as pd

COLUMNS = ["id", "scene", "turn", "token", "speaker", "mention", "type", "predicted", "gold", "correct", "referents"]
COLUMNS += ["start", "end", "said_by"]
CONTEXT = 8
"""Tokens on either side of a mention, in a table."""


def describe_mentions(scene: Scene) -> Iterator[dict[str, Any]]:
    for mention in scene.mentions:
        yield {
            "id": scene.mention_id(mention),
            "scene": scene.id,
            "turn": scene.turn_of[mention.head],
            "token": mention.head,
            "speaker": ", ".join(scene.speakers_at(mention.head)),
            "mention": scene.text(mention),
            "type": mention_type(scene.words(mention)),
            "gold": None if mention.gold is None else list(mention.gold),
        }


def context_of(scene: Scene, mention: Mention) -> str:
    """The mention in brackets, with the nearest words of its turn."""
    turn_start = scene.turn_starts[scene.turn_of[mention.start]]
    turn_end = scene.turn_starts[scene.turn_of[mention.head] + 1]
    start, end = max(mention.start - CONTEXT, turn_start), min(mention.end + CONTEXT, turn_end)
    text = scene.text(Mention(start, end))
    closes = len(scene.text(Mention(start, mention.end)))
    opens = closes - len(scene.text(mention))
    marked = f"{text[:opens]}[{text[opens:closes]}]{text[closes:]}"
    return "… " * (start > turn_start) + " ".join(marked.split()) + " …" * (end < turn_end)


def verdicts(trace: Trace) -> list[bool | None]:
    """Whether each prediction is right. A plural mention, or one with no gold answer, has no verdict."""
    pairs = zip(trace.scene.mentions, in_gold_terms(trace.scene, trace.predictions), strict=True)
    return [None if mention.answer is None else mention.answer == name for mention, name in pairs]


def mention_table(traces: Iterable[Trace]) -> "pd.DataFrame":
    import pandas as pd  # The rest of this module also runs in a browser, which has none.

    rows = [row for trace in traces for row in _answered(trace)]
    return pd.DataFrame(rows, columns=COLUMNS).astype({"correct": "boolean", "start": "Int64", "end": "Int64"})


def _answered(trace: Trace) -> Iterator[dict[str, Any]]:
    scene, correct = trace.scene, verdicts(trace)
    for index, (mention, row) in enumerate(zip(scene.mentions, describe_mentions(scene), strict=True)):
        start, end = scene.characters(mention)
        yield row | {
            "predicted": trace.predictions[index],
            "correct": correct[index],
            "referents": list(trace.referents[index]),
            "start": start,
            "end": end,
            "said_by": ", ".join(trace.said_by(mention.head)),
        }


def ranking(trace: Trace) -> np.ndarray:
    """(mention, rank): entities from best to worst, with ties as `Trace.predictions` breaks them."""
    return np.argsort(-trace.scores, axis=1, kind="stable")
