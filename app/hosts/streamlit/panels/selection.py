"""What is selected in a projection: characters with their neighbours, or mentions in their context."""

from collections.abc import Sequence

import pandas as pd
import streamlit as st

from entityscope.app.hosts.streamlit.controls import open_mention
from entityscope.app.hosts.streamlit.mount import mount
from entityscope.app.payloads.look import plain
from entityscope.app.payloads.script import excerpt_data
from entityscope.app.state.shared import library
from entityscope.app.state.shared.corpus import visible
from entityscope.app.state.visitor import workbench
from entityscope.engine.analysis.geometry.nearness import nearest
from entityscope.engine.dialogue.scene import Mention, Scene


def neighbours_table(character: str, names: Sequence[str]) -> pd.DataFrame:
    spaces = {model.label: model.entity_vectors() for model in map(library.model, names)}
    return pd.DataFrame(
        {
            label: [f"{other} ({cosine:.2f})" for other, cosine in nearest(vectors, character)]
            for label, vectors in spaces.items()
            if character in vectors
        }
    )


def show_characters(characters: Sequence[str], names: Sequence[str]) -> None:
    character = characters[0] if len(characters) == 1 else st.selectbox(f"{len(characters)} selected", characters)
    st.markdown(f"Nearest to **{plain(character)}** in each model's own space, by cosine:")
    st.dataframe(neighbours_table(character, names), hide_index=True)


def _find(mention_id: str) -> tuple[Scene, Mention] | None:
    scene_id, own = mention_id.rpartition("-")[0], workbench.own_scene()
    scene = own if own and own.id == scene_id else visible().scenes.get(scene_id)
    if scene is None:
        return None
    return next(((scene, mention) for mention in scene.mentions if scene.mention_id(mention) == mention_id), None)


def _pick_row(found: dict[str, tuple[Scene, Mention] | None], points: pd.DataFrame) -> str:
    """The first that can be read, until another is clicked."""
    st.markdown(f"**{len(found):,} mentions selected.** Click a row to read it in context.")
    table = points.set_index("id").reindex(list(found))[["character", "type"]].reset_index()
    table.insert(0, "mention", [pair[0].text(pair[1]) if pair else "" for pair in found.values()])
    listed = table.rename(columns=str.capitalize)
    event = st.dataframe(listed, hide_index=True, height=220, on_select="rerun", selection_mode="single-cell")
    ids = list(found)
    clicked = [ids[row] for row, _ in event["selection"]["cells"]]
    return [*clicked, *filter(found.get, ids), *ids][0]


def show_mentions(ids: Sequence[str], points: pd.DataFrame) -> None:
    found = {mention_id: _find(mention_id) for mention_id in ids}
    chosen = _pick_row(found, points) if len(ids) > 1 else ids[0]
    if (pair := found[chosen]) is None:
        st.info("This mention is from the show. Download the corpus to read it, or tick “Only our own scenes”.")
        return
    scene, mention = pair
    if mount("mountExcerpt", excerpt_data(scene, mention), None, "excerpt") or st.button("Open its scene"):
        open_mention(chosen)
