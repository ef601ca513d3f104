"""The Memory page's two questions about a whole split: what an experiment costs, and where memory matters."""

from collections.abc import Mapping

import pandas as pd
import streamlit as st

from entityscope.app.charts.bars import change_chart
from entityscope.app.charts.show import show_chart
from entityscope.app.hosts.streamlit.panels.experiments import Experiment
from entityscope.app.hosts.streamlit.panels.picker import open_scene, title
from entityscope.app.payloads.look import SPLIT_NAMES, plain
from entityscope.app.state.shared.corpus import visible
from entityscope.app.state.shared.split_runs import SplitRun, split_run
from entityscope.app.state.visitor import address
from entityscope.engine.models.model import Model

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
    splits = {name: SPLIT_NAMES[name] for name, scenes in visible().items.items() if all(map(model.accepts, scenes))}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        split = address.choose(st.selectbox, "Scenes", "across", splits, width=200)
        score = st.button(plain(f"Score {model.label} with {experiment.description}"))
        where = st.button("Show me where memory matters")
    if score or where:
        st.session_state["split question"] = "score" if score else "where"
    asking_where = st.session_state.get("split question") == "where"
    asked = FROZEN if asking_where else experiment
    run = _run(model, asked, split, pressed=score or where)
    if run is None:
        st.caption(
            "Experiments that name a token or a turn apply to one scene only; the others can be run on every scene."
        )
    elif asking_where:
        _where(model, run)
    else:
        _score(model, experiment, run.by_type)


def _run(model: Model, experiment: Experiment, split: str, pressed: bool) -> SplitRun | None:
    """A press holds until its result comes, through other clicks, unless they change what is asked."""
    state, corpus = st.session_state, visible()
    results: dict[object, SplitRun] = state.setdefault("split results", {})
    key = (model.name, experiment.intervention, corpus.key_of(split))
    if key not in results and (pressed or state.get("awaited split run") == key):
        state["awaited split run"] = key
        what = f"{model.label} with {experiment.description}"
        results[key] = split_run(model, experiment.intervention, corpus, split, what, on_cancel=_forget)
        for old in list(results)[:-KEPT_RESULTS]:
            del results[old]
    _forget()
    return results.get(key)


def _forget() -> None:
    st.session_state.pop("awaited split run", None)


def _score(model: Model, experiment: Experiment, table: pd.DataFrame) -> None:
    show_chart(
        change_chart(table, f"Accuracy that {model.label} gains or loses with {experiment.description}"),
        "change",
    )
    st.caption("A bar to the left is accuracy lost. It shows what the model relies on, not what the task needs.")
    st.dataframe(table.round(1).set_axis(SCORE_COLUMNS, axis=1), hide_index=True)


def _where(model: Model, run: SplitRun) -> None:
    st.markdown(
        f"Freezing the memory of {plain(model.label)} changes **{run.flipped:,} of {run.mentions:,}** "
        "answers. Click a row to play it, frozen beside untouched."
    )
    by_mention, by_scene = st.tabs(["Mentions", "Scenes"])
    with by_mention:
        _rows_to_play(run.most_changed_mentions, MENTION_COLUMNS, "changed mentions")
    with by_scene:
        _rows_to_play(run.most_changed_scenes, SCENE_COLUMNS, "changed scenes")


def _rows_to_play(table: pd.DataFrame, columns: Mapping[str, str], key: str) -> None:
    def play() -> None:
        for row, _ in st.session_state[key].selection.cells:
            open_scene(table["scene"][row], token=table["token"][row], frozen=1, experiment=None)
            st.toast("That scene is now in the player, above.")

    scenes = visible().scenes
    titled = table.assign(title=[title(scenes[scene]) for scene in table["scene"]])
    shown = titled[list(columns)].rename(columns=columns).round(2)
    st.dataframe(shown, hide_index=True, key=key, on_select=play, selection_mode="single-cell")
