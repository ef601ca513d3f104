"""Do a model's character vectors know anything about the characters? The paper's Section 6 and Appendix B."""

import csv
import random
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import comb
from pathlib import Path

import numpy as np

from entityscope.engine.analysis.geometry.vectors import unit
from entityscope.engine.analysis.scores.statistics import Numbers
from entityscope.engine.dialogue.cast import UNKNOWN
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.errors import InputError
from entityscope.engine.files import read_text
from entityscope.engine.mentions.pronouns import FEMININE, MASCULINE
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Floats

SENTENCES, NAMES = "probes/friends_sentences_allpatterns.tsv", "probes/friends_entity_names_semeval_wikia.tsv"
Pair = tuple[str, str]


@dataclass(frozen=True)
class Probes:
    descriptions: list[Pair]
    """A character, and a sentence about "this person"."""
    jobs: dict[str, set[str]]
    relations: dict[str, list[Pair]]
    """Only those that hold for two pairs or more."""


def load_probes(data: Path) -> Probes:
    """The tables behind the paper's Table 5 were not published, so jobs and relations are read from the sentences."""
    rows, named = _rows(data / SENTENCES), _rows(data / NAMES)
    try:
        cast = friends().names
        about_a_person = [row for row in rows if row["pattern_type"] == "person"]
        described = [(cast[int(row["entity_id"])], row["sentence"]) for row in about_a_person]
        people = {row["WikiaCharName"]: cast[int(row["SEId"])] for row in named}
        people |= {row["entity"]: cast[int(row["entity_id"])] for row in rows}
    except (KeyError, ValueError, IndexError, TypeError) as error:
        raise InputError(f"{data / SENTENCES}: it, or the names beside it, is damaged ({error})") from error
    jobs: dict[str, set[str]] = {}
    relations: dict[str, dict[Pair, None]] = {}
    for name, sentence in described:
        for phrase in re.split(r"(?:^This person is| and) (?:an?|the) ", sentence.removesuffix("."))[1:]:
            relation, _, other = phrase.partition(" of ")
            if other in people:
                relations.setdefault(relation, {})[name, people[other]] = None
            elif not other and phrase not in ("man", "woman"):
                jobs.setdefault(name, set()).add(phrase)
    return Probes(described, jobs, {name: list(pairs) for name, pairs in relations.items() if len(pairs) > 1})


def _rows(path: Path) -> list[dict[str, str]]:
    if not path.exists():
        raise InputError(f"{path}: the file is missing; run `entityscope fetch` to download it")
    return list(csv.DictReader(read_text(path).splitlines(), delimiter="\t"))


def description_scene(text: str, gold: str | None = None) -> Scene:
    """Said by Unknown and answered at "person", as in the paper. Text without that word follows "This person is"."""
    tokens = tokenise(text if re.search(r"\bperson\b", text, re.IGNORECASE) else f"This person is {text}")[0]
    head = next((index for index, token in enumerate(tokens) if token.lower() == "person"), 0)
    return _utterance(Turn((UNKNOWN,), tokens), Mention(head, head + 1, (gold,) if gold else None))


def _utterance(turn: Turn, mention: Mention) -> Scene:
    return Scene("file", "probe", 0, (turn,), (mention,), friends())


def genders(scenes: Sequence[Scene]) -> dict[str, bool]:
    """Whether each character is called she, for those whose gold pronouns agree four times in five."""
    counts = Counter(
        (mention.answer, word in FEMININE)
        for scene in scenes
        for mention in scene.mentions
        if (word := scene.tokens[mention.head].lower()) in FEMININE | MASCULINE
    )
    return {name: she for (name, she), count in counts.items() if name and count >= 4 * counts[name, not she]}


def speaker_settings() -> dict[str, tuple[str, ...]]:
    """Several speakers are summed, as in Eq. 1."""
    return {
        "all": friends().names,
        "main": friends().leads,
        "random": (random.Random(0).choice(friends().names),),
        "none": (),
    }


def cue_queries(model: Model, cues: Sequence[str], speakers: tuple[str, ...]) -> Floats | None:
    """Each cue's query, as an utterance of its own. None for a model that has no query layer."""
    turns = [Turn(speakers, tokenise(cue)[0]) for cue in cues]
    traces = model.run_all(_utterance(turn, Mention(0, len(turn.tokens))) for turn in turns)
    queries = [trace.queries[0] for trace in traces if trace.queries is not None]
    return np.stack(queries) if queries else None


def name_queries(model: Model) -> dict[str, Floats]:
    """For a model with no character vectors, what stands in for them: its query for each name, said alone."""
    queries = cue_queries(model, friends().names, ())
    return {} if queries is None else dict(zip(friends().names, queries, strict=True))


def reciprocal_ranks(similarities: Floats | Numbers, right: Sequence[Collection[int]]) -> Numbers:
    """For each row, one over the rank of its best right column. Columns that tie with it share their ranks."""
    ranks = []
    for row, columns in zip(similarities, right, strict=True):
        best = max(row[column] for column in columns)
        above, level = int((row > best).sum()), int((row == best).sum())
        ranks.append(chance_reciprocal_rank(level, sum(row[column] == best for column in columns), above))
    return np.array(ranks)


def chance_reciprocal_rank(candidates: int, right: int, behind: int = 0) -> float:
    """Its mean over all orders of the candidates."""
    ways = (comb(candidates - rank, right - 1) / (behind + rank) for rank in range(1, candidates + 1))
    return sum(ways) / comb(candidates, right)


def relation_similarities(
    vectors: Mapping[str, Floats], relations: Mapping[str, list[Pair]]
) -> tuple[Numbers, list[int]]:
    """Eq. 14, as (pair, relation), with each pair's own relation. A pair is never its own exemplar."""
    with_vectors = [[pair for pair in pairs if set(pair) <= vectors.keys()] for pairs in relations.values()]
    usable = [pairs for pairs in with_vectors if len(pairs) > 1]
    pairs = [(pair, column) for column, some in enumerate(usable) for pair in some]
    offsets = {pair: unit(vectors[pair[0]] - vectors[pair[1]]) for pair, _ in pairs}
    similarities = [
        [np.mean([offsets[pair] @ offsets[other] for other in some if other != pair]) for some in usable]
        for pair, _ in pairs
    ]
    return np.array(similarities, dtype=float).reshape(len(pairs), len(usable)), [column for _, column in pairs]
