"""A causal model of `transformers`, with a way to read and replace what each attention head gives.

`transformers` lets a program register the function that computes attention, and hands that function any extra
argument of the forward pass. Ours calls the model's own, and then a `Tap`. So a model is never hooked or changed,
and visitors can share it.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from entityscope.engine.errors import InputError
from entityscope.engine.models.language.heads import Grid

TAPPED = "entityscope_tapped"
LONGEST_WINDOW = 1_024
"""In pieces. It is GPT-2's own, and attention's memory grows as its square."""
Attention = Callable[[Tensor, Tensor, Tensor], tuple[Tensor, Tensor]]
"""From keys, values and a mask to the heads' outputs and their weights."""
KeysAndValues = Sequence[tuple[Tensor, Tensor]]
"""For each layer, (batch, head, piece, dim) twice."""


@dataclass
class Tap:
    """What one forward pass is to change, and what it then recorded, a list entry a layer."""

    rows: Sequence[int] = (-1,)
    """The pieces whose attention is kept."""
    past: KeysAndValues = ()
    """Of earlier pieces, which the pass goes on from. A smaller batch is repeated, here and in `replacements`."""
    replaced: Tensor | None = None
    """(batch, layer, head): whose output is replaced. The start piece, on which idle attention rests, is spared."""
    replacements: Tensor | None = None
    """(batch, layer, piece, head, dim). One piece stands for all."""
    attention: list[Tensor] = field(default_factory=list)
    """(batch, head, row, piece)"""
    outputs: list[Tensor] = field(default_factory=list)
    """(batch, piece, head, dim)"""
    keys_and_values: list[tuple[Tensor, Tensor]] = field(default_factory=list)

    def attend(self, attention: Attention, key: Tensor, value: Tensor, mask: Tensor) -> Tensor:
        layer, batch = len(self.outputs), len(key)
        if self.past:
            past_key, past_value = (_repeated(part, batch) for part in self.past[layer])
            key, value = torch.cat([past_key, key], dim=2), torch.cat([past_value, value], dim=2)
            mask = nn.functional.pad(mask, (past_key.shape[2], 0))
        else:
            self.keys_and_values.append((key, value))
        output, weights = attention(key, value, mask)
        if self.replaced is not None and self.replacements is not None:
            is_replaced = self.replaced[:, layer, None, :, None]
            changed = _repeated(self.replacements[:, layer], batch).where(is_replaced, output)
            output = changed if self.past else torch.cat([output[:, :1], changed[:, 1:]], dim=1)
        self.attention.append(weights[:, :, list(self.rows)])
        self.outputs.append(output)
        return output


def _repeated(tensor: Tensor, batch: int) -> Tensor:
    return tensor.repeat(batch // len(tensor), 1, 1, 1)


def _tapped_attention(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, mask: Tensor, *, tap: Tap, **options: Any
) -> tuple[Tensor, None]:
    own_attention = sys.modules[type(module).__module__].eager_attention_forward
    return tap.attend(lambda *rest: own_attention(module, query, *rest, **options), key, value, mask), None


class Transformer(nn.Module):
    def __init__(self, network: Any, tokenizer: Any) -> None:
        super().__init__()
        self.network, self.tokenizer = network.eval().requires_grad_(False), tokenizer
        self.start_piece: int = tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
        self.window: int = min(getattr(network.config, "max_position_embeddings", LONGEST_WINDOW), LONGEST_WINDOW)
        states = self.states(self.tensor([[self.start_piece]]), tap := Tap())
        self.state_shape: tuple[int, ...] = states.shape[2:]
        self.grid: Grid = (len(tap.outputs), tap.outputs[0].shape[2])

    @classmethod
    def load(cls, folder: Path, name: str) -> "Transformer":
        """Only safetensors are read, and no code that comes with a model is run."""
        import transformers  # It takes seconds.

        transformers.AttentionInterface.register(TAPPED, _tapped_attention)
        transformers.AttentionMaskInterface.register(TAPPED, transformers.AttentionMaskInterface()["eager"])
        transformers.logging.disable_progress_bar()
        safely = {"local_files_only": True, "trust_remote_code": False}
        try:
            network = transformers.AutoModelForCausalLM.from_pretrained(
                folder, use_safetensors=True, dtype=torch.float32, attn_implementation=TAPPED, **safely
            )
            model = cls(network, transformers.AutoTokenizer.from_pretrained(folder, **safely))
        except Exception as error:  # Each architecture fails in a way of its own.
            cause = " ".join(str(error).split())[:160]
            raise InputError(f"{name}: this is no causal model whose heads can be read ({cause})") from error
        if model.sees_ahead():
            raise InputError(f"{name}: this model is not causal, since a word attends to those after it")
        return model

    def sees_ahead(self) -> bool:
        self.states(self.tensor([[self.start_piece] * 2]), tap := Tap(rows=[0]))
        return bool(tap.attention[0][..., 1].any())

    def tensor(self, values: Any) -> Tensor:
        return torch.as_tensor(values, device=self.network.device)

    def pieces(self, text: str) -> tuple[list[int], list[int]]:
        """Their ids, and the character at which each ends. Text that spells a special piece stays text."""
        encoded = self.tokenizer(
            text, add_special_tokens=False, split_special_tokens=True, return_offsets_mapping=True, verbose=False
        )
        return encoded["input_ids"], [end for _, end in encoded["offset_mapping"]]

    def spelling(self, piece: int) -> str:
        return str(self.tokenizer.decode([piece]))

    def states(self, ids: Tensor, tap: Tap) -> Tensor:
        """(batch, row, layer, dim): from the embeddings up. The last has been through the final norm."""
        result = self.network.base_model(ids, use_cache=False, output_hidden_states=True, tap=tap)
        return torch.stack([layer[:, list(tap.rows)] for layer in result.hidden_states], dim=2)

    def next_logits(self, ids: Tensor, tap: Tap) -> Tensor:
        """(batch, vocabulary), for the piece after the last."""
        first = tap.past[0][0].shape[2] if tap.past else 0
        positions = torch.arange(first, first + ids.shape[1], device=ids.device).expand_as(ids)
        logits: Tensor = self.network(ids, position_ids=positions, use_cache=False, logits_to_keep=1, tap=tap).logits
        return logits[:, -1]

    def logits_by_layer(self, ids: list[int]) -> Tensor:
        """(layer, vocabulary): the logit lens. Each layer's last state is read as if that layer were the top."""
        states = self.states(self.tensor([ids]), Tap())[0, 0]
        normalised = torch.cat([self._final_norm()(states[:-1]), states[-1:]])
        logits: Tensor = self.network.get_output_embeddings()(normalised)
        return logits

    def _final_norm(self) -> nn.Module:
        """Each architecture has its own name for it. It is the last norm that belongs to no numbered layer."""
        norms = [
            module
            for name, module in self.network.base_model.named_modules()
            if "Norm" in type(module).__name__ and not any(part.isdigit() for part in name.split("."))
        ]
        return norms[-1] if norms else nn.Identity()
