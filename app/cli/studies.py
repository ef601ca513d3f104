"""`findings`, `prompt` and `bench`: the figures that the project states, worked out again."""

import json
from argparse import Namespace

from entityscope.app.cli.flags import SPLITS, Commands, add_command, add_json
from entityscope.app.cli.terminal import emit, warn

BENCH_PARTS = ("scan", "reader", "growth", "book")


def add_commands(commands: Commands) -> None:
    add_json(add_command(commands, "findings", "the papers' claims, put to the test", findings))

    command = add_command(commands, "prompt", "score a prompted language model on the third-person mentions", prompt)
    command.add_argument("model", metavar="MODEL", help="a Hugging Face name, or a folder")
    command.add_argument("--prompt", choices=["options", "question"], help="default: that of the shipped answers")
    command.add_argument("--split", choices=SPLITS, default="test")
    command.add_argument("--limit", type=int, metavar="N", help="ask about this many mentions, evenly spread")
    add_json(command)

    command = add_command(commands, "bench", "time EntNet's memory, Reader, and every model as texts grow", bench)
    command.add_argument("--part", choices=BENCH_PARTS, action="append", help="default: all of them")
    command.add_argument("--split", choices=SPLITS, help="default: test, or ours if the corpus is not there")
    add_json(command)


def findings(args: Namespace) -> None:
    from tqdm import tqdm

    from entityscope.app.export.tables import format_findings
    from entityscope.engine.dialogue.corpora.splits import data_folder
    from entityscope.engine.studies.findings.evidence import Evidence
    from entityscope.engine.studies.findings.report import compute_findings

    evidence = Evidence(data_folder(args.data), args.device)
    found = list(tqdm(compute_findings(evidence), unit=" findings", leave=False, disable=None))
    emit(json.dumps(found, indent=1) if args.json else format_findings(found))


def prompt(args: Namespace) -> None:
    from entityscope.engine.dialogue.corpora.splits import data_folder
    from entityscope.engine.studies.prompting import DEFAULT_PROMPT, prompt_model

    data, wording = data_folder(args.data), args.prompt or DEFAULT_PROMPT
    found = prompt_model(args.model, data, split=args.split, prompt=wording, limit=args.limit, device=args.device)
    summary = (
        "{accuracy:.1f} ± {margin:.1f}% of {mentions} third-person mentions; the right answer was among the choices "
        "for {choosable}, and chance is {chance:.1f}%"
    )
    emit(json.dumps(found, indent=1) if args.json else summary.format(**found, choosable=len(found["answerable"])))


def bench(args: Namespace) -> None:
    import torch

    from entityscope.app.export.tables import format_bench
    from entityscope.engine.dialogue.corpora.book import book_scenes
    from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, data_folder, load_split
    from entityscope.engine.models.devices import device_name, pick_device
    from entityscope.engine.models.registry import ARCHITECTURES
    from entityscope.engine.models.storage.checkpoint import load_model
    from entityscope.engine.studies.bench import run_bench
    from entityscope.engine.studies.costs import book_costs, growth, reader_speed

    has_corpus = (data_folder(args.data) / SPLIT_FILES["test"]).exists()
    split = args.split or ("test" if has_corpus else "ours")
    scenes, parts = load_split(split, args.data), args.part or BENCH_PARTS
    device = pick_device(args.device)  # Once, so that no figure comes from a fallback to the CPU.
    warn(f"Timing on the split '{split}'; each part takes a minute or so, and the book several.")
    report = {"split": split, "device": device_name(device), "threads": torch.get_num_threads()}
    if "scan" in parts:
        report |= run_bench(load_model("entnet", device=device.type), scenes)
    if "reader" in parts:
        report["reader"] = reader_speed(load_model("reader", device=device.type), scenes)
    if "growth" in parts:
        report["growth"] = [row for name in ARCHITECTURES for row in growth(name, scenes, device.type)]
    if "book" in parts:
        report["book"] = book_costs(book_scenes(), device.type)
    emit(json.dumps(report, indent=1) if args.json else format_bench(report))
