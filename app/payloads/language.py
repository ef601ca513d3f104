"""A language model's heads and guesses, as their components take them."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from entityscope.app.payloads.inspector import inspector_data
from entityscope.app.payloads.look import SLOT_COLOURS
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.language.heads import Grid, group_name, head_name
from entityscope.engine.models.language.shipped import GPT2
from entityscope.engine.models.trace import Trace
from entityscope.engine.studies.language import record

Json = dict[str, Any]
SETS = {"novels": "novels", "sitcom": "a sitcom", "talk": "talk"}
GROUPS = {record.POINTERS: "The three best pointers", record.MOVERS: "The name movers"}


def grid() -> Grid:
    by_layer = record.study_of(GPT2)["training"]["map"]
    return len(by_layer), len(by_layer[0])


def named_groups() -> dict[str, str]:
    return {name: group_name(record.group_of(record.study_of(GPT2), name)) for name in GROUPS}


def best_head() -> str:
    return head_name(record.group_of(record.study_of(GPT2), record.BEST_POINTER)[0])


@cache
def _sets() -> list[Json]:
    """The nearest candidate is the first of the rivals."""
    sets = []
    for name, label in SETS.items():
        scored, scores = record.study_of(GPT2)["sets"][name], record.beside_reader(name)
        rivals = [[system, score.value] for system, score in scores.items() if system not in record.HEADS]
        sets.append({"name": name, "label": label, "cases": len(scored["ids"]), "map": scored["map"], "rivals": rivals})
    return sets


def pointing_data(pronouns: Sequence[Json], reader: Trace) -> Json:
    """`pronouns` are from `pointing_in`. A mention has the colour of its right answer or, with none, of Reader's."""
    scene, beside = reader.scene, inspector_data([(reader.origin, reader)], "")
    return {
        "script": beside["script"],
        "reader": beside["models"][0],
        "people": [mention.answer or name for mention, name in zip(scene.mentions, reader.predictions, strict=True)],
        "pronouns": [pronoun | {"right": _right(scene, pronoun)} for pronoun in pronouns],
        "grid": grid(),
        "best": best_head(),
        "sets": _sets(),
    }


def _right(scene: Scene, pronoun: Json) -> list[bool] | None:
    answer = scene.mentions[pronoun["mention"]].answer
    return None if answer is None else [scene.mentions[each].answer == answer for each in pronoun["candidates"]]


def sentence_data(found: Mapping[str, Any]) -> Json:
    return {key: found[key] for key in ("opening", "givers", "ending", "names")} | {"colours": SLOT_COLOURS[:2]}


def effects_data(found: Mapping[str, Any]) -> Json:
    """`found` has a `SentenceStudy`'s overview, with the results of some changes."""
    groups = [{"label": GROUPS[name], "heads": heads} for name, heads in named_groups().items()]
    results = {key: found[key] for key in ("untouched", "swapped", "changed", "random")}
    return sentence_data(found) | results | {"grid": grid(), "groups": groups}
