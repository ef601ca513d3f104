"""A safetensors file with one JSON object, its tables, in the header."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from entityscope.engine.errors import InputError


def tensor_bytes(tensors: Mapping[str, Tensor], tables: Mapping[str, Any]) -> bytes:
    stored = {name: tensor.detach().cpu().contiguous().clone() for name, tensor in tensors.items()}
    return save(stored, {"tables": json.dumps(tables, separators=(",", ":"))})


def read_tensors(path: Path) -> tuple[dict[str, Tensor], dict[str, Any]]:
    try:
        with safe_open(path, "pt") as file:
            names = file.keys()
            return {name: file.get_tensor(name).clone() for name in names}, json.loads(file.metadata()["tables"])
    except FileNotFoundError as error:
        raise InputError(f"{path}: the file is missing") from error
    except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path}: the file is damaged ({error})") from error
