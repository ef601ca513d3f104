"""The pretrained transformer (Eq. R1). It is the only part of Reader that runs on a device, or in ONNX."""

from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from entityscope.engine.models.reader.pieces import WINDOW, Vocabulary, Windows

WINDOWS_AT_ONCE = {"cpu": 1, "mps": 8, "cuda": 32}


class TextEncoder(nn.Module):
    def __init__(self, description: dict[str, Any]) -> None:
        """`description` has the transformer's `config`, its `tokenizer`, and the two pieces that `frame` a window."""
        from transformers import AutoConfig, AutoModel  # It takes seconds to import.

        super().__init__()
        self.description = description
        self.transformer = AutoModel.from_config(AutoConfig.for_model(**description["config"]), dtype=torch.float32)
        self.tokenizer = Tokenizer.from_str(description["tokenizer"])
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        self.dim: int = self.transformer.config.hidden_size

    @property
    def vocabulary(self) -> Vocabulary:
        window = min(WINDOW, self.transformer.config.max_position_embeddings - 4)
        return Vocabulary(self._split, self.description["frame"], window)

    def _split(self, text: str) -> tuple[list[int], list[int]]:
        encoding = self.tokenizer.encode(text, add_special_tokens=False)
        return encoding.ids, [end for _, end in encoding.offsets]

    def forward(self, windows: Windows, every_layer: bool = False) -> Tensor:
        """(window, piece, layer, dim), for the last layer or for all. Nothing here waits for the device."""
        device = self.transformer.device
        at_once = WINDOWS_AT_ONCE.get(device.type, 1)
        depth = 1 + self.transformer.config.num_hidden_layers if every_layer else 1
        states = torch.empty((*windows.ids.shape, depth, self.dim), device=device)
        for first in range(0, len(windows.ids), at_once):
            batch = slice(first, first + at_once)
            ids, mask = torch.as_tensor(windows.ids[batch], device=device), windows.mask[batch]
            padding = None if mask.all() else torch.as_tensor(mask, device=device)
            output = self.transformer(ids, padding, output_hidden_states=every_layer)
            states[batch] = torch.stack(output.hidden_states if every_layer else [output.last_hidden_state], dim=2)
        return states
