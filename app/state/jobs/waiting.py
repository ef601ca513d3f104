"""How a page has heavy work done: it waits in the queue, shows the visitor their place, and lets them cancel."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from threading import Event, get_ident
from typing import NoReturn, TypeVar
from uuid import uuid4

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from entityscope.app.payloads.look import plain
from entityscope.app.state.jobs.job_queue import BRIEF, JobQueue, QueueFull, Stopped, Ticket, is_in_a_job, pause_or_stop
from entityscope.app.state.jobs.job_queue import report as report
from entityscope.app.state.shared import cache
from entityscope.app.state.visitor import address
from entityscope.engine.errors import InputError

T = TypeVar("T")
QUEUE = JobQueue()
a_page_was_drawn = Event()
LOOK_SECONDS = 0.5
"""Between two looks at a job. One that ends before the first is never shown."""
LOOKS_A_SECOND = 30
"""By all who wait, at most. Telling a crowd of its places must not take the time of its jobs."""
STYLE = """<style>
:has(> .st-key-queue) { position: fixed; z-index: 999990; inset: auto 0 1.5rem; margin: auto; width: min(92vw, 36rem); }
[class*="st-key-queue-card"] { background: light-dark(#fff, #1c2029); box-shadow: 0 0.3rem 1.5rem #0005; }
</style>"""


@dataclass(frozen=True)
class _Asker:
    visitor: Hashable
    card: DeltaGenerator | None = None
    """Where a page shows the wait. A download or a background thread has nowhere."""
    is_present: Callable[[], bool] = lambda: True
    began: float = field(default_factory=time.monotonic)


_asker: ContextVar[_Asker | None] = ContextVar("asker", default=None)


def wait_for(
    key: Hashable,
    title: str,
    work: Callable[[], T],
    *,
    seconds: float,
    size: int,
    on_cancel: Callable[[], None] | None = None,
) -> T:
    """The work's result, which is shared like any in `cache.py`: `key` must hold all that it depends on.

    `work` runs in another thread, and so must not use `st`. `seconds` and `size`, in bytes, are rough guesses.
    If the queue is full or the visitor cancels, the page ends here and offers to try again. A page that would rather
    forget a cancelled request gives `on_cancel`, which is called before it is drawn again.
    """
    found: tuple[T] | None = cache.find(key)
    if found:
        return found[0]

    def kept_work() -> T:
        return (cache.find(key) or (cache.keep(key, size, work()),))[0]

    if is_in_a_job():
        return kept_work()
    asker = _asker.get() or _Asker(get_ident())
    ask = partial(QUEUE.ask, asker.visitor, key, kept_work, seconds, waited=time.monotonic() - asker.began)
    if asker.card is None:
        ticket = ask()
        _wait_without_card(ticket, asker.is_present)
    else:
        if st.session_state.pop("is cancelling", False):  # The job on the card may have ended meanwhile.
            st.session_state["cancelled job"] = key
        if st.session_state.get("cancelled job") == key:
            _end_page(asker.card, f"{title}: cancelled.")
        try:
            ticket = ask()
        except QueueFull as full:
            _end_page(asker.card, f"{title}: not started, because {full}.", on_cancel)
        with QUEUE.page_waiting():
            _wait_with_card(ticket, asker.card, title, on_cancel)
    result: T = ticket.job.outcome.result()
    return result


def with_progress(parts: Iterable[T], total: int) -> Iterator[T]:
    """For a job's main loop, which then moves the bar and can be stopped between two parts."""
    report(0, total)
    for done, part in enumerate(parts, start=1):
        yield part
        report(done, total)


@contextmanager
def drawing_a_page() -> Iterator[None]:
    """Goes around the drawing of a page. The card floats, so that nothing on the page moves when it comes and goes."""
    st.html(STYLE)
    before = _asker.set(_Asker(_session_id(), st.container(key="queue").empty()))
    try:
        with QUEUE.page_at_work():
            yield
    finally:
        _asker.reset(before)
    st.session_state.pop("is cancelling", None)
    st.session_state.pop("cancelled job", None)
    QUEUE.drop_held_places(_session_id())
    a_page_was_drawn.set()


def for_download(make: Callable[[], T]) -> Callable[[], T]:
    """Streamlit makes a download outside the page. Its jobs are still this visitor's, and end when they leave."""
    session = _session_id()

    def as_visitor() -> T:
        before = _asker.set(_Asker(session, is_present=lambda: Runtime.instance().is_active_session(session)))
        try:
            return make()
        finally:
            _asker.reset(before)

    return as_visitor


def allow_pausing_between_layers() -> None:
    """A job can then be paused or stopped at any layer of a network, and not only between two scenes."""
    from torch.nn.modules.module import register_module_forward_pre_hook

    register_module_forward_pre_hook(lambda module, inputs: pause_or_stop())


def _session_id() -> str:
    context = get_script_run_ctx()
    return context.session_id if context else ""


def _is_over(ticket: Ticket) -> bool:
    """Whether there is a result, or an error of the work's own."""
    outcome = ticket.job.outcome
    pause = max(LOOK_SECONDS, QUEUE.waiting / LOOKS_A_SECOND)
    return bool(wait([outcome], pause).done) and not isinstance(outcome.exception(), Stopped)


def _has_lapsed(ticket: Ticket) -> bool:
    return QUEUE.ahead_of(ticket) is None and not _is_over(ticket)


def _wait_without_card(ticket: Ticket, is_present: Callable[[], bool]) -> None:
    try:
        while not _is_over(ticket):
            if _has_lapsed(ticket) or not is_present():
                raise InputError("this job was given up for a later one")
    finally:
        QUEUE.give_up(ticket)


def _wait_with_card(ticket: Ticket, card: DeltaGenerator, title: str, on_cancel: Callable[[], None] | None) -> None:
    """Any click, and the tab's closing, ends this with an exception of Streamlit's. A long job's place is kept."""

    def cancel() -> None:
        QUEUE.give_up(ticket)
        if on_cancel:
            on_cancel()
        else:
            st.session_state["is cancelling"] = True

    bar, shown, started = None, None, time.monotonic()
    try:
        while not _is_over(ticket):
            if _has_lapsed(ticket):
                _end_page(card, f"{title}: given up for a later job of yours.")
            if bar is None:
                row = _row(card)
                bar = row.container().empty()
                row.button("Cancel", key=f"cancel {uuid4()}", on_click=cancel)
            ahead = QUEUE.ahead_of(ticket)
            if ahead:
                started = time.monotonic()
            share, words = _standing(ahead, ticket.job.progress, time.monotonic() - started)
            if words != shown:
                bar.progress(share, plain(f"{title}: {words}"))
            shown = st.session_state["job standing"] = words  # Streamlit can end a page only where it is called.
    finally:
        if ticket.job.lane == BRIEF:
            QUEUE.give_up(ticket)
        QUEUE.hold_place(ticket)
    if bar is not None:
        card.empty()


def _standing(ahead: int | None, progress: tuple[int, int] | None, seconds: float) -> tuple[float, str]:
    """How full the bar is, and its words."""
    if ahead:
        return 0.0, f"waiting, number {ahead} in the queue."
    if progress:
        done, total = progress
        return min(done / max(total, 1), 1.0), f"{done:,} of {total:,} done."
    return seconds / (seconds + 20), f"running, {seconds:.0f} s so far."


def _row(card: DeltaGenerator) -> DeltaGenerator:
    """The card's own key would clash with that of an earlier wait on the same page."""
    return card.container(key=f"queue-card-{uuid4()}", border=True, horizontal=True, vertical_alignment="center")


def _end_page(card: DeltaGenerator, message: str, on_cancel: Callable[[], None] | None = None) -> NoReturn:
    row = _row(card)
    row.container().markdown(plain(message))
    row.button("Try again", key=f"again {uuid4()}", on_click=st.session_state.pop, args=("cancelled job", None))
    if on_cancel:
        row.button("Cancel", key=f"cancel {uuid4()}", on_click=on_cancel)
    address.remember()
    st.stop()
