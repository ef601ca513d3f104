"""Eqs. 9-12 word for word: all slots, one token at a time. The fast paths are tested and timed against it."""

import torch
from torch import Tensor
from torch.nn import functional as F

from entityscope.engine.models.aina.entnet import EntNet


def reference_gates(network: EntNet, queries: Tensor) -> Tensor:
    """(token, entity), for one scene's queries (token, entity_dim)"""
    keys = network.entities
    values = F.normalize(keys, dim=1)
    gates = []
    for query in queries:
        gate = F.relu(F.cosine_similarity(keys, query[None]) + F.cosine_similarity(values, query[None]))  # Eq. 9
        candidate = network.prelu(network.Q(keys) + network.R(values) + network.S(query))  # Eq. 10
        values = values + gate[:, None] * candidate  # Eq. 11
        values = values / values.norm(dim=1, keepdim=True)  # Eq. 12
        gates.append(gate)
    return torch.stack(gates)
