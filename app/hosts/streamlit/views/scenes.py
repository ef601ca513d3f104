"""Who does each model think every mention refers to?"""

from dataclasses import replace

import streamlit as st

from entityscope.app.export.tables import to_npz
from entityscope.app.hosts.streamlit.controls import download, link_to, pick_any_model
from entityscope.app.hosts.streamlit.heading import heading
from entityscope.app.hosts.streamlit.panels.picker import ABOUT, found_tokens, pick_scene
from entityscope.app.hosts.streamlit.panels.scene import offer_page, show_answers, show_quiz
from entityscope.app.pages.wording import QUESTIONS, SHOW
from entityscope.app.payloads.look import plain
from entityscope.app.state.shared import library
from entityscope.app.state.visitor import address
from entityscope.app.state.visitor.answer_files import answer_files
from entityscope.app.state.visitor.workbench import workbench
from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.formats.reading import Reading
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model


def tell_file_answer(scene: Scene) -> None:
    """For a row opened from Errors, where the chosen system was an answer file and no model."""
    system, asked = address.get("system"), address.get("mention")
    mention = next((mention for mention in scene.mentions if scene.mention_id(mention) == asked), None)
    if system and mention and (answer := answer_files(variants=True).get(system, {}).get(asked)):
        turn = scene.turn_of[mention.head] + 1
        st.info(plain(f"{system} answers {answer} for “{scene.text(mention)}” in turn {turn}."))


def offer_more(scene: Scene, model: Model) -> None:
    with st.container(horizontal=True):
        if st.button("Edit in the Playground"):
            if scene.split != "file":
                workbench().open(Reading("scene", [replace(scene, cast=named_cast(scene.cast.name))]))
            st.switch_page("views/playground.py")
        offer_page(scene, model)
        download(
            "Save the trace (NPZ)", f"entityscope-{model.name}.npz", lambda: to_npz(library.trace(model.name, scene))
        )


def main() -> None:
    heading("Scenes", QUESTIONS["Scenes"])
    with st.container(horizontal=True):
        scene = pick_scene()
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        model = pick_any_model(scene)
        show = address.choose_in_a_row("Show", "show", SHOW)
    st.caption(f"{ABOUT[scene.split]} {plain(model.label)}: {model.summary}")
    tell_file_answer(scene)
    if not scene.tokens:
        st.info("This scene is empty in the corpus file.")
    elif show == "quiz":
        show_quiz(scene)
    else:
        show_answers(scene, model, link_to(scene), show=show, hits=found_tokens(scene))
        offer_more(scene, model)


main()
