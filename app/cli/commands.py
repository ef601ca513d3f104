"""What each command does. Each imports what it needs, so that the light ones never wait for torch."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict, fields
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from entityscope.engine.analysis.scoring import Scores
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, SPLITS, data_folder, load_split
from entityscope.engine.dialogue.formats.casting import recast
from entityscope.engine.dialogue.formats.reading import read_dialogue, read_ids
from entityscope.engine.dialogue.formats.tables import Columns
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import read_text, write_atomically

if TYPE_CHECKING:
    from entityscope.engine.models.model import Model


def fetch(args: Namespace) -> None:
    from entityscope.engine.dialogue.corpora.download import fetch_corpus

    folder = data_folder(args.data)
    for message in fetch_corpus(folder):
        print(message, file=sys.stderr)
    print(folder)


def predict(args: Namespace) -> None:
    from entityscope.app.formats import format_predictions
    from entityscope.engine import api

    scenes = _read(args.file, args)
    model = api.load_model(args.model, device=args.device)
    scenes = _for_model(model, scenes, args.cast)
    table = api.predict(model, scenes, api.Intervention(freeze_memory=args.freeze_memory), progress=True)
    sys.stdout.buffer.write(format_predictions(table, args.format).encode())


def export(args: Namespace) -> None:
    from entityscope.app.export import offline_page
    from entityscope.engine import api
    from entityscope.engine.models.registry import ARCHITECTURES

    split = args.source.partition("-")[0]
    if split in SPLITS and not Path(args.source).exists():
        scenes = [scene for scene in load_split(split, args.data) if scene.id == args.source]
    else:
        scenes = _read(Path(args.source), args)[args.scene - 1 :] if args.scene > 0 else []
    if not scenes or not scenes[0].tokens:
        raise InputError(f"{args.source}: there is no such scene, or it is empty")
    chosen = api.load_model(args.model, device=args.device)
    (scene,) = _for_model(chosen, scenes[:1], args.cast)
    others = [api.load_model(name, device=args.device) for name in ARCHITECTURES if name != chosen.name]
    models = [chosen, *(model for model in others if scene.cast.names or model.open_cast)]
    page = offline_page(scene, models, chosen, api.Intervention(freeze_memory=args.freeze_memory), "memory frozen")
    if args.out:
        write_atomically(args.out, page.encode())
    else:
        sys.stdout.buffer.write(page.encode())


def _read(path: Path, args: Namespace) -> list[Scene]:
    text, columns = read_text(path), Columns(args.speaker_column, args.text_column, args.scene_column)
    with tqdm(desc="reading", unit="scene", leave=False, disable=None) as bar:
        reading = read_dialogue(text, str(path), args.cast, columns, progress=lambda done, total: bar.update())
    for skip in reading.skipped:
        print(f"skipped line {skip.line} ({skip.reason}): {skip.text[:80]!r}", file=sys.stderr)
    return reading.scenes


def _for_model(model: "Model", scenes: list[Scene], cast: str) -> list[Scene]:
    if cast != "auto" or model.open_cast or all(scene.cast.names for scene in scenes):
        return scenes
    print(f"{model.label} knows only the 401 Friends characters, and will answer with those.", file=sys.stderr)
    return recast(scenes, friends())


def findings(args: Namespace) -> None:
    from entityscope.app.formats import format_findings
    from entityscope.engine.studies.findings.evidence import Evidence
    from entityscope.engine.studies.findings.report import compute_findings

    evidence = Evidence(data_folder(args.data), args.device)
    found = list(tqdm(compute_findings(evidence), unit=" findings", leave=False, disable=None))
    print(json.dumps(found, indent=1) if args.json else format_findings(found))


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
    from entityscope.engine.models.storage.checkpoint import load_model
    from entityscope.engine.studies.bench import run_bench

    split = "test" if (data_folder(args.data) / SPLIT_FILES["test"]).exists() else "ours"
    model = load_model("entnet", device=args.device)
    print(f"Timing EntNet's memory on the split '{split}'; this takes a minute or so.", file=sys.stderr)
    report = {"split": split} | run_bench(model, load_split(split, args.data))
    print(json.dumps(report, indent=1) if args.json else format_bench(report))


def _print_scores(scores: Scores, as_json: bool) -> None:
    if as_json:
        print(json.dumps({name: value and round(value, 2) for name, value in asdict(scores).items()}))
    else:
        print(f"{'':14}{'macro F1':>10}{'accuracy':>10}")
        print(f"{'all entities':14}{scores.all_f1:10.2f}{scores.all_accuracy:10.2f}")
        if scores.main_f1 is not None:
            print(f"{'main entities':14}{scores.main_f1:10.2f}{scores.main_accuracy:10.2f}")
