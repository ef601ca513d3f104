"""Our own scenes, which need no download. `marked.py` gives their notation."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from entityscope.engine.dialogue.cast import OWN_CAST, Cast
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.corpora.marked import parse_marked
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import ASSETS


@cache
def sample_scenes() -> tuple[Scene, ...]:
    return tuple(_read(path, "ours", friends()) for path in sorted((ASSETS / "scenes").glob("*.txt")))


@cache
def scenes_about_anyone() -> tuple[Scene, ...]:
    """Each has a cast of its own. No model can know what we call someone unnamed, so the answers are chains."""
    paths = sorted((ASSETS / "scenes" / "anyone").glob("*.txt"))
    return tuple(replace(_read(path, "anyone", OWN_CAST), chained=True) for path in paths)


def _read(path: Path, split: str, cast: Cast) -> Scene:
    number, episode = path.stem.split("-", 1)
    return parse_marked(path.read_text(encoding="utf-8"), split, episode, int(number), cast)
