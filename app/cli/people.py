"""`people` and `network`: who is in a whole text, and who talks about whom."""

from __future__ import annotations

import re
from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from entityscope.app.cli.flags import MODEL_HELP, Commands, Parser, add_command, add_output
from entityscope.app.cli.outputs import deliver, output_format
from entityscope.app.cli.reading import add_reading, for_model, read
from entityscope.app.cli.terminal import warn

if TYPE_CHECKING:
    from entityscope.engine.analysis.people.whole import Whole
    from entityscope.engine.dialogue.scene import Scene

MOST_NAMES_SHOWN = 4
SHIPPED = re.compile(r"book|show(-\w+)?")


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "people", "list a text's people, with their names and counts", people)
    _add_text(command)
    command.add_argument("--everyone", action="store_true", help="list the walk-ons too")
    add_output(command)

    command = add_command(commands, "network", "count who talks about whom, as a table, a graph or a poster", network)
    _add_text(command)
    add = command.add_argument
    add("--names-only", action="store_true", help="count no pronouns or descriptions")
    add("--title", metavar="TEXT", help="of the poster and the graph (default: from the file's name)")
    add("--format", choices=["table", "jsonl", "csv"], help="default: by the suffix of --out, or else table")
    add("--out", type=Path, metavar="FILE", help="a .gexf, .svg, .png, .csv or .jsonl file (default: standard output)")


def _add_text(command: Parser) -> None:
    add = command.add_argument
    add("file", type=Path, metavar="FILE", help="any text, or saved work; or book, show, show-s03 or show-s03e04")
    add("--model", default="reader", metavar="M", help=f"{MODEL_HELP} (default: reader)")
    add_reading(command)


def people(args: Namespace) -> None:
    whole = _whole(args)

    from entityscope.app.export.tables import format_table
    from entityscope.engine.analysis.people.counts import people_table
    from entityscope.engine.dialogue.formats.parsed import number_of

    table = people_table(whole, args.everyone)
    names = [", ".join(names[:MOST_NAMES_SHOWN]) + ", …" * (len(names) > MOST_NAMES_SHOWN) for names in table["names"]]
    shown = table.drop(columns=["names", "doubtful_names", "by_name", "first_scene"]).assign(names=names)
    shown = shown.rename(columns={"first_scene_title": "first_scene", "spoken_of_while_absent": "in_absence"})
    deliver(format_table(table, output_format(args), shown), args.out)
    if (left_out := table.attrs["walk_ons"])["people"]:
        advice = "" if args.everyone else "; --everyone lists them"
        warn(f"Walk-ons: {left_out['people']:,} more, with {number_of(left_out['mentions'], 'mention')} in all{advice}")


def network(args: Namespace) -> None:
    from dataclasses import replace

    from entityscope.app.export.network import writer_for
    from entityscope.app.export.tables import format_table
    from entityscope.engine.analysis.people.counts import network_table

    write = writer_for(args.out) if args.out and not args.format else None
    whole = _whole(args)
    table = network_table(whole, names_only=args.names_only)
    if write:
        written = write(replace(whole, title=args.title or whole.title), args.names_only)
        deliver(written.decode(errors="surrogateescape"), args.out)  # Which gives back a PNG's very bytes.
    else:
        deliver(format_table(table, args.format or "table"), args.out)
    if table.empty:
        warn(f"{args.file}: nobody in it speaks of anybody else. Narration is not counted, as nobody says it.")


def _whole(args: Namespace) -> Whole:
    """A file comes before a shipped text of the same name."""
    from entityscope.engine.dialogue.formats.reading import read_file

    name = str(args.file)
    if SHIPPED.fullmatch(name) and not args.file.is_file():
        return _shipped(name, args)
    text = read_file(args.file)

    from entityscope.engine.analysis.people.corrections import saved_in
    from entityscope.engine.analysis.people.whole import title_from

    saved = saved_in(text)
    if saved and saved.is_shipped:
        return _shipped(saved.text, args).with_corrections(saved.corrections)
    source = saved.text if saved else args.file.name
    whole = _answered(read(args.file, args).scenes, args, title_from(source), f"Source: {source}.")
    return whole.with_corrections(saved.corrections if saved else ())


def _answered(scenes: list[Scene], args: Namespace, title: str, source: str) -> Whole:
    from entityscope.engine import api
    from entityscope.engine.analysis.people.answers import answers_of
    from entityscope.engine.analysis.people.whole import whole_of

    model = api.load_model(args.model, device=args.device)
    scenes = for_model(model, scenes, args.cast)
    traces = _bar("scene", len(scenes))(model.run_all(scenes))
    return whole_of(scenes, list(answers_of(traces)), title, source, model.label)


def _shipped(name: str, args: Namespace) -> Whole:
    """Reader's answers are shipped. Any other model reads now."""
    from entityscope.engine.analysis.people import shipped
    from entityscope.engine.dialogue.corpora import book
    from entityscope.engine.dialogue.corpora.show import has_show
    from entityscope.engine.dialogue.corpora.splits import data_folder, load_split

    within, data = name.partition("-")[2], data_folder(args.data)
    if args.model == "reader":
        return shipped.whole_book() if name == "book" else shipped.whole_show(within, data if has_show(data) else None)
    if name == "book":
        return _answered(load_split(name), args, book.TITLE, book.SOURCE)

    from entityscope.engine import api

    return shipped.show_read_by(api.load_model(args.model, device=args.device), within, data, _bar("episode"))


def _bar(unit: str, total: int | None = None) -> Callable[[Iterable[Any]], Iterable[Any]]:
    from tqdm import tqdm

    return partial(tqdm, total=total, unit=unit, leave=False, disable=None)
