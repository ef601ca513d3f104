"""All that needs a GPU, in at most eight minutes: `python tests/benchmarks/gpu.py [FILE]`.

It runs the GPU tests and each part of `entityscope bench`, and writes the file anew after each. A part that fails or
runs out of time is recorded as such, and the others go on. What one part leaves of its time goes to the next.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENDS = {"tests": 170, "scan": 290, "reader": 350, "growth": 470}
"""Seconds from the start by which each part must be over."""


def arguments(part, device):
    if part == "tests":
        return ["pytest", "--slow", "-m", "gpu", "-q", "-rA", "--tb=short"]
    return ["entityscope.app.cli", "bench", "--part", part, "--device", device, "--json"]


def run(part, device, seconds):
    command = [sys.executable, "-m", *arguments(part, device)]
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired as late:
        return {"outcome": "out of time", "output": lines(late.stdout, late.stderr)}
    if done.returncode:
        return {"outcome": "failed", "output": lines(done.stdout, done.stderr)}
    results = {"output": lines(done.stdout)} if part == "tests" else {"figures": json.loads(done.stdout)}
    return {"outcome": "done"} | results


def lines(*outputs):
    return b"".join(filter(None, outputs)).decode(errors="replace").splitlines()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=Path("runs/gpu.json"))
    parser.add_argument("--device", default="cuda", help="for the benchmark; the tests need CUDA, or they skip")
    args = parser.parse_args()
    args.file.parent.mkdir(parents=True, exist_ok=True)
    start, report = time.monotonic(), {}
    for part, end in ENDS.items():
        report[part] = run(part, args.device, start + end - time.monotonic())
        args.file.write_text(json.dumps(report, indent=1) + "\n")
        print(f"{part}: {report[part]['outcome']}, at {time.monotonic() - start:.0f} s", file=sys.stderr)
    print(args.file)
    return 0 if all(result["outcome"] == "done" for result in report.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
