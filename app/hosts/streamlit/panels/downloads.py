"""The Playground's downloads. Each holds every scene, as it is when the button is pressed."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from entityscope.app.export.tables import format_predictions
from entityscope.app.hosts.streamlit.controls import download
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.shared.library import FINDER, with_found_mentions
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.analysis.mentions import mention_table
from entityscope.engine.dialogue.formats.annotated.semeval import to_conll
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.annotated.writing import write_chains
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model

CHAIN_EXPORTS = {
    "conll2012": ("CoNLL-2012", "entityscope.conll"),
    "corefud": ("CoNLL-U", "entityscope.conllu"),
    "jsonlines": ("jsonlines", "entityscope.jsonlines"),
}
SEMEVAL = "semeval"


def offer_work(bench: Workbench) -> None:
    download("Save your work", "entityscope-work.json", lambda: to_work(bench.scenes))


def offer_predictions(bench: Workbench, model: Model) -> None:
    download("Predictions as CSV", "entityscope-predictions.csv", lambda: predictions_csv(bench.scenes, model))


def offer_answers(bench: Workbench) -> None:
    def export(output_format: str) -> str:
        return exported(bench.scenes, output_format)

    with st.popover("Export your answers"):
        st.caption(
            "These formats keep which mentions go together, but not the names that you gave them. "
            "A mention that you have not checked is written with no answer."
        )
        with st.container(horizontal=True):
            for output_format, (label, file_name) in CHAIN_EXPORTS.items():
                download(label, file_name, partial(export, output_format))
        if bench.scene.cast.names:
            st.caption("SemEval's format keeps the answers that are among its 401 characters.")
            download("SemEval CoNLL", "entityscope-semeval.conll", partial(export, SEMEVAL))


def predictions_csv(scenes: Sequence[Scene], model: Model) -> str:
    def write() -> str:
        marked = (with_found_mentions(scene) for scene in scenes if model.accepts(scene))
        return format_predictions(mention_table(model.run_all(marked)), "csv")

    return _queued(f"predictions of {model.name}", scenes, write, library.seconds_to_run([model.name], scenes))


def exported(scenes: Sequence[Scene], output_format: str) -> str:
    """With the user's answers alone."""

    def write() -> str:
        marked = list(map(with_found_mentions, scenes))
        return to_conll(marked) if output_format == SEMEVAL else write_chains(marked, output_format)

    return _queued(output_format, scenes, write)


def _queued(kind: str, scenes: Sequence[Scene], write: Callable[[], str], seconds: float = 0) -> str:
    seconds += library.seconds_to_run([FINDER], [scene for scene in scenes if scene.spotted])
    key = ("download", kind, *(scene.key for scene in scenes))
    return waiting.wait_for(key, "", write, seconds=seconds, size=100 * sum(len(scene.tokens) for scene in scenes))
