"""The one queue for heavy work. It knows nothing of Streamlit: `waiting.py` is what a page calls.

It has a lane for each length of job, so that a scene's answers never wait behind a run over a whole split. A lane runs
one job at a time, and that is what bounds the memory.
"""

import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from math import inf
from threading import Condition, Thread
from traceback import clear_frames
from typing import Any

from entityscope.app.state.shared.process import give_memory_back
from entityscope.engine.errors import InputError

GRACE_SECONDS = 5.0
"""How long a place is kept for a visitor whose page has stopped. Any click restarts their page, which asks again."""
SHORTEST_TURN = 0.1
"""In seconds. However busy the pages are, a job gets a turn after each pause."""


@dataclass(frozen=True)
class Lane:
    seconds: float
    """It takes the jobs that are expected to be shorter than this."""
    room: int
    """For so many different jobs, the running one too."""
    longest_pause: float = 1.0
    """In seconds. Python runs one thread at a time, so a job pauses for pages, and a long job for brief ones too."""


BRIEF = Lane(seconds=1.5, room=250, longest_pause=0.1)
"""Part of drawing a page, such as a model's run on one scene. In the other lanes, the earliest job goes first."""
OVERTAKING = 10
"""A brief job lets quicker ones go first only if their pages began within so many times its own length of its page."""
LANES = (BRIEF, Lane(seconds=30, room=30), Lane(seconds=inf, room=10))


class QueueFull(InputError):
    """There is no room for another job of this length."""


class Stopped(BaseException):
    """Ends a job that nobody waits for. It is no error, and so passes the handlers of errors."""


@dataclass(eq=False)
class Job:
    key: Hashable
    work: Callable[[], Any]
    lane: Lane
    seconds: float
    """A guess."""
    since: float
    """When the first visitor to ask for it began to wait."""
    outcome: Future[Any] = field(default_factory=Future)
    progress: tuple[int, int] | None = None
    """So many parts are done, of so many."""
    is_wanted: bool = True
    turn_ends: float = 0.0


@dataclass(eq=False)
class Ticket:
    """One visitor's wait for a job."""

    visitor: Hashable
    job: Job
    lapses: float = inf


_running: ContextVar[tuple["JobQueue", Job] | None] = ContextVar("running job", default=None)


