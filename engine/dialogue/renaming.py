"""The same scene about strangers: for teaching Tracker an open cast, and for testing it on one."""

import random
import re
from dataclasses import replace

from entityscope.engine.dialogue.cast import SOMEONE_ELSE, TITLES, Cast
from entityscope.engine.dialogue.scene import Scene, Turn
from entityscope.engine.mentions.names import name_words, spoken_name
from entityscope.engine.mentions.words import FORMS_OF_ADDRESS

_NAME_WORD = re.compile(r"\b[A-Z][A-Za-z]+")


def rename(scene: Scene, cast: Cast, seed: int) -> Scene:
    """Every name becomes a made-up one that tells nothing of gender, in labels, text and answers alike.

    A nickname that begins a name begins the new name too. Any other nickname becomes an unrelated word.
    """
    chance = random.Random(f"{seed}/{scene.id}")
    gold = [name for mention in scene.mentions for name in mention.gold or ()]
    new: dict[str, str] = {}

    def made_up(word: str) -> str:
        if word.lower() in TITLES:
            return word
        while word.lower() not in new:
            syllables = (chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(4))
            if (invented := "".join(syllables).title()) not in new.values():
                new[word.lower()] = invented
        return new[word.lower()]

    names = {name: _NAME_WORD.sub(lambda word: made_up(word[0]), name) for name in (*scene.speakers, *gold)}
    for mention in scene.mentions:
        for word in name_words(spoken_name(scene.words(mention)) or ""):
            full = next((part for part in name_words(mention.answer or "") if part.startswith(word)), word)
            invented = made_up(full)
            nickname = invented[: max(len(word), 3)]
            new.setdefault(word, invented if full == word else nickname)

    def in_text(token: str) -> str:
        may_be_name = token[0].isupper() and token.lower() not in FORMS_OF_ADDRESS
        return new.get(token.lower(), token) if may_be_name else token

    def renamed(turn: Turn) -> Turn:
        return Turn(tuple(names[name] for name in turn.speakers), tuple(map(in_text, turn.tokens)))

    return replace(scene, turns=tuple(map(renamed, scene.turns)), cast=cast).with_answers_renamed(names)


def gold_among(scene: Scene, slots: tuple[str, ...]) -> list[str | None]:
    """Each gold answer as a slot: its own, the one that bears the name it was called by, or someone else."""
    called: dict[str | None, str] = {}
    for mention in scene.mentions:
        name = spoken_name(scene.words(mention))
        if name in slots and name not in scene.speakers and name not in scene.cast.ids:
            called.setdefault(mention.answer, name)
    return [
        answer if answer is None or answer in slots else called.get(answer, SOMEONE_ELSE)
        for answer in (mention.answer for mention in scene.mentions)
    ]
