"""Who does each model think every mention refers to?"""

import streamlit as st

from entityscope.app import address, library
from entityscope.app.components.inspector import inspector_data
from entityscope.app.components.mount import mount
from entityscope.app.controls import link_to, models_for, pick_model
from entityscope.app.picker import ABOUT, pick_scene

SHOW = {"all": "All", "errors": "Errors", "disagreements": "Disagreements"}

with st.container(horizontal=True):
    scene = pick_scene()
models = models_for(scene)
with st.container(horizontal=True, horizontal_alignment="distribute"):
    model = pick_model(models)
    show = address.choose(st.segmented_control, "Show", "show", SHOW, required=True, label_visibility="collapsed")
st.caption(f"{ABOUT[scene.split]} {model.label}: {model.network.summary}")

if scene.tokens:
    view = inspector_data([(each, library.trace(name, scene)) for name, each in models.items()], model.name, show)
    if event := mount("mountInspector", view, link_to(scene), "inspector"):
        st.switch_page("views/memory.py", query_params={"scene": scene.id, "model": model.name, "token": str(event[1])})
else:
    st.info("This scene is empty in the corpus file.")
