"""What does a memory look like when it does all the work?"""

from dataclasses import replace
from functools import partial

from entityscope.app.lesson.names import one_of
from entityscope.app.pages.blocks import (
    Block,
    Blocks,
    Button,
    Choice,
    Go,
    NeedsEngine,
    Table,
    TextBox,
    Title,
    Words,
    caption,
    folded,
    popover,
    row,
)
from entityscope.app.pages.parts.experiments import NO_EXPERIMENT, Experiment
from entityscope.app.pages.parts.settings import is_set
from entityscope.app.pages.parts.story import answers_table, learning, snapshots, story_model, story_player, wiped
from entityscope.app.pages.table import View
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.state.visitor import kept
from entityscope.engine.errors import InputError
from entityscope.engine.stories.learning import COMMAND, RECORDED_TASKS
from entityscope.engine.stories.model import StoryModel
from entityscope.engine.stories.results import results_table
from entityscope.engine.stories.story import Question, Story, parse_stories
from entityscope.engine.stories.tasks import tasks

TABS = {"story": "Follow a story", "learning": "Watch it being learned"}
IN_A_STORY = ("question", "at", "token")
"""The parts of the address that mean nothing in another story."""
LONGEST_STORY, LONGEST_QUESTION = 50_000, 200
ABOUT_STORIES = (
    "The question is asked again after every sentence. A slot keeps what the task's questions need, which is not "
    "always where its owner is now, and the model has no way to say that it does not know."
)
ABOUT_LEARNING = (
    "These are the weights of one training run, saved as it went. A slot's word is the answer nearest to its "
    f"value h: the row of R with the greatest cosine to φ(H h). `{COMMAND}` trains the run again."
)


def draw(visit: Visit) -> Blocks:
    tab = visit.buttons("view", "View", TABS)
    yield row(Title("Stories", "What does a memory look like when it does all the work?"), tab)
    numbers = RECORDED_TASKS if tab.value == "learning" else tasks()
    names = {str(number): f"Task {number}: {tasks()[number].name}" for number in numbers}
    clears = (*IN_A_STORY, "wipe", "story", "snapshot", "own")
    task = visit.choice("task", "bAbI task", names, clears=clears, shows_label=False, width=280)
    model = story_model(int(task.value))
    if visit.get("own") == "1" and not kept.get(_kept_as(model)):
        visit.unmet.append("This link is to somebody's own story, which only their browser has, so this is ours.")
    controls: list[Block] = [task, *_editor(visit, model)]
    try:
        yield from _task(visit, model, tab.value == "learning", controls)
    except InputError as error:
        yield Words(plain(str(error)), "error")
    if not visit.is_live:
        yield NeedsEngine("Editing the story, asking your own question or wiping a slot", parts=("wipe", "own"))
    yield folded(f"Test error on all {len(tasks())} tasks", _results())


def _task(visit: Visit, model: StoryModel, is_learning: bool, controls: list[Block]) -> Blocks:
    try:
        story = _pick_story(visit, model, controls)
        question = _pick_question(visit, model, story, controls)
        experiment = NO_EXPERIMENT if is_learning else _pick_experiment(visit, model, story, controls)
    finally:  # A story that cannot be read must still be open to correction.
        yield row(*controls)
    if is_learning:
        yield learning(model.task.number, story, question)
        yield caption(ABOUT_LEARNING)
        return
    yield story_player(model, story, question, experiment)
    yield caption(ABOUT_STORIES)
    if story.questions:
        yield Table(answers_table(model, story, experiment), look="whole")


def _kept_as(model: StoryModel) -> str:
    return f"story {model.task.number}"


def _text(visit: Visit, model: StoryModel) -> str:
    """`own=1` says that the story is the visitor's, which their browser keeps."""
    own = kept.get(_kept_as(model)) if visit.get("own") == "1" else None
    return own or model.task.sample


def _editor(visit: Visit, model: StoryModel) -> list[Block]:
    if not visit.is_live:
        return []
    text, has_own = _text(visit, model), bool(kept.get(_kept_as(model)))
    box = TextBox(
        "story text",
        "The story",
        partial(_keep_story, model),
        text,
        LONGEST_STORY,
        height=260,
        width=420,
        help="A sentence or a question a line. An answer may follow the question mark.",
    )
    editor = popover("Edit the story", box, caption(f"**Words it knows:** {', '.join(model.words)}."))
    if not has_own:
        return [editor]
    is_own = visit.get("own") == "1"
    other = Go(dict.fromkeys((*IN_A_STORY, "story")) | {"own": None if is_own else 1})
    return [editor, Button("Back to our story" if is_own else "Open your story", other)]


