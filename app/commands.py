"""What each command does. Each imports what it needs, so that the light ones never wait for torch."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict, fields
from pathlib import Path

from entityscope.engine.analysis.scoring import Scores
from entityscope.engine.dialogue.corpus import SPLIT_FILES, data_folder, load_split
from entityscope.engine.dialogue.reading import read_ids, read_scenes
from entityscope.engine.errors import InputError


def fetch(args: Namespace) -> None:
    from entityscope.engine.dialogue.download import fetch_corpus

    folder = data_folder(args.data)
    for message in fetch_corpus(folder):
        print(message, file=sys.stderr)
    print(folder)


def predict(args: Namespace) -> None:
    from entityscope.app.formats import format_predictions
    from entityscope.engine import api

    scenes = read_scenes(args.file, cast=args.cast)
    model = api.load_model(args.model, device=args.device)
    if args.cast == "auto" and not model.network.open_cast and not all(scene.cast.names for scene in scenes):
        print(f"{model.label} knows only the 401 Friends characters, and will answer with those.", file=sys.stderr)
        scenes = read_scenes(args.file, cast="friends")
    table = api.predict(model, scenes, api.Intervention(freeze_memory=args.freeze_memory), progress=True)
    sys.stdout.buffer.write(format_predictions(table, args.format).encode())


def evaluate(args: Namespace) -> None:
    from entityscope.engine import api

    scenes = load_split(args.split, args.data)
    model = api.load_model(args.model, device=args.device)
    intervention = api.Intervention(freeze_memory=args.freeze_memory)
    _print_scores(api.evaluate(model, scenes, intervention, progress=True), args.json)


def score(args: Namespace) -> None:
    from entityscope.engine.analysis import scoring

    gold, predicted = read_ids(args.gold), read_ids(args.predicted)
    if len(gold) != len(predicted):
        raise InputError(f"{args.gold} has {len(gold):,} ids, but {args.predicted} has {len(predicted):,}")
    _print_scores(scoring.score(gold, predicted), args.json)


def train(args: Namespace) -> None:
    import torch

    from entityscope.engine.training import train as training
    from entityscope.engine.training.options import Options

    torch.set_flush_denormal(True)  # Weight decay leaves many, and CPUs are slow with them.
    options = Options(**{option.name: getattr(args, option.name) for option in fields(Options)})
    out = args.out or Path("runs") / options.architecture
    training.train(options, load_split("train", args.data), out, args.device)
    print(out)


def bench(args: Namespace) -> None:
    from entityscope.app.formats import format_bench
    from entityscope.engine.analysis.bench import run_bench
    from entityscope.engine.models.checkpoint import load_model

    split = "test" if (data_folder(args.data) / SPLIT_FILES["test"]).exists() else "ours"
    model = load_model("entnet", device=args.device)
    print(f"Timing EntNet's memory on the split '{split}'; this takes a minute or so.", file=sys.stderr)
    report = {"split": split} | run_bench(model, load_split(split, args.data))
    print(json.dumps(report, indent=1) if args.json else format_bench(report))


def _print_scores(scores: Scores, as_json: bool) -> None:
    if as_json:
        print(json.dumps({name: round(value, 2) for name, value in asdict(scores).items()}))
    else:
        print(f"{'':14}{'macro F1':>10}{'accuracy':>10}")
        print(f"{'all entities':14}{scores.all_f1:10.2f}{scores.all_accuracy:10.2f}")
        print(f"{'main entities':14}{scores.main_f1:10.2f}{scores.main_accuracy:10.2f}")
