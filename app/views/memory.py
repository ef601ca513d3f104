"""What does a model's memory do as the scene goes by, and what happens without it?"""

import streamlit as st

from entityscope.app.controls import link_to, models_for, pick_model
from entityscope.app.panels.experiments import KINDS, Experiment, set_up
from entityscope.app.panels.picker import ABOUT, pick_scene
from entityscope.app.panels.scene import offer_page, show_memory
from entityscope.app.panels.split_runs import across_a_split
from entityscope.app.payloads.player import WINDOW, memory_of
from entityscope.app.state import address, library
from entityscope.engine.analysis.playback import most_active
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model

GUIDE = (
    "Space plays; the arrow keys step, and with Shift jump between mentions. In a strip, orange is a positive "
    "number and blue a negative one. Scales are fixed, so a memory that hardly moves looks still: magnify the change "
    "to see it. **The encoder has also read the words ahead of the cursor**; only the memory goes a token at a time."
)


def pick_window(scene: Scene) -> int:
    starts = range(0, len(scene.tokens), WINDOW)
    parts = {
        str(part): f"Tokens {start:,} to {min(start + WINDOW, len(scene.tokens)) - 1:,}"
        for part, start in enumerate(starts)
    }
    linked = str((link_to(scene).token or 0) // WINDOW)
    return (
        int(address.choose(st.sidebar.selectbox, "Part of the scene", "window", parts, linked)) if len(parts) > 1 else 0
    )


def play(scene: Scene, models: list[Model], kind: str, frozen: bool) -> Experiment:
    memories = [memory_of(library.trace(model.name, scene)) for model in models]
    ranked = [name for memory in memories for name in most_active(memory, len(memory.slots))]
    shared = [name for name in dict.fromkeys(ranked) if all(name in memory.slots for memory in memories)]
    experiment = Experiment()
    if kind != "none":
        with st.container(horizontal=True):
            experiment = set_up(kind, scene, shared)
    experiment = experiment.frozen() if frozen else experiment
    slots = {name: name for name in ranked}
    pinned = address.choose_several(
        st.sidebar.multiselect, "Pin slots", "pin", slots, max_selections=8, placeholder="Any character"
    )
    action = f"{kind.title()} at the cursor" if experiment.intervention.edit_tokens else None
    if event := show_memory(scene, models, link_to(scene), experiment, pinned, pick_window(scene), action=action):
        address.update(at=event[1])
        st.rerun()
    st.caption(f"{GUIDE} {ABOUT[scene.split]}")
    offer_page(scene, models[-1], experiment)
    return experiment


def main() -> None:
    with st.container(horizontal=True):
        scene = pick_scene()
    models = {name: model for name, model in models_for(scene).items() if model.has_memory and model.equations}
    with st.container(horizontal=True, vertical_alignment="center"):
        model = pick_model(models, "entnet")
        together = len(models) > 1 and address.switch("Side by side", "together", help="Play the models in step.")
        frozen = address.switch("Freeze the memory", "frozen")
        kind = address.choose(st.selectbox, "Experiment", "experiment", KINDS, label_visibility="collapsed")
    if scene.tokens:
        across_a_split(model, play(scene, list(models.values()) if together else [model], kind, frozen))
    else:
        st.info("This scene is empty in the corpus file.")


main()
