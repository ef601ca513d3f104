"""What does a model's memory do as the scene goes by, and what happens without it?"""

import streamlit as st

from entityscope.app import address, library
from entityscope.app.components.mount import mount
from entityscope.app.components.player import WINDOW, Showing, memory_of, player_data
from entityscope.app.controls import link_to, models_for, pick_model
from entityscope.app.experiments import KINDS, Experiment, set_up
from entityscope.app.picker import ABOUT, pick_scene
from entityscope.app.split_runs import across_a_split
from entityscope.engine.analysis.playback import most_active, slots_to_show
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model

GUIDE = (
    "Space plays; the arrow keys step, and with Shift jump between mentions. In a strip, orange is a positive number and blue "
    "a negative one. Scales are fixed, so a memory that hardly moves looks still: magnify the change to see it. "
    "**The encoder has also read the words ahead of the cursor**; only the memory goes a token at a time."
)


def pick_window(scene: Scene) -> int:
    starts = range(0, len(scene.tokens), WINDOW)
    parts = {str(part): f"Tokens {start:,} to {min(start + WINDOW, len(scene.tokens)) - 1:,}" for part, start in enumerate(starts)}
    linked = str((link_to(scene).token or 0) // WINDOW)
    return int(address.choose(st.sidebar.selectbox, "Part of the scene", "window", parts, linked)) if len(parts) > 1 else 0


def play(scene: Scene, models: list[Model], kind: str, frozen: bool) -> Experiment:
    memories = [memory_of(library.trace(model.name, scene)) for model in models]
    ranked = [name for memory in memories for name in most_active(memory, len(memory.slots))]
    shared = [name for name in dict.fromkeys(ranked) if all(name in memory.slots for memory in memories)]
    experiment = Experiment()
    if kind != "none":
        with st.container(horizontal=True):
            experiment = set_up(kind, scene, shared)
    experiment = experiment.frozen() if frozen else experiment
    change = experiment.intervention
    pinned = address.choose_several(
        st.sidebar.multiselect, "Pin slots", "pin", {name: name for name in ranked}, max_selections=8, placeholder="Any character"
    )
    showings = [
        Showing(
            model,
            library.trace(model.name, scene),
            library.trace(model.name, scene, change) if experiment.description else None,
            experiment.description,
        )
        for model in models
    ]
    view = player_data(showings, slots_to_show(memories, [*change.slots, *pinned]), pick_window(scene))
    view["action"] = f"{kind.title()} at the cursor" if change.edit_tokens else None
    if event := mount("mountPlayer", view, link_to(scene), "player"):
        address.update(at=event[1])
        st.rerun()
    st.caption(f"{GUIDE} {ABOUT[scene.split]}")
    return experiment


def main() -> None:
    with st.container(horizontal=True):
        scene = pick_scene()
    models = {name: model for name, model in models_for(scene).items() if model.has_memory and model.network.equations}
    with st.container(horizontal=True, vertical_alignment="center"):
        model = pick_model(models)
        together = len(models) > 1 and address.switch("Side by side", "together", help="Play the models in step.")
        frozen = address.switch("Freeze the memory", "frozen")
        kind = address.choose(st.selectbox, "Experiment", "experiment", KINDS, label_visibility="collapsed")
    if scene.tokens:
        across_a_split(model, play(scene, list(models.values()) if together else [model], kind, frozen))
    else:
        st.info("This scene is empty in the corpus file.")


main()
