"""The same scene with other names, other pronouns or a chat's spelling, so that only the text can be relied on."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.scene import NARRATOR, Scene, Turn
from entityscope.engine.mentions.pronouns import AFTER_AN_OBJECT, NOUN, form_of
from entityscope.engine.mentions.words import FORMS_OF_ADDRESS, PROPER, mention_type
from entityscope.engine.models.reader.clues import telling_words

_LETTERS = re.compile(r"[^\W\d_]+")
_NOT_NAMES = FORMS_OF_ADDRESS | {NARRATOR.lower(), "lord", "god", "captain", "professor", "king", "queen", "all"}
_CHAT = {"you": "u", "your": "ur"}
_THEY = {"he": "they", "she": "they", "him": "them", "his": "their", "hers": "theirs", "her": "their"}
_THEY |= {"himself": "themself", "herself": "themself"}
_PLURAL_VERBS = {"is": "are", "'s": "'re", "was": "were", "has": "have", "does": "do", "goes": "go"}


def with_other_names(scene: Scene, names: Sequence[str], chance: random.Random) -> Scene:
    """Names are dealt out blind to gender. A nickname that begins a name begins the new name too."""
    in_mentions = {token for mention in scene.mentions for token in range(mention.start, mention.end)}
    old = _name_words(scene)
    pool = [name for name in names if name.lower() not in old]
    new = dict(zip(old, chance.sample(pool, min(len(pool), len(old))), strict=False))
    for nickname in list(new):
        if full := next((word for word in new if word != nickname and word.startswith(nickname)), None):
            new[nickname] = new[full][: max(len(nickname), 3)]

    def renamed(text: str) -> str:
        return _LETTERS.sub(lambda word: _like(word[0], new.get(word[0].lower(), word[0])), text)

    speakers = {name: renamed(name) for name in scene.speakers}
    tokens = [
        renamed(token) if token[0].isupper() or position in in_mentions else token
        for position, token in enumerate(scene.tokens)
    ]
    mentions = tuple(
        replace(mention, gold=mention.gold and tuple(speakers.get(name, name) for name in mention.gold))
        for mention in scene.mentions
    )
    return replace(_reworded(scene, tokens, speakers), mentions=mentions, cast=OWN_CAST)


def as_chat(scene: Scene, chance: random.Random) -> Scene:
    spelling = _CHAT if chance.random() < 0.5 else {}
    return _reworded(scene, [spelling.get(token.lower(), token.lower()) for token in scene.tokens], {})


def with_singular_they(scene: Scene, chance: random.Random) -> Scene:
    """One person who was he or she becomes they, and the verb that follows agrees."""
    pronouns = [mention for mention in scene.mentions if scene.text(mention).lower() in _THEY]
    person = chance.choice(pronouns).gold if pronouns else None
    tokens = [*scene.tokens, "."]
    for head in (mention.head for mention in pronouns if mention.gold == person):
        word, after = tokens[head].lower(), tokens[head + 1]
        is_object = word == "her" and (after in AFTER_AN_OBJECT or not after.isalpha())
        tokens[head] = _like(tokens[head], "them" if is_object else _THEY[word])
        if word in ("he", "she"):
            tokens[head + 1] = _PLURAL_VERBS.get(after) or re.sub(r"(?<=[a-z]{2}[^su])s$", "", after)
    return _reworded(scene, tokens, {})


def _name_words(scene: Scene) -> list[str]:
    spoken = [scene.words(mention) for mention in scene.mentions]
    proper = [words for words in spoken if form_of(words) == NOUN and mention_type(words) == PROPER]
    capitalised = [word for words in proper for word in words if word[0].isupper()]
    found = dict.fromkeys(word for text in (*scene.speakers, *capitalised) for word in telling_words(text))
    return [word for word in found if word not in _NOT_NAMES and word.isalpha() and len(word) > 1]


def _like(model: str, word: str) -> str:
    return word.lower() if model.islower() else word[0].upper() + word[1:]


def _reworded(scene: Scene, tokens: Sequence[str], speakers: Mapping[str, str]) -> Scene:
    turns = tuple(
        Turn(tuple(speakers.get(name, name) for name in turn.speakers), tuple(tokens[start : start + len(turn.tokens)]))
        for turn, start in zip(scene.turns, scene.turn_starts, strict=False)
    )
    return replace(scene, turns=turns)
