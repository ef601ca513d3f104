"""The folds of a cross-validation, answering together."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.network import Network, array
from entityscope.engine.models.trace import Trace


class Ensemble(Network):
    """The members' probabilities are averaged. Their inner states lie in different spaces and are left out."""

    label = "Ensemble"
    summary = "The mean of several models' probabilities."

    def __init__(self, members: Sequence[Network]) -> None:
        super().__init__()
        self.members = list(members)
        self._registered = nn.ModuleList(members)
        self.own_cast = members[0].own_cast

    @property
    def has_memory(self) -> bool:
        return self.members[0].has_memory

    @property
    def open_cast(self) -> bool:
        return self.members[0].open_cast

    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        by_member = [member.trace(scenes, intervention) for member in self.members]
        return [_average(traces) for traces in zip(*by_member, strict=True)]


def _average(traces: Sequence[Trace]) -> Trace:
    names = tuple(dict.fromkeys(name for trace in traces for name in trace.entities))
    index = {name: column for column, name in enumerate(names)}
    mean = np.zeros((len(traces[0].scores), len(names)), dtype=np.float32)
    for trace in traces:
        columns = [index[name] for name in trace.entities]
        mean[:, columns] += array(torch.tensor(trace.scores).softmax(dim=1))
    mean /= len(traces)
    return Trace(traces[0].scene, names, mean, "mean softmax")
