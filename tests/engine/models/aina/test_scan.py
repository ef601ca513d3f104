"""Every way of running EntNet's memory equals Eqs. 9-12 as they are written."""

import os
import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest
import torch
from torch.nn.utils.rnn import pad_sequence

from entityscope.engine.errors import InputError
from entityscope.engine.models.aina.scan.paths import available_paths
from entityscope.engine.models.aina.scan.recurrence import batched_scan
from entityscope.engine.models.aina.scan.reference import reference_gates
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.registry import ARCHITECTURES
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.training.options import Options
from entityscope.engine.training.train import train
from support import tiny

TOLERANCE = 1e-4
PATHS = [
    ("cpu", "skipping"),
    ("cpu", "batched"),
    pytest.param("cuda", "batched", marks=pytest.mark.gpu),
    pytest.param("cuda", "triton", marks=pytest.mark.gpu),
]
needs_triton = pytest.mark.skipif(find_spec("triton") is None, reason="the triton extra is not installed")


def hoisted(network, queries):
    lengths = [len(rows) for rows in queries]
    padded = pad_sequence(queries, batch_first=True)
    return network.hoist(padded, lengths, (torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]).to(padded))


@torch.inference_mode()
def largest_error(network, path, queries):
    pairs = zip(network.scan_gates(queries, path), queries, strict=True)
    return max((gates - reference_gates(network, rows)).abs().max().item() for gates, rows in pairs)


@pytest.mark.parametrize(("device", "path"), PATHS)
def test_ragged_batches_equal_the_reference(device, path):
    network = tiny("entnet", device).network
    queries = [torch.randn(length, 12).to(device) for length in (5, 1, 30, 17, 30, *range(2, 16))]
    assert largest_error(network, available_paths(torch.device(device))[path], queries) < TOLERANCE


@pytest.mark.slow
@pytest.mark.parametrize(("device", "path"), PATHS)
def test_shipped_weights_equal_the_reference_on_the_longest_test_scenes(device, path, test_scenes):
    network = load_model("entnet", device=device).network
    longest = sorted(test_scenes, key=lambda scene: len(scene.tokens))[-3:]
    queries = [network.to_query(network.encoder([scene]))[0] for scene in longest]
    assert largest_error(network, available_paths(torch.device(device))[path], queries) < TOLERANCE


@pytest.mark.parametrize(("device", "path"), PATHS)
@pytest.mark.parametrize("relu", [True, False])
def test_paths_agree_on_frozen_slots_skipped_steps_and_final_values(device, path, relu):
    network = tiny("entnet", device, relu=relu).network
    scan = hoisted(network, [torch.randn(length, 12).to(device) for length in (9, 20, 3)])
    scan = replace(
        scan,
        writes=scan.writes * (torch.rand_like(scan.writes) > 0.3),
        writable=torch.rand_like(scan.writable).round(),
    )
    scores, finals = available_paths(torch.device(device))[path](scan)
    for index, length in enumerate(scan.lengths):
        alone = {
            name: getattr(scan, name)[[index], :length] for name in ("key_scores", "probes", "from_query", "writes")
        }
        expected, final = batched_scan(replace(scan, values=scan.values[[index]], lengths=[length], **alone))
        torch.testing.assert_close(scores[index, :length], expected[0], atol=TOLERANCE, rtol=0)
        torch.testing.assert_close(finals[index], final[0], atol=TOLERANCE, rtol=0)
    frozen = scan.writable == 0
    torch.testing.assert_close(finals[:, frozen], scan.values[:, frozen])


@pytest.mark.parametrize("relu", [True, False])
def test_the_written_out_backward_pass_equals_autograd(relu):
    network = tiny("entnet", relu=relu).network.double().requires_grad_()
    queries = [torch.randn(length, 12, dtype=torch.float64, requires_grad=True) for length in (7, 2, *range(1, 12))]
    leaves = [
        *queries,
        network.entities,
        network.Q.weight,
        network.R.weight,
        network.S.weight,
        network.prelu.weight,
    ]
    gradients = []
    for path in available_paths(torch.device("cpu")).values():
        scan = hoisted(network, queries)
        scores, finals = path(scan)
        loss = (scores.sin() * scan.writes[..., None]).sum() + finals.exp().sum()
        gradients.append(torch.autograd.grad(loss, leaves))
    torch.testing.assert_close(*gradients)


