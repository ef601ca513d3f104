"""Saved work: a user's scenes, with their mentions and answers, as versioned JSON."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.errors import InputError

T = TypeVar("T")
KIND, VERSION = "entityscope-work", 1


def to_work(scenes: Sequence[Scene]) -> str:
    return json.dumps(stored_work(scenes), ensure_ascii=False, separators=(",", ":"))


def stored_work(scenes: Sequence[Scene]) -> dict[str, Any]:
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
    return {"kind": KIND, "version": VERSION, "scenes": stored}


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
            typed(turn["label"], str),
            _texts(turn["written"]),
        )
        for turn in stored["turns"]
    )
    if any(len(turn.written) not in (0, len(turn.tokens)) for turn in turns):
        raise ValueError("a turn's written text does not match its tokens")
    mentions = tuple(map(parse_mention, stored["mentions"]))
    cast = named_cast(typed(stored["cast"], str))
    spotted, chained = (typed(stored.get(name, False), bool) for name in ("spotted", "chained"))
    episode, title = typed(stored["episode"], str), typed(stored["title"], str)
    return Scene("file", episode, typed(stored["number"], int), turns, mentions, cast, title, spotted, chained)


def parse_mention(stored: dict[str, Any]) -> Mention:
    gold = None if stored["gold"] is None else _texts(stored["gold"])
    return Mention(typed(stored["start"], int), typed(stored["end"], int), gold)


def typed(value: Any, kind: type[T]) -> T:
    if type(value) is not kind:
        raise ValueError(f"{str(value)[:30]!r} is not of type {kind.__name__}")
    return value


def _texts(values: Any) -> tuple[str, ...]:
    if not all(typed(value, str).strip() for value in typed(values, list)):
        raise ValueError("a word or a name is empty")
    return tuple(values)
