"""Controls and lookups that several pages share."""

from collections.abc import Callable

import streamlit as st

from entityscope.app.payloads.look import plain
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.visitor import address
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model


def models_for(scene: Scene) -> dict[str, Model]:
    """The paper's models cannot answer for a dialogue with a cast of its own."""
    return {name: model for name, model in library.models().items.items() if model.accepts(scene)}


def pick_model(models: dict[str, Model], default: str = "tracker") -> Model:
    if not models:
        raise InputError("no model that this page needs could be loaded")
    labels = {name: plain(model.label) for name, model in models.items()}
    name = address.choose_in_a_row("Model", "model", labels, default)
    address.update(model=name)
    return models[name]


def download(label: str, name: str, make: Callable[[], str | bytes]) -> None:
    """The file is made only when it is asked for. Excel reads a CSV file as UTF-8 only after a byte-order mark."""

    def content() -> str | bytes:
        made = make()
        return made.encode("utf-8-sig") if isinstance(made, str) and name.endswith(".csv") else made

    st.download_button(label, waiting.for_download(content), name, on_click="ignore")
