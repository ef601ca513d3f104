"""What does a model's memory do as the scene goes by, and what happens without it?"""

from collections.abc import Mapping, Sequence

import streamlit as st

from entityscope.app.hosts.streamlit.controls import link_to
from entityscope.app.hosts.streamlit.heading import heading
from entityscope.app.hosts.streamlit.panels.experiments import KINDS, Experiment, set_up
from entityscope.app.hosts.streamlit.panels.picker import ABOUT, pick_scene
from entityscope.app.hosts.streamlit.panels.scene import offer_page, show_memory, with_mentions_of
from entityscope.app.hosts.streamlit.panels.split_runs import across_a_split
from entityscope.app.pages.wording import PLAYER_KEYS, QUESTIONS
from entityscope.app.payloads.look import plain
from entityscope.app.payloads.player import WINDOW
from entityscope.app.state.shared import library
from entityscope.app.state.visitor import address
from entityscope.engine.analysis.memory.playback import people_in_play
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model

MOST_PINS = 8


def with_a_memory(labels: Mapping[str, str]) -> dict[str, str]:
    """A model that is still loading is taken to have one."""
    ready = library.ready_models().items
    remembering = {name: label for name, label in labels.items() if name not in ready or ready[name].has_memory}
    if not remembering:
        raise InputError("no model with a memory could be loaded")
    return remembering


def load(name: str, labels: Mapping[str, str]) -> Model:
    with st.spinner(plain(f"Loading {labels[name]}")):
        return library.model(name)


def pick_models(scene: Scene) -> list[Model]:
    """One with a memory and, side by side, any other."""
    labels = library.labels_for(scene)
    remembering = with_a_memory(labels)
    buttons = {name: plain(label) for name, label in remembering.items()}
    names = [address.choose_in_a_row("Model", "model", buttons, library.FIRST_MODEL)]
    address.update(model=names[0])
    others = {name: label for name, label in (remembering | labels).items() if name not in names}
    if others and address.switch("Side by side", "together", help="Play two models in step."):
        default = library.FIRST_MODEL
        names.append(
            address.choose(st.selectbox, "Beside", "beside", others, default, label_visibility="collapsed", width=160)
        )
    return [load(name, labels) for name in names]


def pick_window(scene: Scene) -> int:
    length = len(scene.tokens)
    if length <= WINDOW:
        return 0
    starts = range(0, length, WINDOW)
    parts = {str(part): f"Tokens {start:,} to {min(start + WINDOW, length) - 1:,}" for part, start in enumerate(starts)}
    linked = str((link_to(scene).token or 0) // WINDOW)
    return int(address.choose(st.selectbox, "Part of the scene", "window", parts, linked, width=220))


def slots_of(scene: Scene, models: Sequence[Model]) -> tuple[list[str], list[str]]:
    """The slots that any of the memories has, and those that all have. The people most in play come first."""
    traces = [library.trace(model.name, scene) for model in models]
    memories = [trace.memory.slots for trace in traces if trace.memory]
    ranked = dict.fromkeys([*people_in_play(traces), *(name for slots in memories for name in slots)])
    in_any = [name for name in ranked if any(name in slots for slots in memories)]
    return in_any, [name for name in in_any if all(name in slots for slots in memories)]


def main() -> None:
    heading("Memory", QUESTIONS["Memory"])
    with st.container(horizontal=True):
        scene = pick_scene()
    if not scene.tokens:
        st.info("This scene is empty in the corpus file.")
        return
    # The player keeps its place on the page whatever controls come and go, so that it is never built afresh.
    with st.container():
        with st.container(horizontal=True, vertical_alignment="center"):
            models = pick_models(scene)
            scene = with_mentions_of(models[0], scene)
            in_any, in_all = slots_of(scene, models)
            frozen = address.switch("Freeze the memory", "frozen")
            with st.popover("Experiments and pins"):
                kind = address.choose(st.selectbox, "Experiment", "experiment", KINDS)
                slots = {name: name for name in in_any}
                pinned = address.choose_several(
                    st.multiselect,
                    "Pin slots",
                    "pin",
                    slots,
                    max_selections=MOST_PINS,
                    placeholder="Anyone with a slot",
                )
        with st.container(horizontal=True, vertical_alignment="bottom"):
            experiment = set_up(kind, scene, in_all)
            window = pick_window(scene)
    if frozen:
        experiment = experiment.frozen()
    play(scene, models, experiment, pinned, window)
    with st.expander("Across a whole split: what does the model lose without its memory?"):
        across_a_split(models[0], experiment)


def play(scene: Scene, models: Sequence[Model], experiment: Experiment, pinned: Sequence[str], window: int) -> None:
    change = experiment.intervention
    action = f"{'Wipe' if change.wipe else 'Swap'} at the cursor" if change.edit_tokens else None
    if event := show_memory(scene, models, link_to(scene), experiment, pinned, window, action=action):
        address.update(at=event[1])
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(f"{PLAYER_KEYS} {ABOUT[scene.split]}")
        offer_page(scene, models[0], experiment, pinned, models[1:])


main()
