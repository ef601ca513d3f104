"""The first screen: what this is, a model at work, and where to go next. It needs one quick model, and no corpus."""

import streamlit as st

from entityscope.app.components.mount import Link
from entityscope.app.panels.scene import show_script
from entityscope.app.state import address, library
from entityscope.engine.dialogue.corpora.splits import load_split

SCENE, TURNS = "ours-he-and-she-12", 4
SCENE_PARTS = ("scene", "model", "mention", "token", "show")
"""An address that has one of these is a link to the Scenes page."""
NEXT_STEPS: tuple[tuple[str, str, str, dict[str, str]], ...] = (
    ("scenes", "Browse scenes", "Compare every model's answers, word by word.", {"scene": SCENE}),
    ("memory", "Inspect the memory", "Play this scene, and watch it fill.", {"scene": SCENE, "model": "tracker"}),
    ("lesson", "Teach it", "A lesson for a projector, in 20 or 50 minutes.", {}),
)
STYLE = """<style>
@media (min-width: 1700px) { html { font-size: 21px !important; } }
.st-key-home, .st-key-corpus-offer { max-width: 78rem; margin: 0 auto; padding-top: min(3vh, 2rem); }
.st-key-home h1 { padding: 0; }
.st-key-pitch p { font-size: 1.3rem; line-height: 1.35; }
.st-key-next a { padding: 0.45rem 0.8rem; border: 1px solid #8886; }
.st-key-next a p { font-size: 1.1rem; }
</style>"""


def show_example() -> None:
    whole = next(scene for scene in load_split("ours") if scene.id == SCENE)
    scene, model = whole.excerpt(0, whole.turn_starts[TURNS]), library.model(library.FIRST_MODEL)
    she = next(mention for mention in scene.mentions if scene.text(mention) == "she")
    st.markdown(
        "**Who is “she”?** Each shaded word refers to somebody. Its colour and the name under it are the model's "
        "answer, and the arcs lead back to the words that the answer rests on. Click another."
    )
    show_script(scene, model, Link(scene.id, she.head))


if any(map(address.get, SCENE_PARTS)):
    st.switch_page("views/scenes.py", query_params=st.query_params.to_dict())

st.html(STYLE)
with st.container(key="home"):
    st.title("Entityscope", anchor=False)
    st.container(key="pitch").write(
        "Watch neural networks work out who is meant in a dialogue, and test whether their memory helps."
    )
    example, onward = st.columns([5, 2], gap="large")
    with onward, st.container(key="next", gap="xsmall"):
        for page, label, promise, parts in NEXT_STEPS:
            st.page_link(f"views/{page}.py", label=f"**{label} →**", query_params=parts, width="stretch")
            st.caption(promise)
    with example:
        show_example()
