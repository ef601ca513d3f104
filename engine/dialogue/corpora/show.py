"""All ten seasons, from Emil Hvitfeldt's `friends` package. They have no labels.

R's files take seconds to read, so their rows are kept in the user's cache. An episode is tokenised at need.
"""

import hashlib
import io
import re
import warnings
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from pathlib import Path
from textwrap import shorten
from typing import Any

import msgspec
from platformdirs import user_cache_path

from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.scene import Scene, Turn
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.errors import InputError
from entityscope.engine.files import read_bytes, write_atomically

SPLIT, CAST = "show", "friends"
LINES_FILE, TITLES_FILE = FILES = "show/friends.rda", "show/friends_info.rda"
DIRECTIONS, EVERYONE = "Scene Directions", "#ALL#"
ALL = "All"
"""The speaker of what everyone says together."""
LONGEST_SETTING = 300
"""In characters. A few run on into the scene itself."""
_CACHE_VERSION = 2
_R_EPOCH = date(1970, 1, 1)
_SETTING = re.compile(r"\[\s*(?:scene\b\W*)?([^\]]*)", re.IGNORECASE)


class Transcript(msgspec.Struct, frozen=True, array_like=True):
    """Of one scene."""

    number: int
    setting: str
    lines: tuple[tuple[str, str], ...]
    """Each speaker, or nobody where several spoke together, and what they say."""


class Episode(msgspec.Struct, frozen=True, array_like=True):
    name: str
    """Like s03e04."""
    title: str
    aired: date
    transcripts: tuple[Transcript, ...]

    def scenes(self) -> list[Scene]:
        """One text, with no mentions yet."""
        cast = named_cast(CAST)
        return [
            Scene(
                SPLIT, self.name, each.number, _turns(each), (), cast, each.setting, spotted=True, continues=place > 0
            )
            for place, each in enumerate(self.transcripts)
        ]


def show_scenes(data: Path) -> list[Scene]:
    """In broadcast order."""
    return [scene for episode in episodes(data).values() for scene in episode.scenes()]


def has_show(data: Path) -> bool:
    return all((data / file).exists() for file in FILES)


def episodes(data: Path) -> dict[str, Episode]:
    """By name, in broadcast order."""
    for file in FILES:
        if not (data / file).exists():
            raise InputError(f"{data / file}: the file is missing; run `entityscope fetch` to download it")
    return _episodes(data, tuple((data / file).stat().st_mtime for file in FILES))


def numbers_of(episode: str) -> tuple[int, int]:
    """Its season, and its place in that."""
    return int(episode[1:3]), int(episode[4:6])


@lru_cache(maxsize=1)
def _episodes(data: Path, _changed: tuple[float, ...]) -> dict[str, Episode]:
    digest = hashlib.sha256(b"".join(read_bytes(data / file) for file in FILES)).hexdigest()[:16]
    kept = user_cache_path("entityscope") / f"show-{_CACHE_VERSION}-{digest}.msgpack"
    try:
        listed = msgspec.msgpack.decode(read_bytes(kept), type=list[Episode])
    except (InputError, msgspec.DecodeError):
        listed = _read(data)
        with suppress(InputError):  # With nowhere to keep them, they are read again at the next start.
            write_atomically(kept, msgspec.msgpack.encode(listed))
    return {episode.name: episode for episode in listed}


def _read(data: Path) -> list[Episode]:
    rows: dict[tuple[int, int], dict[int, list[tuple[str, str]]]] = {}
    for row in _rows(data / LINES_FILE, "season", "episode", "scene", "speaker", "text"):
        season, number, scene, speaker, text = row
        rows.setdefault((season, number), {}).setdefault(scene, []).append((speaker, text))
    listed = []
    for season, number, title, day in _rows(data / TITLES_FILE, "season", "episode", "title", "air_date"):
        transcripts = (_transcript(*scene) for scene in sorted(rows.get((season, number), {}).items()))
        spoken = tuple(transcript for transcript in transcripts if transcript.lines)
        listed.append(Episode(f"s{season:02d}e{number:02d}", title, _R_EPOCH + timedelta(days=day), spoken))
    return sorted(listed, key=lambda episode: episode.name)


def _rows(path: Path, *columns: str) -> list[tuple[Any, ...]]:
    import rdata

    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # It reads a tibble as a plain table.
            (table,) = rdata.read_rda(io.BytesIO(read_bytes(path))).values()
        return list(table[list(columns)].astype(object).fillna("").itertuples(index=False, name=None))
    except Exception as error:  # rdata has no error of its own, and each of R's compressions raises another.
        raise InputError(f"{path}: the file is damaged; remove it, and `entityscope fetch` gets it again") from error


def _transcript(number: int, rows: list[tuple[str, str]]) -> Transcript:
    speaker, text = rows[0]
    setting = _SETTING.match(text) if speaker == DIRECTIONS else None
    lines = tuple((ALL if who == EVERYONE else who, said) for who, said in rows if who != DIRECTIONS and said.strip())
    return Transcript(number, shorten(setting[1], LONGEST_SETTING, placeholder="…") if setting else "", lines)


def _turns(transcript: Transcript) -> tuple[Turn, ...]:
    said = ((speaker, *tokenise(text)) for speaker, text in transcript.lines)
    return tuple(Turn((speaker,) if speaker else (), tokens, written=written) for speaker, tokens, written in said)
