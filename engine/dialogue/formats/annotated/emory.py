"""Emory's character-identification JSON (Zhou and Choi 2018), which has plural mentions."""

import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.scene import Mention, Scene, Turn, in_reading_order
from entityscope.engine.errors import InputError

SAME_PERSON = {
    "#ALL#": "All",
    "Aunt Silvia": "Aunt Syl",
    "Aunt Sylvia": "Aunt Syl",
    "Ben Geller": "Ben",
    "Dr. Drake Ramoray": "Dr. Drake Remoray",
    "Johanna": "Joanna",
    "Peter Bekcer": "Peter Becker",
    "The Director": "Director",
    "Yasmine Bleeth": "Yasmine Blepe",
}
"""Emory's spelling, and the SemEval map's or Emory's own usual one. Every other name stands as it is."""
NOT_CHARACTERS = {"#GENERAL#": "(general)", "#OTHER#": "(other)"}
_SCENE_ID = re.compile(r"s(\d{1,9})_e(\d{1,9})_c(\d{1,9})")


class _Utterance(Struct):
    speakers: list[str]
    tokens: list[list[Annotated[str, Meta(min_length=1)]]]
    """By sentence, as are the mentions."""
    character_entities: list[list[list[int | str]]] | None = None


class _EmoryScene(Struct):
    scene_id: str
    utterances: list[_Utterance]


class _Episode(Struct):
    scenes: list[_EmoryScene]


class _Season(Struct):
    episodes: list[_Episode]


def parse_emory(stored: Any, split: str, cast: Cast) -> list[Scene]:
    try:
        episodes = msgspec.convert(stored, _Season).episodes
        return [_scene(scene, split, cast) for episode in episodes for scene in episode.scenes]
    except msgspec.ValidationError as error:
        raise InputError(f"this is not Emory's JSON: {error}") from error


def _scene(stored: _EmoryScene, split: str, cast: Cast) -> Scene:
    place = _SCENE_ID.fullmatch(stored.scene_id)
    if place is None:
        raise InputError(f"the scene id {stored.scene_id[:40]!r} is not of the form s03_e20_c01")
    turns, mentions, position = [], [], 0
    for utterance in stored.utterances:
        marked = utterance.character_entities or [[] for _ in utterance.tokens]
        if len(marked) != len(utterance.tokens):
            raise InputError(f"scene {stored.scene_id} has a turn whose mentions do not match its sentences")
        for sentence, entities in zip(utterance.tokens, marked, strict=True):
            for entity in entities:
                begin, end = msgspec.convert(entity[:2], tuple[int, int])
                if not 0 <= begin < end <= len(sentence):
                    raise InputError(f"scene {stored.scene_id} has a mention outside its sentence")
                labels = msgspec.convert(entity[2:], list[str])
                mentions.append(Mention(position + begin, position + end, _gold(labels)))
            position += len(sentence)
        if tokens := tuple(token for sentence in utterance.tokens for token in sentence):
            turns.append(Turn(tuple(dict.fromkeys(map(_name, utterance.speakers))), tokens))
    episode = f"s{int(place[1]):02d}e{int(place[2]):02d}"
    return Scene(split, episode, int(place[3]), tuple(turns), in_reading_order(mentions), cast)


def _name(label: str) -> str:
    return SAME_PERSON.get(label, label.strip())


def _gold(labels: list[str]) -> tuple[str, ...] | None:
    """A lone label that is no character leaves the mention without an answer; a plural keeps them all."""
    if not labels or (len(labels) == 1 and labels[0] in NOT_CHARACTERS):
        return None
    return tuple(NOT_CHARACTERS.get(label) or _name(label) for label in labels)
