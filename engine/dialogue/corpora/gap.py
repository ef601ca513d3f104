"""GAP (Webster et al. 2018): passages of Wikipedia, each with one pronoun and two names that it might mean."""

import csv
from dataclasses import dataclass, replace
from pathlib import Path

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.scene import NARRATOR, Mention, Scene, Turn
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.errors import InputError
from entityscope.engine.files import read_text

SPLIT = "gap"
CHOICES = ("A", "B")
NEITHER = "neither"


@dataclass(frozen=True)
class Passage:
    scene: Scene
    """It has no mentions."""
    names: tuple[Mention, ...]
    """Their answers are A and B."""
    pronoun: Mention
    """Its answer is A, B or neither."""


def load_passages(part: str, data: Path) -> list[Passage]:
    """`development` is for training and `validation` for scoring."""
    path = data / SPLIT / f"gap-{part}.tsv"
    if not path.exists():
        raise InputError(f"{path}: the file is missing; run `entityscope fetch --training`")
    rows = csv.DictReader(read_text(path).splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return [_passage(row, part, number) for number, row in enumerate(rows)]


def _passage(row: dict[str, str], part: str, number: int) -> Passage:
    tokens, written = tokenise(row["Text"])
    ends = [len("".join(written[: count + 1])) for count in range(len(written))]

    def mention(column: str) -> Mention:
        first = int(row[f"{column}-offset"])
        last = first + len(row[column]) - 1
        return Mention(sum(end <= first for end in ends), sum(end <= last for end in ends) + 1, (column,))

    answer = next((choice for choice in CHOICES if row[f"{choice}-coref"] == "TRUE"), NEITHER)
    scene = Scene(SPLIT, part, number, (Turn((NARRATOR,), tokens, written=written),), (), OWN_CAST, chained=True)
    return Passage(scene, tuple(map(mention, CHOICES)), replace(mention("Pronoun"), gold=(answer,)))