def test_a_path_that_the_device_lacks_is_named(monkeypatch, ours):
    monkeypatch.setenv("ENTITYSCOPE_SCAN", "triton")
    with pytest.raises(InputError, match="on cpu there is only skipping or batched"):
        tiny("entnet").run(ours[0])


@needs_triton
def test_the_triton_kernel_equals_the_reference_in_the_interpreter():
    """The interpreter is chosen when Triton is imported, so this runs in a process of its own."""
    code = """
import torch, test_scan
from entityscope.engine.models.aina.scan.kernel import triton_scan
network = test_scan.tiny("entnet", entity_dim=150).network
print(test_scan.largest_error(network, triton_scan, [torch.randn(2, 150), torch.randn(4, 150)]))
"""
    paths = os.pathsep.join([*sys.path, __file__.removesuffix("test_scan.py")])
    environment = os.environ | {"TRITON_INTERPRET": "1", "PYTHONPATH": paths}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert float(done.stdout) < TOLERANCE


@needs_triton
@pytest.mark.slow
@pytest.mark.parametrize(("capability", "shared_limit"), [(80, 163 * 1024), (90, 227 * 1024)])
def test_the_triton_kernel_compiles_without_tf32_and_fits_shared_memory(capability, shared_limit):
    import triton
    from triton.backends.compiler import GPUTarget

    from entityscope.engine.models.aina.scan import kernel as scan_triton

    sizes = scan_triton.kernel_sizes(150, relu=True)
    types = {"lengths": "*i32", "order": "*i64", "steps": "i32", "slots": "i32"} | dict.fromkeys(sizes, "constexpr")
    signature = {name: types.get(name, "*fp32") for name in scan_triton.scan_kernel.arg_names}
    source = triton.compiler.ASTSource(scan_triton.scan_kernel, signature, sizes)
    kernel = triton.compile(source, GPUTarget("cuda", capability, 32), {"num_warps": scan_triton.WARPS})
    assert f".target sm_{capability}" in kernel.asm["ptx"]
    assert "tf32" not in kernel.asm["ptx"]
    assert kernel.metadata.shared <= shared_limit


@pytest.mark.gpu
@pytest.mark.parametrize("path", ["batched", "triton"])
def test_nothing_waits_for_the_gpu_inside_the_scan(path):
    scan = hoisted(tiny("entnet", "cuda").network, [torch.randn(length, 12).cuda() for length in (40, 9)])
    run = available_paths(torch.device("cuda"))[path]
    expected = run(scan)[0]
    torch.cuda.set_sync_debug_mode("error")
    try:
        scores = run(scan)[0]
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert torch.equal(scores, expected)


@pytest.mark.gpu
@pytest.mark.parametrize("name", ARCHITECTURES)
def test_the_gpu_gives_what_the_cpu_gives(name, ours, shipped):
    on_gpu, on_cpu = load_model(name, device="cuda"), shipped(name)
    trials = [Intervention(), Intervention(turn_only=True)]
    if on_cpu.has_memory:
        trials.append(Intervention(wipe=("Ross Geller", 30), swap=("Ross Geller", "Monica Geller", 60)))
    for intervention in trials:
        for first, second in zip(on_gpu.run_all(ours, intervention), on_cpu.run_all(ours, intervention), strict=True):
            np.testing.assert_allclose(first.scores, second.scores, atol=1e-3)
        if first.memory:
            np.testing.assert_allclose(
                first.memory.replay([0, 2]).values, second.memory.replay([0, 2]).values, atol=1e-3
            )


@pytest.mark.gpu
@pytest.mark.parametrize("name", ["bilstm", "entlib", "entnet", "tracker"])
def test_training_on_the_gpu_lowers_the_loss(name, ours, tmp_path):
    train(Options(name, epochs=15), [scene.excerpt(0, 40) for scene in ours[:6]], tmp_path, "cuda")
    curve = load_model(tmp_path, device="cpu").card["curve"]
    assert curve[-1]["loss"] < curve[0]["loss"] - 0.1


@pytest.mark.gpu
def test_running_out_of_gpu_memory_is_one_plain_line(test_scenes):
    model = load_model("entnet", device="cuda")
    torch.cuda.empty_cache()
    torch.cuda.set_per_process_memory_fraction(1e-4)
    try:
        with pytest.raises(InputError, match="ran out of memory"):
            list(model.run_all(test_scenes))
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
