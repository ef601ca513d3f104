"""The BiLSTM of the paper's models (Eqs. 2 to 4), which Tracker has too."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn


class BothWays(nn.Module):
    """A bidirectional LSTM in which padding never reaches a scene's own tokens, without packing's cost."""

    def __init__(self, input_dim: int, hidden_dim: int) -> None:
        super().__init__()
        self.forwards = nn.LSTM(input_dim, hidden_dim // 2, batch_first=True)
        self.backwards = nn.LSTM(input_dim, hidden_dim // 2, batch_first=True)

    def forward(self, inputs: Tensor, lengths: Sequence[int]) -> Tensor:
        """(scene, token, input_dim) to (scene, token, hidden_dim)"""
        ends, positions = torch.tensor(lengths)[:, None], torch.arange(inputs.shape[1])
        mirror = torch.where(positions < ends, ends - 1 - positions, positions).to(inputs.device)
        scene = torch.arange(len(lengths), device=inputs.device)[:, None]
        left, _ = self.forwards(inputs)  # Eq. 2
        right, _ = self.backwards(inputs[scene, mirror])  # Eq. 3
        return torch.cat([left, right[scene, mirror]], dim=-1)  # Eq. 4
