"""Who gets a slot in a scene, and what Tracker is told about each slot at each mention.

Role, name and identity say nothing of who was mentioned in an earlier turn. Tracker has only its memory for that, and
its twin has `recency`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np

from entityscope.engine.dialogue.cast import SOMEONE_ELSE, Cast
from entityscope.engine.dialogue.scene import MAX_SPEAKERS, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.names import bearers, index_by_word, name_words, newcomers
from entityscope.engine.mentions.words import COMMON, PROPER, mention_type
from entityscope.engine.models.characters.features.identity import Identity, identity_features
from entityscope.engine.models.characters.features.name import Name, name_features
from entityscope.engine.models.characters.features.recency import recency_features
from entityscope.engine.models.characters.features.role import Role, role_features
from entityscope.engine.models.characters.features.table import as_table
from entityscope.engine.models.characters.lexicon import Lexicon, mention_cues
from entityscope.engine.models.characters.subject import Subject
from entityscope.engine.models.trace import Floats

ROLE_FEATURES, NAME_FEATURES, IDENTITY_FEATURES = len(Role._fields), len(Name._fields), len(Identity._fields)
MAX_PAIRS = 1_000_000
"""Mentions times slots. Every pair has its own features, and takes about 700 bytes in a run."""


@dataclass(frozen=True)
class SlotFeatures:
    """The four tables are (mention, slot, feature). `Role`, `Name`, `Identity` and `RECENCY` name their columns."""

    names: tuple[str, ...]
    role: Floats
    name: Floats
    identity: Floats
    recency: Floats
    """It has no columns unless it was asked for."""
    fit: Floats
    """(mention, slot): how surely the mention is their name"""

    @property
    def speaking(self) -> Floats:
        """(mention, slot)"""
        return self.role[..., Role._fields.index("speaks_now")]


def describe_slots(
    scene: Scene, lexicon: Lexicon, femininity: Callable[[str], float], *, with_recency: bool = False
) -> SlotFeatures:
    """`femininity` places a word between about -1 (he) and 1 (she)."""
    lexicon = lexicon if scene.cast.names else Lexicon()
    subject = Subject.of(scene, lexicon)
    voices = {label: voice_of(label, lexicon) for label in scene.speakers}
    names = _choose(scene, lexicon, subject, voices.values())
    shape = len(scene.mentions), len(names)
    if max(len(scene.mentions), len(scene.runs)) * len(names) > MAX_PAIRS:
        raise InputError(
            f"scene {scene.id} has {len(scene.mentions):,} mentions, {len(scene.runs):,} turns and {len(names):,} "
            f"people who might be meant; the limit for mentions or turns times people is {MAX_PAIRS:,}, so split it"
        )
    name, fit = name_features(scene, names, lexicon)
    role = role_features(scene, names, fit, voices)
    identity = identity_features(scene, names, lexicon, subject, set(voices.values()), femininity)
    recency = recency_features(scene, fit, role, name, identity) if with_recency else np.zeros((*shape, 0), np.float32)
    return SlotFeatures(names, as_table(role, *shape), as_table(name, *shape), as_table(identity, *shape), recency, fit)


@cache
def cast_index(cast: Cast) -> dict[str, list[str]]:
    return index_by_word(cast.names)


def strangers(scene: Scene, lexicon: Lexicon) -> list[str]:
    """Those whom the scene names, where neither the cast nor training knows the name."""
    index = cast_index(scene.cast)

    def is_known(name: str) -> bool:
        in_training = " " not in name and bool(lexicon[f"word {name.lower()}"])
        return in_training or bool(bearers(name, index))

    return newcomers(scene, is_known)[:MAX_SPEAKERS]


def voice_of(label: str, lexicon: Lexicon) -> str:
    """Who a speaker is, going by whom their "I" meant in training: the label Bobby Rush is Fun Bobby."""
    meant = lexicon[f"said {label} i"]
    usual = (name for name, count in meant.items() if count >= 3 and count > 0.7 * sum(meant.values()))
    return next(usual, label)


def _choose(scene: Scene, lexicon: Lexicon, subject: Subject, speakers: Iterable[str]) -> tuple[str, ...]:
    names, index = [*speakers, *strangers(scene, lexicon), *scene.cast.leads], cast_index(scene.cast)
    for mention in scene.mentions:
        words = scene.words(mention)
        word_cue, said_cue, _ = mention_cues(scene, mention)
        if mention_type(words) in (PROPER, COMMON):
            names += [name for part in name_words(" ".join(words)) for name in index.get(part, ())]
            names += lexicon.likeliest(word_cue, 3)
        names += lexicon.likeliest(said_cue, 2)
    return tuple(dict.fromkeys([*names, *subject.likeliest(), SOMEONE_ELSE]))
