"""The app's speed in a browser, as ratios within one run: `python -m benchmarks.speed`, from `tests/`."""

import statistics
import subprocess
import sys
import time

from browser.harness import Visitor, chromium, serve, wait_until_idle
from entityscope.engine import api
from entityscope.engine.dialogue.corpora.splits import data_folder
from entityscope.engine.models.registry import ARCHITECTURES

NEXT_SCENE = """async () => {
  const views = () => [...document.querySelectorAll('[data-testid="stBidiComponentIsolated"]')];
  const inspector = () => views().map((view) => view.shadowRoot?.querySelector(".inspector")).find(Boolean);
  const scene = () => inspector()?.closest(".entityscope").dataset.scene;
  const [before, start] = [scene(), performance.now()];
  [...document.querySelectorAll("button")].find((button) => button.innerText === "Next").click();
  while ([before, undefined].includes(scene())) {
    if (performance.now() - start > 60_000) throw new Error("The next scene was never drawn.");
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  return [scene(), performance.now() - start];
}"""
FRAMES = """async () => {
  let [frames, start] = [0, performance.now()];
  for (; performance.now() - start < 5000; frames++) await new Promise(requestAnimationFrame);
  return frames / 5;
}"""


def seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def start_up(browser):
    user, start = Visitor(browser, ""), time.perf_counter()
    with serve(data_folder()) as (address, _):
        user.page.goto(address)
        user.page.locator(".mention").first.wait_for()
        took = time.perf_counter() - start
        user.page.close()
    return took


def main():
    scenes = {scene.id: scene for split in ("test", "train") for scene in api.load_split(split)}
    models = list(map(api.load_model, ARCHITECTURES))
    with chromium() as browser:
        imports = [sys.executable, "-c", "import torch, streamlit, pandas"]
        pairs = [(start_up(browser), seconds(lambda: subprocess.run(imports, check=True))) for _ in range(3)]
        ours, bare = map(statistics.median, zip(*pairs, strict=True))
        print(f"First scene: {ours:.1f} s, {ours / bare:.2f} times the bare imports ({bare:.1f} s). Target: 2.")
        with serve(data_folder()) as (address, server):
            user = Visitor(browser, address).open("scenes?scene=train-s01e01-00")  # These are not run ahead.
            extras = []
            wait_until_idle(server)
            for _ in range(12):
                name, milliseconds = user.settle().page.evaluate(NEXT_SCENE)
                user.settle()
                extras.append(
                    milliseconds - 1000 * seconds(lambda name=name: [model.run(scenes[name]) for model in models])
                )
            print(
                f"Another scene, beyond the models' own time: median {statistics.median(extras):.0f} ms, most "
                f"{max(extras):.0f} ms. Target: 300."
            )
            longest = max(scenes.values(), key=lambda scene: len(scene.tokens))
            for options in ("model=reader", "model=entnet", "model=entnet&together=1&frozen=1"):
                user.open(f"memory?scene={longest.id}&token=0&{options}")
                user.page.get_by_label("Speed").select_option(label="60 a second")
                user.page.get_by_role("button", name="Play", exact=True).click()
                print(
                    f"Player at top speed, {len(longest.tokens)} tokens, {options}: "
                    f"{user.page.evaluate(FRAMES):.0f} frames a second. Target: 50."
                )
            user.page.close()


if __name__ == "__main__":
    main()
