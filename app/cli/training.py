"""`train` and `search`: from scenes with answers to a checkpoint, and to the settings to make it with."""

from __future__ import annotations

import json
from argparse import Namespace
from dataclasses import asdict, fields
from pathlib import Path
from typing import TYPE_CHECKING

from entityscope.app.cli.flags import SHIPPED, Commands, Parser, add_command, add_json
from entityscope.app.cli.reading import corpus_at
from entityscope.app.cli.terminal import emit, warn

if TYPE_CHECKING:
    from entityscope.engine.dialogue.scene import Scene
    from entityscope.engine.training.options import Options
    from entityscope.engine.training.search import TrialOutcome

SWITCHES = {
    "--by-episode": "with --folds: hold out whole episodes, not single scenes",
    "--separate-matrices": "entlib, entnet: one matrix for speakers and another for referents",
    "--dot-product": "entlib, entnet: dot product in place of cosine",
    "--no-relu": "entlib, entnet: no ReLU on the gate",
    "--updates-at-mentions": "entnet: update the memory at mentions only",
    "--recency": "tracker: the twin with plain recency features in place of the learned memory",
    "--no-memory": "tracker: neither a memory nor recency features",
}
RATES = {
    "--learning-rate": "default: the model's recipe",
    "--weight-decay": "default: the model's recipe",
    "--dropout-in": "the paper's models: dropout before the LSTM",
    "--dropout-out": "the paper's models: dropout after the LSTM",
}
HELD_OUT = {"all_f1": "macro F1", "all_accuracy": "accuracy", "conll_f1": "CoNLL F1"}


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "train", "train a model; the same command resumes a run that was cut off", train)
    _add_options(command, out="default: runs/M", folds="cross-validate, and keep the folds as an ensemble")
    command.add_argument("--dev", type=Path, metavar="PATH", help="scenes to score on (default: a fifth of --train)")

    summary = "search a model's settings by cross-validation; the same command resumes the study, or shares it"
    command = add_command(commands, "search", summary, search)
    command.add_argument("--trials", type=int, required=True, metavar="N", help="how many the study is to have in all")
    _add_options(command, out="default: runs/M-search", folds="default: 5")
    command.set_defaults(dev=None)
    add_json(command)


def _add_options(command: Parser, out: str, folds: str) -> None:
    add = command.add_argument
    add("architecture", metavar="M", help=SHIPPED)
    add("--out", type=Path, metavar="DIR", help=out)
    add("--train", type=Path, metavar="PATH", help="a file or folder with answers, in place of the training split")
    add("--cast", choices=["auto", "friends", "own"], help="of --train (default: auto)")
    add("--from", dest="start", metavar="M", help="reader, with --train: the one to fine-tune (default: reader)")
    add("--seed", type=int, default=0, metavar="N")
    add("--epochs", type=int, metavar="N", help="default: the model's recipe")
    add("--folds", type=int, metavar="N", help=folds)
    add("--vectors", type=Path, metavar="FILE", help="word2vec or GloVe vectors")
    add("--encoder", metavar="NAME_OR_FOLDER", help="reader: the pretrained encoder to fine-tune")
    for flag, summary in RATES.items():
        add(flag, type=float, metavar="X", help=summary)
    add("--penalise", choices=["yes", "no"], help="the paper's models: weigh frequent entities less in the loss")
    for flag, summary in SWITCHES.items():
        add(flag, action="store_true", help=summary)


def train(args: Namespace) -> None:
    from entityscope.engine.models.devices import on_device
    from entityscope.engine.models.storage.checkpoint import read_card
    from entityscope.engine.training import train as training

    options, scenes = _prepare(args)
    scenes, dev = _set_aside(options, scenes)
    out = args.out or Path("runs") / options.architecture
    on_device(args.device, lambda device: training.train(options, scenes, out, device.type, dev))
    if dev:
        emit(f"{'held out':10}" + "".join(f"{label:>10}" for label in HELD_OUT.values()))
        for when, scores in read_card(out)["dev"]["scores"].items():
            emit(f"{when:10}" + "".join(f"{scores[measure]:10.2f}" for measure in HELD_OUT))
    emit(out)


def search(args: Namespace) -> None:
    from entityscope.engine.training.search import Search

    options, scenes = _prepare(args)
    study = Search(options, scenes, args.out or Path("runs") / f"{options.architecture}-search")
    for outcome in study.run(args.trials, args.device):
        warn(_trial_line(outcome))
    outcomes, best = study.outcomes(), study.best()
    command = study.to_train(best).command_to_type if best else None
    if args.json:
        emit(json.dumps({"trials": list(map(asdict, outcomes)), "best": best and best.number, "command": command}))
        return
    for outcome in outcomes:
        emit(_trial_line(outcome))
    if best:
        emit(f"The best is trial {best.number}. To train it:\n{command}")
    else:
        warn("No trial is whole yet: another process is still at work. Repeat the command when it is done.")


def _trial_line(outcome: TrialOutcome) -> str:
    settings = "  ".join(f"{name} {value}" for name, value in outcome.settings.items())
    ended = "pruned" if outcome.pruned else "whole"
    return f"trial {outcome.number:<3} {outcome.score:6.2f}  {ended:6} {outcome.epochs_run:4} epochs  {settings}"


def _prepare(args: Namespace) -> tuple[Options, list[Scene]]:
    import torch

    from entityscope.engine.dialogue.corpora.shifted import without_shifted_labels
    from entityscope.engine.dialogue.corpora.splits import read_split, shortfall
    from entityscope.engine.training.options import Options

    torch.set_flush_denormal(True)  # Weight decay leaves many, and CPUs are slow with them.
    options = Options(**{option.name: getattr(args, option.name) for option in fields(Options)})
    if options.train:
        return options, _own_scenes(options.train, options)
    scenes = read_split("train", args.data)
    if missing := shortfall("train", scenes):  # It may be the user's own, and the card records its counts.
        warn(f"The training file is cut short, or is not SemEval's: {missing}. Training on it as it is.")
    return options, without_shifted_labels(scenes)


def _own_scenes(path: Path, options: Options) -> list[Scene]:
    scenes = corpus_at(path, cast=options.cast or "auto").scenes
    if path == options.train and options.architecture != "reader" and any(scene.chained for scene in scenes):
        warn(f"{path}: it has chains and no names, so each is taken for its speaker, its commonest name, or Unknown.")
    return scenes


def _set_aside(options: Options, scenes: list[Scene]) -> tuple[list[Scene], list[Scene]]:
    """The scenes to learn from, and those to score on. Folds hold out their own."""
    from entityscope.engine.training.held_out import hold_out, seen_among

    if options.dev:
        dev = _own_scenes(options.dev, options)
        if seen := seen_among(dev, scenes):
            warn(f"{options.dev}: {seen} of its {len(dev)} scenes are trained on too, so its scores will flatter.")
    elif options.train and not options.folds:
        scenes, dev = hold_out(scenes)
    else:
        return scenes, []
    warn(f"Learning from {_size(scenes)}, and scoring on {_size(dev)}.")
    return scenes, dev


def _size(scenes: list[Scene]) -> str:
    answers = sum(mention.answer is not None for scene in scenes for mention in scene.mentions)
    return f"{answers:,} answers in {len(scenes):,} {'scene' if len(scenes) == 1 else 'scenes'}"
