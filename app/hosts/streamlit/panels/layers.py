"""Reader's encoder, a layer at a time. The pictures are shipped, so no model is loaded."""

import streamlit as st

from entityscope.app.hosts.streamlit.controls import open_mention
from entityscope.app.hosts.streamlit.mount import Place, mount
from entityscope.app.payloads.layers import layers_data
from entityscope.app.state.shared import library
from entityscope.app.state.visitor import address
from entityscope.engine.analysis.geometry.layers import stored_layers


def show_layers(layer: int = 0, height: str | None = None) -> None:
    """With a `height`, which is a CSS length, the method is left out."""
    stored, asked = stored_layers(), address.number("depth")
    view = layers_data(stored, library.corpus().cast) | {"by": address.get("dots"), "height": height}
    match mount("mountLayers", view, Place("layers", layer if asked is None else asked), "layers"):
        case ("open", mention_id):
            open_mention(str(mention_id), model="reader")
        case ("depth" | "dots" as part, value):
            address.update(**{part: value})
            st.rerun()
    if height is None:
        st.caption(about_layers())


def about_layers() -> str:
    stored = stored_layers()
    return (
        f"The {len(stored['points']['id'])} mentions are from our own scenes, with model-labelled answers. Each "
        "picture is a t-SNE of one layer's states, begun from the picture before it. The shares are measured on "
        f"the states themselves, by cosine. `{stored['command']}` makes them again."
    )
