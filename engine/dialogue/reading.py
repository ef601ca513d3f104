"""From a path to scenes or answers, with the file's name on every complaint."""

import re
from os import PathLike
from pathlib import Path

from entityscope.engine.dialogue.cast import LEADS, OWN_CAST, Cast, friends
from entityscope.engine.dialogue.conll import parse_conll
from entityscope.engine.dialogue.emory import parse_emory
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import read_text

CASTS = ("auto", "friends", "own")


def read_scenes(path: str | PathLike[str], *, cast: str = "friends") -> list[Scene]:
    """The scenes of a SemEval CoNLL or Emory JSON file.

    With `cast="own"` the speakers are taken as they are written, and nobody is a *Friends* character.
    `"auto"` means `"friends"` when most turns belong to the six leads, and `"own"` otherwise.
    """
    if cast not in CASTS:
        raise InputError(f"there is no cast {cast!r}; choose from {', '.join(CASTS)}")
    path = Path(path)
    text = read_text(path)
    scenes = _parse(path, text, OWN_CAST if cast == "own" else friends())
    if cast == "auto":
        by_leads = [not set(turn.speakers).isdisjoint(LEADS) for scene in scenes for turn in scene.turns]
        if 2 * sum(by_leads) <= len(by_leads):
            return _parse(path, text, OWN_CAST)
    return scenes


def _parse(path: Path, text: str, cast: Cast) -> list[Scene]:
    try:
        if text.lstrip().startswith("{"):
            return parse_emory(text, "emory", cast)
        official = re.match(r"friends\.(train|test)\.", path.name)
        return parse_conll(text, official[1] if official else "file", cast)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def read_ids(path: Path) -> list[int]:
    """A SemEval answer file: one entity id a line. Lines without a digit above the first id are a title."""
    ids: list[int] = []
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        cell = line.strip().strip(',;"').strip()
        if re.fullmatch(r"-?\d{1,9}(\.0+)?", cell):
            ids.append(int(float(cell)))
        elif cell and (ids or re.match(r"-?\d", cell)):
            raise InputError(f"{path}: line {number}: {cell[:30]!r} is not an entity id")
    if not ids:
        raise InputError(f"{path}: there are no entity ids in it, one a line")
    return ids
