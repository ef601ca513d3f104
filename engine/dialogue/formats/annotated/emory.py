"""Emory's character-identification JSON (Zhou and Choi 2018), which has plural mentions."""

import re
from typing import Any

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
_SCENE_ID = re.compile(r"s(\d+)_e(\d+)_c(\d+)")


def parse_emory(stored: Any, split: str, cast: Cast) -> list[Scene]:
    try:
        episodes = stored["episodes"]
        return [_scene(scene, split, cast) for episode in episodes for scene in episode["scenes"]]
    except KeyError as error:
        raise InputError(f"this is not Emory's JSON: {error} is missing") from error
    except (TypeError, ValueError, AttributeError, RecursionError) as error:
        raise InputError(f"this is not Emory's JSON: {error}") from error


def _scene(source: dict[str, Any], split: str, cast: Cast) -> Scene:
    place = _SCENE_ID.fullmatch(source["scene_id"])
    if place is None:
        raise InputError(f"the scene id {source['scene_id']!r} is not of the form s03_e20_c01")
    turns, mentions, position = [], [], 0
    for utterance in source["utterances"]:
        sentences = utterance["tokens"]
        spans = utterance.get("character_entities") or [[] for _ in sentences]
        for sentence, entities in zip(sentences, spans, strict=True):
            if not isinstance(sentence, list) or not all(isinstance(word, str) and word for word in sentence):
                raise InputError(f"scene {source['scene_id']} has a sentence that is not a list of words")
            for begin, end, *labels in entities:
                if not (isinstance(begin, int) and isinstance(end, int) and 0 <= begin < end <= len(sentence)):
                    raise InputError(f"scene {source['scene_id']} has a mention outside its sentence")
                mentions.append(Mention(position + begin, position + end, _gold(labels)))
            position += len(sentence)
        if tokens := tuple(token for sentence in sentences for token in sentence):
            turns.append(Turn(tuple(dict.fromkeys(map(_name, utterance["speakers"]))), tokens))
    episode = f"s{int(place[1]):02d}e{int(place[2]):02d}"
    return Scene(split, episode, int(place[3]), tuple(turns), in_reading_order(mentions), cast)


def _name(label: str) -> str:
    return SAME_PERSON.get(label, label.strip())


def _gold(labels: list[str]) -> tuple[str, ...] | None:
    """A lone label that is no character leaves the mention without an answer; a plural keeps them all."""
    if not labels or (len(labels) == 1 and labels[0] in NOT_CHARACTERS):
        return None
    return tuple(NOT_CHARACTERS.get(label) or _name(label) for label in labels)
