"""`fetch`: downloading the corpora."""

from argparse import Namespace

from entityscope.app.cli.flags import Commands, add_command
from entityscope.app.cli.terminal import emit, warn


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "fetch", "download the corpus and the probes", fetch)
    command.add_argument("--training", action="store_true", help="also GUM and LitBank, which `train reader` needs")


def fetch(args: Namespace) -> None:
    from entityscope.engine.dialogue.corpora import download
    from entityscope.engine.dialogue.corpora.splits import data_folder

    folder = data_folder(args.data)
    more = download.training_sources() if args.training else ()
    for message in download.fetch_corpus(folder, (*download.SOURCES, *more)):
        warn(message)
    emit(folder)
