"""Choosing a scene: the list above the page, and the filters that narrow it."""

import re
from collections.abc import Sequence
from textwrap import shorten

import streamlit as st

from entityscope.app.payloads import look
from entityscope.app.payloads.look import SPLIT_NAMES, plain, short_name
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.corpus import OWN_SPLITS, UPLOADED, visible
from entityscope.app.state.visitor import address, workbench
from entityscope.app.state.visitor.address import FILTERS, PLACE
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.search import find_scenes, find_tokens, opening_scene, people_in, season_of

FIRST_LINE = 70
"""Characters of it in the list."""
ABOUT = look.ABOUT | {
    "train": f"**{look.ABOUT['train']}**",
    "file": "Your own dialogue, which only you can see.",
    UPLOADED: "From the corpus that you uploaded, which only you can see.",
}
"""By split, as Markdown."""


def title(scene: Scene) -> str:
    if scene.split in OWN_SPLITS:
        place = f"{scene.episode[-80:]}, {'part' if scene.chained else 'scene'} {scene.number}"
        named = "" if scene.title in ("", scene.episode) else f" ({scene.title[:80]})"
        return f"{SPLIT_NAMES[scene.split]}: {place}{named}"
    if scene.split in ("ours", "anyone", "file"):
        return f"{SPLIT_NAMES[scene.split]}: {scene.title[:80] or f'scene {scene.number}'}"
    return f"{SPLIT_NAMES[scene.split]}: {scene.episode.upper()}, scene {scene.number}"


def entry(scene: Scene) -> str:
    """The title, and the first line that is spoken."""
    turn = next((turn for turn in scene.turns if turn.tokens), None)
    if turn is None:
        return f"{title(scene)} (empty)"
    speakers = ", ".join(short_name(name, scene.cast) for name in turn.speakers)
    line = shorten("".join(turn.shown), FIRST_LINE, placeholder=" …")
    return f"{title(scene)} · {speakers}: “{line}”" if speakers else f"{title(scene)} · “{line}”"


def open_scene(scene_id: str, **place: object) -> None:
    address.update(scene=scene_id, **dict.fromkeys(PLACE) | place)


def found_tokens(scene: Scene) -> list[int]:
    """Those that the search matches."""
    return find_tokens(scene, address.get("words"), whole=address.get("partly") != "1")


def pick_scene() -> Scene:
    """Draws into the current container, which should be horizontal."""
    corpus, own = visible(), workbench.own_scene()
    scenes = ({own.id: own} if own else {}) | corpus.scenes
    current = _asked_for(scenes)
    listing = st.container(horizontal=True, key="wide-scenes")
    found = _filter(list(scenes.values()))
    ids = [scene.id for scene in found]
    if current is None:
        current = found[0] if 0 < len(found) < len(scenes) else _opening()
    elif st.session_state.pop("filters changed", False) and found and current.id not in ids:
        current = found[0]
        open_scene(current.id)
    address.update(scene=current.id)

    entries = shared(("entries", corpus.key), 200_000, lambda: {s.id: entry(s) for s in corpus.scenes.values()})
    entries = ({own.id: entry(own)} if own else {}) | entries
    order = ids if current.id in ids else [current.id, *ids]
    place = order.index(current.id)
    with listing:
        listed = {scene_id: entries[scene_id] for scene_id in order}
        address.choose(st.selectbox, "Scene", "scene", listed, clears=PLACE, label_visibility="collapsed")
        for label, other in (("Previous", place - 1), ("Next", place + 1)):
            st.button(label, on_click=open_scene, args=(order[other % len(order)],), disabled=len(order) == 1)
    return current


def _asked_for(scenes: dict[str, Scene]) -> Scene | None:
    asked = address.get("scene") or address.get("mention").rpartition("-")[0]
    if asked and asked not in scenes:
        st.toast(f"There is no scene {plain(asked[:60])} here, so this is another.")
        address.update(**dict.fromkeys(PLACE))
    return scenes.get(asked)


def _opening() -> Scene:
    """A researcher's own corpus comes before ours."""
    corpus = visible()
    splits = corpus.own_splits[:1] or list(corpus.items)
    scenes = [scene for split in splits for scene in corpus.items[split]]
    return shared(("opening", corpus.key_of(*splits)), 0, lambda: opening_scene(scenes))


def _filter(scenes: Sequence[Scene]) -> list[Scene]:
    def changed() -> None:
        st.session_state["filters changed"] = True

    corpus = visible()
    people = shared(("people", corpus.key), 0, lambda: people_in(list(corpus.scenes.values())))
    episodes = sorted({scene.episode for scene in scenes if re.fullmatch(r"s\d+e\d+", scene.episode)})
    season = episode = None
    with st.popover("Find a scene"):
        words = address.text("Words", "words", changed, placeholder="Search the dialogue", max_chars=200)
        partly = address.switch("Match parts of words too", "partly")
        character = address.choose_or_not("Character", "character", {name: name for name in people}, changed)
        split = address.choose_or_not("Split", "split", {name: SPLIT_NAMES[name] for name in corpus.items}, changed)
        if episodes:
            seasons = {season_of(name): season_of(name) for name in episodes}
            in_season = {name: name.upper() for name in episodes if address.get("season") in ("", season_of(name))}
            with st.container(horizontal=True):
                season = address.choose_or_not("Season", "season", seasons, changed)
                episode = address.choose_or_not("Episode", "episode", in_season, changed)
    found = find_scenes(
        scenes, split=split, season=season, episode=episode, character=character, text=words, whole=not partly
    )
    if words or character or split or season or episode:
        label = f"{len(found)} of {len(scenes)} scenes: show all" if found else "No scene matches: show all"
        st.button(label, on_click=address.update, kwargs=dict.fromkeys(FILTERS), type="primary")
    return found
