"""The button that downloads the corpus, for as long as any of its files is missing."""

import os

import streamlit as st

from entityscope.app.payloads.look import plain
from entityscope.engine.dialogue.corpora import download
from entityscope.engine.dialogue.corpora.splits import data_folder
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS


def without_folders(message: str) -> str:
    """A message names its file, and tells a visitor nothing of where the server keeps it."""
    for folder in (data_folder(), ASSETS.parent):
        message = message.replace(f"{folder}{os.sep}", "")
    return message


def offer_corpus() -> None:
    missing = [source for source in download.SOURCES if not (data_folder() / source.path).exists()]
    if not missing:
        return
    if len(missing) == len(download.SOURCES):
        state = "The show's real scenes are a download"
    else:
        state = f"The corpus lacks {len(missing)} of its {len(download.SOURCES)} files"
    with st.container(horizontal=True, vertical_alignment="center", key="corpus-offer"):
        st.caption(f"{state}: press the button, or run `entityscope fetch`.", width="content")
        pressed = st.button("Download the corpus", type="tertiary")
    if pressed:
        _download()


@st.dialog("The corpus", on_dismiss="rerun")
def _download() -> None:
    """In a dialog, so that what comes of it is on screen however the page is scrolled."""
    status = st.progress(0.0, "Downloading")
    try:
        for done, message in enumerate(download.fetch_corpus(data_folder()), start=1):
            status.progress(done / len(download.SOURCES), plain(message))
    except InputError as error:
        status.error(plain(without_folders(str(error))))
        st.button("Try again")
    else:
        st.rerun()
