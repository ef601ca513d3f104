"""What a study leaves in its folder, which holds no corpus text, and the figures that follow from it."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from entityscope.engine.analysis.scores.statistics import Estimate, mean
from entityscope.engine.files import read_json, write_atomically
from entityscope.engine.models.language import shipped
from entityscope.engine.models.language.heads import Head, head_name

Json = dict[str, Any]
COMMAND = "python -m entityscope.engine.rebuild language"
STUDY = "study.json"
READER_FILE = shipped.FOLDER / "reader.json"
"""Reader's marks on the same cases."""
SCENES_FILE, EXAMPLES_FILE, LAYERS_FILE = (
    shipped.FOLDER / shipped.GPT2 / f"{name}.json" for name in ("scenes", "examples", "layers")
)
NEAREST, GENDER = "The nearest", "The nearest of that gender"
BEST_HEAD, THREE_HEADS = HEADS = ("The best head", "The best three heads")
BEST_POINTER, POINTERS, MOVERS = "best pointer", "pointers", "movers"


def write(path: Path, found: Json) -> None:
    """On one line, since it is mostly long lists of numbers."""
    write_atomically(path, (json.dumps(found, separators=(",", ":"), allow_nan=False) + "\n").encode())


@cache
def stored(path: Path) -> Json:
    return read_json(path)


def study_of(short_name: str) -> Json:
    return stored(shipped.FOLDER / short_name / STUDY)


def group_of(study: Json, name: str) -> list[Head]:
    return [(layer, head) for layer, head in study["groups"][name]]


def as_marks(right: Iterable[object]) -> str:
    """A digit a case."""
    return "".join("1" if each else "0" for each in right)


def marks_by_case(scored: Json) -> dict[str, dict[str, bool]]:
    """For one set of documents: by system, and then by the pronoun's id."""
    return {
        system: {case: mark == "1" for case, mark in zip(scored["ids"], marks, strict=True)}
        for system, marks in scored["marks"].items()
    }


def accuracies(marks: Mapping[str, Mapping[str, bool]]) -> dict[str, Estimate]:
    """In percent, on the cases that every system has, with intervals over documents."""
    first, *others = marks.values()
    cases = [case for case in first if all(case in other for other in others)]
    documents = [case.rpartition("-")[0] for case in cases]
    return {system: mean([100 * right[case] for case in cases], documents) for system, right in marks.items()}


def beside_reader(set_name: str) -> dict[str, Estimate]:
    """GPT-2's heads, the baselines and Reader."""
    sets = study_of(shipped.GPT2)["sets"], stored(READER_FILE)["sets"]
    return accuracies(marks_by_case(sets[0][set_name]) | marks_by_case(sets[1][set_name]))


def lead_lost(study: Json, giver: str, condition: str) -> Estimate:
    """How far the right name's lead falls under a condition, such as `movers off`. The interval is over sentences."""
    leads = study["sentences"][giver]
    return mean(leads["untouched"]) - mean(leads[condition])


def summary(study: Json) -> Json:
    """Each figure with half of its 95% interval."""

    def pair(estimate: Estimate) -> list[float]:
        return [round(estimate.value, 3), round(estimate.margin, 3)]

    def falls(giver: str) -> dict[str, list[float]]:
        conditions = (each for each in study["sentences"][giver] if each not in ("untouched", "probability"))
        return {condition: pair(lead_lost(study, giver, condition)) for condition in conditions}

    return {
        "heads": {name: list(map(head_name, group_of(study, name))) for name in study["groups"]},
        "accuracy": {
            name: {system: pair(score) for system, score in accuracies(marks_by_case(scored)).items()}
            for name, scored in study["sets"].items()
        },
        "lead_lost": {giver: falls(giver) for giver in study["sentences"]},
    }
