"""The bAbI stories on the site: each task's sample, with each of its questions."""

from entityscope.app.hosts.site.draft import Data, SiteFiles
from entityscope.app.hosts.streamlit.panels.experiments import Experiment
from entityscope.app.hosts.streamlit.panels.learning import ABOUT_LEARNING, snapshots
from entityscope.app.hosts.streamlit.panels.story import (
    ABOUT_RESULTS,
    answers_table,
    results_summary,
    story_model,
    story_view,
)
from entityscope.app.pages import wording
from entityscope.app.payloads.finding import table_data
from entityscope.app.payloads.learning import learning_data
from entityscope.engine.stories.learning import RECORDED_TASKS
from entityscope.engine.stories.results import results_table
from entityscope.engine.stories.story import parse_stories
from entityscope.engine.stories.tasks import tasks

EXPERIMENTS = {"untouched": Experiment(), "frozen": Experiment().frozen()}


def stories_data(draft: SiteFiles) -> Data:
    return {
        "views": wording.STORY_VIEWS,
        "tasks": [_task_data(draft, number) for number in tasks()],
        "about": {"story": wording.ABOUT_STORIES, "learning": ABOUT_LEARNING},
        "results": {"summary": results_summary(), "table": table_data(results_table()), "about": ABOUT_RESULTS},
    }


def _task_data(draft: SiteFiles, number: int) -> Data:
    model = story_model(number)
    story = parse_stories(model.task.sample)[0]
    questions = []
    for text, question in {question.text: question for question in story.questions}.items():
        files = {name: draft.add(story_view(model, story, question, each)) for name, each in EXPERIMENTS.items()}
        if number in RECORDED_TASKS:
            files["learning"] = draft.add(learning_data(snapshots(number), story, question))
        questions.append({"text": text, **files})
    return {
        "number": str(number),
        "label": f"Task {number}: {model.task.name}",
        "questions": questions,
        "lastQuestion": story.questions[-1].text,
        "answers": {name: table_data(answers_table(model, story, each)) for name, each in EXPERIMENTS.items()},
    }
