"""`predict`, `quotes` and `export`: a model's answers for a text, as a table or as a page."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from entityscope.app.cli import language
from entityscope.app.cli.flags import MODEL_HELP, Commands, add_command, add_freezing, add_output
from entityscope.app.cli.outputs import deliver, output_format
from entityscope.app.cli.reading import add_reading, for_model, read
from entityscope.app.cli.terminal import warn
from entityscope.engine.errors import InputError

if TYPE_CHECKING:
    from entityscope.engine.dialogue.scene import Scene

CHAIN_FORMATS = ("conll2012", "corefud", "jsonlines")


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "predict", "say who each mention in a file refers to", predict)
    add = command.add_argument
    add("file", type=Path, metavar="FILE", help="a transcript, chat, table, subtitles, prose, CoNLL or JSON")
    add("--model", default="reader", metavar="M", help=f"{MODEL_HELP} (default: reader)")
    add_output(command, "ids", *CHAIN_FORMATS)
    add_freezing(command)
    language.add_heads_off(command)
    add_reading(command)

    command = add_command(commands, "quotes", "say who speaks each quotation of a story or a book", quotes)
    command.add_argument("file", type=Path, metavar="FILE", help="prose")
    command.add_argument("--model", default="reader", metavar="M", help="reader, or the folder of a fine-tuned one")
    add_output(command)
    add_reading(command)

    summary = "save a scene, its predictions and the memory player as one HTML file"
    command = add_command(commands, "export", summary, export)
    add = command.add_argument
    add("source", metavar="SCENE|FILE", help="a scene's id, such as ours-he-chain-03, or a file")
    add("--scene", type=int, default=1, metavar="N", help="which of a file's scenes, from 1")
    add("--model", metavar="M", help=f"{MODEL_HELP} (default: reader, or tracker for the show's marked scenes)")
    add("--out", type=Path, metavar="FILE", help="default: standard output")
    add_freezing(command, "show the frozen run beside the untouched one")
    add_reading(command)


def predict(args: Namespace) -> None:
    reading = read(args.file, args)

    from entityscope.app.export.tables import format_predictions
    from entityscope.engine import api
    from entityscope.engine.dialogue.formats.annotated.writing import answered_with, write_response

    model = api.load_model(args.model, device=args.device)
    intervention = api.Intervention(freeze_memory=args.freeze_memory, heads_off=args.heads_off)
    scenes = for_model(model, reading.scenes, args.cast)
    style = output_format(args)
    if style == "ids" and not any(scene.cast.names for scene in scenes):
        raise InputError("ids are those of the Friends cast, and this text has another; choose another --format")
    if style in CHAIN_FORMATS:
        answered = [answered_with(trace.scene, trace.predictions) for trace in model.run_all(scenes, intervention)]
        result = write_response(answered, style, _as_stored(args.file), reading.input_format)
    else:
        result = format_predictions(api.predict(model, scenes, intervention, progress=True), style)
    deliver(result, args.out)
    turns = sum(len(scene.turns) for scene in scenes)
    warn(f"{args.file}: read as {reading.format} (scenes: {len(scenes):,}, turns: {turns:,})")


def quotes(args: Namespace) -> None:
    reading = read(args.file, args)

    from entityscope.app.export.tables import format_quotations
    from entityscope.engine import api

    table = api.quotes(api.load_model(args.model, device=args.device), reading.scenes, progress=True)
    deliver(format_quotations(table, output_format(args)), args.out)
    if table.empty:
        warn(f"{args.file}: read as {reading.format}, it has no narration with speech in quotation marks")


def _as_stored(path: Path) -> str:
    """The text that `deliver` turns back into the file's very bytes. UTF-16 alone comes out as UTF-8."""
    from entityscope.engine.dialogue.formats.reading import read_file
    from entityscope.engine.files import read_bytes

    data = read_bytes(path)
    return read_file(path) if b"\0" in data else data.decode(errors="surrogateescape")


def export(args: Namespace) -> None:
    scene = _chosen_scene(args)

    from entityscope.app.hosts.offline import offline_page
    from entityscope.engine import api
    from entityscope.engine.models.registry import ARCHITECTURES

    default = "tracker" if scene.cast.names and not scene.spotted else "reader"
    chosen = api.load_model(args.model or default, device=args.device)
    others = [api.load_model(name, device=args.device) for name in ARCHITECTURES if name != chosen.name]
    (scene,) = for_model(chosen, [scene], args.cast)
    models = [chosen, *(model for model in others if model.accepts(scene))]
    # They stand side by side, so all answer for the same mentions: Reader's, where none are given.
    scene = next(model for model in models if model.has_finder).find_mentions(scene)
    page = offline_page(scene, models, chosen, api.Intervention(freeze_memory=args.freeze_memory), "memory frozen")
    deliver(page, args.out)


def _chosen_scene(args: Namespace) -> Scene:
    from entityscope.engine.dialogue.corpora.splits import SPLITS, load_split

    split = args.source.partition("-")[0]
    if split in SPLITS and not Path(args.source).exists():
        scene = {scene.id: scene for scene in load_split(split, args.data)}.get(args.source)
    else:
        scenes = read(Path(args.source), args).scenes
        if not 1 <= args.scene <= len(scenes):
            raise InputError(f"{args.source}: there is no scene {args.scene}; it has {len(scenes):,}")
        scene = scenes[args.scene - 1]
    if scene is None or not scene.tokens:
        raise InputError(f"{args.source}: there is no such scene, or it is empty")
    return scene
