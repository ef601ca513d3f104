"""What the groups of commands share: how a command is added, and the flags that several of them take."""

from argparse import SUPPRESS, ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

from entityscope.app.cli.terminal import emit
from entityscope.engine.errors import InputError

SHIPPED = "bilstm, entlib, entnet, tracker, reader or rules"
SPLITS = ("test", "train", "emory", "ours", "anyone")
MODEL_HELP = f"{SHIPPED}; gpt2 or smollm2, once fetched; a checkpoint folder; or a function, as FILE.py:NAME"
Commands: TypeAlias = "_SubParsersAction[Parser]"


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")

    def print_help(self, file: Any = None) -> None:
        emit(self.format_help(), end="")


def add_command(commands: Commands, name: str, summary: str, run: Callable[[Namespace], None] | None) -> Parser:
    command = commands.add_parser(name, help=summary, description=summary)
    command.set_defaults(run=run)
    add_common(command)
    return command


def add_common(parser: Parser) -> None:
    """These may stand before the command's name or after it, so their defaults are set once, in `parser.parse`."""
    add = parser.add_argument
    add("--data", type=Path, default=SUPPRESS, metavar="DIR", help="the data folder (default: ENTITYSCOPE_DATA)")
    add("--device", choices=["auto", "cpu", "cuda", "mps"], default=SUPPRESS, help="default: auto")


def add_output(parser: Parser, *more_formats: str) -> None:
    """For a command whose result is a table. It ends with `deliver(format_table(table, output_format(args)), ...)`."""
    add = parser.add_argument
    formats = ("table", "jsonl", "csv", *more_formats)
    parser.set_defaults(formats=formats)
    add("--format", choices=formats, help="default: by the suffix of --out, or else table")
    add("--out", type=Path, metavar="FILE", help="default: standard output")


def add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_key(parser: ArgumentParser, summary: str) -> None:
    """It may stand before the command's name or after it, so its default is set once, in `parser.parse`."""
    add = parser.add_mutually_exclusive_group().add_argument
    add("--with-key", action="store_true", default=SUPPRESS, help=summary)
    add("--no-key", action="store_false", dest="with_key", default=SUPPRESS, help="the default")


def add_freezing(parser: Parser, summary: str = "never write to the memory") -> None:
    parser.add_argument("--freeze-memory", action="store_true", help=summary)
