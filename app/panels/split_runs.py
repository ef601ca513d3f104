"""The Memory page's two questions about a whole split: what an experiment costs, and where memory matters."""

from collections.abc import Iterator, Mapping

import pandas as pd
import streamlit as st

from entityscope.app.charts.bars import change_chart
from entityscope.app.charts.show import show_chart
from entityscope.app.look import SPLIT_NAMES, plain
from entityscope.app.panels.experiments import Experiment
from entityscope.app.panels.picker import open_scene, title
from entityscope.app.state import address, library
from entityscope.engine.analysis.experiments import (
    change_by_type,
    compare_runs,
    most_changed_mentions,
    most_changed_scenes,
)
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Trace

FROZEN = Experiment().frozen()
KEPT_RESULTS = 8
"""For each visitor."""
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


def across_a_split(model: Model, experiment: Experiment) -> None:
    if not experiment.description or not experiment.intervention.fits_any_scene:
        experiment = FROZEN
    splits = {name: SPLIT_NAMES[name] for name, scenes in library.corpus().items.items() if model.accepts(scenes[0])}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        split = address.choose(st.selectbox, "Scenes", "across", splits, width=200)
        score = st.button(plain(f"Score {model.label} with {experiment.description}"))
        where = st.button("Show me where memory matters")
    if score or where:
        st.session_state["split question"] = "score" if score else "where"
    asking_where = st.session_state.get("split question") == "where"
    asked = FROZEN if asking_where else experiment
    changes = _changes(model, asked.intervention, split, run=score or where)
    if changes is None:
        st.caption(
            "Experiments that name a token or a turn apply to one scene only; the others can be run on every scene."
        )
    elif asking_where:
        _where(model, changes)
    else:
        _score(model, experiment, change_by_type(changes))


def _changes(model: Model, intervention: Intervention, split: str, run: bool) -> pd.DataFrame | None:
    results: dict[tuple[str, Intervention, str], pd.DataFrame] = st.session_state.setdefault("split results", {})
    key = (model.name, intervention, split)
    if run and key not in results:
        results[key] = compare_runs(_pairs(model, intervention, split))
        for old in list(results)[:-KEPT_RESULTS]:
            del results[old]
    return results.get(key)


def _pairs(model: Model, intervention: Intervention, split: str) -> Iterator[tuple[Trace, Trace]]:
    scenes = library.corpus().items[split]
    bar = st.progress(0.0, "Running")
    for done, pair in enumerate(zip(model.run_all(scenes), model.run_all(scenes, intervention), strict=True), start=1):
        bar.progress(done / len(scenes), f"Scene {done} of {len(scenes)}")
        yield pair
    bar.empty()


def _score(model: Model, experiment: Experiment, table: pd.DataFrame) -> None:
    show_chart(
        change_chart(table, f"Accuracy that {model.label} gains or loses with {experiment.description}"),
        "change",
    )
    st.caption("A bar to the left is accuracy lost. It shows what the model relies on, not what the task needs.")
    st.dataframe(table.round(1).set_axis(SCORE_COLUMNS, axis=1), hide_index=True)


def _where(model: Model, changes: pd.DataFrame) -> None:
    st.markdown(
        f"Freezing the memory of {plain(model.label)} changes **{changes['flipped'].sum()} of {len(changes):,}** "
        "answers. Click a row to play it, frozen beside untouched."
    )
    by_mention, by_scene = st.tabs(["Mentions", "Scenes"])
    with by_mention:
        _rows_to_play(most_changed_mentions(changes, 50), MENTION_COLUMNS, "changed mentions")
    with by_scene:
        _rows_to_play(most_changed_scenes(changes, 20), SCENE_COLUMNS, "changed scenes")


def _rows_to_play(table: pd.DataFrame, columns: Mapping[str, str], key: str) -> None:
    def play() -> None:
        for row, _ in st.session_state[key].selection.cells:
            open_scene(table["scene"][row], token=table["token"][row], frozen=1, experiment=None)
            st.toast("That scene is now in the player, above.")

    scenes = library.corpus().scenes
    titled = table.assign(title=[title(scenes[scene]) for scene in table["scene"]])
    shown = titled[list(columns)].rename(columns=columns).round(2)
    st.dataframe(shown, hide_index=True, key=key, on_select=play, selection_mode="single-cell")
