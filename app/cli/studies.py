"""`findings` and `bench`: the figures that the project states, worked out again."""

import json
from argparse import Namespace

from entityscope.app.cli.flags import Commands, add_command, add_json
from entityscope.app.cli.terminal import emit, warn


def add_commands(commands: Commands) -> None:
    add_json(add_command(commands, "findings", "the papers' claims, put to the test", findings))
    add_json(add_command(commands, "bench", "time EntNet's memory against the literal equations", bench))


def findings(args: Namespace) -> None:
    from tqdm import tqdm

    from entityscope.app.formats import format_findings
    from entityscope.engine.dialogue.corpora.splits import data_folder
    from entityscope.engine.studies.findings.evidence import Evidence
    from entityscope.engine.studies.findings.report import compute_findings

    evidence = Evidence(data_folder(args.data), args.device)
    found = list(tqdm(compute_findings(evidence), unit=" findings", leave=False, disable=None))
    emit(json.dumps(found, indent=1) if args.json else format_findings(found))


def bench(args: Namespace) -> None:
    from entityscope.app.formats import format_bench
    from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, data_folder, load_split
    from entityscope.engine.models.storage.checkpoint import load_model
    from entityscope.engine.studies.bench import run_bench

    split = "test" if (data_folder(args.data) / SPLIT_FILES["test"]).exists() else "ours"
    model = load_model("entnet", device=args.device)
    warn(f"Timing EntNet's memory on the split '{split}'; this takes a minute or so.")
    report = {"split": split} | run_bench(model, load_split(split, args.data))
    emit(json.dumps(report, indent=1) if args.json else format_bench(report))
