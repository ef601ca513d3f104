"""The shapes of the weights that `equations.py` reads, by name. These modules hold weights and compute nothing."""

from torch import nn

from entityscope.engine.mentions.pronouns import FORMS
from entityscope.engine.models.reader.clues import LINK_CLUES, MENTION_CLUES, ROLE_CLUES
from entityscope.engine.models.reader.config import ReaderConfig
from entityscope.engine.models.reader.equations import CHARACTER_DIM, SORTS
from entityscope.engine.models.reader.known import CAST_CLUES
from entityscope.engine.models.reader.slots import HISTORY_CLUES
from entityscope.engine.models.reader.voice_clues import VOICE_CLUES

TAGS = 3
VOICE_WIDTH = 32


def finder_weights(config: ReaderConfig, encoder_dim: int) -> nn.ModuleDict:
    return nn.ModuleDict({"tagger": _mlp(encoder_dim + 1, 2 * config.width, TAGS)})


def resolver_weights(config: ReaderConfig, encoder_dim: int) -> nn.ModuleDict:
    width = config.width
    value_dim = config.mention_dim + SORTS + len(FORMS) + len(MENTION_CLUES)
    weights = {
        "narrow": nn.Linear(3 * encoder_dim, config.mention_dim),
        "sort": nn.Linear(3 * encoder_dim, SORTS),
        "speaker": nn.Linear(encoder_dim, value_dim),
        "role": _matcher(value_dim, len(ROLE_CLUES), width, 2),
        "wanted": nn.Linear(value_dim, 2 * CHARACTER_DIM),
        "character": _mlp(CAST_CLUES, width, CHARACTER_DIM),
        "link": _matcher(value_dim, len(LINK_CLUES), width, 2),
        "new": _mlp(value_dim, width, 2),
    }
    if config.memory:
        weights["recall"] = _matcher(value_dim, HISTORY_CLUES, width, 3)
    return nn.ModuleDict(weights)


def voice_weights() -> nn.Module:
    return _mlp(VOICE_CLUES, VOICE_WIDTH, 2)


def _mlp(inputs: int, width: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, outputs))


def _matcher(dim: int, clues: int, width: int, outputs: int) -> nn.Module:
    output = nn.Sequential(nn.ReLU(), nn.Linear(width, width // 2), nn.ReLU(), nn.Linear(width // 2, outputs))
    pair = nn.Linear(2 * dim + clues, width, bias=False)
    return nn.ModuleDict({"mention": nn.Linear(dim, width), "pair": pair, "output": output})
