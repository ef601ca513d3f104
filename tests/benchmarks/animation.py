"""The README's animation, from one of our own scenes: `python -m benchmarks.animation`, from `tests/`."""

import argparse
import io
import tempfile
from pathlib import Path

from PIL import Image

from browser.harness import Visitor, chromium, serve

OUT = Path(__file__).parents[2] / "docs" / "player.gif"
MILLISECONDS = {"word": 170, "mention": 950, "last": 2500}


def record(user, tokens):
    """A frame for each token, from the player's bar to the foot of the storyline, and how long to show it."""
    top, foot = (user.page.locator(part).last.bounding_box() for part in (".entityscope:has(.storyline)", ".storyline"))
    box = {"x": top["x"] - 8, "y": top["y"] - 8, "width": top["width"] + 16}
    box["height"] = foot["y"] + foot["height"] - box["y"]
    for _ in range(tokens):
        frame = Image.open(io.BytesIO(user.page.screenshot(clip=box, animations="disabled"))).convert("RGB")
        yield frame, MILLISECONDS["mention" if user.count(".mention .now") else "word"]
        user.page.keyboard.press("ArrowRight")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scene", default="ours-he-and-she-12")
    parser.add_argument("--model", default="reader")
    parser.add_argument("--tokens", type=int, default=37)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as empty, serve(empty) as (address, _), chromium() as browser:
        user = Visitor(browser, address, 1280, 920).open(f"memory?scene={asked.scene}&model={asked.model}&token=0")
        user.page.locator(".life").first.wait_for()
        frames, durations = zip(*record(user.settle(), asked.tokens), strict=True)
    palette = frames[-1].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(OUT, save_all=True, append_images=rest, duration=[*durations[:-1], MILLISECONDS["last"]], loop=0)


if __name__ == "__main__":
    main()
