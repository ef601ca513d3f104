"""A story memory at each stage of its training."""

from functools import cache

import streamlit as st

from entityscope.app.hosts.streamlit.mount import Place, mount
from entityscope.app.payloads.learning import learning_data
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.visitor import address
from entityscope.engine.stories.learning import COMMAND, load_snapshots
from entityscope.engine.stories.story import Question, Story

ABOUT_LEARNING = (
    "These are the weights of one training run, saved as it went. A slot's word is the answer nearest to its "
    f"value h: the row of R with the greatest cosine to φ(H h). `{COMMAND}` trains the run again."
)
snapshots = cache(load_snapshots)


def show_learning(task: int, story: Story, question: Question, start: int = 0, brief: bool = False) -> None:
    """`start` is the snapshot to open on, unless the address names one."""
    view = shared(("learning", task, story, question), 100_000, lambda: learning_data(snapshots(task), story, question))
    asked = address.number("snapshot")
    if event := mount("mountLearning", view, Place("learning", start if asked is None else asked), "learning"):
        address.update(snapshot=event[1])
        st.rerun()
    if not brief:
        st.caption(ABOUT_LEARNING)
