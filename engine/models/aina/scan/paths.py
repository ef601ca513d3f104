"""Which ways of running EntNet's recurrence a device has, and which one it uses."""

import os
from importlib.util import find_spec

import torch

from entityscope.engine.errors import InputError
from entityscope.engine.models.aina.scan.recurrence import ScanPath, batched_scan
from entityscope.engine.models.aina.scan.skipping import skipping_scan


def available_paths(device: torch.device) -> dict[str, ScanPath]:
    if device.type == "cpu":
        return {"skipping": skipping_scan, "batched": batched_scan}
    if device.type == "cuda" and find_spec("triton"):
        from entityscope.engine.models.aina.scan.kernel import triton_scan

        return {"batched": batched_scan, "triton": triton_scan}
    return {"batched": batched_scan}


def default_name(device: torch.device) -> str:
    """The device's first path, unless ENTITYSCOPE_SCAN names another."""
    paths = available_paths(device)
    name = os.environ.get("ENTITYSCOPE_SCAN") or next(iter(paths))
    if name not in paths:
        raise InputError(f"ENTITYSCOPE_SCAN is {name!r}, but on {device.type} there is only {' or '.join(paths)}")
    return name


def default_path(device: torch.device) -> ScanPath:
    name = default_name(device)
    if name == "triton" and torch.is_grad_enabled():
        return batched_scan  # The kernel has no backward pass.
    return available_paths(device)[name]
