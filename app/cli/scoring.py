"""`evaluate` and `score`: how good a model's answers are, or a file of answers."""

from __future__ import annotations

import json
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from entityscope.app.cli.flags import MODEL_HELP, Commands, add_command, add_freezing, add_json
from entityscope.app.cli.terminal import emit
from entityscope.engine.errors import InputError

if TYPE_CHECKING:
    from entityscope.engine.analysis.scoring import Scores


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "evaluate", "score a model", evaluate)
    command.add_argument("--model", required=True, metavar="M", help=MODEL_HELP)
    command.add_argument("--split", choices=["test", "train", "emory", "ours"], default="test")
    add_freezing(command)
    add_json(command)

    command = add_command(commands, "score", "SemEval's scorer, on two files of entity ids", score)
    command.add_argument("gold", type=Path, metavar="GOLD")
    command.add_argument("predicted", type=Path, metavar="PREDICTED")
    add_json(command)


def evaluate(args: Namespace) -> None:
    from entityscope.engine import api

    scenes = api.load_split(args.split, args.data)
    model = api.load_model(args.model, device=args.device)
    intervention = api.Intervention(freeze_memory=args.freeze_memory)
    _emit_scores(api.evaluate(model, scenes, intervention, progress=True), args.json)


def score(args: Namespace) -> None:
    from entityscope.engine.analysis import scoring
    from entityscope.engine.dialogue.formats.reading import read_ids

    gold, predicted = read_ids(args.gold), read_ids(args.predicted)
    if len(gold) != len(predicted):
        raise InputError(f"{args.gold} has {len(gold):,} ids, but {args.predicted} has {len(predicted):,}")
    _emit_scores(scoring.score(gold, predicted), args.json)


def _emit_scores(scores: Scores, as_json: bool) -> None:
    if as_json:
        emit(json.dumps({name: None if value is None else round(value, 2) for name, value in asdict(scores).items()}))
        return
    emit(f"{'':14}{'macro F1':>10}{'accuracy':>10}")
    emit(f"{'all entities':14}{scores.all_f1:10.2f}{scores.all_accuracy:10.2f}")
    if scores.main_f1 is not None:
        emit(f"{'main entities':14}{scores.main_f1:10.2f}{scores.main_accuracy:10.2f}")
