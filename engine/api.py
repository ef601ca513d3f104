"""The Python API. These names, and only these, are kept from release to release.

from entityscope.engine import api
model = api.load_model("entnet")
print(api.evaluate(model, api.load_split("test")))
"""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib.metadata import entry_points
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd
from tqdm import tqdm

from entityscope.engine.analysis.geometry import projections
from entityscope.engine.analysis.mentions import mention_table
from entityscope.engine.analysis.people.answers import answers_of
from entityscope.engine.analysis.people.corrections import Correction, Merge, Rename, Split
from entityscope.engine.analysis.people.counts import network_table, people_table
from entityscope.engine.analysis.people.whole import Whole, whole_of
from entityscope.engine.analysis.quotations import quotation_table
from entityscope.engine.analysis.scores.comparison import Comparison
from entityscope.engine.analysis.scores.scoring import Scores, score, score_traces
from entityscope.engine.dialogue.corpora import own
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.formats.reading import read_scenes
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import write_atomically
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.model import Model
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.models.trace import Memory, SlotHistory, Trace

__all__ = [
    "InputError",
    "Intervention",
    "Memory",
    "Merge",
    "Model",
    "Rename",
    "Scene",
    "Scores",
    "SlotHistory",
    "Split",
    "Trace",
    "compare",
    "evaluate",
    "load_model",
    "load_split",
    "network",
    "people",
    "predict",
    "project",
    "quotes",
    "read_corpus",
    "read_scenes",
    "score",
    "show",
]


def read_corpus(path: str | PathLike[str], *, cast: str = "auto", input_format: str | None = None) -> list[Scene]:
    """The scenes that have answers, of a file or of a folder and its subfolders. What is left out is logged."""
    corpus = own.read_corpus(path, cast, input_format=input_format)
    for note in corpus.notes:
        logging.getLogger("entityscope").warning("%s", note)
    return corpus.scenes


def predict(
    model: Model, scenes: Sequence[Scene], intervention: Intervention = UNTOUCHED, *, progress: bool = False
) -> pd.DataFrame:
    """A row for each mention, in reading order."""
    return mention_table(_traces(model, scenes, intervention, progress))


def quotes(model: Model, scenes: Sequence[Scene], *, progress: bool = False) -> pd.DataFrame:
    """A row for each quotation of prose, in reading order, with who speaks it and to whom."""
    if not model.follows_texts:
        raise InputError(f"{model.label} does not say who speaks a quotation; use reader")
    return quotation_table(_traces(model, scenes, UNTOUCHED, progress))


def people(
    model: Model,
    scenes: Sequence[Scene],
    *,
    everyone: bool = False,
    corrections: Sequence[Correction] = (),
    progress: bool = False,
) -> pd.DataFrame:
    """A row for each person who matters, or for everyone: their names, their counts and their first scene.

    The table's `attrs["walk_ons"]` has how many `people` are left out, and their `mentions`.
    """
    return people_table(_whole(model, scenes, "", corrections, progress), everyone)


def network(
    model: Model,
    scenes: Sequence[Scene],
    out: str | PathLike[str] | None = None,
    *,
    names_only: bool = False,
    title: str = "",
    corrections: Sequence[Correction] = (),
    progress: bool = False,
) -> pd.DataFrame:
    """Who talks about whom: for each `speaker` and `person`, the mentions to their face and behind their back.

    With `out` it is also saved, by that file's suffix: .gexf, .csv, .jsonl, or a poster as .svg or .png.
    """
    write = None if out is None else _from_the_app("network")(Path(out))
    whole = _whole(model, scenes, title, corrections, progress)
    if out is not None and write:
        write_atomically(Path(out), write(whole, names_only))
    return network_table(whole, names_only=names_only)


def evaluate(
    model: Model, scenes: Sequence[Scene], intervention: Intervention = UNTOUCHED, *, progress: bool = False
) -> Scores:
    """Scores by each scene's own cast, over the mentions that have exactly one gold referent."""
    return score_traces(_traces(model, scenes, intervention, progress))


def compare(first: Model, second: Model, scenes: Sequence[Scene], *, progress: bool = False) -> pd.DataFrame:
    """The paired test: for each `measure`, the `first` and `second` scores, their `difference`, its `margin` and `p`.

    The margin is half a 95% interval, by the bootstrap over scenes, and p is from approximate randomisation. With
    fewer than five scenes, both are missing.
    """
    models = {"first": first, "second": second}
    runs = {place: _traces(model, scenes, UNTOUCHED, progress) for place, model in models.items()}
    return Comparison.of_traces(runs).paired(*models)


def project(
    model: Model,
    scenes: Sequence[Scene],
    *,
    layer: str = "hidden",
    method: str = "umap",
    neighbours: int = 30,
    seed: int = 0,
    progress: bool = False,
) -> pd.DataFrame:
    """The rows of `predict`, each with an `x` and a `y`: the mention's place in a picture of one layer's vectors."""
    if method not in projections.METHODS:
        raise InputError(f"there is no method {method!r}; choose from {', '.join(projections.METHODS)}")
    if neighbours < 2:
        raise InputError("a projection needs 2 neighbours or more")
    traces = [replace(trace, memory=None, layers=None) for trace in _traces(model, scenes, UNTOUCHED, progress)]
    table = mention_table(traces)
    if table.empty:
        raise InputError("these scenes have no mentions to project")
    spaces = projections.mention_spaces(traces)
    if layer not in spaces:
        raise InputError(f"{model.label} has no layer {layer!r}; it has {' and '.join(spaces) or 'none to project'}")
    x, y = projections.coordinates(spaces[layer], projections.FitSettings(method, neighbours, seed)).T
    return table.assign(x=x, y=y)


def show(trace: Trace, *more: Trace) -> object:
    """For a notebook to display: the script with the answers and, where there is a memory, the player.

    More traces of the same scene, by other models or under experiments, are shown beside the first.
    """
    return _from_the_app("notebook")([trace, *more])


def _from_the_app(name: str) -> Any:
    """Drawing is the app's work. It offers its drawers by entry points, so that the engine need not know of it."""
    drawers = entry_points(group="entityscope.views", name=name)
    if not drawers:
        raise InputError("drawing needs the whole package installed: run `pip install .` in its folder")
    return drawers[name].load()


def _whole(model: Model, scenes: Sequence[Scene], title: str, fixes: Sequence[Correction], progress: bool) -> Whole:
    answers = list(answers_of(_traces(model, scenes, UNTOUCHED, progress)))
    return whole_of(scenes, answers, title, "", model.label).with_corrections(fixes)


def _traces(model: Model, scenes: Sequence[Scene], intervention: Intervention, progress: bool) -> Iterable[Trace]:
    traces = model.run_all(scenes, intervention)
    return tqdm(traces, total=len(scenes), unit="scene", leave=False, disable=None if progress else True)
