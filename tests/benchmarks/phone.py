"""Reader in Chromium on one core, beside the engine on one: `python -m benchmarks.phone`, from `tests/`."""

import argparse
import os
import re
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import torch

from browser.harness import chromium
from browser.trying import READ, as_typed, build_site, file_host, wait_until_ready
from entityscope.app.trying.attempt import Attempt, ReaderRequest
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.models.storage.checkpoint import load_model

RUNS = 7
TARGETS = {"a sentence": 0.5, "300 words": 2.0}
"""Seconds, from the request until the answer is drawn."""


def texts():
    """Each is new, so that nothing is kept from the one before."""
    scenes = list(map(as_typed, load_split("ours")))
    names = ["Anna", "Clara", "Emma", "Julia", "Laura", "Maria", "Sarah"]
    return {
        "a sentence": [f"{name} told Peter at the station that she had found his keys in her car." for name in names],
        "300 words": [re.match(r"(\S+\s+){300}", "\n".join(scenes[first:]))[0] for first in range(RUNS)],
    }


def in_the_engine(reader, text):
    start = time.perf_counter()
    Attempt(ReaderRequest(text)).reply(reader)
    return time.perf_counter() - start


def seconds_until_ready(page, address):
    start = time.perf_counter()
    page.goto(address)
    wait_until_ready(page)
    return time.perf_counter() - start


def measure(site):
    reader = load_model("reader", device="cpu")
    torch.set_num_threads(1)
    psutil.Process().cpu_affinity(psutil.Process().cpu_affinity()[-1:])  # The browser inherits it.
    print(f"Reader's files: {sum(path.stat().st_size for path in site.glob('data/*.bin')) / 1e6:.1f} MB")
    with file_host(site) as host, chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 844})
        print(f"First visit: ready after {seconds_until_ready(page, host.address):.1f} s, over loopback")
        first = {name for name in host.served if not name.endswith(".bin")}
        size = sum(path.stat().st_size for path in site.rglob("*.*") if path.name in first)
        print(f"First screen: {size / 1e6:.2f} MB")
        print(f"Second visit: ready after {seconds_until_ready(page, f'{host.address}index.html'):.1f} s")
        for name, each in texts().items():
            here = statistics.median(page.evaluate(READ, text)["seconds"] for text in each)
            there = statistics.median(in_the_engine(reader, text) for text in each)
            print(f"{name}: {here:.2f} s (target {TARGETS[name]}), {here / there:.1f} times the engine's {there:.3f} s")
    print(f"Medians of {RUNS}. Load average {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, nargs="?", help="one that is built already")
    with TemporaryDirectory() as folder:
        measure(parser.parse_args().site or build_site(Path(folder) / "site"))
