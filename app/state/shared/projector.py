"""Where the Projections page gets its pictures: the shipped ones, or a new fit."""

from collections.abc import Sequence
from functools import cache

from entityscope.app.state.jobs import fitting, waiting
from entityscope.app.state.shared import library
from entityscope.engine.analysis.geometry.projections import METHODS, FitSettings, Projection, Space, spaces
from entityscope.engine.analysis.geometry.standard_projections import load_standard
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import CHECKPOINTS

FIT_SECONDS = 10
BYTES_A_MENTION = 3_000
"""For its vectors in every layer."""


@cache
def standard_projections(name: str) -> dict[tuple[str, str], Projection]:
    folder = CHECKPOINTS / name
    return load_standard(folder, library.model(name)) if folder.is_dir() else {}


def _standard_scenes() -> list[Scene]:
    """Those behind the standard pictures, or as many of them as there are here."""
    splits = library.corpus().items
    return [*splits.get("test", ()), *splits["ours"]]


def _key(scenes: Sequence[Scene]) -> tuple[str, ...]:
    return tuple(scene.key for scene in scenes)


def model_spaces(name: str, scenes: Sequence[Scene] | None = None) -> dict[str, Space]:
    model, chosen = library.model(name), _standard_scenes() if scenes is None else scenes
    return waiting.wait_for(
        ("spaces", _key(chosen), name),
        f"Running {model.label}",
        lambda: spaces(model, list(waiting.with_progress(model.run_all(chosen), len(chosen)))),
        seconds=library.seconds_to_run([name], chosen),
        size=BYTES_A_MENTION * sum(len(scene.mentions) for scene in chosen),
    )


def refit(
    name: str, layer: str, settings: FitSettings, ids: Sequence[str], scenes: Sequence[Scene] | None = None
) -> Projection:
    chosen = _standard_scenes() if scenes is None else scenes
    space = model_spaces(name, chosen)[layer]
    return waiting.wait_for(
        ("fit", _key(chosen), name, layer, settings, hash(tuple(ids))),
        f"Fitting {METHODS[settings.method]} to {len(ids):,} points of {library.model(name).label}",
        lambda: fitting.fit_in_another_process(space.only(ids), settings),
        seconds=FIT_SECONDS,
        size=300 * len(ids),
    )
