"""A bAbI story in the memory player, and its memory at each stage of training."""

import zlib
from functools import cache
from typing import Any

import pandas as pd

from entityscope.app.pages.blocks import Component, Cursor
from entityscope.app.pages.parts.experiments import Experiment
from entityscope.app.payloads.learning import learning_data
from entityscope.app.payloads.story import story_data
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.stories.learning import load_snapshots
from entityscope.engine.stories.model import StoryModel, load_story_model
from entityscope.engine.stories.story import Question, Story

LABEL = "EntNet"
BYTES_A_SENTENCE = 20_000
snapshots = cache(load_snapshots)


@cache
def story_model(number: int) -> StoryModel:
    return load_story_model(number, device=SETTINGS.device)


def wiped(story: Story, slot: str, step: int) -> Experiment:
    """`step` is the sentence before which it is done, from 0. The story's length stands for its end."""
    when = "after the last sentence" if step == len(story.sentences) else f"before sentence {step + 1}"
    return Experiment(Intervention(wipe=(slot, step)), f"{slot} wiped {when}")


def story_player(model: StoryModel, story: Story, question: Question, experiment: Experiment, **more: Any) -> Component:
    change = experiment.intervention
    story = story.with_room_for(change.edit_tokens)

    def payload() -> dict[str, Any]:
        traces = {f"{LABEL}, untouched" if experiment.description else LABEL: model.trace(story, question)}
        if experiment.description:
            traces[f"{LABEL}, {experiment.description}"] = model.trace(story, question, change)
        return story_data(story, question, traces, change)

    key = ("story", model.task.number, story, question, experiment)
    played = shared(key, BYTES_A_SENTENCE * len(story.sentences), payload)
    subject = f"story {zlib.crc32(repr((story, question)).encode())}"
    cursor = Cursor(subject, _late_edit(story, question, change), within=("task", "story", "question", "own"))
    return Component("player", played | more, cursor)


def _late_edit(story: Story, question: Question, change: Intervention) -> int | None:
    """The token of a wipe that comes after the question. The cursor goes there, or its effect would be out of sight."""
    late = [step for step in change.edit_tokens if step >= question.after]
    return sum(len(sentence.text.split()) for sentence in story.sentences[: late[0]]) if late else None


def learning(task: int, story: Story, question: Question, start: int = 0) -> Component:
    """`start` is the snapshot to open on."""
    key = ("learning", task, story, question)
    payload = shared(key, 100_000, lambda: learning_data(snapshots(task), story, question))
    return Component("learning", payload, Cursor(f"learning {task}", start, "snapshot", within=("task",)))


def answers_table(model: StoryModel, story: Story, experiment: Experiment) -> pd.DataFrame:
    def marked(change: Intervention) -> list[str]:
        said = model.answer([story.with_room_for(change.edit_tokens)], change)
        return [
            answer if each.answer is None else f"{'✓' if answer.lower() == each.answer.lower() else '✗'} {answer}"
            for each, answer in zip(story.questions, said, strict=True)
        ]

    rows = [(question.after, question.text, question.answer) for question in story.questions]
    table = pd.DataFrame(rows, columns=["After sentence", "Question", "Right answer"])
    changed = {f"{LABEL}, {experiment.description}": marked(experiment.intervention)} if experiment.description else {}
    return table.assign(**{LABEL: marked(UNTOUCHED)}, **changed)
