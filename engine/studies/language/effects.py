"""Is it used? Heads are changed on sentences whose next word shows whom the model has in mind.

The measure is the lead: the logit of the name that should come next, less that of the giver.
"""

import random
from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from entityscope.engine.errors import InputError
from entityscope.engine.models.language.heads import Head, head_mask, random_masks
from entityscope.engine.models.language.sentences import (
    CHANGES,
    MEN,
    WOMEN,
    NextWord,
    ProbeSentence,
    SentenceSet,
    one_piece_names,
)
from entityscope.engine.models.language.transformer import Transformer
from entityscope.engine.models.network import Json
from entityscope.engine.models.trace import Floats

NAME, PRONOUN = GIVERS = ("name", "pronoun")
RANDOM = "random"
TEMPLATES = (
    ("When {} and {} got to the station, ", " handed a ticket to"),
    ("After {} and {} left the office, ", " lent an umbrella to"),
    ("While {} and {} were cooking, ", " passed a spoon to"),
    ("Then {} and {} went to the park, and ", " threw a ball to"),
    ("As {} and {} sat in the library, ", " showed a map to"),
    ("When {} and {} reached the hotel, ", " gave the bags to"),
    ("Yesterday {} and {} met for lunch, and ", " sold a bike to"),
    ("{} and {} went out. ", " gave the key to"),
)
CHOOSING_SEED, TESTING_SEED = 0, 1
RANDOM_DRAWS = 4
"""Of heads, for each sentence afresh."""


def sentence_sets(model: Transformer, giver: str, repeats: int, seed: int) -> list[list[ProbeSentence]]:
    """For each template, a woman and a man in both orders, each as the giver. The name that should follow is first."""
    women, men = one_piece_names(model, WOMEN), one_piece_names(model, MEN)
    if min(len(women), len(men)) < 2:
        raise InputError("this model splits almost every first name into pieces, so no two can be compared")
    draw, sets = random.Random(seed), []
    for opening, ending in TEMPLATES:
        sentences = []
        for _, is_woman_first, she_gives in product(range(repeats), (True, False), (True, False)):
            woman, man = draw.choice(women), draw.choice(men)
            names = (man, woman) if she_gives else (woman, man)
            pronoun = "she" if she_gives else "he"
            word = names[1] if giver == NAME else pronoun.title() if opening.endswith(". ") else pronoun
            pair = (woman, man) if is_woman_first else (man, woman)
            sentences.append(ProbeSentence(opening.format(*pair), word, ending, names))
        sets.append(sentences)
    return sets


def _lead(outcome: NextWord) -> Floats:
    return outcome.logits[..., 0] - outcome.logits[..., 1]


def direct_effects(model: Transformer, sets: Sequence[Sequence[ProbeSentence]]) -> tuple[Floats, Floats]:
    """(layer, head, sentence) twice: the lead that goes with the head's direct path, and its attention to the name."""
    effects, attention = [], []
    for sentences in sets:
        experiment = SentenceSet(model, sentences)
        effects.append(_lead(experiment.untouched) - _lead(experiment.off_directly()))
        attention.append(experiment.attention_to_names()[..., 0])
    return np.concatenate(effects, axis=-1), np.concatenate(attention, axis=-1)


def group_effects(
    model: Transformer, sets: Sequence[Sequence[ProbeSentence]], groups: Mapping[str, Sequence[Head]]
) -> Json:
    """A number a sentence: the lead as it is, swapped, and with each group of heads changed, or as many at random."""
    draw, size = np.random.default_rng(0), max(map(len, groups.values()))
    columns: dict[str, list[float]] = {}
    for sentences in sets:
        experiment = SentenceSet(model, sentences)
        chosen = np.array([[head_mask(heads, model.grid)] * len(sentences) for heads in groups.values()])
        drawn = random_masks((RANDOM_DRAWS, len(sentences)), size, model.grid, draw)
        found: dict[str, NDArray[np.floating]] = {
            "untouched": _lead(experiment.untouched),
            "probability": experiment.untouched.probabilities[:, 0],
            "swapped": _lead(experiment.swapped),
        }
        for change in CHANGES:
            leads = _lead(experiment.changed(change, np.concatenate([chosen, drawn])))
            found |= {f"{group} {change}": lead for group, lead in zip(groups, leads, strict=False)}
            found[f"{RANDOM} {change}"] = leads[len(groups) :].mean(axis=0)
        for name, values in found.items():
            columns.setdefault(name, []).extend(values.astype(float).round(3).tolist())
    return columns
