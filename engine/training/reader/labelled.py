"""Passages of whole novels, and scenes of the later seasons, whose people and speakers are model-labelled.

The files in assets/reader/ hold places and labels only. The words come from the data folder.
"""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.show import show_scenes
from entityscope.engine.dialogue.formats.reading import read_dialogue
from entityscope.engine.dialogue.scene import Mention, Scene, in_reading_order
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_bytes, read_text
from entityscope.engine.models.network import Json

NOVELS, LATER_SEASONS = "novels", "later"
"""The splits that their scenes are given."""
NOVELS_FOLDER = "litbank-novels"
_JOINT = " + "


@dataclass(frozen=True)
class NovelPassage:
    scene: Scene
    voices: dict[int, tuple[str, str]]
    """By a speech's first token: who speaks and who is addressed. Either is empty where it is not one person."""


def novel_passages(data: Path) -> list[NovelPassage]:
    """Their places count the characters of the passage."""
    rows = _rows("novels.jsonl")
    texts = {name: _novel(data / NOVELS_FOLDER / name) for name in {row["file"] for row in rows}}
    return [_passage(texts[row["file"]][row["start"] : row["end"]], number, row) for number, row in enumerate(rows)]


def later_scenes(data: Path) -> list[Scene]:
    """Their places count tokens. They are read as anyone's script is, with no cast."""
    scenes = {scene.id: scene for scene in show_scenes(data)}

    def labelled(row: Json) -> Scene:
        scene = scenes[row["scene"]]
        if len(scene.tokens) != row["tokens"]:
            raise InputError(f"{scene.id} has {len(scene.tokens)} tokens, and its labels are for {row['tokens']}")
        mentions = tuple(Mention(start, end, _people(who)) for start, end, who in row["mentions"])
        return replace(scene, split=LATER_SEASONS, mentions=mentions, cast=OWN_CAST, spotted=False, continues=False)

    return list(map(labelled, _rows("later_seasons.jsonl")))


def later_scene_ids() -> list[str]:
    return [row["scene"] for row in _rows("later_seasons.jsonl")]


def _rows(name: str) -> list[Json]:
    return list(map(json.loads, read_text(ASSETS / "reader" / name).splitlines()))


def _novel(path: Path) -> str:
    if not path.exists():
        raise InputError(f"{path}: the file is missing; run `entityscope fetch --training`")
    return read_bytes(path).decode()


def _passage(text: str, number: int, row: Json) -> NovelPassage:
    """A headline that it quotes may be taken for a title, whose words are then in no turn and have no labels."""
    parts = read_dialogue(text, cast="own", input_format="prose", spot=False).scenes
    turns = tuple(turn for part in parts for turn in part.turns)
    token_at = {offset: token for token, offset in enumerate(offset for turn in turns for offset in turn.offsets)}
    mentions = in_reading_order(
        Mention(token_at[first], token_at[last] + 1, _people(who))
        for first, last, who in row["mentions"]
        if first in token_at
    )
    scene = replace(parts[0], turns=turns, split=NOVELS, number=number, mentions=mentions, spotted=False)
    return NovelPassage(scene, {token_at[start]: (speaker, addressee) for start, speaker, addressee in row["speeches"]})


def _people(who: str) -> tuple[str, ...] | None:
    return tuple(who.split(_JOINT)) if who else None
