"""Choosing a scene: filters in the sidebar, and the list above the page."""

import re
from collections.abc import Callable, Sequence

import streamlit as st

from entityscope.app.look import SPLIT_NAMES, plain, short_name
from entityscope.app.state import address, library, workbench
from entityscope.app.state.cache import shared
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.search import find_scenes, opening_scene, people_in, season_of

PLACE = ("mention", "token", "at", "turn", "window")
"""The parts of the address that mean nothing in another scene."""
ABOUT = {
    "test": "A test scene: no model was trained on it.",
    "train": "**Seen in training:** every model learned from this scene, so its answers here flatter it.",
    "emory": "From a later season, which no model was trained on. Plural mentions are shown and not scored.",
    "ours": "Our own scene, written for this project and not from the show. Its answers are model-labelled.",
    "file": "Your own dialogue, which only you can see.",
}


def title(scene: Scene) -> str:
    if scene.split in ("ours", "file"):
        return f"{SPLIT_NAMES[scene.split]}: {scene.title[:80] or f'scene {scene.number}'}"
    names = ", ".join(map(short_name, scene.speakers[:3])) + ", …" * (len(scene.speakers) > 3)
    return f"{SPLIT_NAMES[scene.split]}: {scene.episode.upper()}, scene {scene.number} ({names or 'empty'})"


def open_scene(scene_id: str, **place: object) -> None:
    address.update(scene=scene_id, **dict.fromkeys(PLACE) | place)


def pick_scene() -> Scene:
    """Draws into the current container, which should be horizontal."""
    own = workbench.own_scene()
    scenes = ({own.id: own} if own else {}) | library.corpus().scenes
    asked = address.get("scene") or address.get("mention").rpartition("-")[0]
    if asked and asked not in scenes:
        st.toast(f"There is no scene {plain(asked[:60])} here, so this is another.")
        asked = ""
        address.update(**dict.fromkeys(PLACE))
    current = scenes[asked] if asked else _opening()
    found = _filter(list(scenes.values()))
    if st.session_state.pop("filters changed", False) and found and current.id not in {scene.id for scene in found}:
        current = found[0]
        open_scene(current.id)
    address.update(scene=current.id)
    titles = {scene.id: title(scene) for scene in found}
    titles = titles if current.id in titles else {current.id: title(current)} | titles
    order = list(titles)
    place = order.index(current.id)
    address.choose(st.selectbox, "Scene", "scene", titles, clears=PLACE, label_visibility="collapsed")
    for label, other in (("Previous", place - 1), ("Next", place + 1)):
        st.button(label, on_click=open_scene, args=(order[other % len(order)],), disabled=len(order) == 1)
    return current


def _opening() -> Scene:
    corpus = library.corpus()
    return shared(("opening", corpus.key), 0, lambda: opening_scene(list(corpus.scenes.values())))


def _filter(scenes: Sequence[Scene]) -> list[Scene]:
    def changed() -> None:
        st.session_state["filters changed"] = True

    def menu(label: str, options: Sequence[str], name: Callable[[str], str] = str) -> str | None:
        key = f"filter {label}"
        return st.selectbox(
            label, options, None, name, key, on_change=changed, placeholder="Any", persist_state="session"
        )

    corpus = library.corpus()
    with st.sidebar:
        st.subheader("Find a scene")
        split = menu(
            "Split",
            [split for split in SPLIT_NAMES if split in library.corpus().items],
            SPLIT_NAMES.__getitem__,
        )
        episodes = sorted({scene.episode for scene in scenes if re.fullmatch(r"s\d+e\d+", scene.episode)})
        season = episode = None
        if episodes:
            season = menu("Season", sorted(set(map(season_of, episodes))))
            episode = menu("Episode", [name for name in episodes if season in (None, season_of(name))], str.upper)
        character = menu(
            "Character", shared(("people", corpus.key), 0, lambda: people_in(list(corpus.scenes.values())))
        )
        text = st.text_input(
            "Words",
            key="filter text",
            on_change=changed,
            placeholder="Search the dialogue",
            persist_state="session",
        )
        found = find_scenes(scenes, split=split, season=season, episode=episode, character=character, text=text)
        st.caption(f"{len(found)} of {len(scenes)} scenes." if found else "No scene matches; the last one stays open.")
    return found
