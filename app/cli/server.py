"""`serve`: Streamlit in this process, with the models loading while the browser opens."""

import os
import socket
from argparse import SUPPRESS, Namespace
from pathlib import Path

from entityscope.app.cli.flags import Commands, Parser, add_command, add_key
from entityscope.app.cli.reading import corpus_at
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.engine.errors import InputError

THIS_MACHINE = ("127.0.0.1", "localhost", "::1")
DEFAULTS = {
    "port": None,
    "host": "127.0.0.1",
    "no_browser": False,
    "prepare": None,
    "compare": None,
    "lesson": None,
    "corpus": None,
    "with_key": False,
}


def add_commands(commands: Commands) -> None:
    add_flags(add_command(commands, "serve", "start the app", serve))


def add_flags(parser: Parser) -> None:
    add = parser.add_argument_group("serving", argument_default=SUPPRESS).add_argument
    add("--port", type=int, metavar="N", help="default: 8501, or the next one free")
    add("--host", metavar="H", help="default: 127.0.0.1")
    add("--no-browser", action="store_true", help="do not open a browser")
    add(
        "--prepare",
        choices=("first", "meanwhile", "never"),
        help="when to work out the usual pages; default: first if --host lets other machines in, or else meanwhile",
    )
    add("--compare", action="append", metavar="PATH", help="your answer file, checkpoint or FILE.py:NAME, or gpt2")
    add("--lesson", type=Path, metavar="FILE", help="a lesson of your own, or `homework` for our assignment")
    add("--corpus", type=Path, metavar="PATH", help="your own file with answers, or a folder of such files")
    add_key(parser, "let Reveal show the answers to a homework's tasks, for practice")


def serve(args: Namespace) -> None:
    host, port = args.host, args.port
    systems = args.compare or []
    SETTINGS.device, SETTINGS.lesson, SETTINGS.with_key = args.device, args.lesson, args.with_key
    SETTINGS.named_models = [name for name in systems if _goes_by_name(name)]
    SETTINGS.compare = [Path(name) for name in systems if name not in SETTINGS.named_models]
    if SETTINGS.device not in ("auto", "cpu"):
        from entityscope.engine.models.devices import pick_device

        pick_device(SETTINGS.device)
    _check_address(host, port or 0)
    if args.data is not None:
        os.environ["ENTITYSCOPE_DATA"] = str(args.data)
    if args.corpus is not None:
        SETTINGS.corpus = corpus_at(args.corpus)
    _check_files()
    SETTINGS.prepare = args.prepare or ("meanwhile" if host in THIS_MACHINE else "first")
    if SETTINGS.prepare == "first":
        _prepare()

    from streamlit.web.cli import main as streamlit

    options = {"server.address": host, "server.port": port, "server.headless": args.no_browser}
    flags = [f"--{name}={value}" for name, value in options.items() if value is not None]
    streamlit(["run", str(Path(__file__).parents[1] / "main.py"), *flags])


def _prepare() -> None:
    from entityscope.app.hosts.streamlit.preparing import prepare
    from entityscope.app.state.shared import process

    print("Working out the scenes and the lesson before the first visitor comes.", flush=True)
    process.tune_for_many_threads()
    prepare()


def _goes_by_name(name: str) -> bool:
    from entityscope.engine.models.language.shipped import short_name
    from entityscope.engine.models.plugin import is_plugin

    return not os.path.lexists(name) and (is_plugin(name) or short_name(name) is not None)


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        raise InputError(f"cannot serve on {host}, port {port or 8501}: {error}") from error


def _check_files() -> None:
    """So that a mistake ends the command, and is not left for a visitor to find."""
    if SETTINGS.compare or SETTINGS.lesson:
        from entityscope.app.lesson.file import read_lesson
        from entityscope.app.state.shared.systems import startup_answers
        from entityscope.engine.models.storage.checkpoint import read_card

        startup_answers()
        read_lesson(SETTINGS.lesson)
        for folder in filter(Path.is_dir, SETTINGS.compare):
            read_card(folder)
