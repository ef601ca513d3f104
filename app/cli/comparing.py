"""`errors` and `compare`: where a model goes wrong, and whether another is really better."""

import json
from argparse import Namespace

from entityscope.app.cli.flags import MODEL_HELP, Commands, add_command, add_json, add_output
from entityscope.app.cli.outputs import deliver, output_format
from entityscope.app.cli.reading import add_scored_scenes, for_model, scored_scenes, warn_if_trained_on
from entityscope.app.cli.terminal import emit, warn


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "errors", "list the mentions that a model gets wrong", errors)
    command.add_argument("--model", required=True, metavar="M", help=MODEL_HELP)
    add_output(command)
    add_scored_scenes(command)

    command = add_command(commands, "compare", "compare two models by a paired test", compare)
    command.add_argument("first", metavar="FIRST", help=MODEL_HELP)
    command.add_argument("second", metavar="SECOND", help="another, named in the same way")
    add_scored_scenes(command)
    add_json(command)


def errors(args: Namespace) -> None:
    scenes = scored_scenes(args)

    from tqdm import tqdm

    from entityscope.app.export.tables import format_mistakes
    from entityscope.engine import api
    from entityscope.engine.analysis.scores.comparison import Comparison

    model = api.load_model(args.model, device=args.device)
    scenes = for_model(model, scenes, args.cast)
    traces = tqdm(model.run_all(scenes), total=len(scenes), unit="scene", leave=False, disable=None)
    answers = Comparison.of_traces({model.label: traces})
    mistakes = answers.mistakes(model.label)
    deliver(format_mistakes(mistakes, output_format(args)), args.out)
    warn(f"{model.label} gets {len(mistakes):,} of {len(answers.mentions):,} mentions wrong.")
    warn_if_trained_on(model, scenes, args)


def compare(args: Namespace) -> None:
    scenes = scored_scenes(args)

    from entityscope.app.export.tables import format_paired
    from entityscope.engine import api
    from entityscope.engine.analysis.scores.statistics import TOO_FEW

    first, second = (api.load_model(name, device=args.device) for name in (args.first, args.second))
    scenes = for_model(second, for_model(first, scenes, args.cast), args.cast)
    table = api.compare(first, second, scenes, progress=True)
    seen = {"first": warn_if_trained_on(first, scenes, args), "second": warn_if_trained_on(second, scenes, args)}
    if args.json:
        mentions = sum(mention.answer is not None for scene in scenes for mention in scene.mentions)
        about = {"first": args.first, "second": args.second, "scenes": len(scenes), "mentions": mentions}
        about |= {f"{place}_scenes_trained_on": count for place, count in seen.items() if count}
        emit(json.dumps(about | {"measures": json.loads(table.to_json(orient="records", double_precision=4))}))
    else:
        emit(f"first: {args.first}\nsecond: {args.second}\n\n{format_paired(table)}", end="")
    if table["p"].isna().all():
        warn(TOO_FEW)
