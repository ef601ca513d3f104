"""`evaluate` and `score`: how good a model's answers are, or a file of answers."""

from __future__ import annotations

import json
import re
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from entityscope.app.cli import language
from entityscope.app.cli.flags import MODEL_HELP, Commands, add_command, add_freezing, add_json
from entityscope.app.cli.reading import add_scored_scenes, for_model, scored_scenes, warn_if_trained_on
from entityscope.app.cli.terminal import emit, warn
from entityscope.engine.errors import InputError

if TYPE_CHECKING:
    from entityscope.engine.analysis.scores.scoring import Scores

_CHAIN_FILE = re.compile(r"^ *(#\s*begin document|\{|1\t[^\t\n]+\t)", re.MULTILINE | re.IGNORECASE)
"""A line that CoNLL-2012, jsonlines or CoNLL-U has, and no list of ids."""


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "evaluate", "score a model", evaluate)
    command.add_argument("--model", required=True, metavar="M", help=MODEL_HELP)
    add_scored_scenes(command)
    add_freezing(command)
    language.add_heads_off(command)
    add_json(command)

    command = add_command(commands, "score", "score two files of SemEval's ids, or of coreference chains", score)
    command.add_argument("gold", type=Path, metavar="GOLD")
    command.add_argument("predicted", type=Path, metavar="PREDICTED")
    command.add_argument("--no-singletons", action="store_true", help="chains: leave out those of one mention")
    add_json(command)


def evaluate(args: Namespace) -> None:
    scenes = scored_scenes(args)

    from entityscope.engine import api

    model = api.load_model(args.model, device=args.device)
    intervention = api.Intervention(freeze_memory=args.freeze_memory, heads_off=args.heads_off)
    scenes = for_model(model, scenes, args.cast)
    scores = api.evaluate(model, scenes, intervention, progress=True)
    _emit_scores(scores, args.json, warn_if_trained_on(model, scenes, args))


def score(args: Namespace) -> None:
    from entityscope.engine.files import read_text

    if _CHAIN_FILE.search(read_text(args.gold)):
        _score_chains(args)
    elif args.no_singletons:
        raise InputError(f"{args.gold}: --no-singletons applies to files of chains only")
    else:
        _score_ids(args)


def _score_chains(args: Namespace) -> None:
    from entityscope.engine.analysis.scores.coreference import LABELS, score_chain_files

    figures = score_chain_files(args.gold, args.predicted, singletons=not args.no_singletons)
    if args.json:
        emit(json.dumps({name: round(value, 2) for name, value in figures.items()}))
        return
    emit(f"{'':8}{'precision':>10}{'recall':>10}{'F1':>10}")
    for measure, label in LABELS.items():
        emit(f"{label:8}" + "".join(f"{figures[f'{measure}_{part}']:10.2f}" for part in ("precision", "recall", "f1")))


def _score_ids(args: Namespace) -> None:
    from entityscope.engine.analysis.scores import scoring
    from entityscope.engine.dialogue.formats.reading import read_ids

    gold, predicted = read_ids(args.gold), read_ids(args.predicted)
    if len(gold) != len(predicted):
        raise InputError(f"{args.gold} has {len(gold):,} ids, but {args.predicted} has {len(predicted):,}")
    outsider = scoring.semeval_id(scoring.OTHER)
    for path, ids in ((args.gold, gold), (args.predicted, predicted)):
        if strange := [entity for entity in ids if not 0 <= entity <= outsider]:
            warn(f"{path}: {len(strange):,} of its ids, such as {strange[0]}, are nobody's, and count as OTHER.")
    _emit_scores(scoring.score(gold, predicted), args.json)


def _emit_scores(scores: Scores, as_json: bool, trained_on: int = 0) -> None:
    from entityscope.engine.analysis.scores.coreference import LABELS

    figures = asdict(scores) | ({"scenes_trained_on": trained_on} if trained_on else {})
    if as_json:
        emit(json.dumps({name: None if value is None else round(value, 2) for name, value in figures.items()}))
        return
    emit(f"{'':14}{'macro F1':>10}{'accuracy':>10}")
    emit(f"{'all entities':14}{scores.all_f1:10.2f}{scores.all_accuracy:10.2f}")
    if scores.main_f1 is not None:
        emit(f"{'main entities':14}{scores.main_f1:10.2f}{scores.main_accuracy:10.2f}")
    if "conll_f1" in figures:
        emit(f"\n{'':14}" + "".join(f"{label:>10}" for label in LABELS.values()))
        emit(f"{'F1 of chains':14}" + "".join(f"{figures[f'{measure}_f1']:10.2f}" for measure in LABELS))
