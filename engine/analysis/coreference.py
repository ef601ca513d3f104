"""MUC, B-cubed, CEAF-e and LEA, counted as the CoNLL-2012 reference scorer counts them (Pradhan et al. 2014).

Each measure is written once, as recall: how much of the key's chains the response finds. Precision is the same with the
two exchanged. Counts are summed over documents before they are divided. A mention that only one side has is left where
it is, so it costs that side and earns nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import comb
from os import PathLike

import numpy as np
from scipy.optimize import linear_sum_assignment

from entityscope.engine.dialogue.formats.reading import read_scenes
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError

Chain = frozenset[tuple[int, int]]
"""The start and end of each mention."""
Chains = Sequence[Chain]
Fraction = tuple[float, float]


def chains_of(scene: Scene, singletons: bool = True) -> list[Chain]:
    """Mentions with the same answer. Words marked twice count once, and a mention with no answer not at all."""
    answers: dict[tuple[int, int], frozenset[str]] = {}
    for mention in scene.mentions:
        if mention.gold:
            answers.setdefault((mention.start, mention.end), frozenset(mention.gold))
    chains: dict[frozenset[str], set[tuple[int, int]]] = {}
    for span, answer in answers.items():
        chains.setdefault(answer, set()).add(span)
    return [frozenset(chain) for chain in chains.values() if singletons or len(chain) > 1]


def _overlaps(key: Chains, response: Chains) -> Iterator[tuple[int, Counter[int]]]:
    """Each key chain's size, and how many of its mentions each response chain has."""
    place = {span: index for index, chain in enumerate(response) for span in chain}
    for chain in key:
        yield len(chain), Counter(place[span] for span in chain if span in place)


def muc(key: Chains, response: Chains) -> Fraction:
    """Vilain et al. (1995): of the links that join each chain, those that the response has too."""
    found = sum(shared - 1 for _, overlap in _overlaps(key, response) for shared in overlap.values())
    return found, sum(len(chain) - 1 for chain in key)


def b_cubed(key: Chains, response: Chains) -> Fraction:
    """Bagga and Baldwin (1998): for each mention, the share of its chain that the response puts with it."""
    found = sum(shared**2 / size for size, overlap in _overlaps(key, response) for shared in overlap.values())
    return found, sum(map(len, key))


def ceaf_e(key: Chains, response: Chains) -> Fraction:
    """Luo (2005): how alike the chains are, when they are paired one to one in the best way."""
    overlaps = [(size, overlap) for size, overlap in _overlaps(key, response) if overlap]
    likeness = np.zeros((len(overlaps), len(response)))
    for row, (size, overlap) in enumerate(overlaps):
        for column, shared in overlap.items():
            likeness[row, column] = 2 * shared / (size + len(response[column]))
    rows, columns = linear_sum_assignment(likeness, maximize=True)
    return float(likeness[rows, columns].sum()), len(key)


def lea(key: Chains, response: Chains) -> Fraction:
    """Moosavi and Strube (2016): the share of each chain's pairs that are found, weighted by its size.

    A singleton has one link, to itself, which is found if it is a singleton in the response too.
    """
    found = 0.0
    for size, overlap in _overlaps(key, response):
        if size == 1:
            found += any(len(response[index]) == 1 for index in overlap)
        else:
            found += size * sum(comb(shared, 2) for shared in overlap.values()) / comb(size, 2)
    return found, sum(map(len, key))


MEASURES: dict[str, Callable[[Chains, Chains], Fraction]] = {"muc": muc, "b3": b_cubed, "ceafe": ceaf_e, "lea": lea}
_IN_CONLL = ("muc", "b3", "ceafe")


def chain_scores(documents: Sequence[tuple[Chains, Chains]]) -> dict[str, float]:
    """`muc_precision`, `muc_recall`, `muc_f1` and so on, in percent, from each document's key and response."""
    scores: dict[str, float] = {}
    for name, measure in MEASURES.items():
        precision = _percent(measure(response, key) for key, response in documents)
        recall = _percent(measure(key, response) for key, response in documents)
        f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
        scores |= {f"{name}_precision": precision, f"{name}_recall": recall, f"{name}_f1": f1}
    for part in ("precision", "recall", "f1"):
        scores[f"conll_{part}"] = sum(scores[f"{name}_{part}"] for name in _IN_CONLL) / len(_IN_CONLL)
    return scores


def _percent(fractions: Iterable[Fraction]) -> float:
    found, possible = np.array([(0.0, 0.0), *fractions]).sum(axis=0)
    return float(100 * found / possible) if possible else 0.0


def score_chains(key: Sequence[Scene], response: Sequence[Scene], singletons: bool = True) -> dict[str, float]:
    """Documents are paired by name and part. One that the response lacks counts as one in which it found nothing."""
    answered = {(scene.episode, scene.number): scene for scene in response}
    documents = []
    for scene in key:
        other = answered.pop((scene.episode, scene.number), None)
        if other is not None and len(other.tokens) != len(scene.tokens):
            lengths = f"{len(scene.tokens):,} words in the key and {len(other.tokens):,} in the response"
            raise InputError(f"document {scene.episode!r}, part {scene.number}, has {lengths}")
        documents.append((chains_of(scene, singletons), chains_of(other, singletons) if other else []))
    if answered:
        name, part = next(iter(answered))
        raise InputError(f"the response has a document {name!r}, part {part}, which the key lacks")
    if not any(chains for chains, _ in documents):
        raise InputError("the key has no chains to score against")
    return chain_scores(documents)


def score_chain_files(
    key: str | PathLike[str], response: str | PathLike[str], singletons: bool = True
) -> dict[str, float]:
    """The two files may be in different formats."""
    return score_chains(read_scenes(key, cast="own"), read_scenes(response, cast="own"), singletons)
