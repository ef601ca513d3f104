"""What did training say of each slot's character, and does "he" or "she" fit them?"""

from collections.abc import Callable, Collection
from functools import cache
from typing import NamedTuple

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.names import first_word
from entityscope.engine.models.characters.features.table import counts_of, floats, shares_of
from entityscope.engine.models.characters.lexicon import SCENES, Lexicon, head_word, mention_cues
from entityscope.engine.models.characters.subject import Subject
from entityscope.engine.models.trace import Floats


class Identity(NamedTuple):
    """Each is (mention, slot), or (slot,) if it holds for the whole scene. Shares are roots, and counts logarithms."""

    word_share: Floats
    """How often the mention's word meant them."""
    word_count: Floats
    said_share: Floats
    """The same word, from this speaker."""
    said_count: Floats
    pair_share: Floats
    """The same word, after the one that it follows here."""
    pair_count: Floats
    training_scenes: Floats
    seen_in_training: Floats
    best_topic: Floats
    """The chance that they are mentioned, given the scene's most telling word or speaker."""
    second_topic: Floats
    third_topic: Floats
    all_topics: Floats
    is_speaker: Floats
    in_cast: Floats
    gender_agrees: Floats
    gender_clashes: Floats
    femininity: Floats
    storyline_root: Floats
    storyline: Floats
    """How much they figure in the training episodes that this scene resembles."""


def _damped(counts: Floats, scale: int) -> Floats:
    return (np.log1p(counts) / scale).astype(np.float32)


def identity_features(
    scene: Scene,
    names: tuple[str, ...],
    lexicon: Lexicon,
    subject: Subject,
    speakers: Collection[str],
    femininity: Callable[[str], float],
) -> Identity:
    @cache
    def meant_by(cue: str) -> tuple[Floats, Floats]:
        return np.sqrt(shares_of(lexicon[cue], names)), _damped(counts_of(lexicon[cue], names), 3)

    by_cue = np.zeros((3, 2, len(scene.mentions), len(names)), dtype=np.float32)
    for row, mention in enumerate(scene.mentions):
        by_cue[:, :, row] = [meant_by(cue) for cue in mention_cues(scene, mention)]
    (word_share, word_count), (said_share, said_count), (pair_share, pair_count) = by_cue

    topics = [subject.topics.get(name, []) for name in names]
    best_topic, second_topic, third_topic = floats([[*chances, 0, 0, 0][:3] for chances in topics]).T
    scenes, storyline = counts_of(lexicon[SCENES], names), counts_of(subject.storyline, names)

    he, she = counts_of(lexicon["word he"], names), counts_of(lexicon["word she"], names)
    by_name = floats([femininity(first_word(name)) for name in names])
    leaning = (she - he + by_name) / (she + he + 1)  # The name counts as one more pronoun.
    agreement = np.outer([femininity(head_word(scene, mention)) for mention in scene.mentions], leaning)
    return Identity(
        word_share=word_share,
        word_count=word_count,
        said_share=said_share,
        said_count=said_count,
        pair_share=pair_share,
        pair_count=pair_count,
        training_scenes=_damped(scenes, 4),
        seen_in_training=np.sign(scenes),
        best_topic=best_topic,
        second_topic=second_topic,
        third_topic=third_topic,
        all_topics=floats([np.log1p(sum(chance**2 for chance in chances)) for chances in topics]),
        is_speaker=floats([name in speakers for name in names]),
        in_cast=floats([name in scene.cast.ids for name in names]),
        gender_agrees=2 * agreement.clip(min=0).astype(np.float32),
        gender_clashes=2 * (-agreement).clip(min=0).astype(np.float32),
        femininity=2 * leaning.astype(np.float32),
        storyline_root=np.sqrt(storyline),
        storyline=storyline,
    )
