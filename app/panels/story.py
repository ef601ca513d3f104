"""A story in the memory player."""

from functools import cache
from typing import Any

from entityscope.app.components.mount import Link, mount
from entityscope.app.panels.experiments import Experiment
from entityscope.app.payloads.story import story_data
from entityscope.app.state.settings import SETTINGS
from entityscope.engine.stories.model import StoryModel, load_story_model
from entityscope.engine.stories.story import Question, Story


@cache
def story_model(number: int) -> StoryModel:
    return load_story_model(number, device=SETTINGS.device)


def show_story(
    model: StoryModel,
    story: Story,
    question: Question,
    experiment: Experiment,
    label: str = "EntNet",
    key: str = "player",
    **more: Any,
) -> None:
    """`more` goes to the view. The cursor stays where it is when only the model changes."""
    change = experiment.intervention
    traces = {f"{label}, untouched" if experiment.description else label: model.trace(story, question)}
    if experiment.description:
        traces[f"{label}, {experiment.description}"] = model.trace(story, question, change)
    link = Link(f"story {key} {hash((story, question))}", _late_edit(story, question, experiment))
    mount("mountPlayer", story_data(story, question, traces, change) | more, link, key)


def _late_edit(story: Story, question: Question, experiment: Experiment) -> int | None:
    """The token of a wipe that comes after the question. The cursor goes there, or its effect would be out of sight."""
    late = [step for step in experiment.intervention.edit_tokens if step >= question.after]
    if not late:
        return None
    return sum(len(sentence.text.split()) for sentence in story.sentences[: late[0]])
