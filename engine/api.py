"""The Python API. These names, and only these, are kept from release to release.

from entityscope.engine import api
model = api.load_model("entnet")
print(api.evaluate(model, api.load_split("test")))
"""

from collections.abc import Iterable, Sequence

import pandas as pd
from tqdm import tqdm

from entityscope.engine.analysis.mentions import mention_table
from entityscope.engine.analysis.scoring import Scores, score, score_traces
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.formats.reading import read_scenes
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.model import Model
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.models.trace import Memory, SlotHistory, Trace

__all__ = [
    "InputError",
    "Intervention",
    "Memory",
    "Model",
    "Scene",
    "Scores",
    "SlotHistory",
    "Trace",
    "evaluate",
    "load_model",
    "load_split",
    "predict",
    "read_scenes",
    "score",
]


def predict(
    model: Model, scenes: Sequence[Scene], intervention: Intervention = UNTOUCHED, *, progress: bool = False
) -> pd.DataFrame:
    """A row for each mention, in reading order."""
    return mention_table(_traces(model, scenes, intervention, progress))


def evaluate(
    model: Model, scenes: Sequence[Scene], intervention: Intervention = UNTOUCHED, *, progress: bool = False
) -> Scores:
    """Scores by each scene's own cast, over the mentions that have exactly one gold referent."""
    return score_traces(_traces(model, scenes, intervention, progress))


def _traces(model: Model, scenes: Sequence[Scene], intervention: Intervention, progress: bool) -> Iterable[Trace]:
    traces = model.run_all(scenes, intervention)
    return tqdm(traces, total=len(scenes), unit="scene", leave=False, disable=None if progress else True)
