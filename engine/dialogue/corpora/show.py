"""All ten seasons, from Emil Hvitfeldt's `friends` package. They have no labels."""

import warnings
from pathlib import Path

import pandas as pd

from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.scene import Scene, Turn
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.errors import InputError

SPLIT = "show"
LINES_FILE = "show/friends.rda"
DIRECTIONS, EVERYONE = "Scene Directions", "#ALL#"


def show_scenes(data: Path) -> list[Scene]:
    """In broadcast order, with no mentions."""
    lines = _table(data / LINES_FILE)
    spoken = lines[lines["speaker"].fillna("") != DIRECTIONS]
    return [
        Scene(SPLIT, f"s{season:02d}e{episode:02d}", int(number), _turns(rows), (), friends())
        for (season, episode, number), rows in spoken.groupby(["season", "episode", "scene"])
    ]


def _table(path: Path) -> pd.DataFrame:
    import rdata

    if not path.exists():
        raise InputError(f"{path}: the file is missing; run `entityscope fetch` to download it")
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # It reads a tibble as a plain table.
        (table,) = rdata.read_rda(path).values()
    return pd.DataFrame(table)


def _turns(rows: pd.DataFrame) -> tuple[Turn, ...]:
    labels = rows["speaker"].fillna("").replace(EVERYONE, "All")
    said = [(label, *tokenise(text)) for label, text in zip(labels, rows["text"].fillna(""), strict=True)]
    return tuple(Turn((label,) if label else (), tokens, written=written) for label, tokens, written in said if tokens)
