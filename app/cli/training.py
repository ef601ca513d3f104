"""`train`: from the training split to a checkpoint."""

from argparse import Namespace
from dataclasses import fields
from pathlib import Path

from entityscope.app.cli.flags import SHIPPED, Commands, add_command
from entityscope.app.cli.terminal import emit, warn

SWITCHES = {
    "--by-episode": "with --folds: hold out whole episodes, not single scenes",
    "--separate-matrices": "entlib, entnet: one matrix for speakers and another for referents",
    "--dot-product": "entlib, entnet: dot product in place of cosine",
    "--no-relu": "entlib, entnet: no ReLU on the gate",
    "--updates-at-mentions": "entnet: update the memory at mentions only",
    "--recency": "tracker: the twin with plain recency features in place of the learned memory",
    "--no-memory": "tracker: neither a memory nor recency features",
}


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "train", "train a model; the same command resumes a run that was cut off", train)
    add = command.add_argument
    add("architecture", metavar="M", help=SHIPPED)
    add("--out", type=Path, metavar="DIR", help="default: runs/M")
    add("--seed", type=int, default=0, metavar="N")
    add("--epochs", type=int, metavar="N", help="default: the model's recipe")
    add("--folds", type=int, metavar="N", help="cross-validate, and keep the folds as an ensemble")
    add("--vectors", type=Path, metavar="FILE", help="word2vec or GloVe vectors")
    add("--encoder", metavar="NAME_OR_FOLDER", help="reader: the pretrained encoder to fine-tune")
    for flag, summary in SWITCHES.items():
        add(flag, action="store_true", help=summary)


def train(args: Namespace) -> None:
    import torch

    from entityscope.engine.dialogue.corpora.splits import read_split, shortfall
    from entityscope.engine.models.devices import on_device
    from entityscope.engine.training import train as training
    from entityscope.engine.training.options import Options

    torch.set_flush_denormal(True)  # Weight decay leaves many, and CPUs are slow with them.
    options = Options(**{option.name: getattr(args, option.name) for option in fields(Options)})
    scenes = read_split("train", args.data)
    if missing := shortfall("train", scenes):  # It may be the user's own, and the card records its counts.
        warn(f"The training file is cut short, or is not SemEval's: {missing}. Training on it as it is.")
    out = args.out or Path("runs") / options.architecture
    on_device(args.device, lambda device: training.train(options, scenes, out, device.type))
    emit(out)
