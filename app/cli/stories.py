"""`stories`: EntNet on the bAbI tasks."""

import json
from argparse import Namespace
from pathlib import Path

from entityscope.app.cli.flags import Commands, add_command, add_freezing, add_json
from entityscope.app.cli.terminal import emit
from entityscope.engine.errors import InputError


def add_commands(commands: Commands) -> None:
    stories = add_command(commands, "stories", "EntNet on the bAbI tasks", None)
    actions = stories.add_subparsers(metavar="ACTION", required=True)
    answering = add_command(actions, "answer", "answer the questions of a file, one a line", answer)
    evaluating = add_command(actions, "evaluate", "test error, on one task or all", evaluate)
    training = add_command(actions, "train", "train on a task", train)
    for action in (answering, evaluating, training):
        action.add_argument("--task", type=int, required=action is not evaluating, metavar="N", help="1 to 20")
    for action in (answering, evaluating):
        action.add_argument("--model", type=Path, metavar="DIR", help="default: the task's shipped model")
        add_freezing(action)
    answering.add_argument("file", type=Path, metavar="FILE")
    add_json(evaluating)
    add = training.add_argument
    add("--out", type=Path, metavar="DIR", help="default: runs/task-N")
    add("--seed", type=int, default=0, metavar="N")
    add("--keys", choices=["tied", "learned", "random"], help="default: the task's recipe")
    add("--runs", type=int, metavar="N", help="the most tries from new weights")
    add("--epochs", type=int, metavar="N")


def answer(args: Namespace) -> None:
    from entityscope.engine.models.intervention import Intervention
    from entityscope.engine.stories.model import load_story_model
    from entityscope.engine.stories.story import read_stories

    model = load_story_model(args.task, args.model, args.device)
    stories = read_stories(args.file)
    try:
        answers = model.answer(stories, Intervention(freeze_memory=args.freeze_memory))
    except InputError as error:
        raise InputError(f"{args.file}: {error}") from error
    emit("\n".join(answers))


def evaluate(args: Namespace) -> None:
    from entityscope.engine.dialogue.corpora.splits import data_folder
    from entityscope.engine.models.intervention import Intervention
    from entityscope.engine.stories.model import load_story_model
    from entityscope.engine.stories.tasks import tasks

    if args.model and args.task is None:
        raise InputError("--model needs --task")
    rows = []
    for number in tasks() if args.task is None else [args.task]:
        model = load_story_model(number, args.model, args.device)
        stories = model.task.load("test", data_folder(args.data))
        wrong = model.mistakes(stories, Intervention(freeze_memory=args.freeze_memory))
        rows.append({"task": number, "questions": len(wrong), "error": round(100 * sum(wrong) / len(wrong), 2)})
    if args.json:
        emit(json.dumps(rows if args.task is None else rows[0]))
    else:
        emit("\n".join("task {task:2}: {error:5.1f}% error on {questions:,} questions".format(**row) for row in rows))


def train(args: Namespace) -> None:
    import torch

    from entityscope.engine.dialogue.corpora.splits import data_folder
    from entityscope.engine.models.devices import on_device
    from entityscope.engine.stories.tasks import task
    from entityscope.engine.stories.training import settings, train_task

    torch.set_flush_denormal(True)
    chosen = task(args.task)
    out = args.out or Path("runs") / f"task-{args.task}"
    config, recipe = settings(chosen, keys=args.keys, runs=args.runs, epochs=args.epochs)
    data = data_folder(args.data)
    on_device(args.device, lambda device: train_task(chosen, data, out, config, recipe, args.seed, device.type))
    emit(out)
