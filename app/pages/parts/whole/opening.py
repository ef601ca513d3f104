"""Choosing a whole text, opening one's own, and having Reader read it a few chapters at a time."""

import hashlib
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

from entityscope.app.pages.blocks import (
    Block,
    Blocks,
    Button,
    Choice,
    Go,
    Group,
    Redirect,
    Upload,
    Words,
    caption,
    popover,
    row,
)
from entityscope.app.pages.parts.whole import the_show
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.state.jobs import waiting
from entityscope.app.state.jobs.job_queue import BRIEF
from entityscope.app.state.shared import library, texts
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.visitor import whole_texts, workbench
from entityscope.engine.analysis.people import shipped
from entityscope.engine.analysis.people.corrections import saved_in
from entityscope.engine.analysis.people.progress import Progress
from entityscope.engine.analysis.people.whole import Whole, title_from, whole_of
from entityscope.engine.dialogue.corpora import book, show
from entityscope.engine.dialogue.formats.annotated.work import to_work
from entityscope.engine.dialogue.formats.layouts.prose import NARRATED
from entityscope.engine.dialogue.formats.reading import file_text
from entityscope.engine.dialogue.scene import Scene

T = TypeVar("T")
SELECTION = ("who", "by", "how", "called", "part", "skip")
IN_ANSWERS = (*SELECTION, "person", "fix", "wipe", "run")
"""The parts of the address that may mean nothing in another model's answers."""
IN_A_TEXT = (*IN_ANSWERS, "scene", "token", "turn", "at", "paused")
"""The parts of the address that mean nothing in another text."""
SHIPPED = {show.SPLIT: shipped.SHOW_TITLE, book.SPLIT: book.TITLE}
ALL = "all"
INSTALMENT = 15_000
"""Tokens that are read between two drawings. Other visitors' jobs take their turns between."""
BYTES_A_ROW = 400
FILES = "A book, play, screenplay, chat or transcript, or saved work. Only you can see it, and your browser keeps it."


@dataclass(frozen=True)
class Opened:
    name: str
    """`show`, `book`, or the key of a visitor's own text. Corrections are kept under it."""
    whole: Whole
    key: Hashable
    """For a cache."""
    text: Sequence[Scene] = ()
    """Its scenes, where it is one text that Reader reads through."""
    data: Path | None = None
    """Where the show's words are, if they may be shown."""
    within: str = ""
    """A season or an episode of the show."""
    unfinished: Progress | None = None
    notes: Sequence[str] = ()
    before_corrections: Whole | None = None
    model: str = library.FINDER

    @property
    def address(self) -> dict[str, object]:
        """The parts that open it on its page."""
        season, _, episode = self.within.removeprefix("s").partition("e")
        parts = {
            "text": self.name,
            "season": season.lstrip("0"),
            "episode": episode and self.within,
            "model": self.model != library.FINDER and self.model,
            "own": int(self.name not in SHIPPED or bool(self.whole.corrections)),
        }
        return {name: value for name, value in parts.items() if value}

    def cached(self, what: Hashable, make: Callable[[], T], size: int = 200_000) -> T:
        return shared(("whole", self.key, what), size, make)


def pick_text(visit: Visit, usual: str = book.SPLIT) -> tuple[Opened, list[Block]]:
    own = whole_texts.titles() if visit.is_live else {}
    options = SHIPPED | {key: f"Yours: {title_from(name)}" for key, name in own.items()}
    clears = (*IN_A_TEXT, "season", "episode", "find", "model")
    width = 320 if visit.get("text") in own else 176
    chosen = visit.choice("text", "Text", options, usual, clears=clears, is_recorded=True, **_bare(width))
    if chosen.value == show.SPLIT:
        opened, controls = _the_show(visit)
    else:
        opened, controls = _the_book() if chosen.value == book.SPLIT else _own(chosen.value, own[chosen.value]), []
    corrections = whole_texts.corrections_of(opened.name) if visit.is_live else ()
    if corrections or opened.name in own:
        visit.record(own=1)
    if corrections:
        whole = opened.cached(corrections, partial(opened.whole.with_corrections, corrections), _size(opened.whole))
        opened = replace(opened, whole=whole, key=(opened.key, corrections), before_corrections=opened.whole)
    return opened, [chosen, *controls]


def _size(whole: Whole) -> int:
    return BYTES_A_ROW * len(whole.ledger.mentions)


def _the_book() -> Opened:
    return Opened(book.SPLIT, shared(("whole", book.SPLIT), 0, shipped.whole_book), book.SPLIT, book.book_scenes())


def _the_show(visit: Visit) -> tuple[Opened, list[Choice]]:
    """A site has the seasons, and never the words."""
    data = the_show.folder() if visit.is_live else None
    numbers = {name: show.numbers_of(name) for name in shipped.show_answers()}
    seasons = {ALL: "All ten seasons"} | {str(season): f"Season {season}" for season, _ in numbers.values()}
    usual = str(numbers[visit.get("episode")][0]) if visit.get("episode") in numbers else ALL
    season = visit.choice("season", "Season", seasons, usual, clears=(*IN_A_TEXT, "episode"), **_bare(152))
    controls, within = [season], "" if season.value == ALL else f"s{int(season.value):02d}"
    if visit.is_live and within:
        titles = {name: shipped.episode_title(name, data).partition(", e")[2] for name in numbers if name[:3] == within}
        options = {ALL: "Every episode"} | {name: f"E{title}" for name, title in titles.items()}
        visit.record(season=season.value)
        controls.append(episode := visit.choice("episode", "Episode", options, clears=IN_A_TEXT, **_bare(340)))
        within = within if episode.value == ALL else episode.value
    model = library.FINDER
    if data:
        labels = library.labels_for(shipped.episode_scenes(data, next(iter(numbers)))[0])
        controls.append(by := visit.choice("model", "Model", labels, model, clears=IN_ANSWERS, **_bare(152)))
        model = by.value
    key = (show.SPLIT, within, data, model)
    size = 60_000_000 if not within else 6_000_000 if len(within) == 3 else 300_000
    if data and model != library.FINDER:
        whole = _read_now(visit, model, within, data, size)
    else:
        whole = shared(("whole", key), size, partial(shipped.whole_show, within, data))
    text = shipped.episode_scenes(data, within) if data and within in numbers else ()
    return Opened(show.SPLIT, whole, key, text, data, within, model=model), controls


