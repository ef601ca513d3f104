"""The Playground's downloads. Each holds every scene, as it is when the button is pressed."""

from collections.abc import Callable, Sequence

from entityscope.app.export.tables import format_predictions
from entityscope.app.pages.blocks import Block, Download, Group, caption, popover
from entityscope.app.payloads.look import plain
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.shared.library import FINDER, with_found_mentions
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.analysis.mentions import mention_table
from entityscope.engine.dialogue.formats.annotated.semeval import to_conll
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.annotated.writing import what_is_lost, write_chains
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model

SEMEVAL = "semeval"
EXPORTS = {
    "corefud": ("CoNLL-U", "entityscope.conllu"),
    "jsonlines": ("jsonlines", "entityscope.jsonlines"),
    "conll2012": ("CoNLL-2012", "entityscope.conll"),
    SEMEVAL: ("SemEval CoNLL", "entityscope-semeval.conll"),
}
"""Each format's label and file name."""


def work(bench: Workbench) -> Download:
    return Download("Save your work", "entityscope-work.json", lambda: to_work(bench.scenes))


def predictions(bench: Workbench, model: Model) -> Download:
    return Download("Predictions as CSV", "entityscope-predictions.csv", lambda: predictions_csv(bench.scenes, model))


def answers(bench: Workbench) -> Group:
    def offer(output_format: str) -> list[Block | None]:
        lost = what_is_lost(bench.scenes, output_format)
        download = Download(*EXPORTS[output_format], lambda: exported(bench.scenes, output_format))
        return [download, caption(plain(lost)) if lost else None]

    offers = [block for output_format in formats_for(bench.scene) for block in offer(output_format)]
    return popover("Export your answers", caption("A mention that you have not checked has no answer."), *offers)


def formats_for(scene: Scene) -> list[str]:
    return [name for name in EXPORTS if name != SEMEVAL or scene.cast.names]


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
