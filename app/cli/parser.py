"""All the groups of commands, as one command line."""

from argparse import Namespace
from collections.abc import Sequence

from entityscope.app.cli import (
    comparing,
    corpora,
    language,
    marking,
    people,
    predicting,
    scoring,
    server,
    site,
    stories,
    studies,
    training,
)
from entityscope.app.cli.flags import Parser, add_common


def parse(argv: Sequence[str] | None) -> Namespace:
    """The arguments, with the chosen command's function as `run`."""
    summary = "Explore entity-centric neural models. With no command, start the app."
    parser = Parser(prog="entityscope", description=summary)
    add_common(parser)
    server.add_flags(parser)
    commands = parser.add_subparsers(metavar="COMMAND")
    for group in (
        server,
        corpora,
        predicting,
        people,
        scoring,
        comparing,
        training,
        studies,
        language,
        stories,
        marking,
        site,
    ):
        group.add_commands(commands)
    return parser.parse_args(argv, Namespace(run=server.serve, data=None, device="auto", **server.DEFAULTS))
