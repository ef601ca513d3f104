"""A pretend GPU, for machines that have none.

It calls itself MPS, the stricter of the two. Its tensors are CPU tensors whose storage bears a mark, and it refuses
what the real one refuses or gets wrong.
"""

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves, tree_map

MPS, CPU = torch.device("mps"), torch.device("cpu")
MAY_MIX = {"copy_", "__set__", "_has_compatible_shallow_copy_type", "_pack_padded_sequence", "_pad_packed_sequence"}


class SecondDevice(TorchFunctionMode):
    def __init__(self, watch=lambda name: None):
        """`watch` hears of each operation on the device, by name."""
        super().__init__()
        self.watch, self.operations = watch, 0

    def __torch_function__(self, function, types, args=(), kwargs=None):
        kwargs, name = kwargs or {}, function.__name__
        if name == "__get__":
            return self._attribute(function, args[0])
        if name in ("_parse_to", "device", "requires_grad_"):  # None of these touches a device.
            return function(*args, **kwargs)
        tensors = [leaf for leaf in tree_leaves((args, kwargs)) if isinstance(leaf, Tensor)]
        target = _target(name, args, kwargs)
        if target != MPS and not any(map(_is_there, tensors)):
            return function(*args, **kwargs)
        if target is None:
            _check(name, args, tensors)
        if kwargs.get("non_blocking"):
            raise RuntimeError("a non-blocking copy to or from MPS can be garbage")
        self.operations += 1
        self.watch(name)
        args, kwargs = tree_map(lambda leaf: CPU if _names_it(leaf) else leaf, (args, kwargs))
        result = function(*args, **kwargs)
        there = target != CPU
        if name in ("to", "cpu", "as_tensor") and _is_there(result) != there:
            result = result.clone()
        if there and name != "copy_":
            tree_map(_mark, result)
        return result

    def _attribute(self, getter, tensor):
        value, name = getter(tensor), getattr(getter.__self__, "__name__", "")
        if not _is_there(tensor):
            return value
        return {"device": MPS, "is_mps": True, "is_cpu": False}.get(name, _mark(value))


def _names_it(value):
    return isinstance(value, str | torch.device) and str(value).startswith("mps")


def _is_there(tensor):
    return hasattr(tensor.untyped_storage(), "is_pretend")


def _mark(value):
    if isinstance(value, Tensor):
        if value.dtype == torch.float64:
            raise RuntimeError("MPS has no float64")
        value.untyped_storage().is_pretend = True
    return value


def _target(name, args, kwargs):
    """The device that a call asks for, if it asks for one."""
    asked = kwargs.get("device") or (args[1] if name == "to" and len(args) > 1 else None)
    if isinstance(asked, Tensor):
        return MPS if _is_there(asked) else CPU
    if isinstance(asked, str | torch.device):
        return MPS if _names_it(asked) else CPU
    return CPU if name == "cpu" else None


def _check(name, args, tensors):
    if name in ("numpy", "__array__"):
        raise RuntimeError("a tensor on the device cannot become a NumPy array")
    if name in ("__getitem__", "__setitem__") and _is_there(args[0]):
        is_gather = any(isinstance(part, Tensor | list) for part in (args[1] if type(args[1]) is tuple else args[1:2]))
        tensors = [value for value in args[2:] if isinstance(value, Tensor) and is_gather]  # Indices may stay behind.
    if name not in MAY_MIX and any(tensor.dim() and not _is_there(tensor) for tensor in tensors):
        raise RuntimeError(f"{name} was given tensors on two devices")
