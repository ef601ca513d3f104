"""How well do a mention's words fit each slot's name?"""

from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.names import name_words, spoken_name
from entityscope.engine.mentions.words import COMMON, PROPER, mention_type
from entityscope.engine.models.characters.features.table import floats, shares_of
from entityscope.engine.models.characters.lexicon import Lexicon, head_word
from entityscope.engine.models.trace import Floats


class Name(NamedTuple):
    """Each is (mention, slot). All but the last two are 0 at a pronoun."""

    share_of_mention: Floats
    """Of the mention's words, the share that the name holds."""
    share_of_name: Floats
    has_first_name: Floats
    ends_in_name: Floats
    begins_name: Floats
    """As "Rach" begins Rachel."""
    spelt_alike: Floats
    has_title: Floats
    """The first word of the name, such as "Mr.", stands just before the mention's head."""
    named_from_here_on: Floats
    times_named_from_here_on: Floats


class _Resemblance(NamedTuple):
    share_of_mention: float = 0
    share_of_name: float = 0
    has_first_name: float = 0
    ends_in_name: float = 0
    begins_name: float = 0
    spelt_alike: float = 0


@lru_cache(maxsize=65536)
def _resemblance(spoken: tuple[str, ...], name: str) -> _Resemblance:
    parts = name_words(name)
    if not spoken or not parts:
        return _Resemblance()
    shared = len(set(spoken) & set(parts))
    same_initial = [part for part in parts if part[0] == spoken[0][0]]
    return _Resemblance(
        share_of_mention=shared / len(spoken),
        share_of_name=shared / len(parts),
        has_first_name=parts[0] in spoken,
        ends_in_name=spoken[-1] in parts,
        begins_name=any(len(word) > 2 and part.startswith(word) for word in spoken for part in parts),
        spelt_alike=max((SequenceMatcher(None, spoken[0], part).ratio() for part in same_initial), default=0),
    )


def name_features(scene: Scene, names: tuple[str, ...], lexicon: Lexicon) -> tuple[Name, Floats]:
    """With them comes the fit, (mention, slot): how surely the mention is that slot's name."""

    @cache
    def resemblances(spoken: tuple[str, ...]) -> Floats:
        return floats([_resemblance(spoken, name) for name in names]).T

    shape = (len(scene.mentions), len(names))
    by_measure = np.zeros((len(_Resemblance._fields), *shape), dtype=np.float32)
    alike = dict(zip(_Resemblance._fields, by_measure, strict=True))
    has_title, fit = np.zeros((2, *shape), dtype=np.float32)
    titles = [name.split()[0].rstrip(".").lower() if " " in name else None for name in names]
    for row, mention in enumerate(scene.mentions):
        words = scene.words(mention)
        if mention_type(words) in (PROPER, COMMON):
            by_measure[:, row] = resemblances(name_words(" ".join(words)))
            just_before = {word.rstrip(".").lower() for word in scene.tokens[max(mention.start - 2, 0) : mention.head]}
            has_title[row] = [title in just_before for title in titles]
        if spoken_name(words):
            by_spelling = np.maximum(alike["share_of_mention"][row], alike["begins_name"][row])
            by_training = shares_of(lexicon[f"word {head_word(scene, mention)}"], names)
            fit[row] = np.maximum(by_spelling, by_training)
    from_the_end = fit[::-1]
    features = Name(
        **alike,
        has_title=has_title,
        named_from_here_on=np.maximum.accumulate(from_the_end)[::-1],
        times_named_from_here_on=np.log1p(from_the_end.cumsum(axis=0)[::-1]),
    )
    return features, fit
