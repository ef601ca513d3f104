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


def show_story(model: StoryModel, story: Story, question: Question, experiment: Experiment, **more: Any) -> None:
    traces = {"EntNet, untouched" if experiment.description else "EntNet": model.trace(story, question)}
    if experiment.description:
        traces[f"EntNet, {experiment.description}"] = model.trace(story, question, experiment.intervention)
    # The cursor goes on to a wipe that comes after the question, or its effect would be out of sight.
    late = [step for step in experiment.intervention.edit_tokens if step >= question.after]
    token = sum(len(sentence.text.split()) for sentence in story.sentences[: late[0]]) if late else None
    link = Link(f"story {hash((story, question))}", token)
    mount("mountPlayer", story_data(story, question, traces) | more, link, "player")
