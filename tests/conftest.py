"""Shared fixtures. `--slow` adds the long checks and the browser's, `--no-skips` forbids all but GPU skips."""

from functools import cache
from pathlib import Path

import pytest
import torch
from hypothesis import HealthCheck, settings

from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, data_folder, load_split
from entityscope.engine.models.storage.checkpoint import load_model

BROWSER_TESTS = Path(__file__).parent / "browser"

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the long checks")
    parser.addoption("--no-skips", action="store_true", help="fail any test that skips, unless it needs a GPU")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.path.is_relative_to(BROWSER_TESTS):
            item.add_marker("slow")
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and not torch.cuda.is_available():
        pytest.skip("PyTorch finds no CUDA device")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips") and not item.get_closest_marker("gpu"):
        report.outcome, report.longrepr = "failed", f"--no-skips: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def data():
    if not all((data_folder() / path).exists() for path in SPLIT_FILES.values()):
        pytest.skip("no corpus: run `entityscope fetch`, or set ENTITYSCOPE_DATA")
    return data_folder()


@pytest.fixture(scope="session")
def test_scenes(data):
    return load_split("test", data)


@pytest.fixture(scope="session")
def ours():
    return load_split("ours")


@pytest.fixture(scope="session")
def shipped():
    return cache(lambda name: load_model(name, device="cpu"))
