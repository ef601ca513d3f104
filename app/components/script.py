"""A scene as the browser-side views take it."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from entityscope.app.look import colour, short_name
from entityscope.engine.analysis.mentions import describe_mentions
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.words import gaps
from entityscope.engine.models.anatomy import Diagram


def script_data(scene: Scene, names: Iterable[str], offset: int = 0) -> dict[str, Any]:
    """`names` are those that the view shows beside the scene's own people; `offset` is an excerpt's first token."""
    return {
        "offset": offset,
        "turns": [{"speakers": turn.speakers, "tokens": turn.tokens, "gaps": gaps(turn.tokens)} for turn in scene.turns],
        "mentions": [
            {"start": mention.start, "end": mention.end} | {name: row[name] for name in ("id", "gold", "type", "speaker")}
            for mention, row in zip(scene.mentions, describe_mentions(scene), strict=True)
        ],
        "people": {name: {"colour": colour(name), "label": short_name(name)} for name in sorted({*scene.people, *names})},
    }


def diagram_data(diagram: Diagram) -> list[list[dict[str, str]]]:
    return [[asdict(part) for part in stage] for stage in diagram]
