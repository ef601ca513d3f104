"""The Memory page's two questions about a whole split: what an experiment costs, and where memory matters."""

from collections.abc import Iterator

import pandas as pd
import streamlit as st

from entityscope.app.charts.bars import change_chart
from entityscope.app.charts.show import show_chart
from entityscope.app.look import SPLIT_NAMES, plain
from entityscope.app.panels.experiments import Experiment
from entityscope.app.panels.picker import open_scene, title
from entityscope.app.state import library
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


def across_a_split(model: Model, experiment: Experiment) -> None:
    st.subheader("Across a whole split")
    if not experiment.description or not experiment.intervention.fits_any_scene:
        experiment = FROZEN
    with st.container(horizontal=True, vertical_alignment="bottom"):
        split = st.selectbox("Scenes", list(library.corpus().items), format_func=SPLIT_NAMES.__getitem__, width=200)
        score = st.button(plain(f"Score {model.label} with {experiment.description}"))
        where = st.button("Show me where memory matters")
    if score or where:
        st.session_state["split question"] = "score" if score else "where"
    asking_where = st.session_state.get("split question") == "where"
    changes = _changes(model, (FROZEN if asking_where else experiment).intervention, split, run=score or where)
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
    st.caption("A bar to the left is accuracy lost. No bar means that the model did not need what was taken away.")
    names = [
        "Type",
        "Mentions",
        "Changed",
        "Accuracy",
        "Accuracy after",
        "Change",
        "Macro F1",
        "Macro F1 after",
    ]
    st.dataframe(table.round(1).set_axis(names, axis=1), hide_index=True)


def _where(model: Model, changes: pd.DataFrame) -> None:
    st.markdown(
        f"Freezing the memory of {plain(model.label)} changes **{changes['flipped'].sum()} of {len(changes):,}** "
        "answers. Pick a row to play it, frozen beside untouched."
    )
    scenes = library.corpus().scenes
    by_mention, by_scene = st.tabs(["Mentions", "Scenes"])
    mentions = {
        "mention": "Mention",
        "speaker": "Speaker",
        "answer": "Right answer",
        "before": "With memory",
        "after": "Frozen",
    }
    for tab, table, columns in (
        (
            by_mention,
            most_changed_mentions(changes, 50),
            mentions | {"lead_lost": "Lead lost", "title": "Scene"},
        ),
        (
            by_scene,
            most_changed_scenes(changes, 20),
            {"title": "Scene", "mentions": "Mentions", "flipped": "Changed"},
        ),
    ):
        key = f"where {len(columns)}"

        def play(table: pd.DataFrame = table, key: str = key) -> None:
            for row in st.session_state[key].selection.rows:
                open_scene(table["scene"][row], token=table["token"][row], frozen=1, experiment=None)
                st.toast("That scene is now in the player, above.")

        shown = table.assign(title=[title(scenes[scene]) for scene in table["scene"]]).round(2)
        tab.dataframe(
            shown[list(columns)].rename(columns=columns),
            hide_index=True,
            key=key,
            on_select=play,
            selection_mode="single-row",
        )
