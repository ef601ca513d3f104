"""The README's animation, from one of our own scenes: `python -m browser.animation`, from `tests/`."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from browser.harness import Visitor, chromium, serve

OUT = Path(__file__).parents[2] / "docs" / "player.gif"


def main():
    with tempfile.TemporaryDirectory() as empty, serve(empty) as (address, _), chromium() as browser:
        user = Visitor(browser, address, 1240, 900).open("memory?scene=ours-he-and-she-12&model=tracker&token=0")
        box, frames = user.page.locator(".entityscope").first.bounding_box() | {"height": 400}, []
        for _ in range(41):
            frames.append(Image.open(io.BytesIO(user.page.screenshot(clip=box))).convert("RGB"))
            user.page.keyboard.press("ArrowRight")
    palette = frames[-1].quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(OUT, save_all=True, append_images=rest, duration=260, loop=0)


if __name__ == "__main__":
    main()
