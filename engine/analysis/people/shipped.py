"""The show and the shipped book as whole texts. Reader's answers are shipped, and `rebuild whole` writes them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from entityscope.engine.analysis.people.answers import SceneAnswers, answers_of, unpack
from entityscope.engine.analysis.people.ledger import Ledger
from entityscope.engine.analysis.people.linking import linked
from entityscope.engine.analysis.people.names import never_called_so
from entityscope.engine.analysis.people.whole import Parts, Whole, divided, whole_of
from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.corpora import book, show
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_bytes
from entityscope.engine.mentions.finding import as_plain_text

if TYPE_CHECKING:
    from entityscope.engine.models.model import Model

SHOW_FILE, BOOK_FILE = ASSETS / "whole" / "show.json.gz", ASSETS / "whole" / "book.json.gz"
SHOW_TITLE = "Friends"
SHOW_SOURCE = (
    "Friends transcripts from Emory University's Character Mining, by way of Emil Hvitfeldt's friends package."
)
GUESTS_EPISODES = 3
"""In so few, a label is taken for one guest, even if nobody says their name."""
OUT_OF_STEP = "{scene} is not the text that the shipped answers are for; remove the show's files, and fetch them again"


@cache
def show_answers() -> dict[str, list[SceneAnswers]]:
    """By episode, in broadcast order."""
    return _by_episode(unpack(read_bytes(SHOW_FILE)))


@cache
def _extras() -> frozenset[str]:
    """Labels that recur, and that nobody uses as a name. The Waiter of one episode is not that of the next."""
    episodes = show_answers().values()
    recurrences = Counter(label for scenes in episodes for label in {name for each in scenes for name in each.named})
    unused = never_called_so(scene for scenes in episodes for scene in scenes)
    return frozenset(label for label in unused if recurrences[label] > GUESTS_EPISODES)


@cache
def whole_book() -> Whole:
    return whole_of(book.book_scenes(), unpack(read_bytes(BOOK_FILE)), book.TITLE, book.SOURCE)


@lru_cache(maxsize=64)
def episode_scenes(data: Path, name: str) -> list[Scene]:
    if name not in show.episodes(data):
        raise InputError(f"the show has no episode {name[:20]!r}")
    return show.episodes(data)[name].scenes()


def episode_title(name: str, data: Path | None) -> str:
    season, number = show.numbers_of(name)
    place = f"Season {season}, episode {number}"
    return f"{place}: {show.episodes(data)[name].title}" if data else place


def episodes_within(within: str) -> list[str]:
    """All of them, or those of a season such as s03, or the one such as s03e04."""
    episodes = [name for name in show_answers() if within in ("", name, name[:3])]
    if not episodes:
        raise InputError(f"the show has no season or episode {within[:20]!r}; write one as s03, or s03e04")
    return episodes


def whole_show(within: str = "", data: Path | None = None) -> Whole:
    """By Reader's shipped answers. Without `data` it has counts, and no words."""
    return _whole_show(within, data, {name: show_answers()[name] for name in episodes_within(within)})


def show_read_by(model: Model, within: str, data: Path, track: Callable[[list[str]], Iterable[str]] = iter) -> Whole:
    """By another model's answers, worked out now. `track` is given the episodes, so that it can show progress."""
    read = {
        name: list(answers_of(model.run_all(map(as_plain_text, episode_scenes(data, name)))))
        for name in track(episodes_within(within))
    }
    return replace(_whole_show(within, data, _by_episode(linked(read))), reader=model.label)


def _whole_show(within: str, data: Path | None, episodes: Mapping[str, Sequence[SceneAnswers]]) -> Whole:
    answers = [scene for scenes in episodes.values() for scene in scenes]
    where = [(name, place) for name, scenes in episodes.items() for place in range(len(scenes))]
    ledger, transcribed = Ledger.of(answers), show.episodes(data) if data else {}
    ledger = replace(ledger, named=ledger.named - _extras())
    firsts = {name: int(start) for (name, place), start in zip(where, ledger.starts, strict=False) if place == 0}
    numbers = [int(scene.scene.rpartition("-")[2]) for scene in answers]

    def scene_at(place: int) -> Scene:
        assert data is not None
        name, within_episode = where[place]
        scene = episode_scenes(data, name)[within_episode]
        if len(scene.tokens) != answers[place].length:
            raise InputError(OUT_OF_STEP.format(scene=scene.id))
        return scene

    def turns_at(place: int) -> Sequence[tuple[str, str]]:
        name, within_episode = where[place]
        return transcribed[name].transcripts[within_episode].lines if transcribed else ()

    if within in episodes:
        title, places = f"{SHOW_TITLE}, {_lower(episode_title(within, data))}", [f"Scene {each}" for each in numbers]
        columns = parts = divided(ledger, places, "scene")
    else:
        titles = {name: episode_title(name, data) for name in episodes}
        title = f"{SHOW_TITLE}, season {int(within[1:])}" if within else f"{SHOW_TITLE}, all ten seasons"
        places = [f"{titles[name]}, scene {number}" for (name, _), number in zip(where, numbers, strict=True)]
        ticks = tuple(_tick(name, by_season=not within) for name in episodes)
        columns = Parts("episode", tuple(firsts.values()), tuple(titles.values()), ticks)
        parts = columns if within else _seasons(firsts)
    scene = scene_at if data else None
    return Whole(title, SHOW_SOURCE, ledger, places, columns, parts, scene, turns_at, named_cast(show.CAST))


def _by_episode(answers: Iterable[SceneAnswers]) -> dict[str, list[SceneAnswers]]:
    return {name: list(scenes) for name, scenes in groupby(answers, key=lambda each: each.scene.split("-")[1])}


def _lower(text: str) -> str:
    return text[0].lower() + text[1:]


def _tick(episode: str, by_season: bool) -> str:
    season, number = show.numbers_of(episode)
    return f"S{season}" * (number == 1) if by_season else str(number)


def _seasons(firsts: dict[str, int]) -> Parts:
    starts = {show.numbers_of(name)[0]: start for name, start in reversed(firsts.items())}
    seasons = sorted(starts)
    labels = tuple(f"Season {season}" for season in seasons)
    return Parts("season", tuple(starts[season] for season in seasons), labels, tuple(map(str, seasons)))
