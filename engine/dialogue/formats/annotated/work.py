"""Saved work: a user's scenes, with their mentions and answers, as versioned JSON.

A field that is added must have a default, so that earlier files still open. Unknown fields are ignored.
"""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.errors import InputError

KIND, VERSION = "entityscope-work", 1
Words = tuple[Annotated[str, Meta(pattern=r"\S")], ...]
"""Tokens or names, none of them blank."""


class _StoredTurn(Struct, omit_defaults=True):
    speakers: Words
    tokens: Words
    label: str
    written: Words
    opens_paragraph: bool = True

    def __post_init__(self) -> None:
        if len(self.written) not in (0, len(self.tokens)):
            raise ValueError("a turn's written text does not match its tokens")


class _StoredMention(Struct):
    start: int
    end: int
    gold: Words | None


class _StoredScene(Struct):
    episode: str
    number: int
    title: str
    cast: str
    turns: list[_StoredTurn]
    mentions: list[_StoredMention]
    spotted: bool = False
    chained: bool = False
    continues: bool = False


class _Header(Struct):
    kind: str
    version: int


class _StoredWork(_Header):
    scenes: list[_StoredScene]


def to_work(scenes: Sequence[Scene]) -> str:
    return msgspec.json.encode(stored_work(scenes)).decode()


def stored_work(scenes: Sequence[Scene]) -> dict[str, Any]:
    stored: dict[str, Any] = msgspec.to_builtins(_StoredWork(KIND, VERSION, list(map(_stored_scene, scenes))))
    return stored


def parse_work(stored: Any) -> list[Scene]:
    """The header is checked first, since a later version's scenes may have another shape."""
    try:
        header = msgspec.convert(stored, _Header)
        if header.kind != KIND:
            raise InputError(f"this is not saved work: its kind is not {KIND}")
        if header.version > VERSION:
            raise InputError(f"its format, {header.version}, is newer than {VERSION}; upgrade Entityscope")
        return list(map(_scene, msgspec.convert(stored, _StoredWork).scenes))
    except msgspec.ValidationError as error:
        raise InputError(f"the saved work is damaged: {error}") from error


def _stored_scene(scene: Scene) -> _StoredScene:
    turns = [
        _StoredTurn(turn.speakers, turn.tokens, turn.label, turn.written, turn.opens_paragraph) for turn in scene.turns
    ]
    return _StoredScene(
        episode=scene.episode,
        number=scene.number,
        title=scene.title,
        cast=scene.cast.name,
        turns=turns,
        mentions=[_StoredMention(mention.start, mention.end, mention.gold) for mention in scene.mentions],
        spotted=scene.spotted,
        chained=scene.chained,
        continues=scene.continues,
    )


def _scene(stored: _StoredScene) -> Scene:
    turns = tuple(
        Turn(turn.speakers, turn.tokens, turn.label, turn.written, opens_paragraph=turn.opens_paragraph)
        for turn in stored.turns
    )
    return Scene(
        split="file",
        episode=stored.episode,
        number=stored.number,
        turns=turns,
        mentions=tuple(Mention(mention.start, mention.end, mention.gold) for mention in stored.mentions),
        cast=named_cast(stored.cast),
        title=stored.title,
        spotted=stored.spotted,
        chained=stored.chained,
        continues=stored.continues,
    )
