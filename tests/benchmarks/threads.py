"""`predict` while another program has one of the cores: `python -m benchmarks.threads [WORDS]`, from `tests/`."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from browser.harness import COMMAND
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.editing import as_transcript

SETTINGS = {
    "our default": {},
    "one thread": {"OMP_NUM_THREADS": "1"},
    "OpenMP's own default, in which threads spin": {"OMP_WAIT_POLICY": "ACTIVE", "GOMP_SPINCOUNT": "300000"},
}
PATIENCE = 2
"""A run is stopped at so many times the length of the first."""


def transcript(words):
    parts, scenes = [], iter(load_split("train"))
    while words > 0:
        parts.append(as_transcript(next(scenes)))
        words -= len(parts[-1].split())
    return "\n---\n".join(parts)


def seconds_to_predict(path, settings, timeout):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("OMP_", "MKL_"))}
    start = time.perf_counter()
    command = [*COMMAND, "predict", path]
    subprocess.run(command, env=inherited | settings, check=True, capture_output=True, timeout=timeout)
    return time.perf_counter() - start


def compare_settings(path, words):
    timeout = None
    for name, settings in SETTINGS.items():
        try:
            seconds = seconds_to_predict(path, settings, timeout)
        except subprocess.TimeoutExpired:
            print(f"{words:,} words with {name}: over {timeout:.0f} s", flush=True)
        else:
            print(f"{words:,} words with {name}: {seconds:.0f} s", flush=True)
            timeout = timeout or PATIENCE * seconds


def main(words=15_000):
    busy_program = subprocess.Popen([sys.executable, "-c", "while True: pass"])
    try:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder) / "text.txt").write_text(transcript(words), encoding="utf-8")
            compare_settings(path, words)
    finally:
        busy_program.kill()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