def _read_now(visit: Visit, name: str, within: str, data: Path, size: int) -> Whole:
    """Only Reader's answers are shipped."""
    model, episodes = library.model(name), shipped.episodes_within(within)
    return waiting.wait_for(
        ("show read by", name, within, data),
        f"{model.label} is reading",
        partial(shipped.show_read_by, model, within, data, partial(waiting.with_progress, total=len(episodes))),
        seconds=len(episodes) * library.seconds_to_run([name], shipped.episode_scenes(data, episodes[0])),
        size=size,
        on_cancel=partial(visit.record, model=None),
    )


def _bare(width: int) -> dict[str, Any]:
    return {"shows_label": False, "width": width}


def _own(name: str, file_name: str) -> Opened:
    reading = whole_texts.reading_of(name)
    scenes, size = reading.scenes, sum(BYTES_A_ROW * len(scene.tokens) for scene in reading.scenes) // 5
    notes = [f"Read as {reading.format}.", *(note for note in reading.notes if note != NARRATED)]
    make = partial(whole_of, scenes, title=title_from(file_name), source=f"Source: {file_name}.")
    if packed := whole_texts.stored_answers(name):
        key: Hashable = (name, hashlib.sha256(packed.encode()).digest())
        if stored := shared(("answers", key), size, partial(whole_texts.answers_in, packed, scenes)):
            return Opened(name, shared(("whole", key), size, partial(make, stored)), key, scenes, notes=notes)
    progress = texts.progress_in(library.model(library.FINDER), scenes)
    answers = list(progress.answers)
    if is_done := len(answers) == len(scenes):
        whole_texts.keep_answers(name, answers)
    whole = shared(("whole", key := (name, len(answers))), size * len(answers) // len(scenes), partial(make, answers))
    return Opened(name, whole, key, scenes, unfinished=None if is_done else progress, notes=notes)


def how_far(visit: Visit, opened: Opened) -> Group | None:
    if opened.unfinished is None:
        return None
    read = f"Reader has read {len(opened.whole.places):,} of its {len(opened.text):,} scenes or chapters"
    if visit.get("paused"):
        return row(Words(f"{read}, and stopped.", "warning"), Button("Read on", Go({"paused": None}), is_primary=True))
    return row(Words(f"{read}. The views fill in as it goes on.", "info"))


def read_on(progress: Progress, title: str, on_cancel: Callable[[], None]) -> Blocks:
    """One instalment, and then the page again. It goes last, so that what is known so far is on view meanwhile."""
    done, total = len(progress.answers), len(progress.scenes)
    lengths = accumulate(len(scene.tokens) for scene in progress.scenes[done:])
    goal = done + max(1, sum(length <= INSTALMENT for length in lengths) if done else 1)
    work = partial(texts.read_up_to, progress, goal, total)
    seconds = max(library.seconds_to_run([library.FINDER], progress.unread(goal)), BRIEF.seconds)
    waiting.wait_for(("instalment", progress.name, goal), title, work, seconds=seconds, size=0, on_cancel=on_cancel)
    yield Redirect(Go())


def open_your_own(visit: Visit, opened: Opened) -> Group:
    def take(files: Sequence[tuple[str, bytes]]) -> Go:
        [(name, content)] = files
        return _open(name, file_text(content, name), visit.cancel_upload)

    def remove() -> Go:
        whole_texts.remove(opened.name)
        return Go(page="whole")

    is_own = opened.name not in SHIPPED
    bench = workbench.workbench() if workbench.has_workbench() else None
    from_playground = bench and bench.is_touched and partial(_open_work, bench.scenes)
    return popover(
        "Open your own",
        Upload("Your text", take),
        caption(FILES),
        Button("Open the Playground's text", from_playground) if from_playground else None,
        caption(plain(" ".join(opened.notes))) if is_own else None,
        Button("Remove this text and its corrections", remove) if is_own else None,
    )


def _open_work(scenes: Sequence[Scene]) -> Go:
    return _open("From the Playground", to_work(scenes), is_work=True)


def _open(name: str, text: str, on_cancel: Callable[[], None] | None = None, is_work: bool = False) -> Go:
    """Saved corrections join those that the visitor has for the same text."""
    saved = saved_in(text)
    if saved and saved.is_shipped:
        key = saved.text
    else:
        key = whole_texts.add(saved.text if saved else name, text, on_cancel, is_work or saved is not None)
    if saved:
        here = whole_texts.corrections_of(key)
        whole_texts.keep_corrections(key, [*here, *(each for each in saved.corrections if each not in here)])
    return Go({"text": key, "own": 1}, page="whole")
