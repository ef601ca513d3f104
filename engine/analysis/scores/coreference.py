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
from entityscope.engine.dialogue.formats.annotated.chains import (
    Document,
    document_of,
    lines_and_ends,
    with_distinct_parts,
)
from entityscope.engine.dialogue.formats.annotated.conll2012 import parse_conll2012
from entityscope.engine.dialogue.formats.annotated.jsonlines import parse_jsonlines
from entityscope.engine.dialogue.formats.reading import can_hold_answers, read_dialogue
from entityscope.engine.dialogue.formats.structured.records import json_values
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


def chains_of(scene: Scene) -> list[Chain]:
    """Mentions with the same answer. One with no answer is in no chain."""
    answers = [((mention.start, mention.end), frozenset(mention.gold)) for mention in scene.mentions if mention.gold]
    return grouped(answers)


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
    return _score_documents(list(map(document_of, key)), list(map(document_of, response)), singletons)


def score_chain_files(
    key: str | PathLike[str], response: str | PathLike[str], singletons: bool = True
) -> dict[str, float]:
    """The two files may be in different formats."""
    documents = _read(Path(key), is_response=False), _read(Path(response), is_response=True)
    return _score_documents(*documents, singletons)


def _read(path: Path, is_response: bool) -> list[Document]:
    """A scene has lost the order of its chains and its repeated mentions, so those formats are read as documents."""
    text = "\n".join(lines_and_ends(read_text(path))[0])
    if not can_hold_answers(text, str(path)):
        raise InputError(f"{path}: there are no chains in it; give CoNLL-2012, CorefUD or jsonlines")
    reading = read_dialogue(text, str(path), "own")
    if reading.input_format == "conll2012":
        return parse_conll2012(text)
    if reading.input_format == "jsonlines":
        return parse_jsonlines(json_values(text), predicted=is_response)
    return list(map(document_of, reading.scenes))


def _score_documents(key: Sequence[Document], response: Sequence[Document], singletons: bool) -> dict[str, float]:
    """They are paired by name and part. One that the response lacks counts as one in which it found nothing."""
    keys, responses = _by_name_and_part(key), _by_name_and_part(response)
    for name, part in responses.keys() - keys.keys():
        raise InputError(f"the response has a document {name!r}, part {part}, which the key lacks")
    pairs = []
    for (name, part), document in keys.items():
        other = responses.get((name, part), replace(document, spans=[]))
        if other.length != document.length:
            lengths = f"{document.length:,} words in the key and {other.length:,} in the response"
            raise InputError(f"document {name!r}, part {part}, has {lengths}")
        sides = _key_chains(document), _response_chains(other, document)
        key_chains, response_chains = ([chain for chain in side if singletons or len(chain) > 1] for side in sides)
        pairs.append((key_chains, response_chains))
    if not any(chains for chains, _ in pairs):
        raise InputError("the key has no chains to score against")
    log = logging.getLogger("entityscope")
    if len(responses) < len(keys):
        log.warning("The response lacks %d of the key's %d documents.", len(keys) - len(responses), len(keys))
    if repeats := sum(map(_repeats, key)):
        log.warning("The key repeats %d mentions. Each counts once here, and twice in the reference scorer.", repeats)
    if repeats := sum(map(_repeats, response)):
        log.warning("The response repeats %d mentions. The reference scorer refuses over 10 of the key's.", repeats)
    return chain_scores(pairs)


def _by_name_and_part(documents: Iterable[Document]) -> dict[tuple[str, int], Document]:
    return {("_".join(each.name.split()), each.part): each for each in with_distinct_parts(documents)}


def _key_chains(key: Document) -> list[Chain]:
    return grouped(((span.start, span.end), span.chain) for span in key.spans if span.chain)


def _response_chains(response: Document, key: Document) -> list[Chain]:
    """As in the reference scorer, a repeated mention of the key's stays only in the chain that began first, and any
    other counts each time. One that the key marks with no answer can be neither right nor wrong, and is left out.
    """
    answered = {(span.start, span.end) for span in key.spans if span.chain}
    unanswered = {(span.start, span.end) for span in key.spans} - answered
    answers: list[tuple[Hashable, str]] = []
    for place, span in enumerate(response.spans):
        words = (span.start, span.end)
        if span.chain and words not in unanswered:
            answers.append((words if words in answered else place, span.chain))
    return grouped(answers)


def _repeats(document: Document) -> int:
    linked = [(span.start, span.end) for span in document.spans if span.chain]
    return len(linked) - len(set(linked))
