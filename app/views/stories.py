"""What does a memory look like when it does all the work?"""

from dataclasses import replace

import pandas as pd
import streamlit as st

from entityscope.app.look import plain
from entityscope.app.panels.experiments import Experiment
from entityscope.app.panels.story import show_story, story_model
from entityscope.app.state import address
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.stories.model import StoryModel
from entityscope.engine.stories.results import results_table
from entityscope.engine.stories.story import Question, Story, parse_stories
from entityscope.engine.stories.tasks import tasks

GUIDE = (
    "The arrow keys step a sentence at a time, and the question is asked again at each. What a slot holds is "
    "decoded from the weights: the answer nearest to its value or, in a yes-or-no task, what that slot alone says "
    "yes to. A slot keeps what the task's questions need, which is not always where its owner is now. The model has "
    "no way to say that it does not know."
)


def write_story(model: StoryModel) -> Story:
    with st.sidebar:
        text = st.text_area(
            "The story", model.task.sample, "content", 50_000, f"story {model.task.number}", persist_state="session",
            help="A sentence or a question a line. An answer may follow the question mark.",
        )  # fmt: skip
        st.caption(f"**Words it knows:** {', '.join(model.network.index)}.")
    stories = parse_stories(text)
    number = address.count("Which story", "story", 1, len(stories), 1, width=120) if len(stories) > 1 else 1
    return stories[number - 1]


def pick_question(model: StoryModel, story: Story) -> Question:
    example = replace(parse_stories(model.task.sample)[0].questions[0], after=len(story.sentences))
    asked = {question.text: question for question in story.questions or [example]}
    last = list(asked).index((story.questions or [example])[-1].text)
    text = st.selectbox("Question: pick one, or type your own", asked, last, accept_new_options=True)
    return asked.get(text or "") or Question(text or "", 0, len(story.sentences))


def pick_experiment(model: StoryModel, story: Story) -> Experiment:
    slot = address.choose(
        st.selectbox, "Wipe a slot", "wipe", {"none": "None"} | {s: s for s in model.network.slots}, width=130
    )
    experiment = Experiment()
    if slot != "none":
        at = address.count("Before sentence", "at", len(story.sentences), len(story.sentences), 1, width=130)
        experiment = Experiment(Intervention(wipe=(slot, at - 1)), f"{slot} wiped before sentence {at}")
    return experiment.frozen() if address.switch("Freeze the memory", "frozen") else experiment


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


controls = st.container(horizontal=True, vertical_alignment="bottom")
with controls:
    names = {str(number): f"{number}. {task.name}" for number, task in tasks().items()}
    model = story_model(int(address.choose(st.selectbox, "bAbI task", "task", names, clears=("wipe", "at"), width=230)))
try:
    with controls:
        story = write_story(model)
        question, experiment = pick_question(model, story), pick_experiment(model, story)
    show_story(model, story, question, experiment)
    st.caption(GUIDE)
    if story.questions:
        st.dataframe(answers_table(model, story, experiment), hide_index=True)
except InputError as error:
    st.error(plain(str(error)))
with st.expander("Test error on all 20 tasks"):
    st.dataframe(results_table(), hide_index=True, height="content")
    st.caption(
        "Ours is the best of so many runs on validation questions; Henaff's is the best of 10. Task 3 also "
        "learned from generated stories."
    )
