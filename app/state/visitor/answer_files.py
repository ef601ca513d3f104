"""Systems that are known only by their answers on the test set. A visitor's uploads stay in their session."""

import streamlit as st

from entityscope.app.state.shared import library
from entityscope.app.state.shared.systems import Systems, startup_answers, variant_answers
from entityscope.engine.analysis.scores.comparison import answers_by_id
from entityscope.engine.dialogue.formats.reading import parse_ids
from entityscope.engine.errors import InputError
from entityscope.engine.files import decode

MOST_UPLOADS = 5


def uploads() -> dict[str, dict[str, str]]:
    kept: dict[str, dict[str, str]] = st.session_state.setdefault("uploaded systems", {})
    return kept


def add_upload(name: str, content: bytes) -> str:
    """Returns the system's label. A file of the same name takes the earlier one's place."""
    label = f"{name[:40]} (uploaded)"
    if label not in uploads() and len(uploads()) >= MOST_UPLOADS:
        raise InputError(f"{name}: the limit is {MOST_UPLOADS} uploaded systems; remove one first")
    ids = parse_ids(decode(content, name), name)
    uploads()[label] = answers_by_id(ids, library.corpus().items["test"], name)
    return label


def remove_upload(label: str) -> None:
    uploads().pop(label, None)


def answer_files(variants: bool) -> Systems:
    """Those named at the server's start, ours if asked for, and the visitor's."""
    return {**startup_answers(), **(variant_answers() if variants else {}), **uploads()}
