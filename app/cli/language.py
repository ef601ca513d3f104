"""`heads`, and what the other commands need for a language model."""

import json
from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

from entityscope.app.cli.flags import Commands, Parser, add_command, add_json
from entityscope.app.cli.terminal import emit, warn
from entityscope.engine.errors import InputError

MODEL_HELP = "gpt2, smollm2, or any causal model's name on Hugging Face"


def add_commands(commands: Commands) -> None:
    command = add_command(commands, "heads", "find the heads of a language model that point at people", heads)
    command.add_argument("model", metavar="MODEL", help=f"{MODEL_HELP}, or its folder")
    command.add_argument("--out", type=Path, metavar="DIR", help="a folder for --model; default: runs/heads-NAME")
    command.add_argument("--quick", action="store_true", help="read about a third as much")
    add_json(command)


def add_heads_off(parser: Parser) -> None:
    summary = "switch off these heads of a language model, such as 5.10,9.0"
    parser.add_argument("--heads-off", type=_heads, default=(), metavar="HEADS", help=summary)


def _heads(text: str) -> tuple[tuple[int, int], ...]:
    from entityscope.engine.models.language.heads import parse_heads

    try:
        return parse_heads(text)
    except InputError as error:
        raise ArgumentTypeError(error) from error


def fetch_model(name: str) -> Path:
    """Its folder. It is downloaded, with its size said first, unless it is here."""
    from tqdm import tqdm

    from entityscope.engine.models.language import hub, shipped

    source = shipped.hub_name(name)
    if folder := hub.local_folder(source):
        return folder
    sizes = hub.file_sizes(source)
    warn(f"Downloading {source} from Hugging Face: {sum(sizes.values()) / 1e6:,.0f} MB.")
    with tqdm(total=sum(sizes.values()), unit="B", unit_scale=True, leave=False, disable=None) as bar:
        return hub.download(source, sizes, lambda done: bar.update(done - bar.n))


def heads(args: Namespace) -> None:
    from entityscope.engine.dialogue.corpora.splits import data_folder
    from entityscope.engine.files import check_vacant
    from entityscope.engine.studies.language import documents, record, study

    out, data = args.out or Path("runs") / f"heads-{Path(args.model).name}", data_folder(args.data)
    check_vacant(out)
    documents.check_present(data)
    fetch_model(args.model)
    warn("Reading the documents and the sentences. For a model of GPT-2's size this takes a few minutes.")
    size = study.QUICK if args.quick else study.FULL
    summary = record.summary(study.study_by_name(args.model, data, size, out, args.device))
    emit(json.dumps(summary, indent=1) if args.json else _in_words(summary))
    warn(f"Saved in {out}, which --model and --compare take.")


def _in_words(summary: dict[str, Any]) -> str:
    import pandas as pd

    def table(columns: dict[str, dict[str, list[float]]], digits: int) -> str:
        cells = pd.DataFrame(columns).map(lambda pair: f"{pair[0]:.{digits}f} ± {pair[1]:.{digits}f}")
        return str(cells.to_string())

    groups = "\n".join(f"{name}: {', '.join(heads)}" for name, heads in summary["heads"].items())
    return (
        f"{groups}\n\nRight for he and she, on held-out documents (%)\n{table(summary['accuracy'], 1)}\n\n"
        f"Fall in the right name's lead (logits), by what the giver is\n{table(summary['lead_lost'], 2)}"
    )
