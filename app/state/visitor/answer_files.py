"""Systems that are known only by their answers on the test set. A visitor's uploads are kept in their browser."""

from entityscope.app.state.shared import library
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.systems import Systems, checked_answers, startup_answers, variant_answers
from entityscope.app.state.visitor import kept
from entityscope.engine.dialogue.formats.reading import parse_ids
from entityscope.engine.errors import InputError
from entityscope.engine.files import decode

MOST_UPLOADS = 5
_KEPT_AS = "uploaded system "
"""Followed by its label. The text has one entity id a line."""


def uploads() -> dict[str, dict[str, str]]:
    """One that does not fit this server's test set stays in the browser, and is not offered."""
    texts = {name.removeprefix(_KEPT_AS): kept.get(name) or "" for name in kept.names(_KEPT_AS)}
    answers = {label: _answers(text) for label, text in texts.items()}
    return {label: found for label, found in answers.items() if found}


def add_upload(name: str, content: bytes) -> str:
    """Returns the system's label. A file of the same name takes the earlier one's place."""
    label = f"{name[:40]} (uploaded)"
    if label not in uploads() and len(uploads()) >= MOST_UPLOADS:
        raise InputError(f"{name}: the limit is {MOST_UPLOADS} uploaded systems; remove one first")
    ids = parse_ids(decode(content, name), name)
    checked_answers(ids, library.corpus().items["test"], name)
    kept.put(_KEPT_AS + label, "\n".join(map(str, ids)))
    return label


def remove_upload(label: str) -> None:
    kept.put(_KEPT_AS + label, None)


def answer_files(variants: bool) -> Systems:
    """Those named at the server's start, ours if asked for, and the visitor's."""
    return {**startup_answers(), **(variant_answers() if variants else {}), **uploads()}


def _answers(text: str) -> dict[str, str] | None:
    corpus = library.corpus()

    def read() -> dict[str, str] | None:
        try:
            return checked_answers(parse_ids(text, ""), corpus.items.get("test", []), "")
        except InputError:
            return None

    return shared(("uploaded answers", text, corpus.key), 100 * len(text), read)
