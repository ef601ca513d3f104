"""Saved work: a user's scenes, with their mentions and answers, as versioned JSON."""

import json
from collections.abc import Sequence
from typing import Any

from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.errors import InputError

KIND, VERSION = "entityscope-work", 1


def to_work(scenes: Sequence[Scene]) -> str:
    stored = [
        {
            "episode": scene.episode,
            "number": scene.number,
            "title": scene.title,
            "cast": scene.cast.name,
            "spotted": scene.spotted,
            "chained": scene.chained,
            "turns": [vars(turn) for turn in scene.turns],
            "mentions": [vars(mention) for mention in scene.mentions],
        }
        for scene in scenes
    ]
    return json.dumps({"kind": KIND, "version": VERSION, "scenes": stored}, ensure_ascii=False, separators=(",", ":"))


def parse_work(stored: Any) -> list[Scene]:
    try:
        if stored["kind"] != KIND:
            raise InputError(f"this is not saved work: its kind is not {KIND}")
        if stored["version"] > VERSION:
            raise InputError(f"its format, {stored['version']}, is newer than {VERSION}; upgrade Entityscope")
        return [_scene(scene) for scene in stored["scenes"]]
    except KeyError as error:
        raise InputError(f"the saved work is damaged: {error} is missing") from error
    except (TypeError, ValueError, AttributeError) as error:
        raise InputError(f"the saved work is damaged: {error}") from error


def _scene(stored: dict[str, Any]) -> Scene:
    turns = tuple(
        Turn(
            _texts(turn["speakers"]),
            _texts(turn["tokens"]),
            _typed(turn["label"], str),
            _texts(turn["written"]),
        )
        for turn in stored["turns"]
    )
    if any(len(turn.written) not in (0, len(turn.tokens)) for turn in turns):
        raise ValueError("a turn's written text does not match its tokens")
    mentions = tuple(
        Mention(_typed(m["start"], int), _typed(m["end"], int), None if m["gold"] is None else _texts(m["gold"]))
        for m in stored["mentions"]
    )
    cast = named_cast(_typed(stored["cast"], str))
    spotted, chained = (_typed(stored.get(name, False), bool) for name in ("spotted", "chained"))
    episode, title = _typed(stored["episode"], str), _typed(stored["title"], str)
    return Scene("file", episode, _typed(stored["number"], int), turns, mentions, cast, title, spotted, chained)


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise ValueError(f"{str(value)[:30]!r} is not of type {kind.__name__}")
    return value


def _texts(values: Any) -> tuple[str, ...]:
    if not all(_typed(value, str).strip() for value in _typed(values, list)):
        raise ValueError("a word or a name is empty")
    return tuple(values)
