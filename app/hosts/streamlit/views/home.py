"""The first screen: what this is, a model at work, and where to go next. It needs one quick model, and no corpus."""

import streamlit as st

from entityscope.app.hosts.streamlit.mount import Place
from entityscope.app.hosts.streamlit.panels.scene import show_script
from entityscope.app.pages.first_screen import GUIDE, NEXT_STEPS, example
from entityscope.app.pages.wording import PITCH
from entityscope.app.state.shared import library
from entityscope.app.state.visitor import address

SCENE_PARTS = ("scene", "model", "mention", "token", "show")
"""An address that has one of these is a link to the Scenes page."""
STYLE = """<style>
@media (min-width: 1700px) { html { font-size: 21px !important; } }
.st-key-home, .st-key-corpus-offer { max-width: 78rem; margin: 0 auto; padding-top: min(3vh, 2rem); }
.st-key-home h1 { padding: 0; }
.st-key-pitch p { font-size: 1.3rem; line-height: 1.35; }
.st-key-next a { padding: 0.45rem 0.8rem; border: 1px solid #8886; }
.st-key-next a p { font-size: 1.1rem; }
</style>"""


def show_example() -> None:
    scene, token = example()
    st.markdown(GUIDE)
    show_script(scene, library.model(library.FIRST_MODEL), Place(scene.id, token))


if any(map(address.get, SCENE_PARTS)):
    st.switch_page("views/scenes.py", query_params=st.query_params.to_dict())

st.html(STYLE)
with st.container(key="home"):
    st.title("Entityscope", anchor=False)
    st.container(key="pitch").write(PITCH)
    at_work, onward = st.columns([5, 2], gap="large")
    with onward, st.container(key="next", gap="xsmall"):
        for page, label, promise, parts in NEXT_STEPS:
            st.page_link(f"views/{page}.py", label=f"**{label} →**", query_params=parts, width="stretch")
            st.caption(promise)
    with at_work:
        show_example()
