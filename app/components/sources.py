"""The files that make up each browser-side view."""

from functools import cache
from pathlib import Path

WEB = Path(__file__).with_name("web")
VIEWS = {
    "mountInspector": ("dom.js", "script.js", "diagram.js", "editor.js", "inspector.js"),
    "mountPlayer": ("dom.js", "script.js", "diagram.js", "panel.js", "player.js"),
    "mountQuiz": ("dom.js", "script.js", "quiz.js"),
    "mountExcerpt": ("dom.js", "script.js", "excerpt.js"),
    "mountStep": ("dom.js", "step.js"),
    "mountClicks": ("dom.js", "clicks.js"),
    "mountSaver": ("dom.js", "saver.js"),
}


@cache
def source(*files: str) -> str:
    return "\n".join((WEB / name).read_text(encoding="utf-8") for name in files)
