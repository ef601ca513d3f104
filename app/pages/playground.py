"""What do the models make of your own dialogue?"""

from entityscope.app.pages.blocks import Blocks, Component, Title, column, row, sidebar
from entityscope.app.pages.parts.playground import downloads, sources
from entityscope.app.pages.parts.playground.account import notes, preview
from entityscope.app.pages.parts.playground.inspection import inspection
from entityscope.app.pages.parts.playground.labelling import labeller, pick_batch
from entityscope.app.pages.parts.playground.notices import notices
from entityscope.app.pages.parts.scene import models_for, pick_model
from entityscope.app.pages.visit import Visit
from entityscope.app.state.shared import library
from entityscope.app.state.visitor.workbench import Workbench, workbench

NEEDS_ENGINE = True
MODES = {"try": "Try the models", "label": "Label"}


def draw(visit: Visit) -> Blocks:
    bench, mode = workbench(), visit.buttons("view", "Mode", MODES)
    yield row(Title("Playground", "What do the models make of your own dialogue?"), mode)
    bench.read_what_was_asked()
    visit.record(own=1 if bench.is_touched else None)
    yield column(notices(visit, bench))
    yield sidebar([sources.open_a_file(bench), sources.undo_buttons(bench), Component("kept-work", {})])
    yield from _label(visit, bench) if mode.value == "label" else _try_models(visit, bench)


def _try_models(visit: Visit, bench: Workbench) -> Blocks:
    yield from sources.box(bench)
    choices = [sources.pick_format(bench), sources.pick_scene(bench), sources.pick_cast(bench)]
    yield sidebar([*choices, sources.correct_speakers(visit, bench)])
    yield column([notes(bench), preview(visit, bench)])
    if not bench.scene.tokens:
        return
    chosen = pick_model(visit, library.labels_for(bench.scene), library.FINDER)
    marking = visit.switch("marking", "Add or remove mentions")
    yield row(chosen, marking, name="apart")
    bench.find_mentions()
    yield from inspection(visit, bench, library.model(chosen.value), marking.value)


def _label(visit: Visit, bench: Workbench) -> Blocks:
    batch, batch_choice = pick_batch(visit, bench.scenes)
    yield sidebar([sources.pick_format(bench), batch_choice, sources.pick_cast(bench)])
    yield column([notes(bench)])
    models = models_for(min(bench.scenes, key=lambda scene: len(scene.cast.names)))
    chosen = pick_model(visit, {name: model.label for name, model in models.items()}, library.FINDER)
    yield row(chosen, row(downloads.work(bench), downloads.answers(bench), name="narrow-downloads"), name="apart")
    yield labeller(visit, bench, models[chosen.value], batch)
