"""The app's speed in a browser, as ratios within one run: `python -m benchmarks.speed`, from `tests/`."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from itertools import product

import psutil

from browser.harness import Visitor, chromium, serve, wait_until_idle
from entityscope.engine.dialogue.corpora.splits import data_folder, load_split

SCENES = 16
FIRST_SCENE = "train-s01e01-00"
"""No release works out a training scene ahead."""
ANOTHER_SCENE = """async (label) => {
  const views = () => [...document.querySelectorAll('[data-testid="stBidiComponentIsolated"]')];
  const inspector = () => views().map((view) => view.shadowRoot?.querySelector(".inspector")).find(Boolean);
  const scene = () => inspector()?.closest(".entityscope").dataset.scene;
  const [before, start] = [scene(), performance.now()];
  [...document.querySelectorAll("button")].find((button) => button.innerText === label).click();
  while ([before, undefined].includes(scene())) {
    if (performance.now() - start > 60_000) throw new Error("The other scene was never drawn.");
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  return [scene(), performance.now() - start];
}"""
MODELS_ALONE = """
import json, sys, time
from entityscope.engine import api
from entityscope.engine.models.registry import ARCHITECTURES

scenes = {scene.id: scene for scene in api.load_split("train")}
models, milliseconds = list(map(api.load_model, ARCHITECTURES)), {}
for name in sys.argv[1:]:
    start = time.perf_counter()
    for model in models:
        model.run(scenes[name])
    milliseconds[name] = 1000 * (time.perf_counter() - start)
print(json.dumps(milliseconds))
"""
"""Each release runs this with its own models, on the one thread that its app gives them."""
MEMORIES = ("model=reader", "model=entnet&together=1&frozen=1", "model=reader&together=1&frozen=1")
WINDOW_HEIGHTS = (720, 1080)
"""Only the taller has four memories wholly in sight."""
FRAMES = """async () => {
  let [frames, start] = [0, performance.now()];
  for (; performance.now() - start < 5000; frames++) await new Promise(requestAnimationFrame);
  return frames / 5;
}"""


def first_scene(browser, _):
    def ours():
        user, start = Visitor(browser, ""), time.perf_counter()
        with serve(data_folder(), prepare=None) as (address, _):
            user.page.goto(address)
            user.page.locator(".mention").first.wait_for()
            took = time.perf_counter() - start
            user.page.close()
        return took

    def bare_imports():
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", "import torch, streamlit, pandas"], check=True)
        return time.perf_counter() - start

    took, bare = map(statistics.median, zip(*[(ours(), bare_imports()) for _ in range(3)], strict=True))
    print(f"First scene: {took:.1f} s, {took / bare:.2f} times the bare imports ({bare:.1f} s). Target: 2.")


def another_scene(browser, beside):
    """The releases take turns, click by click, so that whatever else the machine does slows them alike."""
    pythons = [sys.executable, *beside]
    with ExitStack() as servers:
        users = [_at_first_scene(servers, browser, python) for python in pythons]
        new, again = (
            [[_click(user, label) for user in users] for _ in range(SCENES)] for label in ("Next", "Previous")
        )
    for python, new_clicks, later_clicks in zip(pythons, zip(*new, strict=True), zip(*again, strict=True), strict=True):
        alone = _models_alone(python, [FIRST_SCENE, *dict(new_clicks)])
        whole = statistics.median(took for _, took in new_clicks)
        beyond = statistics.median(took - alone[name] for name, took in new_clicks)
        cached = statistics.median(took for _, took in later_clicks)
        print(f"{python}, medians of {SCENES}:")
        print(
            f"  A new scene: {whole:.0f} ms, and {beyond:.0f} ms beyond the models. One seen before: {cached:.0f} ms."
        )


def _at_first_scene(servers, browser, python):
    command, is_ours = (python, "-m", "entityscope.app.cli"), python == sys.executable
    address, server = servers.enter_context(serve(data_folder(), command=command, prepare="never" if is_ours else None))
    user = Visitor(browser, address).open(f"?scene={FIRST_SCENE}")
    servers.callback(user.page.close)
    wait_until_idle(server)
    return user


def _click(user, label):
    """The id of the scene that came, and the milliseconds until it was drawn."""
    drawn = user.page.evaluate(ANOTHER_SCENE, label)
    user.settle()
    return drawn


def _models_alone(python, scene_ids):
    one_thread = os.environ | {"OMP_NUM_THREADS": "1"}
    return json.loads(subprocess.check_output([python, "-c", MODELS_ALONE, *scene_ids], env=one_thread))


def player(browser, _):
    longest = max([*load_split("test"), *load_split("train")], key=lambda scene: len(scene.tokens))
    with serve(data_folder()) as (address, server):
        for height, options in product(WINDOW_HEIGHTS, MEMORIES):
            user = Visitor(browser, address, height=height).open(f"memory?scene={longest.id}&token=0&{options}")
            user.page.get_by_label("Speed").select_option(label="60 a second")
            user.page.get_by_role("button", name="Play", exact=True).click()
            frames, memories = user.page.evaluate(FRAMES), user.count("section.panel")
            print(f"{options}, {memories} side by side, {height} high: {frames:.0f} frames a second. Target: 50.")
            user.page.close()
        print(f"For this one visitor, the server holds {psutil.Process(server.pid).memory_info().rss / 1e9:.2f} GB.")


PARTS = {part.__name__: part for part in (first_scene, another_scene, player)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS), help="default: all")
    parser.add_argument("--beside", action="append", default=[], metavar="PYTHON", help="has another release installed")
    asked = parser.parse_args()
    with chromium() as browser:
        for name in asked.parts:
            PARTS[name](browser, asked.beside)


if __name__ == "__main__":
    main()
