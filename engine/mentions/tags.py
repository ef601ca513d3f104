"""Mentions as a tagger gives them: each token is outside a mention, begins one or continues one."""

from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from entityscope.engine.dialogue.scene import Mention, Scene

OUTSIDE, BEGINS, CONTINUES = range(3)
_OWNERS = frozenset({"my", "your", "his", "her", "their", "whose"})


def tags_of(scene: Scene) -> list[int]:
    """For mentions that do not overlap."""
    tags = [OUTSIDE] * len(scene.tokens)
    for mention in scene.mentions:
        tags[mention.start : mention.end] = [BEGINS] + [CONTINUES] * (mention.head - mention.start)
    return tags


def capitals(scene: Scene) -> NDArray[np.float32]:
    """(token, 1)"""
    return np.array([token[0].isupper() for token in scene.tokens], dtype=np.float32)[:, None]


def mentions_of(scene: Scene, scores: NDArray[np.float32]) -> tuple[Mention, ...]:
    """`scores` is (token, tag). A token is in a mention if that is likelier than not, and none leaves its turn."""
    mentions: list[Mention] = []
    turn_starts, given_names = set(scene.turn_starts), _given_names(scene)
    is_inside = np.logaddexp(scores[:, BEGINS], scores[:, CONTINUES]) > scores[:, OUTSIDE]
    for token in sorted(given_names.union(np.flatnonzero(is_inside).tolist())):
        adjoins = bool(mentions) and mentions[-1].end == token and token not in turn_starts
        continues = scores[token, CONTINUES] > scores[token, BEGINS] or token in given_names
        start = mentions.pop().start if adjoins and continues else token
        mentions.append(Mention(start, token + 1))
    return tuple(mention for mention in mentions if _has_a_noun(scene, mention))


def _given_names(scene: Scene) -> set[int]:
    """The tokens of the name in "her name is Ana Lima". The training corpora take it for a word, and not a person."""
    words, names = [token.lower() for token in scene.tokens], set[int]()
    for owner in (token for token in range(len(words) - 3) if words[token + 1] == "name"):
        if words[owner] in _OWNERS and words[owner + 2] in ("is", "was", "'s"):
            following = range(owner + 3, scene.turn_starts[scene.turn_of[owner] + 1])
            names.update(takewhile(lambda token: scene.tokens[token].istitle() and words[token] != "i", following))
    return names


def _has_a_noun(scene: Scene, mention: Mention) -> bool:
    words = [word.lower() for word in scene.words(mention) if any(map(str.isalpha, word))]
    return not set(words) <= {"a", "an", "the", "'s"}
