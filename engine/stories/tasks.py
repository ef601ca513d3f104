"""The 20 tasks: their names, entity words, recipes and files."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS
from entityscope.engine.stories.story import Story, read_stories

FOLDERS = ("babi", "tasks_1-20_v1-2/en-10k", ".")
"""Where, in the data folder, the files are looked for."""


@dataclass(frozen=True)
class BabiTask:
    number: int
    name: str
    entities: tuple[str, ...]
    """The words that tied keys are tied to."""
    published_error: float
    """Henaff et al. (2017), in percent."""
    recipe: dict[str, Any]
    """Where it differs from the default."""
    reading: str
    """For a yes-or-no task, the question by which a slot is read in words."""
    reading_words: tuple[str, ...]

    @property
    def sample(self) -> str:
        """A story of our own."""
        return (ASSETS / "stories" / f"task-{self.number:02d}.txt").read_text(encoding="utf-8")

    def files(self, part: str, data: Path) -> list[Path]:
        """The `train` or `test` file. Without task 3's full training file, whatever parts of it there are."""
        for folder in (data / name for name in FOLDERS):
            whole = sorted(folder.glob(f"qa{self.number}_*_{part}.txt"))
            pieces = sorted(folder.glob(f"task{self.number}-partial/*.txt")) if part == "train" else []
            if whole or pieces:
                return whole or pieces
        raise InputError(
            f"{data}: there is no {part} file for bAbI task {self.number}; unpack the public tasks_1-20_v1-2 archive "
            "and name its en-10k folder with --data"
        )

    def load(self, part: str, data: Path) -> list[Story]:
        return [story for path in self.files(part, data) for story in read_stories(path)]


@cache
def tasks() -> dict[int, BabiTask]:
    rows = json.loads((ASSETS / "stories" / "tasks.json").read_bytes())
    return {
        number: BabiTask(
            number,
            row["name"],
            tuple(row["entities"].split()),
            row["published"],
            row.get("recipe", {}),
            row.get("reading", ""),
            tuple(row.get("words", "").split()),
        )
        for number, row in enumerate(rows, start=1)
    }


def task(number: int) -> BabiTask:
    if number not in tasks():
        raise InputError(f"there is no task {number}; they run from 1 to {len(tasks())}")
    return tasks()[number]
