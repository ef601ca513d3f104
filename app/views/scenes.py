"""Who does each model think every mention refers to?"""

import streamlit as st

from entityscope.app.controls import download, link_to, models_for, pick_model
from entityscope.app.formats import to_npz
from entityscope.app.look import plain
from entityscope.app.panels.picker import ABOUT, pick_scene
from entityscope.app.panels.scene import offer_page, show_answers, show_quiz
from entityscope.app.state import address, library
from entityscope.app.state.workbench import workbench
from entityscope.engine.dialogue.formats.reading import Reading

SHOW = {"all": "All", "errors": "Errors", "disagreements": "Disagreements", "quiz": "Beat the models"}

with st.container(horizontal=True):
    scene = pick_scene()
with st.container(horizontal=True, horizontal_alignment="distribute"):
    model = pick_model(models_for(scene))
    show = address.choose_in_a_row("Show", "show", SHOW)
st.caption(f"{ABOUT[scene.split]} {plain(model.label)}: {model.summary}")

if not scene.tokens:
    st.info("This scene is empty in the corpus file.")
elif show == "quiz":
    show_quiz(scene)
else:
    show_answers(scene, model, link_to(scene), show=show)
    with st.container(horizontal=True):
        if st.button("Edit in the Playground"):
            if scene.split != "file":
                workbench().open(Reading("scene", [scene]))
            st.switch_page("views/playground.py")
        offer_page(scene, model)
        download(
            "Save the trace (NPZ)", f"entityscope-{model.name}.npz", lambda: to_npz(library.trace(model.name, scene))
        )
