"""A scene as the browser-side components take it."""

from collections.abc import Iterable
from typing import Any

from entityscope.app.payloads.look import file_name, scene_colours, short_name
from entityscope.engine.analysis.mentions import describe_mentions, verdicts
from entityscope.engine.analysis.scores.gold_terms import in_gold_terms
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.models.anatomy import Diagram
from entityscope.engine.models.trace import Trace

CONTEXT = 14
"""Tokens on either side of a mention that is shown by itself."""


def script_data(scene: Scene, names: Iterable[str], offset: int = 0) -> dict[str, Any]:
    """`names` are those shown beside the scene's own people; `offset` is an excerpt's first token."""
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


def mention_in_context(scene: Scene, mention: Mention) -> dict[str, str]:
    """With the nearest words of its turn, and an ellipsis where that goes on."""
    turn = scene.turn_of[mention.head]
    first, last = scene.turn_starts[scene.turn_of[mention.start]], scene.turn_starts[turn + 1]
    start, end = max(mention.start - CONTEXT, first), min(mention.end + CONTEXT, last)
    text, words = scene.text(Mention(start, end)), scene.text(mention)
    closes = len(scene.text(Mention(start, mention.end)))
    return {
        "scene": scene.id,
        "speaker": ", ".join(short_name(name, scene.cast) for name in scene.turns[turn].speakers),
        "before": "… " * (start > first) + text[: closes - len(words)],
        "words": words,
        "after": text[closes:] + " …" * (end < last),
        "means": " + ".join(short_name(name, scene.cast) for name in mention.gold or ()),
    }


def shown_verdicts(trace: Trace) -> list[bool | None]:
    """Whether what stands under each mention is right. A plural shows its members, so they are what is judged."""
    scene, found = trace.scene, verdicts(trace)
    chain_of = dict(zip(trace.predictions, in_gold_terms(scene, trace.predictions), strict=True))
    for row, (mention, members) in enumerate(zip(scene.mentions, trace.referents, strict=True)):
        if len(members) < 2 or not mention.gold:
            continue
        if scene.chained and len(mention.gold) == 1:  # The chain may be of a group, whose members it does not give.
            found[row] = None if found[row] else False
        else:
            found[row] = {chain_of.get(name, name) for name in members} == set(mention.gold)
    return found


def people_data(scene: Scene, names: Iterable[str]) -> dict[str, dict[str, str]]:
    colours = scene_colours(scene, names)
    return {name: {"colour": colour, "label": short_name(name, scene.cast)} for name, colour in colours.items()}


def answered_with(traces: Iterable[Trace]) -> list[str]:
    """Everyone that the models name. Sorted, so that they are given the same colours in every component.

    A chapter has more passers-by and groups than there are colours, so they come last.
    """
    names: set[str] = set()
    nameless: set[str] = set()
    for trace in traces:
        names.update(trace.predictions, *trace.referents, trace.voices.values())
        names.update(name for said in trace.quotations for name in (said.speaker, said.addressee) if name)
        nameless.update(name for name, kind in trace.kinds.items() if kind != "named")
    return sorted(names, key=lambda name: (name in nameless, name))


def voices_data(trace: Trace, tokens: range) -> dict[str, Any]:
    """Who the model takes to speak among some tokens, which count from the first, where the text does not say."""
    quotations = [
        vars(said) | {"start": max(said.start - tokens.start, 0), "end": min(said.end, tokens.stop) - tokens.start}
        for said in trace.quotations
        if said.start < tokens.stop and said.end > tokens.start
    ]
    return {"quotations": quotations, "voices": dict(trace.voices)}


def _turn(turn: Turn) -> dict[str, Any]:
    pieces = turn.shown
    words = [piece.lstrip() for piece in pieces]
    gaps = [piece.removesuffix(word) for piece, word in zip(pieces, words, strict=True)]
    place = {} if turn.opens_paragraph else {"goesOn": True}
    return {"speakers": turn.speakers, "tokens": words, "gaps": gaps, **place}


def diagram_data(diagram: Diagram) -> list[list[dict[str, str]]]:
    return [[vars(part).copy() for part in stage] for stage in diagram]
