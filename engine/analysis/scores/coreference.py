"""MUC, B-cubed, CEAF-e and LEA, counted as the CoNLL-2012 reference scorer counts them (Pradhan et al. 2014).

Each measure is written once, as recall: how much of the key's chains the response finds. Precision is the same with the
two exchanged. Counts are summed over documents before they are divided. A mention that only one side has is left where
it is, so it costs that side and earns nothing.
"""

import logging
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import comb, fsum
from os import PathLike
from pathlib import Path

import numpy as np

from entityscope.engine.analysis.scores.statistics import Numbers
from entityscope.engine.dialogue.formats.reading import can_hold_answers, read_dialogue
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import read_text

Chain = frozenset[Hashable]
"""Its mentions, each by whatever tells it from the others, such as its start and end."""
Chains = Sequence[Chain]
Fraction = tuple[float, float]


def grouped(answers: Iterable[tuple[Hashable, Hashable]]) -> list[Chain]:
    """From pairs of a mention and its answer. A mention that is given twice keeps its first answer."""
    first: dict[Hashable, Hashable] = {}
    for mention, answer in answers:
        first.setdefault(mention, answer)
    chains: dict[Hashable, set[Hashable]] = {}
    for mention, answer in first.items():
        chains.setdefault(answer, set()).add(mention)
    return list(map(frozenset, chains.values()))


def chains_of(scene: Scene, singletons: bool = True) -> list[Chain]:
    """Mentions with the same answer. One with no answer is in no chain."""
    answers = [((mention.start, mention.end), frozenset(mention.gold)) for mention in scene.mentions if mention.gold]
    return [chain for chain in grouped(answers) if singletons or len(chain) > 1]


def _overlaps(key: Chains, response: Chains) -> Iterator[tuple[int, Counter[int]]]:
    """Each key chain's size, and how many of its mentions each response chain has."""
    place = _places(response)
    for chain in key:
        yield len(chain), Counter(place[mention] for mention in chain if mention in place)


def _places(chains: Chains) -> dict[Hashable, int]:
    return {mention: index for index, chain in enumerate(chains) for mention in chain}


def muc(key: Chains, response: Chains) -> Fraction:
    """Vilain et al. (1995): of the links that join each chain, those that the response has too."""
    found = sum(shared - 1 for _, overlap in _overlaps(key, response) for shared in overlap.values())
    return found, sum(len(chain) - 1 for chain in key)


def shares_found(key: Chains, response: Chains) -> dict[Hashable, float]:
    """Bagga and Baldwin (1998): for each mention, the share of its chain that the response puts with it."""
    place = _places(response)
    shares: dict[Hashable, float] = {}
    for chain, (size, overlap) in zip(key, _overlaps(key, response), strict=True):
        shares |= {mention: overlap[place[mention]] / size if mention in place else 0.0 for mention in chain}
    return shares


def b_cubed(key: Chains, response: Chains) -> Fraction:
    shares = shares_found(key, response)
    return fsum(shares.values()), len(shares)


def ceaf_e(key: Chains, response: Chains) -> Fraction:
    """Luo (2005): how alike the chains are, when they are paired one to one in the best way."""
    from scipy.optimize import linear_sum_assignment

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


_COUNTERS: dict[str, Callable[[Chains, Chains], Fraction]] = {"muc": muc, "b3": b_cubed, "ceafe": ceaf_e, "lea": lea}
_IN_CONLL = ("muc", "b3", "ceafe")
LABELS = {"muc": "MUC", "b3": "B3", "ceafe": "CEAF-e", "conll": "CoNLL", "lea": "LEA"}


def chain_counts(key: Chains, response: Chains) -> Numbers:
    """(side, 2, measure): what is found and what is possible, for precision and then for recall."""
    sides = ((response, key), (key, response))
    fractions = [[count(*side) for count in _COUNTERS.values()] for side in sides]
    return np.array(fractions, dtype=float).transpose(0, 2, 1)


def chain_figures(counts: Numbers) -> Mapping[str, Numbers]:
    """`muc_precision`, `muc_recall`, `muc_f1` and so on, in percent, from summed counts. Leading axes are kept."""
    found, possible = np.moveaxis(counts, -2, 0)
    precision, recall = np.moveaxis(100 * _or_zero(found, possible), -2, 0)
    parts = {"precision": precision, "recall": recall, "f1": _or_zero(2 * precision * recall, precision + recall)}
    figures = {f"{name}_{part}": parts[part][..., index] for index, name in enumerate(_COUNTERS) for part in parts}
    return figures | {f"conll_{part}": np.mean([figures[f"{name}_{part}"] for name in _IN_CONLL], 0) for part in parts}


def _or_zero(top: Numbers, bottom: Numbers) -> Numbers:
    ratio: Numbers = np.divide(top, bottom, out=np.zeros_like(top), where=bottom > 0)
    return ratio


def chain_scores(documents: Sequence[tuple[Chains, Chains]]) -> dict[str, float]:
    """From each document's key and response."""
    counts = np.sum([chain_counts(key, response) for key, response in documents], axis=0)
    return {name: float(figure) for name, figure in chain_figures(counts).items()}


def score_chains(key: Sequence[Scene], response: Sequence[Scene], singletons: bool = True) -> dict[str, float]:
    """Documents are paired by name and part. One that the response lacks counts as one in which it found nothing."""
    answered = {(scene.episode, scene.number): scene for scene in response}
    lacking = sum((scene.episode, scene.number) not in answered for scene in key)
    documents = []
    for scene in key:
        other = answered.pop((scene.episode, scene.number), None)
        if other is not None and len(other.tokens) != len(scene.tokens):
            lengths = f"{len(scene.tokens):,} words in the key and {len(other.tokens):,} in the response"
            raise InputError(f"document {scene.episode!r}, part {scene.number}, has {lengths}")
        documents.append((chains_of(scene, singletons), chains_of(_judged(other, scene), singletons) if other else []))
    if answered:
        name, part = next(iter(answered))
        raise InputError(f"the response has a document {name!r}, part {part}, which the key lacks")
    if not any(chains for chains, _ in documents):
        raise InputError("the key has no chains to score against")
    if lacking:
        logging.getLogger("entityscope").warning("The response lacks %d of the key's %d documents.", lacking, len(key))
    return chain_scores(documents)


def _judged(response: Scene, key: Scene) -> Scene:
    """Without the mentions that the key marks and gives no answer for, which can be neither right nor wrong."""
    answered = {(mention.start, mention.end) for mention in key.mentions if mention.gold}
    open_spans = {(mention.start, mention.end) for mention in key.mentions} - answered
    return replace(response, mentions=tuple(m for m in response.mentions if (m.start, m.end) not in open_spans))


def score_chain_files(
    key: str | PathLike[str], response: str | PathLike[str], singletons: bool = True
) -> dict[str, float]:
    """The two files may be in different formats."""
    return score_chains(_read(Path(key), is_response=False), _read(Path(response), is_response=True), singletons)


def _read(path: Path, is_response: bool) -> list[Scene]:
    text = read_text(path)
    if not can_hold_answers(text, str(path)):
        raise InputError(f"{path}: there are no chains in it; give CoNLL-2012, CorefUD or jsonlines")
    reading = read_dialogue(text, str(path), "own")
    if is_response and reading.input_format == "jsonlines":
        reading = read_dialogue(text, str(path), "own", input_format="jsonlines-predicted")
    return reading.scenes
