"""What each of the `stories` commands does."""

import json
from argparse import Namespace
from pathlib import Path

import torch

from entityscope.engine.dialogue.corpora.splits import data_folder
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.stories.model import load_story_model
from entityscope.engine.stories.story import read_stories
from entityscope.engine.stories.tasks import task, tasks
from entityscope.engine.stories.training import settings, train_task


def answer(args: Namespace) -> None:
    model, stories = load_story_model(args.task, args.model, args.device), read_stories(args.file)
    try:
        print("\n".join(model.answer(stories, Intervention(freeze_memory=args.freeze_memory))))
    except InputError as error:
        raise InputError(f"{args.file}: {error}") from error


def evaluate(args: Namespace) -> None:
    if args.model and args.task is None:
        raise InputError("--model needs --task")
    rows = []
    for number in tasks() if args.task is None else [args.task]:
        model = load_story_model(number, args.model, args.device)
        wrong = model.mistakes(
            model.task.load("test", data_folder(args.data)), Intervention(freeze_memory=args.freeze_memory)
        )
        rows.append({"task": number, "questions": len(wrong), "error": round(100 * sum(wrong) / len(wrong), 2)})
    if args.json:
        print(json.dumps(rows if args.task is None else rows[0]))
    else:
        print("\n".join("task {task:2}: {error:5.1f}% error on {questions:,} questions".format(**row) for row in rows))


def train(args: Namespace) -> None:
    torch.set_flush_denormal(True)
    chosen, out = task(args.task), args.out or Path("runs") / f"task-{args.task}"
    config, recipe = settings(chosen, keys=args.keys, runs=args.runs, epochs=args.epochs)
    train_task(chosen, data_folder(args.data), out, config, recipe, args.seed, args.device)
    print(out)
