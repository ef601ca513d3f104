"""An experiment on every scene of a split: read from the shipped runs, or else run in the queue."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import pandas as pd

from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.corpus import Corpus
from entityscope.engine.analysis.memory import experiments
from entityscope.engine.analysis.memory.experiments import Shift
from entityscope.engine.analysis.memory.split_runs import StoredRuns, load_standard
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import CHECKPOINTS
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.model import Model

LISTED_MENTIONS, LISTED_SCENES = 50, 20
STORED_SECONDS = 1
"""To sum up a shipped run, roughly."""


@dataclass(frozen=True)
class SplitRun:
    """All that the page shows of a run, which is small enough to keep."""

    mentions: int
    flipped: int
    by_type: pd.DataFrame
    most_changed_mentions: pd.DataFrame
    most_changed_scenes: pd.DataFrame


@cache
def standard_runs(name: str) -> StoredRuns:
    """A researcher's own model has none."""
    return load_standard(CHECKPOINTS / name, library.model(name))


def split_run(
    model: Model, change: Intervention, corpus: Corpus, split: str, title: str, on_cancel: Callable[[], None]
) -> SplitRun:
    scenes, stored = corpus.items[split], standard_runs(model.name)
    key = (model.name, change, corpus.key_of(split))
    is_stored = shared(("is stored", *key), 0, lambda: stored.holds(scenes, change))
    seconds = library.seconds_to_run([model.name], scenes) + library.seconds_to_run([model.name], scenes, change)
    return waiting.wait_for(
        ("split run", *key),
        title,
        lambda: _summary(stored.shifts(scenes, change) if is_stored else _shifts(model, scenes, change)),
        seconds=STORED_SECONDS if is_stored else seconds,
        size=100_000,
        on_cancel=on_cancel,
    )


def _shifts(model: Model, scenes: Sequence[Scene], change: Intervention) -> Iterable[Shift]:
    """A scene's two traces are let go as soon as they are compared."""
    shifts = map(experiments.shift_between, model.run_all(scenes), model.run_all(scenes, change))
    return waiting.with_progress(shifts, len(scenes))


def _summary(shifts: Iterable[Shift]) -> SplitRun:
    changes = experiments.change_table(shifts)
    return SplitRun(
        mentions=len(changes),
        flipped=int(changes["flipped"].sum()),
        by_type=experiments.change_by_type(changes),
        most_changed_mentions=experiments.most_changed_mentions(changes, LISTED_MENTIONS),
        most_changed_scenes=experiments.most_changed_scenes(changes, LISTED_SCENES),
    )