class JobQueue:
    def __init__(self, lanes: tuple[Lane, ...] = LANES, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lines: dict[Lane, list[Job]] = {lane: [] for lane in lanes}
        """The first of each line is running."""
        self._tickets: list[Ticket] = []
        self._pages_at_work = 0
        self._next_sweep = 0.0
        self._changed = Condition()

    def ask(
        self, visitor: Hashable, key: Hashable, work: Callable[[], Any], seconds: float, waited: float = 0
    ) -> Ticket:
        """Equal keys share one job. A visitor's earlier wait is given up, unless one of the two jobs is brief.

        `waited` is how long the visitor's page has taken so far, so that its next job does not start at the back.
        """
        lane = next(lane for lane in self._lines if seconds < lane.seconds)
        with self._changed:
            self._sweep()
            line = self._lines[lane]
            job = next((job for job in line if job.key == key and job.is_wanted), None)
            ticket = Ticket(visitor, job or Job(key, work, lane, seconds, self._clock() - waited))
            earlier = [each for each in self._tickets if each.visitor == visitor and each.job.lane != BRIEF]
            self._tickets.append(ticket)
            if lane != BRIEF:
                self._drop(earlier)
            if job is None:
                if len(line) >= lane.room:
                    self._drop([ticket])
                    raise QueueFull(f"the queue is full, with {lane.room} jobs of this length; try again in a minute")
                line.append(ticket.job)
                if len(line) == 1:
                    Thread(target=self._serve, args=(line,), name="jobs", daemon=True).start()
            if lane == BRIEF:
                self._put_in_fair_order(line)
            return ticket

    def ahead_of(self, ticket: Ticket) -> int | None:
        """How many jobs must end before this one starts. None once the wait is over, for whatever reason."""
        with self._changed:
            return self._lines[ticket.job.lane].index(ticket.job) if ticket in self._tickets else None

    @property
    def waiting(self) -> int:
        return len(self._tickets)

    def give_up(self, ticket: Ticket) -> None:
        with self._changed:
            self._drop([ticket])

    def hold_place(self, ticket: Ticket) -> None:
        """The place is kept for a visitor who soon asks again."""
        ticket.lapses = self._clock() + GRACE_SECONDS

    def drop_held_places(self, visitor: Hashable) -> None:
        """They have come back, and not asked again."""
        with self._changed:
            self._drop([ticket for ticket in self._tickets if ticket.visitor == visitor and ticket.lapses < inf])

    @contextmanager
    def page_at_work(self) -> Iterator[None]:
        """Meanwhile the jobs pause."""
        self._add_pages_at_work(1)
        try:
            yield
        finally:
            self._add_pages_at_work(-1)

    @contextmanager
    def page_waiting(self) -> Iterator[None]:
        """Inside `page_at_work`, while the page does nothing but wait for a job."""
        self._add_pages_at_work(-1)
        try:
            yield
        finally:
            self._add_pages_at_work(1)

    def _put_in_fair_order(self, line: list[Job]) -> None:
        """The quickest first, for each visitor served, makes the mean wait least. By itself it starves the slowest."""
        visitors = Counter(ticket.job for ticket in self._tickets)
        line[1:] = sorted(line[1:], key=lambda job: job.since + OVERTAKING * job.seconds / visitors[job])

    def _add_pages_at_work(self, count: int) -> None:
        with self._changed:
            self._pages_at_work += count
            self._changed.notify_all()

    def _sweep(self) -> None:
        now = self._clock()
        self._next_sweep = now + GRACE_SECONDS / 10
        self._drop([ticket for ticket in self._tickets if now > ticket.lapses])

    def _drop(self, tickets: list[Ticket]) -> None:
        """A job that is left with no ticket leaves its line or, if it is running, ends at its next `pause_or_stop`."""
        self._tickets = [ticket for ticket in self._tickets if ticket not in tickets]
        unwanted = {ticket.job for ticket in tickets} - {ticket.job for ticket in self._tickets}
        for job in unwanted:
            job.is_wanted = False
            line = self._lines[job.lane]
            line[1:] = [other for other in line[1:] if other is not job]

    def _serve(self, line: list[Job]) -> None:
        """A lane's thread lives while its line has a job."""
        job = line[0]
        while True:
            self._run(job)
            with self._changed:
                self._sweep()
                self._tickets = [ticket for ticket in self._tickets if ticket.job is not job]
                del line[0]
                self._changed.notify_all()
                if not line:
                    return
                job = line[0]

    def _run(self, job: Job) -> None:
        _running.set((self, job))
        try:
            job.outcome.set_result(job.work())
        except BaseException as error:  # Those who wait are given it, and the lane goes on.
            clear_frames(error.__traceback__)  # Or it would hold on to the job's tensors.
            job.outcome.set_exception(error)
        if job.lane != BRIEF:
            give_memory_back()

    def _pause_or_stop(self, job: Job) -> None:
        now = self._clock()
        if now >= self._next_sweep:
            with self._changed:
                self._sweep()
        if not job.is_wanted:
            raise Stopped
        if self._must_pause(job) and now >= job.turn_ends:
            with self._changed:
                if not self._changed.wait_for(lambda: not self._must_pause(job), job.lane.longest_pause):
                    job.turn_ends = self._clock() + SHORTEST_TURN

    def _must_pause(self, job: Job) -> bool:
        return self._pages_at_work > 0 or (job.lane != BRIEF and bool(self._lines[BRIEF]))


def is_in_a_job() -> bool:
    return _running.get() is not None


def pause_or_stop() -> None:
    """For a job to call often: here it pauses for the pages, or ends if nobody waits. Elsewhere it does nothing."""
    if running := _running.get():
        queue, job = running
        queue._pause_or_stop(job)


def report(done: int, total: int) -> None:
    """Moves the bar of those who wait for the running job, and may pause or stop it."""
    if running := _running.get():
        running[1].progress = done, total
    pause_or_stop()
