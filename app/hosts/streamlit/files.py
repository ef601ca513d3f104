"""Downloads and uploads."""

from functools import partial

import streamlit as st

from entityscope.app.hosts.streamlit.navigation import follow
from entityscope.app.pages.blocks import Download, Upload
from entityscope.app.payloads.look import plain
from entityscope.app.state.jobs import waiting
from entityscope.app.state.jobs.job_queue import BRIEF
from entityscope.app.state.shared import cache
from entityscope.engine.errors import InputError


def draw_download(block: Download, key: str) -> None:
    """The file is made only when it is asked for. One that takes long is prepared first, with the wait in view."""
    state, cost = st.session_state, block.cost
    if cost is None:
        _button(block, key)
        return
    title = f"Preparing {block.file_name}"
    made = partial(waiting.wait_for, cost.key, title, block.make, seconds=cost.seconds, size=cost.size)
    if cost.seconds < BRIEF.seconds or cache.find(cost.key):
        _button(Download(block.label, block.file_name, made), key)
        return
    is_asked = st.button(plain(f"{block.label}…"), f"prepare {key}", help="It takes a while to prepare.")
    if is_asked or state.get("awaited download") == cost.key:
        forget = partial(state.pop, "awaited download", None)
        state["awaited download"] = cost.key
        made(on_cancel=forget)
        forget()
        st.toast(f"The file is ready: press **{plain(block.label)}**.")
        st.rerun()


def _button(block: Download, key: str) -> None:
    def content() -> str | bytes:
        """Excel reads a CSV file as UTF-8 only after a byte-order mark."""
        made = block.make()
        return made.encode("utf-8-sig") if isinstance(made, str) and block.file_name.endswith(".csv") else made

    st.download_button(plain(block.label), waiting.for_download(content), block.file_name, key=key, on_click="ignore")


def uploads_so_far() -> int:
    """It is in the key of every box and popover, so that the next upload empties the one and closes the other."""
    return int(st.session_state.get("uploads", 0))


def draw_upload(block: Upload, key: str) -> None:
    key = f"{key} {uploads_so_far()}"
    given = st.file_uploader(plain(block.label), accept_multiple_files=block.takes_several, key=key, help=block.help)
    if not given:
        return
    files = given if isinstance(given, list) else [given]
    try:
        follow(block.take([(file.name, file.getvalue()) for file in files]))
    except InputError as error:
        st.session_state["refusal"] = str(error)
    st.session_state["uploads"] = uploads_so_far() + 1
    st.rerun()
