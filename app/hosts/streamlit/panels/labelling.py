"""Labelling by keyboard: a model's proposals for a batch of scenes, for the user to check."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from entityscope.app.hosts.streamlit.mount import mount
from entityscope.app.payloads.labelling import page_data
from entityscope.app.payloads.look import SLOT_COLOURS
from entityscope.app.state.jobs.proposing import batches_of, propose
from entityscope.app.state.visitor import address
from entityscope.app.state.visitor.inbox import inbox
from entityscope.app.state.visitor.work import wording
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model


def pick_batch(scenes: Sequence[Scene]) -> range:
    batches = {str(batch.start + 1): batch for batch in batches_of(scenes)}
    if len(batches) == 1:
        return batches["1"]
    titles = {first: f"{first} to {batch.stop}" for first, batch in batches.items()}
    return batches[address.choose(st.sidebar.selectbox, "Scenes to label", "from", titles)]


def show_labeller(bench: Workbench, model: Model, batch: range) -> None:
    """The view keeps its own labels up to date, so it is given new data only when something else has changed."""
    state, version = st.session_state, (bench.edition, model.name, batch)
    if state.get("labeller's version") != version:
        state["labeller's data"] = _data(bench, model, batch)
        state["labeller's version"] = version
    mount("mountLabeller", state["labeller's data"], None, "labeller")


def _data(bench: Workbench, model: Model, batch: range) -> dict[str, Any]:
    heard, work = inbox().heard, bench.work
    scenes = work.reading.scenes[batch.start : batch.stop]
    pages = []
    for index, (scene, proposals) in zip(batch, propose(model.name, scenes), strict=True):
        key = wording(scene)
        pages.append(page_data(scene, proposals, work.proposed.get(key, ())) | {"index": index, "wording": key})
    cast = scenes[0].cast
    commonest_first = sorted(zip(cast.counts, cast.names, strict=True), reverse=True)
    return {
        "scenes": pages,
        "sceneCount": len(work.reading.scenes),
        "model": model.label,
        "cast": [name for _, name in commonest_first],
        "palette": SLOT_COLOURS,
        "heard": heard,
    }
