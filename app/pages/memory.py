"""What does a model's memory do as the scene goes by, and what happens without it?"""

from collections.abc import Mapping, Sequence

from entityscope.app.pages.blocks import (
    Block,
    Blocks,
    Choice,
    Cursor,
    NeedsEngine,
    Title,
    Words,
    caption,
    column,
    popover,
    row,
)
from entityscope.app.pages.parts.experiments import KINDS, NO_EXPERIMENT, set_up
from entityscope.app.pages.parts.picker import about, pick_scene
from entityscope.app.pages.parts.scene import EMPTY, asked_token, offline_download, pick_model, player
from entityscope.app.pages.parts.settings import cursor_set, is_set, models_set, scene_set
from entityscope.app.pages.parts.split_runs import across_a_split
from entityscope.app.pages.table import View
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.player import WINDOW
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.engine.analysis.memory.playback import people_in_play
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Trace

MOST_PINS = 8
KEYS = "Space plays. The arrow keys step, and with Shift they jump between mentions."
GATES = "A gate is how much a word writes to a slot. It is not calibrated, and so differs from a percentage on Scenes."


def draw(visit: Visit) -> Blocks:
    yield Title("Memory", "What does a model remember of each person, word by word?")
    scene, picker = pick_scene(visit)
    yield picker
    if not scene.tokens:
        yield Words(EMPTY, "info")
        return
    models, controls = _pick_models(visit, scene)
    scene = library.with_mentions(models[0].name, scene)
    frozen = visit.switch("frozen", "Freeze the memory")
    controls.append(frozen)

    experiment, pinned, settings = NO_EXPERIMENT, list[str](), list[Block]()
    if visit.is_live:
        in_any, in_all = _slots_of(scene, models)
        kind = visit.choice("experiment", "Experiment", KINDS)
        pins = visit.several(
            "pin", "Pin slots", {name: name for name in in_any}, most=MOST_PINS, placeholder="Anyone with a slot"
        )
        controls.append(popover("Experiments and pins", kind, pins))
        experiment, of_experiment = set_up(visit, kind.value, scene, in_all)
        pinned, settings = pins.value, list(of_experiment)
    experiment = experiment.frozen(frozen.value)
    window = _pick_window(visit, scene)
    yield column([row(*controls), row(*settings, window, name="fields")])

    change = experiment.intervention
    action = f"{'Wipe' if change.wipe else 'Swap'} at the cursor" if change.edit_tokens else None
    part = int(window.value) if window else 0
    yield player(scene, models, Cursor(scene.id), experiment, pinned, part, action=action, canPin=visit.is_live)
    saving = offline_download(visit, scene, models[0], experiment, pinned, models[1:])
    yield row(caption(f"{KEYS} {GATES} {about(visit, scene)}"), saving)
    if visit.is_live:
        yield across_a_split(visit, models[0], experiment)
    else:
        yield NeedsEngine("Pinning a slot, or any other experiment,", parts=("experiment", "pin"))


def _pick_models(visit: Visit, scene: Scene) -> tuple[list[Model], list[Block]]:
    """One with a memory and, side by side, any other."""
    labels = library.labels_for(scene)
    remembering = _with_a_memory(labels)
    is_lean = visit.publication is not None and scene.split in visit.publication.lean_splits
    if is_lean:  # A fixed cast has a slot for each of hundreds of people, and so a payload thrice the size.
        remembering = {name: label for name, label in remembering.items() if library.model(name).open_cast}
    first = pick_model(visit, remembering, clears=("beside", "pin"))
    names, controls = [first.value], list[Block]([first])
    beside_options = remembering | labels if visit.is_live else remembering
    others = {name: label for name, label in beside_options.items() if name != first.value}
    if others and not is_lean:
        together = visit.switch("together", "Side by side", help="Play two models in step.")
        controls.append(together)
        if together.value:
            beside = visit.choice("beside", "Beside", others, library.FIRST_MODEL, shows_label=False, width=160)
            names.append(beside.value)
            controls.append(beside)
    return list(map(library.model, names)), controls


def _with_a_memory(labels: Mapping[str, str]) -> dict[str, str]:
    """A model that is still loading is taken to have one."""
    ready = library.ready_models().items
    return {name: label for name, label in labels.items() if name not in ready or ready[name].has_memory}


def _pick_window(visit: Visit, scene: Scene) -> Choice | None:
    length = len(scene.tokens)
    if length <= WINDOW:
        return None
    starts = range(0, length, WINDOW)
    parts = {str(part): f"Tokens {start:,} to {min(start + WINDOW, length) - 1:,}" for part, start in enumerate(starts)}
    linked = str((asked_token(visit, scene) or 0) // WINDOW)
    return visit.choice("window", "Part of the scene", parts, linked, clears=("token", "mention"), width=220)


def _slots_of(scene: Scene, models: Sequence[Model]) -> tuple[list[str], list[str]]:
    """The slots that any of the memories has, and those that all have. The people most in play come first."""
    names = [model.name for model in models]
    return waiting.wait_for(
        ("slots", scene.key, *names),
        f"Running {' and '.join(model.label for model in models)}",
        lambda: _slots_in([library.trace(name, scene) for name in names]),
        seconds=library.seconds_to_trace(names, scene),
        size=0,
    )


def _slots_in(traces: Sequence[Trace]) -> tuple[list[str], list[str]]:
    memories = [set(trace.memory.slots) for trace in traces if trace.memory]
    every = [name for trace in traces if trace.memory for name in trace.memory.slots]
    in_any = [
        name for name in dict.fromkeys([*people_in_play(traces), *every]) if any(name in slots for slots in memories)
    ]
    return in_any, [name for name in in_any if all(name in slots for slots in memories)]


def _memory_view(visit: Visit) -> Blocks:
    scene = scene_set(visit)
    models, cursor = models_set(visit, scene), cursor_set(visit, scene)
    for model in models:
        if not (model.has_memory and model.equations):
            raise InputError(f"{model.label} has no memory to play")
    experiment, window = NO_EXPERIMENT.frozen(is_set(visit, "frozen")), (cursor.start or 0) // WINDOW
    yield player(scene, models, cursor, experiment, window=window, takesKeys=False, height=visit.height)


VIEWS = {"memory": View(_memory_view, ("scene", "model", "token", "frozen"))}
