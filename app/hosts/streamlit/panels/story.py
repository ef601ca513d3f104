"""A story in the memory player."""

from functools import cache
from typing import Any

import pandas as pd

from entityscope.app.hosts.streamlit.mount import Place, mount
from entityscope.app.hosts.streamlit.panels.experiments import Experiment
from entityscope.app.payloads.story import story_data
from entityscope.app.state.shared.settings import SETTINGS
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.stories.model import StoryModel, load_story_model
from entityscope.engine.stories.results import results_table
from entityscope.engine.stories.story import Question, Story

ABOUT_RESULTS = "Ours is the best of the runs listed, chosen on validation questions. Theirs is the best of 10."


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
    link = Place(f"story {key} {hash((story, question))}", late_edit(story, question, experiment))
    mount("mountPlayer", story_view(model, story, question, experiment, label) | more, link, key)


def story_view(
    model: StoryModel, story: Story, question: Question, experiment: Experiment, label: str = "EntNet"
) -> dict[str, Any]:
    change = experiment.intervention
    traces = {f"{label}, untouched" if experiment.description else label: model.trace(story, question)}
    if experiment.description:
        traces[f"{label}, {experiment.description}"] = model.trace(story, question, change)
    return story_data(story, question, traces, change)


def answers_table(model: StoryModel, story: Story, experiment: Experiment) -> pd.DataFrame:
    def marked(intervention: Intervention) -> list[str]:
        return [
            said if q.answer is None else f"{'✓' if said.lower() == q.answer.lower() else '✗'} {said}"
            for q, said in zip(story.questions, model.answer([story], intervention), strict=True)
        ]

    table = pd.DataFrame(
        [(q.after, q.text, q.answer) for q in story.questions],
        columns=["After sentence", "Question", "Right answer"],
    )
    changed = {f"EntNet, {experiment.description}": marked(experiment.intervention)} if experiment.description else {}
    return table.assign(EntNet=marked(Intervention()), **changed)


def results_summary() -> str:
    """As Markdown."""
    table = results_table()
    ours, published = table["Our error (%)"].mean(), table["Henaff, published (%)"].mean()
    return (
        f"Our mean error is {ours:.1f}%, and the one that Henaff and colleagues published is {published:.1f}%. "
        "**The two are not comparable.** Ours uses augmentation (names and places dealt out anew, and generated "
        "stories for task 3) and a recipe for each task."
    )


def late_edit(story: Story, question: Question, experiment: Experiment) -> int | None:
    """The token of a wipe that comes after the question. The cursor goes there, or its effect would be out of sight."""
    late = [step for step in experiment.intervention.edit_tokens if step >= question.after]
    if not late:
        return None
    return sum(len(sentence.text.split()) for sentence in story.sentences[: late[0]])
