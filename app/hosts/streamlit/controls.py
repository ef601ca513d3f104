"""Controls and lookups that several pages share."""

from collections.abc import Callable, Hashable
from functools import partial

import streamlit as st

from entityscope.app.hosts.streamlit.mount import Place
from entityscope.app.payloads.look import plain
from entityscope.app.state.jobs import waiting
from entityscope.app.state.jobs.job_queue import BRIEF
from entityscope.app.state.shared import cache, library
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


def pick_any_model(scene: Scene, default: str = library.FIRST_MODEL) -> Model:
    """Like `pick_model` among `models_for`, but it waits for a late model only if that is the one chosen."""
    labels = library.labels_for(scene)
    if not labels:
        raise InputError("no model that this page needs could be loaded")
    name = address.choose_in_a_row("Model", "model", {name: plain(label) for name, label in labels.items()}, default)
    address.update(model=name)
    with st.spinner(plain(f"Loading {labels[name]}")):
        return library.model(name)


def link_to(scene: Scene) -> Place:
    """The mention that the address names, or else its token."""
    asked = address.get("mention")
    head = next((mention.head for mention in scene.mentions if scene.mention_id(mention) == asked), None)
    return Place(scene.id, address.number("token")) if head is None else Place(scene.id, head, asked)


def open_mention(mention_id: str, page: str = "scenes", **more: str) -> None:
    scene_id, _, _ = mention_id.rpartition("-")
    st.switch_page(f"views/{page}.py", query_params={"scene": scene_id, "mention": mention_id} | more)


def download(label: str, name: str, make: Callable[[], str | bytes]) -> None:
    """The file is made only when it is asked for. Excel reads a CSV file as UTF-8 only after a byte-order mark."""

    def content() -> str | bytes:
        made = make()
        return made.encode("utf-8-sig") if isinstance(made, str) and name.endswith(".csv") else made

    st.download_button(label, waiting.for_download(content), name, on_click="ignore")


def download_by_job(
    label: str, name: str, key: Hashable, make: Callable[[], str | bytes], *, seconds: float, size: int
) -> None:
    """The arguments are as for `jobs.wait_for`. A file that takes long is prepared first, with the wait in view."""
    state = st.session_state
    made = partial(waiting.wait_for, key, f"Preparing {name}", make, seconds=seconds, size=size)
    forget = partial(state.pop, "awaited download", None)
    if seconds < BRIEF.seconds or cache.find(key):
        download(label, name, made)
    elif st.button(f"{label}…", help="It takes a while to prepare.") or state.get("awaited download") == key:
        state["awaited download"] = key
        made(on_cancel=forget)
        forget()
        st.toast(f"The file is ready: press **{label}**.")
        st.rerun()
