"""A researcher's own corpus on a page: uploading it, opening on it, and what is said of it."""

from collections.abc import Collection

import streamlit as st

from entityscope.app.payloads.look import SPLIT_NAMES, plain
from entityscope.app.state.shared.corpus import SERVED, UPLOADED, keep_upload, uploaded, visible
from entityscope.app.state.visitor import address
from entityscope.app.state.visitor.upload import read_upload
from entityscope.engine.dialogue.corpora.own import OwnCorpus
from entityscope.engine.errors import InputError

ABOUT_UPLOADS = (
    "One file with answers, or several: CoNLL-2012, CorefUD, jsonlines, SemEval's CoNLL, Emory's JSON, or work saved "
    "in the Playground. Only you can see it, on Scenes, Memory, Projections and here, until you reload or leave."
)
ABSENT = {
    UPLOADED: "This link is to an uploaded corpus, which lasts only for its visit. Upload it again on Errors.",
    SERVED: "This link is to a researcher's own corpus, and this app was started without `--corpus`.",
}
MOST_NOTES = 20


def open_on_own_corpus() -> None:
    """Only a page with an empty address does, so that no link to the show's cases changes its meaning."""
    own = visible().own_splits
    if own and not st.query_params:
        address.update(split=own[0])


def lacks(splits: Collection[str]) -> bool:
    """A link to cases that are not here must not show others in their place."""
    absent = [split for split in splits if split in SPLIT_NAMES and split not in visible().items]
    if absent:
        names = ", ".join(SPLIT_NAMES[split] for split in absent)
        not_fetched = f"These cases are in a part of the corpus that has not been downloaded: {names}."
        st.info(ABSENT.get(absent[0], not_fetched))
        st.button("Look at our own scenes instead", on_click=address.update, kwargs={"split": "ours"})
    return bool(absent)


def offer_upload() -> None:
    state = st.session_state
    box = st.popover("Upload a corpus", key=f"corpus popover {state.get('corpora taken', 0)}")
    files = box.file_uploader("Your corpus", accept_multiple_files=True, key=f"corpus {state.get('corpora taken', 0)}")
    box.caption(ABOUT_UPLOADS)
    if own := uploaded():
        box.button(plain(f"Remove {own.name[:60]}"), on_click=_take, args=(None,))
    if files:
        try:
            _take(read_upload([(file.name, file.getvalue()) for file in files], on_cancel=_empty_the_box))
        except InputError as error:
            state["corpus refusal"] = str(error)
            _empty_the_box()
        st.rerun()


def _take(own: OwnCorpus | None) -> None:
    """Every page's filters and place were for the corpus before it."""
    keep_upload(own)
    _empty_the_box()
    st.session_state.pop("corpus refusal", None)
    address.forget_other_pages()
    st.query_params.clear()


def _empty_the_box() -> None:
    """It gets a new key."""
    st.session_state["corpora taken"] = st.session_state.get("corpora taken", 0) + 1


def tell_of_corpus(splits: Collection[str]) -> None:
    """Why an upload was refused, and what was left out of the one on view."""
    if refusal := st.session_state.get("corpus refusal"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.error(plain(refusal))
            st.button("Dismiss", on_click=st.session_state.pop, args=("corpus refusal", None))
    own = uploaded()
    if own and own.notes and UPLOADED in splits:
        with st.expander(f"Notes on reading your upload ({len(own.notes):,})"):
            st.text("\n".join(own.notes[:MOST_NOTES]) + "\n…" * (len(own.notes) > MOST_NOTES))