def _keep_story(model: StoryModel, text: str) -> Go:
    is_own = text.strip() not in ("", model.task.sample.strip())
    kept.put(_kept_as(model), text if is_own else None)
    return Go(dict.fromkeys((*IN_A_STORY, "story")) | {"own": 1 if is_own else None})


def _pick_story(visit: Visit, model: StoryModel, controls: list[Block]) -> Story:
    stories = parse_stories(_text(visit, model))
    if len(stories) == 1:
        return stories[0]
    options = {str(number): f"Story {number}" for number in range(1, len(stories) + 1)}
    which = visit.choice("story", "Which story", options, clears=IN_A_STORY, shows_label=False, width=130)
    controls.append(which)
    return stories[int(which.value) - 1]


def _pick_question(visit: Visit, model: StoryModel, story: Story, controls: list[Block]) -> Question:
    """One of the story's own, or any that is typed, which is then asked at the end."""
    example = replace(parse_stories(model.task.sample)[0].questions[0], after=len(story.sentences))
    questions = story.questions or (example,)
    asked = {question.text: question for question in questions}
    if typed := visit.get("question")[:LONGEST_QUESTION]:
        asked.setdefault(typed, Question(typed, 0, len(story.sentences)))
    label = "Question: pick one, or type your own" if visit.is_live else "Question"
    options = {text: text for text in asked}
    question: Choice = visit.choice(
        "question", label, options, questions[-1].text, clears=("token",), shows_label=False, takes_new=True
    )
    controls.insert(1, question)
    return asked[question.value]


def _pick_experiment(visit: Visit, model: StoryModel, story: Story, controls: list[Block]) -> Experiment:
    experiment, last = NO_EXPERIMENT, len(story.sentences)
    if visit.is_live:
        slot = visit.choice(
            "wipe", "Slot to wipe", {"none": "None"} | {name: name for name in model.slots}, clears=("token",)
        )
        when = None
        if slot.value != "none":
            moments = {str(number): f"Before sentence {number}" for number in range(1, last + 1)}
            moments[str(last + 1)] = "After the last sentence"
            when = visit.choice("at", "When", moments, str(last), clears=("token",))
            experiment = wiped(story, slot.value, int(when.value) - 1)
        controls.append(popover("Wipe a slot", slot, when))
    frozen = visit.switch("frozen", "Freeze the memory")
    controls.append(frozen)
    return experiment.frozen(frozen.value)


def _results() -> Blocks:
    table = results_table()
    ours, published = table["Our error (%)"].mean(), table["Henaff, published (%)"].mean()
    yield Words(
        f"Our mean error is {ours:.1f}%, and the one that Henaff and colleagues published is {published:.1f}%. "
        "**The two are not comparable.** Ours uses augmentation (names and places dealt out anew, and generated "
        "stories for task 3) and a recipe for each task."
    )
    yield Table(table, look="whole")
    yield caption("Ours is the best of the runs listed, chosen on validation questions. Theirs is the best of 10.")


def _story_view(visit: Visit) -> Blocks:
    model = story_model(int(visit.get("task") or 1))
    story, experiment = parse_stories(model.task.sample)[0], NO_EXPERIMENT
    if visit.get("wipe"):
        experiment = wiped(story, one_of("slot", visit.get("wipe"), model.slots), len(story.sentences) - 1)
    if visit.get("wipe") and is_set(visit, "frozen"):
        visit.unmet.append("a frozen memory holds nothing, so `wipe` has nothing to take from it")
    experiment = experiment.frozen(is_set(visit, "frozen"))
    yield story_player(model, story, story.questions[-1], experiment, takesKeys=False, height=visit.height)


def _learning_view(visit: Visit) -> Blocks:
    task = int(visit.get("task") or 1)
    recorded = snapshots(task)
    story = parse_stories(recorded[0].model.task.sample)[0]
    yield learning(task, story, story.questions[-1], len(recorded) - 1 if is_set(visit, "trained") else 0)


VIEWS = {"story": View(_story_view, ("task", "frozen", "wipe")), "learning": View(_learning_view, ("task", "trained"))}
