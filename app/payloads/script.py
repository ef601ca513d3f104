"""A scene as the browser-side views take it."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from itertools import chain
from typing import Any

from entityscope.app.payloads.look import file_name, scene_colours, short_name
from entityscope.engine.analysis.mentions import describe_mentions
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.models.anatomy import Diagram
from entityscope.engine.models.trace import Trace

CONTEXT = 45
"""Tokens before a mention, in an excerpt."""


def script_data(scene: Scene, names: Iterable[str], offset: int = 0) -> dict[str, Any]:
    """`names` are those that the view shows beside the scene's own people; `offset` is an excerpt's first token."""
    return {
        "offset": offset,
        "turns": [_turn(turn) for turn in scene.turns],
        "mentions": [
            {"start": mention.start, "end": mention.end}
            | {name: row[name] for name in ("id", "gold", "type", "speaker", "mention")}
            for mention, row in zip(scene.mentions, describe_mentions(scene), strict=True)
        ],
        "people": people_data(scene, names),
        "title": scene.title or scene.id,
        "fileName": file_name(scene),
    }


def excerpt_data(scene: Scene, mention: Mention) -> dict[str, Any]:
    """One mention among the words around it."""
    excerpt = replace(scene, mentions=(mention,)).excerpt(max(mention.start - CONTEXT, 0), mention.end + CONTEXT // 3)
    return {"script": script_data(excerpt, ())}


def people_data(scene: Scene, names: Iterable[str]) -> dict[str, dict[str, str]]:
    colours = scene_colours(scene, names)
    return {name: {"colour": colour, "label": short_name(name, scene.cast)} for name, colour in colours.items()}


def answered_with(traces: Iterable[Trace]) -> list[str]:
    """Everyone that the models name. Sorted, so that they are given the same colours in every view."""
    return sorted({name for trace in traces for name in chain(trace.predictions, *trace.referents)})


def _turn(turn: Turn) -> dict[str, Any]:
    words = [piece.lstrip() for piece in turn.shown]
    gaps = [piece.removesuffix(word) for piece, word in zip(turn.shown, words, strict=True)]
    return {"speakers": turn.speakers, "tokens": words, "gaps": gaps}


def diagram_data(diagram: Diagram) -> list[list[dict[str, str]]]:
    return [[asdict(part) for part in stage] for stage in diagram]
