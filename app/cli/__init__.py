"""The `entityscope` command: its arguments, and how it ends."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from entityscope.app.state.settings import SETTINGS
from entityscope.engine.errors import InputError

MODEL_HELP = "bilstm, entlib, entnet, tracker, rules, or a checkpoint folder"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


def _parser() -> argparse.ArgumentParser:
    common = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--data", type=Path, metavar="DIR", help="the data folder (default: ENTITYSCOPE_DATA)")
    common.add_argument("--device", choices=["auto", "cpu", "cuda", "mps"], help="default: auto")
    serving = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    serving.add_argument("--port", type=int, metavar="N", help="default: 8501, or the next one free")
    serving.add_argument("--host", metavar="H", help="default: 127.0.0.1")
    serving.add_argument("--no-browser", action="store_true", help="do not open a browser")
    serving.add_argument(
        "--compare",
        type=Path,
        action="append",
        metavar="PATH",
        help="your own answer file or checkpoint folder",
    )
    serving.add_argument("--lesson", type=Path, metavar="FILE", help="a lesson of your own")
    reading = _Parser(add_help=False)
    reading.add_argument(
        "--cast",
        choices=["auto", "friends", "own"],
        default="auto",
        help="default: friends when most turns are the six leads'",
    )
    for part in ("speaker", "text", "scene"):
        reading.add_argument(f"--{part}-column", metavar="NAME", help="for a table: its header, or its number from 1")
    running = _Parser(add_help=False)
    running.add_argument("--model", required=True, metavar="M", help=MODEL_HELP)
    running.add_argument("--freeze-memory", action="store_true", help="never write to the memory")
    as_json = _Parser(add_help=False)
    as_json.add_argument("--json", action="store_true", help="print JSON")

    parser = _Parser(
        prog="entityscope",
        description="Explore entity-centric neural models. With no command, start the app.",
        parents=[common, serving],
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, *parents: _Parser) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, parents=[common, *parents])

    command("serve", "start the app", serving)
    command("fetch", "download the corpus and the probes")

    predict = command("predict", "say who each mention in a file refers to", running, reading)
    predict.add_argument("file", type=Path, metavar="FILE", help="a transcript, table, subtitles, CoNLL or JSON")
    predict.add_argument("--format", choices=["table", "jsonl", "csv", "ids"], default="table")

    export = command("export", "save a scene, its predictions and the memory player as one HTML file", reading)
    export.add_argument("source", metavar="SCENE|FILE", help="a scene's id, such as ours-he-chain-03, or a file")
    export.add_argument("--scene", type=int, default=1, metavar="N", help="which of a file's scenes, from 1")
    export.add_argument("--model", default="tracker", metavar="M", help=f"{MODEL_HELP} (default: tracker)")
    export.add_argument("--freeze-memory", action="store_true", help="show the frozen run beside the untouched one")
    export.add_argument("--out", type=Path, metavar="FILE", help="default: standard output")

    evaluate = command("evaluate", "score a model", running, as_json)
    evaluate.add_argument("--split", choices=["test", "train", "emory", "ours"], default="test")

    score = command("score", "the official scorer, on two files of entity ids", as_json)
    score.add_argument("gold", type=Path, metavar="GOLD")
    score.add_argument("predicted", type=Path, metavar="PREDICTED")

    command("bench", "time EntNet's memory against the literal equations", as_json)

    command("findings", "the papers' claims, recomputed", as_json)
    _add_stories(command("stories", "EntNet on the bAbI tasks"), common, as_json)

    train = command("train", "train a model; the same command resumes a run that was cut off")
    train.add_argument("architecture", metavar="M", help="bilstm, entlib, entnet, tracker or rules")
    train.add_argument("--out", type=Path, metavar="DIR", help="default: runs/M")
    train.add_argument("--seed", type=int, default=0, metavar="N")
    train.add_argument("--epochs", type=int, metavar="N", help="default: the model's recipe")
    train.add_argument("--folds", type=int, metavar="N", help="cross-validate, and keep the folds as an ensemble")
    train.add_argument("--vectors", type=Path, metavar="FILE", help="word2vec or GloVe vectors")
    for flag, summary in {
        "--separate-matrices": "entlib, entnet: one matrix for speakers and another for referents",
        "--dot-product": "entlib, entnet: dot product in place of cosine",
        "--no-relu": "entlib, entnet: no ReLU on the gate",
        "--updates-at-mentions": "entnet: update the memory at mentions only",
        "--no-memory": "tracker: the twin without a memory",
    }.items():
        train.add_argument(flag, action="store_true", help=summary)
    return parser


def _add_stories(
    stories: argparse.ArgumentParser, common: argparse.ArgumentParser, as_json: argparse.ArgumentParser
) -> None:
    actions = stories.add_subparsers(dest="action", metavar="ACTION", required=True)
    running = _Parser(add_help=False)
    running.add_argument("--model", type=Path, metavar="DIR", help="default: the task's shipped model")
    running.add_argument("--freeze-memory", action="store_true", help="never write to the memory")
    answer = actions.add_parser("answer", help="answer the questions of a file, one a line", parents=[common, running])
    answer.add_argument("file", type=Path, metavar="FILE")
    evaluate = actions.add_parser("evaluate", help="test error, on one task or all", parents=[common, running, as_json])
    train = actions.add_parser("train", help="train on a task", parents=[common])
    for action in (answer, evaluate, train):
        action.add_argument("--task", type=int, required=action is not evaluate, metavar="N", help="1 to 20")
    train.add_argument("--out", type=Path, metavar="DIR", help="default: runs/task-N")
    train.add_argument("--seed", type=int, default=0, metavar="N")
    train.add_argument("--keys", choices=["tied", "learned", "random"], help="default: the task's recipe")
    train.add_argument("--runs", type=int, metavar="N", help="the most tries from new weights")
    train.add_argument("--epochs", type=int, metavar="N")


def main(argv: Sequence[str] | None = None) -> int:
    defaults = argparse.Namespace(
        data=None, device="auto", port=None, host="127.0.0.1", no_browser=False, compare=None, lesson=None
    )
    try:
        args = _parser().parse_args(argv, defaults)
        if args.command in (None, "serve"):
            from entityscope.app.cli.server import serve

            SETTINGS.device, SETTINGS.compare, SETTINGS.lesson = args.device, args.compare or [], args.lesson
            serve(args.host, args.port, not args.no_browser, args.data)
        elif args.command == "stories":
            from entityscope.app.cli import stories as story_commands

            getattr(story_commands, args.action)(args)
        else:
            from entityscope.app.cli import commands

            getattr(commands, args.command)(args)
        sys.stdout.flush()
    except InputError as error:
        print(f"entityscope: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # As after `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
