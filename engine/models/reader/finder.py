"""Which words mention a person? Each token is outside a mention, begins one or continues one."""

from itertools import takewhile

import torch
from torch import Tensor, nn

from entityscope.engine.dialogue.scene import Mention, Scene

OUTSIDE, BEGINS, CONTINUES = range(3)
_OWNERS = frozenset({"my", "your", "his", "her", "their", "whose"})


class Finder(nn.Module):
    def __init__(self, encoder_dim: int, width: int) -> None:
        super().__init__()
        self.tagger = nn.Sequential(nn.Linear(encoder_dim + 1, width), nn.ReLU(), nn.Linear(width, 3))

    def forward(self, scene: Scene, states: Tensor) -> Tensor:
        """(token, tag). The encoder may be blind to letter case, so it is told apart."""
        capitalised = torch.tensor([[token[0].isupper()] for token in scene.tokens]).to(states)
        scores: Tensor = self.tagger(torch.cat([states, capitalised], dim=-1))
        return scores


def tags_of(scene: Scene) -> list[int]:
    """For mentions that do not overlap."""
    tags = [OUTSIDE] * len(scene.tokens)
    for mention in scene.mentions:
        tags[mention.start : mention.end] = [BEGINS] + [CONTINUES] * (mention.head - mention.start)
    return tags


def mentions_of(scene: Scene, scores: Tensor) -> tuple[Mention, ...]:
    """A token is in a mention if that is likelier than not. No mention runs over the end of a turn."""
    mentions: list[Mention] = []
    turn_starts, given_names = set(scene.turn_starts), _given_names(scene)
    for token, chances in enumerate(scores.softmax(dim=-1).tolist()):
        if chances[OUTSIDE] >= 0.5 and token not in given_names:
            continue
        adjoins = bool(mentions) and mentions[-1].end == token and token not in turn_starts
        continues = chances[CONTINUES] > chances[BEGINS] or token in given_names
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
