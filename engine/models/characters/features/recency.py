"""What Tracker's twin has in place of a learned memory: who came up earlier in the scene, and how long ago."""

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.words import COMMON, mention_type
from entityscope.engine.models.characters.features.identity import Identity
from entityscope.engine.models.characters.features.name import Name
from entityscope.engine.models.characters.features.role import Role, calling
from entityscope.engine.models.characters.features.table import floats
from entityscope.engine.models.trace import Floats

HALF_LIVES = (10, 50, 250)
"""In tokens: about a turn, an exchange and a scene."""
_WAYS = ("named", "spoken of", "described")
_SUMMARIES = ("ever", "how often", "most lately", *(f"within {tokens} tokens" for tokens in HALF_LIVES))
RECENCY = tuple(f"{way}, {summary}" for way in _WAYS for summary in _SUMMARIES)
"""The features' names."""


def recency_features(scene: Scene, fit: Floats, role: Role, name: Name, identity: Identity) -> Floats:
    """(mention, slot, feature). Like a memory's value, they are all 0 for someone who has not yet come up."""
    spoken_of = fit * (1 - calling(scene)) * (1 - role.speaks_now)
    is_common_noun = floats([mention_type(scene.words(mention)) == COMMON for mention in scene.mentions])[:, None]
    meant_in_training = np.maximum(identity.word_share, identity.said_share) ** 2
    described = is_common_noun * np.maximum(name.share_of_mention, meant_in_training)
    return _summarise_the_past(scene, np.stack([fit, spoken_of, described], axis=-1))


def _summarise_the_past(scene: Scene, comes_up: Floats) -> Floats:
    """`comes_up` is (mention, slot, way). Each mention is told only of those before it."""
    mentions, slots, ways = comes_up.shape
    features = np.zeros((mentions, slots, ways, len(_SUMMARIES)), dtype=np.float32)
    ever, times, latest = np.zeros((3, slots, ways), dtype=np.float32)
    fading = np.zeros((slots, ways, len(HALF_LIVES)), dtype=np.float32)
    for row in range(1, mentions):
        just_now, tokens_ago = comes_up[row - 1], scene.heads[row] - scene.heads[row - 1]
        ever = np.maximum(ever, just_now)
        times = times + just_now
        displaced = just_now.max(axis=0)  # Whoever comes up takes the place of the last person who did.
        latest = just_now + (1 - displaced) * latest
        fading = np.maximum(fading, just_now[..., None]) * 0.5 ** (tokens_ago / floats(HALF_LIVES))
        features[row] = np.dstack([ever, np.log1p(times), latest, fading])
    return features.reshape(mentions, slots, len(RECENCY))
