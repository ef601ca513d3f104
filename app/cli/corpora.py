"""`fetch`: downloading the corpora, or a language model."""

from argparse import Namespace

from entityscope.app.cli import language
from entityscope.app.cli.flags import Commands, add_command
from entityscope.app.cli.terminal import emit, warn


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "fetch", "download the corpus and the probes", fetch)
    add = command.add_mutually_exclusive_group().add_argument
    add("--training", action="store_true", help="also GUM, LitBank and GAP, which `train reader` and `heads` need")
    add("--model", metavar="NAME", help=f"a language model in their place: {language.MODEL_HELP}")


def fetch(args: Namespace) -> None:
    from entityscope.engine.dialogue.corpora import download
    from entityscope.engine.dialogue.corpora.splits import data_folder

    if args.model is not None:
        emit(language.fetch_model(args.model))
        return
    folder = data_folder(args.data)
    more = download.training_sources() if args.training else ()
    for message in download.fetch_corpus(folder, (*download.SOURCES, *more)):
        warn(message)
    emit(folder)
