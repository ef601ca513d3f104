"""Controls and lookups that several pages share."""

from collections.abc import Callable

import streamlit as st

from entityscope.app.components.mount import Link
from entityscope.app.look import plain
from entityscope.app.state import address, library
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model


def models_for(scene: Scene) -> dict[str, Model]:
    """The paper's models cannot answer for a dialogue with a cast of its own."""
    return {name: model for name, model in library.models().items.items() if scene.cast.names or model.open_cast}


def pick_model(models: dict[str, Model], default: str = "tracker") -> Model:
    if not models:
        raise InputError("no model that this page needs could be loaded")
    labels = {name: plain(model.label) for name, model in models.items()}
    name = address.choose_in_a_row("Model", "model", labels, default)
    address.update(model=name)
    return models[name]


def link_to(scene: Scene) -> Link:
    """The mention that the address names, or else its token."""
    asked = address.get("mention")
    head = next((mention.head for mention in scene.mentions if scene.mention_id(mention) == asked), None)
    return Link(scene.id, address.number("token")) if head is None else Link(scene.id, head, asked)


def open_mention(mention_id: str, page: str = "scenes", **more: str) -> None:
    st.switch_page(
        f"views/{page}.py",
        query_params={"scene": mention_id.rpartition("-")[0], "mention": mention_id} | more,
    )


def download(label: str, name: str, make: Callable[[], str | bytes]) -> None:
    """The file is made only when it is asked for."""
    st.download_button(label, make, name, on_click="ignore")
