"""The Memory page's two questions about a whole split: what an experiment costs, and where memory matters."""

from collections.abc import Mapping

import pandas as pd

from entityscope.app.charts.bars import change_chart
from entityscope.app.pages.blocks import Blocks, Button, Chart, Go, Group, Table, Words, caption, folded, row
from entityscope.app.pages.parts.experiments import NO_EXPERIMENT, Experiment
from entityscope.app.pages.parts.picker import title, to_scene
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import SPLIT_NAMES, plain
from entityscope.app.state.shared.corpus import visible
from entityscope.app.state.shared.split_runs import SplitRun, split_run
from entityscope.engine.models.model import Model

FROZEN = NO_EXPERIMENT.frozen()
SCORE_COLUMNS = ["Type", "Mentions", "Changed", "Accuracy", "Accuracy after", "Change", "Macro F1", "Macro F1 after"]
MENTION_COLUMNS = {
    "mention": "Mention",
    "speaker": "Speaker",
    "answer": "Right answer",
    "before": "With memory",
    "after": "Frozen",
    "lead_lost": "Lead lost",
    "title": "Scene",
}
SCENE_COLUMNS = {"title": "Scene", "mentions": "Mentions", "flipped": "Changed"}


def across_a_split(visit: Visit, model: Model, experiment: Experiment) -> Group:
    label = "Across a whole split: what does the model lose without its memory?"
    return folded(label, _questions(visit, model, experiment), is_open=bool(visit.get("ask")))


def _questions(visit: Visit, model: Model, experiment: Experiment) -> Blocks:
    if not experiment.description or not experiment.intervention.fits_any_scene:
        experiment = FROZEN
    corpus = visible()
    splits = {name: SPLIT_NAMES[name] for name, scenes in corpus.items.items() if all(map(model.accepts, scenes))}
    split = visit.choice("across", "Scenes", splits, width=200)
    # The address names all that was asked, so that a change of model or experiment starts no long run by itself.
    score, where = f"score {model.name} {split.value} {experiment.description}", f"where {model.name} {split.value}"
    yield row(
        split,
        Button(f"Score {model.label} with {experiment.description}", Go({"ask": score})),
        Button("Show me where memory matters", Go({"ask": where})),
        name="fields-of-split",
    )
    if visit.get("ask") not in (score, where):
        yield caption(
            "Experiments that name a token or a turn apply to one scene only; the others can be run on every scene."
        )
        return
    asked = experiment if visit.get("ask") == score else FROZEN
    what = f"{model.label} with {asked.description}"
    run = split_run(model, asked.intervention, corpus, split.value, what, on_cancel=lambda: visit.record(ask=None))
    yield from _score(model, experiment, run.by_type) if visit.get("ask") == score else _where(visit, model, run)


def _score(model: Model, experiment: Experiment, table: pd.DataFrame) -> Blocks:
    chart = change_chart(table, f"Accuracy that {model.label} gains or loses with {experiment.description}")
    yield Chart(
        chart,
        "change",
        "A bar to the left is accuracy lost. It shows what the model relies on, not what the task needs.",
    )
    yield Table(table.round(1).set_axis(SCORE_COLUMNS, axis=1))


def _where(visit: Visit, model: Model, run: SplitRun) -> Blocks:
    yield Words(
        f"Freezing the memory of {plain(model.label)} changes **{run.flipped:,} of {run.mentions:,}** "
        "answers. Click a row to put it in the player above, frozen beside untouched."
    )
    rows = visit.buttons("rows", "Rows", {"mentions": "Mentions", "scenes": "Scenes"})
    yield rows
    if rows.value == "mentions":
        yield _rows_to_play(run.most_changed_mentions, MENTION_COLUMNS)
    else:
        yield _rows_to_play(run.most_changed_scenes, SCENE_COLUMNS)


def _rows_to_play(table: pd.DataFrame, columns: Mapping[str, str]) -> Table:
    def play(place: int) -> Go:
        return to_scene(table["scene"][place], token=table["token"][place], frozen=1, experiment=None)

    scenes = visible().scenes
    titled = table.assign(title=[title(scenes[scene]) for scene in table["scene"]])
    return Table(titled[list(columns)].rename(columns=columns).round(2), play)
