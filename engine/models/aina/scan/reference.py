"""`EntNet.step` for all slots, one token at a time. The fast paths are tested and timed against it."""

import torch
from torch import Tensor

from entityscope.engine.models.aina.entnet import EntNet


def reference_gates(network: EntNet, queries: Tensor) -> Tensor:
    """(token, entity), for one scene's queries (token, entity_dim)"""
    keys = network.entities
    values, gates = network.first_values(keys), []
    for query in queries:
        step = network.step(keys, values, query)
        values = step.values
        gates.append(step.gate)
    return torch.stack(gates)
