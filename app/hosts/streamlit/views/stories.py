"""What does a memory look like when it does all the work?"""

from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from entityscope.app.hosts.streamlit.heading import heading
from entityscope.app.hosts.streamlit.panels.experiments import Experiment
from entityscope.app.hosts.streamlit.panels.learning import show_learning
from entityscope.app.hosts.streamlit.panels.story import (
    ABOUT_RESULTS,
    answers_table,
    results_summary,
    show_story,
    story_model,
)
from entityscope.app.pages.wording import ABOUT_STORIES, QUESTIONS, STORY_VIEWS
from entityscope.app.payloads.look import plain
from entityscope.app.state.visitor import address
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.stories.learning import RECORDED_TASKS
from entityscope.engine.stories.model import StoryModel
from entityscope.engine.stories.results import results_table
from entityscope.engine.stories.story import Question, Story, parse_stories
from entityscope.engine.stories.tasks import tasks


def write_story(model: StoryModel) -> Story:
    """An edited story stays in the session."""
    with st.popover("Edit the story"):
        text = st.text_area(
            "The story",
            model.task.sample,
            height="content",
            width=420,
            max_chars=50_000,
            key=f"story {model.task.number}",
            persist_state="session",
            help="A sentence or a question a line. An answer may follow the question mark.",
        )
        st.caption(f"**Words it knows:** {', '.join(model.words)}.", width=420)
    stories = parse_stories(text)
    number = address.count("Which story", "story", 1, len(stories), 1, width=120) if len(stories) > 1 else 1
    return stories[number - 1]


def pick_question(model: StoryModel, story: Story) -> Question:
    """One of the story's own, or any that is typed, which is then asked at the end."""
    example = replace(parse_stories(model.task.sample)[0].questions[0], after=len(story.sentences))
    questions = story.questions or (example,)
    asked = {question.text: question for question in questions}
    if typed := address.get("question")[:200]:
        asked.setdefault(typed, Question(typed, 0, len(story.sentences)))
    text = address.choose(
        st.selectbox,
        "Question: pick one, or type your own",
        "question",
        {text: text for text in asked},
        questions[-1].text,
        accept_new_options=True,
        label_visibility="collapsed",
    )
    return asked[text]


def pick_experiment(model: StoryModel, story: Story) -> Experiment:
    experiment, last = Experiment(), len(story.sentences)
    with st.popover("Wipe a slot"):
        slot = address.choose(st.selectbox, "Slot to wipe", "wipe", {"none": "None"} | {s: s for s in model.slots})
        if slot != "none":
            at = address.count("Before sentence", "at", last, last, 1)
            experiment = Experiment(Intervention(wipe=(slot, at - 1)), f"{slot} wiped before sentence {at}")
    return experiment.frozen() if address.switch("Freeze the memory", "frozen") else experiment


def show_results() -> None:
    with st.expander("Test error on all 20 tasks"):
        st.markdown(results_summary())
        st.dataframe(results_table(), hide_index=True, height="content")
        st.caption(ABOUT_RESULTS)


def show_task(model: StoryModel, view: str, controls: DeltaGenerator) -> None:
    with controls:
        asking = st.container()
        story = write_story(model)
        with asking:
            question = pick_question(model, story)
    if view == "learning":
        show_learning(model.task.number, story, question)
        return
    with controls:
        experiment = pick_experiment(model, story)
    show_story(model, story, question, experiment)
    st.caption(ABOUT_STORIES)
    if story.questions:
        st.dataframe(answers_table(model, story, experiment), hide_index=True)


def main() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        heading("Stories", QUESTIONS["Stories"])
        view = address.choose_in_a_row("View", "view", STORY_VIEWS)
    controls = st.container(horizontal=True, vertical_alignment="center")
    numbers = RECORDED_TASKS if view == "learning" else tasks()
    names = {str(number): f"Task {number}: {tasks()[number].name}" for number in numbers}
    number = address.choose(
        controls.selectbox,
        "bAbI task",
        "task",
        names,
        clears=("wipe", "at", "question", "story", "snapshot"),
        width=280,
        label_visibility="collapsed",
    )
    if address.get("task", number) != number:
        address.update(task=number, question=None)  # The question was for another task.
    try:
        show_task(story_model(int(number)), view, controls)
    except InputError as error:
        st.error(plain(str(error)))
    show_results()


main()
