"""A researcher's own corpus on a page: uploading it, opening on it, and what is said of it."""

from collections.abc import Collection, Sequence
from functools import partial

from entityscope.app.pages.blocks import Block, Button, Go, Group, Upload, Words, caption, folded, popover
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import SPLIT_NAMES
from entityscope.app.state.shared.corpus import SERVED, UPLOADED, keep_upload, uploaded, visible
from entityscope.app.state.visitor import address
from entityscope.app.state.visitor.upload import read_upload
from entityscope.engine.dialogue.corpora.own import OwnCorpus

ABOUT_UPLOADS = (
    "One file with answers, or several: CoNLL-2012, CorefUD, jsonlines, SemEval's CoNLL, Emory's JSON, or work saved "
    "in the Playground. Only you can see it, on Scenes, Memory, Projections and here, until you reload or leave."
)
ABSENT = {
    UPLOADED: "This link is to an uploaded corpus, which lasts only for its visit. Upload it again on Errors.",
    SERVED: "This link is to a researcher's own corpus, and this app was started without `--corpus`.",
}
MOST_NOTES = 20


def open_on_own_corpus(visit: Visit) -> None:
    """Only a page with an empty address does, so that no link to the show's cases changes its meaning."""
    if visit.is_live and not visit.parts and (own := visible().own_splits):
        visit.record(split=own[0])


def missing_splits(splits: Collection[str]) -> list[Block]:
    """What to show in the page's place, if any are. A link to cases that are not here must not show others."""
    absent = [split for split in splits if split in SPLIT_NAMES and split not in visible().items]
    if not absent:
        return []
    names = ", ".join(SPLIT_NAMES[split] for split in absent)
    not_fetched = f"These cases are in a part of the corpus that has not been downloaded: {names}."
    return [
        Words(ABSENT.get(absent[0], not_fetched), "info"),
        Button("Look at our own scenes instead", Go({"split": "ours"})),
    ]


def corpus_upload(visit: Visit, page: str) -> Group:
    def take(files: Sequence[tuple[str, bytes]]) -> Go:
        return _put_in_place(page, read_upload(files, on_cancel=visit.cancel_upload))

    own = uploaded()
    remove = Button(f"Remove {own.name[:60]}", partial(_put_in_place, page, None)) if own else None
    return popover("Upload a corpus", Upload("Your corpus", take, takes_several=True), caption(ABOUT_UPLOADS), remove)


def _put_in_place(page: str, own: OwnCorpus | None) -> Go:
    """Every page's filters and place were for the corpus before it."""
    keep_upload(own)
    address.forget_other_pages()
    return Go(page=page)


def upload_notes(splits: Collection[str]) -> Group | None:
    """What was left out of the upload that is on view."""
    own = uploaded()
    if not (own and own.notes and UPLOADED in splits):
        return None
    notes = "\n".join(own.notes[:MOST_NOTES]) + "\n…" * (len(own.notes) > MOST_NOTES)
    return folded(f"Notes on reading your upload ({len(own.notes):,})", [Words(notes, "code")])
