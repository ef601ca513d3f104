"""The whole study of one language model. It leaves a folder that `--model` takes, with the record of every case."""

import hashlib
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import write_atomically
from entityscope.engine.mentions.words import THIRD
from entityscope.engine.models.devices import on_device
from entityscope.engine.models.language import hub, shipped
from entityscope.engine.models.language.candidates import PERSONS
from entityscope.engine.models.language.heads import Head, best_heads
from entityscope.engine.models.language.transformer import Transformer
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import MEANS, write_card
from entityscope.engine.models.storage.tensor_file import tensor_bytes
from entityscope.engine.studies.language import documents, effects, record, rivals
from entityscope.engine.studies.language.pointing import Case, accuracy_by_head, best_vote, read_cases

CHOSEN = 3
"""Heads to a group: as many as there are published name movers."""
Sets = Mapping[str, Sequence[Scene]]


@dataclass(frozen=True)
class Size:
    training_tokens: int
    """From each corpus."""
    held_out_tokens: int | None
    """From each corpus, or None for all of it."""
    templates_for_choosing: int
    repeats: int
    """Each gives four sentences to a template."""


FULL = Size(7_000, None, len(effects.TEMPLATES), 2)
QUICK = Size(3_000, 6_000, 4, 1)


def study_by_name(name: str, data: Path, size: Size, folder: Path, device: str) -> Json:
    """`name` is a folder's, or that of a model that has been fetched."""
    short = shipped.short_name(name)
    source = shipped.HUB_NAMES[short] if short else str(Path(name).resolve()) if Path(name).is_dir() else name
    training, held_out = documents.training_sets(data), documents.held_out_sets(data)
    files = hub.local_folder(source)
    if files is None:
        raise InputError(f"{source} is not on this machine; `entityscope fetch --model {name}` downloads it")
    facts = {
        "model": source,
        "label": shipped.LABELS[short] if short else Path(source).name,
        "weights_bytes": sum(file.stat().st_size for file in files.glob("model*.safetensors")),
        "command": shlex.join(["entityscope", "heads", name, *["--quick"] * (size == QUICK)]),
    }
    model = Transformer.load(files, source)
    return on_device(device, lambda place: run_study(model.to(place), training, held_out, size, folder, facts))


def run_study(model: Transformer, training: Sets, held_out: Sets, size: Size, folder: Path, facts: Json) -> Json:
    """`facts` go on the card: at least the `model`, its `label` and its `weights_bytes`."""
    openings = [opening for scenes in training.values() for opening in documents.sample(scenes, size.training_tokens)]
    cases, means = read_cases(model, openings, documents.cases_of)
    by_person = {person: [case for case in cases if case.question.person == person] for person in PERSONS}
    accuracy = {person: accuracy_by_head(some) for person, some in by_person.items()}
    ranked = {person: best_heads(accuracy[person], CHOSEN) for person in PERSONS}

    sets = {}
    for name, scenes in held_out.items():
        scored = scenes if size.held_out_tokens is None else documents.sample(scenes, size.held_out_tokens)
        sets[name] = _scored(read_cases(model, scored, documents.he_and_she)[0], ranked[THIRD])

    found = {
        "label": facts["label"],
        "training": {"documents": len(openings), "cases": len(by_person[THIRD]), "map": _rounded(accuracy[THIRD], 1)},
        "sets": sets,
        **_on_sentences(model, ranked[THIRD], size),
    }
    record.write(folder / record.STUDY, found)
    stored = tensor_bytes({"means": torch.from_numpy(means)}, {})
    write_atomically(folder / MEANS, stored)
    card = {
        "architecture": shipped.ARCHITECTURE,
        "parameters": model.network.num_parameters(),
        "heads": {person: best_vote(by_person[person], ranked[person]) for person in PERSONS},
        "weights_sha256": hashlib.sha256(stored).hexdigest(),
    }
    write_card(folder, card | facts)
    return found


def _scored(cases: Sequence[Case], heads: Sequence[Head]) -> Json:
    marks = {
        record.NEAREST: [case.right[rivals.nearest(case.scene, case.question)] for case in cases],
        record.GENDER: [case.right[rivals.nearest_of_gender(case.scene, case.question)] for case in cases],
        record.BEST_HEAD: [case.is_right(heads[:1]) for case in cases],
        record.THREE_HEADS: [case.is_right(heads) for case in cases],
    }
    return {
        "ids": [documents.case_id(case.scene, case.question) for case in cases],
        "marks": {system: record.as_marks(right) for system, right in marks.items()},
        "map": _rounded(accuracy_by_head(cases), 1),
    }


def _on_sentences(model: Transformer, pointers: Sequence[Head], size: Size) -> Json:
    """The name movers are found on some sentences, and tested on others."""
    choosing = effects.sentence_sets(model, effects.NAME, size.repeats, effects.CHOOSING_SEED)
    direct, attention = effects.direct_effects(model, choosing[: size.templates_for_choosing])
    movers = best_heads(direct.mean(axis=-1), CHOSEN)
    groups = {record.BEST_POINTER: pointers[:1], record.POINTERS: pointers, record.MOVERS: movers}
    testing = {
        giver: effects.sentence_sets(model, giver, size.repeats, effects.TESTING_SEED) for giver in effects.GIVERS
    }
    return {
        "groups": groups,
        "direct": _rounded(direct, 2),
        "movers' attention": _rounded(np.mean([attention[head] for head in movers], axis=0), 3),
        "sentences": {giver: effects.group_effects(model, sets, groups) for giver, sets in testing.items()},
    }


def _rounded(values: np.ndarray, places: int) -> object:
    return values.astype(float).round(places).tolist()
