"""Making the copy from a checkpoint: the encoder as ONNX with a byte a weight, and all the rest as it is."""

import json
import logging
import warnings
from dataclasses import asdict, dataclass
from io import BytesIO
from math import gcd
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx.helper import make_node
from onnx.numpy_helper import from_array, to_array
from torch import Tensor, nn

from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.reader.portable.copy import TABLES, WEIGHTS
from entityscope.engine.models.reader.portable.word_pieces import WordPieces
from entityscope.engine.models.trace import Floats

LARGE = 100_000
"""Numbers in a matrix. Smaller ones are few, and stay as they are."""
NEURON_STEPS, WORD_STEPS = 127, 63
"""On each side of zero. The words' vectors are half of the encoder, and a bit less of each is 1.5 MB less to fetch."""
GROUP = 64
"""Of a neuron's weights, how many share a scale. With one scale for all, the states' error is nearly twice as large."""


@dataclass(frozen=True)
class Export:
    encoder: bytes
    """ONNX, from `ids` (1, piece) to `states` (1, piece, dim)."""
    files: dict[str, bytes]
    """For the folder that `PortableReader` opens."""


def export(model: Model) -> Export:
    reader = model.network
    if not isinstance(reader, Reader):
        raise InputError(f"{model.label} cannot run in a browser; only Reader can")
    return Export(_with_byte_weights(_graph(reader)).SerializeToString(), portable_files(reader))


def portable_files(reader: Reader) -> dict[str, bytes]:
    tokenizer, vocabulary = json.loads(reader.encoder.description["tokenizer"]), reader.encoder.vocabulary
    WordPieces.described_by(tokenizer)  # Another kind is refused now, and not in a student's browser.
    tables = {
        "config": asdict(reader.config),
        "tokenizer": tokenizer,
        "frame": vocabulary.frame,
        "window": vocabulary.window,
        "counts": reader.lexicon.counts,
    }
    halves: dict[str, Any] = {name: weight.astype(np.float16) for name, weight in reader.in_numpy().weights.items()}
    np.savez(weights := BytesIO(), **halves)  # A checkpoint holds halves too, so nothing is lost.
    return {TABLES: json.dumps(tables, separators=(",", ":")).encode(), WEIGHTS: weights.getvalue()}


class _LastLayer(nn.Module):
    def __init__(self, transformer: nn.Module) -> None:
        super().__init__()
        self.transformer = transformer

    def forward(self, ids: Tensor) -> Tensor:
        states: Tensor = self.transformer(ids).last_hidden_state
        return states


def _graph(reader: Reader) -> onnx.ModelProto:
    transformer = reader.encoder.transformer
    ids = torch.ones(1, 8, dtype=torch.long, device=transformer.device)
    length = torch.export.Dim("piece", max=reader.encoder.vocabulary.window + 2)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # It lists the operators of libraries that are absent.
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            _LastLayer(transformer).eval(),
            (ids,),
            input_names=["ids"],
            output_names=["states"],
            dynamic_shapes=[{1: length}],
            verbose=False,
        )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    for node in model.graph.node:
        del node.metadata_props[:]  # Stack traces, with the paths of the machine that builds the site.
    del model.graph.metadata_props[:]
    return model


def _with_byte_weights(model: onnx.ModelProto) -> onnx.ModelProto:
    """The runtime widens the bytes as it loads them. So the arithmetic is the engine's, and only the weights differ."""
    graph = model.graph
    looked_up = {node.input[0] for node in graph.node if node.op_type == "Gather"}
    stored, widening = [], []
    for tensor in graph.initializer:
        name, weights = tensor.name, to_array(tensor)
        if weights.ndim != 2 or weights.size < LARGE:
            stored.append(from_array(weights, name))
            continue
        if name in looked_up:  # (word, dim)
            codes, scales = _rounded(weights, WORD_STEPS)
        else:  # (input, neuron), as (group, input, neuron)
            inputs, neurons = weights.shape
            codes, scales = _rounded(weights.reshape(-1, gcd(inputs, GROUP), neurons), NEURON_STEPS)
        shape = np.array(weights.shape, dtype=np.int64)
        parts: dict[str, NDArray[np.generic]] = {"codes": codes, "scales": scales, "shape": shape}
        stored += [from_array(values, f"{name}.{part}") for part, values in parts.items()]
        widening += _widening(name)
    nodes = [*widening, *graph.node]
    smaller = onnx.helper.make_graph(nodes, "encoder", graph.input, graph.output, stored)
    return onnx.helper.make_model(smaller, opset_imports=model.opset_import, ir_version=model.ir_version)


def _rounded(weights: Floats, steps: int) -> tuple[NDArray[np.int8], NDArray[np.float16]]:
    """The weights along axis 1 share a scale."""
    largest = np.abs(weights).max(axis=1, keepdims=True)
    scales = (largest / steps).astype(np.float16).clip(min=np.finfo(np.float16).smallest_normal)
    codes = (weights / scales).round().astype(np.int8)
    return codes, scales


def _widening(name: str) -> list[onnx.NodeProto]:
    return [
        make_node("Cast", [f"{name}.codes"], [f"{name}.wide_codes"], to=onnx.TensorProto.FLOAT),
        make_node("Cast", [f"{name}.scales"], [f"{name}.wide_scales"], to=onnx.TensorProto.FLOAT),
        make_node("Mul", [f"{name}.wide_codes", f"{name}.wide_scales"], [f"{name}.grouped"]),
        make_node("Reshape", [f"{name}.grouped", f"{name}.shape"], [name]),
    ]
