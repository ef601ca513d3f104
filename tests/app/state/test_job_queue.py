"""The queue, driven by events and a clock of its own. No test sleeps; a timeout is only there to fail."""

from contextlib import ExitStack
from dataclasses import replace
from math import inf
from threading import Event, Thread

import pytest

from entityscope.app.state.jobs import job_queue, waiting
from entityscope.app.state.jobs.job_queue import BRIEF, GRACE_SECONDS, OVERTAKING, JobQueue, Lane, QueueFull, Stopped
from entityscope.app.state.shared import library
from entityscope.engine.errors import InputError

NEVER = 60
LONG = 100


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


class Held:
    """Work that goes on until it is let go."""

    def __init__(self, result=None):
        self.started, self.let_go, self.runs, self.result = Event(), Event(), 0, result

    def __call__(self):
        self.runs += 1
        self.started.set()
        assert self.let_go.wait(NEVER)
        job_queue.report(1, 2)
        return self.result


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def queue(clock):
    return JobQueue((BRIEF, Lane(inf, room=3)), clock)


@pytest.fixture
def running(queue):
    """Ann's job, which holds the long lane."""
    work = Held("first")
    ticket = queue.ask("Ann", "first", work, LONG)
    assert work.started.wait(NEVER)
    yield ticket
    work.let_go.set()


def finish(ticket):
    ticket.job.work.let_go.set()
    return ticket.job.outcome.exception(NEVER) or ticket.job.outcome.result()


def test_equal_requests_share_a_job_and_its_result(queue, running):
    unused = Held()
    second = queue.ask("Bob", "first", unused, LONG)
    assert finish(running) == finish(second) == "first"
    assert (running.job.work.runs, unused.runs, second.job.progress) == (1, 0, (1, 2))


def test_jobs_run_one_at_a_time_in_the_order_asked(queue, running):
    bob, cat = (queue.ask(name, name, Held(name), LONG) for name in ("Bob", "Cat"))
    assert [queue.ahead_of(ticket) for ticket in (running, bob, cat)] == [0, 1, 2]
    assert not bob.job.work.started.is_set()
    finish(running)
    assert bob.job.work.started.wait(NEVER)
    assert [queue.ahead_of(ticket) for ticket in (running, bob, cat)] == [None, 0, 1]
    assert (finish(bob), finish(cat)) == ("Bob", "Cat")


def test_a_visitor_who_presses_again_and_again_has_one_waiting_job(queue, running):
    *earlier, last = (queue.ask("Bob", seed, Held(seed), LONG) for seed in range(20))
    assert queue.ahead_of(last) == 1
    assert {queue.ahead_of(ticket) for ticket in earlier} == {None}
    finish(running)
    assert finish(last) == 19
    assert not any(ticket.job.work.runs for ticket in earlier)


def test_a_full_queue_refuses_a_new_job_but_not_a_share_or_an_exchange(queue, running):
    queue.ask("Bob", "second", Held(), LONG)
    queue.ask("Cat", "third", Held(), LONG)
    with pytest.raises(QueueFull, match="the queue is full"):
        queue.ask("Dan", "fourth", Held(), LONG)
    waiting = [queue.ask("Dan", "second", Held(), LONG), queue.ask("Cat", "another", Held(), LONG)]
    assert list(map(queue.ahead_of, waiting)) == [1, 2]
    for ticket in waiting:
        ticket.job.work.let_go.set()


def test_a_brief_job_neither_waits_for_a_long_one_nor_takes_its_place(queue, running):
    assert finish(queue.ask("Ann", "scene", Held("scene"), 0.1)) == "scene"
    assert finish(running) == "first"


def test_the_brief_job_that_takes_least_for_each_visitor_goes_next(queue):
    lengths = {"running": 1.0, "long": 0.9, "short": 0.1, "as short": 0.1, "shared": 1.0}
    tickets = {name: queue.ask(name, name, Held(name), seconds) for name, seconds in lengths.items()}
    for visitor in range(20):
        queue.ask(visitor, "shared", Held(), 1.0)
    order = sorted(tickets, key=lambda name: queue.ahead_of(tickets[name]))
    assert order == [finish(tickets[name]) for name in order] == ["running", "shared", "short", "as short", "long"]


def test_quicker_jobs_overtake_a_brief_job_only_for_a_while(queue, clock):
    tickets = {name: queue.ask(name, name, Held(name), 0.5) for name in ("running", "slow")}
    clock.now += OVERTAKING * 0.5
    tickets["late and quick"] = queue.ask("Cat", 1, Held("late and quick"), 0.01)
    tickets["of an old page"] = queue.ask("Dan", 2, Held("of an old page"), 0.5, waited=60)
    order = sorted(tickets, key=lambda name: queue.ahead_of(tickets[name]))
    assert order == [finish(tickets[name]) for name in order] == ["running", "of an old page", "slow", "late and quick"]


def test_a_running_job_stops_only_when_the_last_visitor_gives_up(queue, running):
    queue.give_up(queue.ask("Bob", "first", Held(), LONG))
    assert running.job.is_wanted
    queue.give_up(running)
    again = queue.ask("Bob", "first", Held("afresh"), LONG)
    assert isinstance(finish(running), Stopped)
    assert finish(again) == "afresh"


def test_a_place_outlasts_a_rerun_of_the_page(queue, clock, running):
    bob, cat = (queue.ask(name, name, Held(name), LONG) for name in ("Bob", "Cat"))
    queue.hold_place(bob)
    clock.now += GRACE_SECONDS - 1
    back = queue.ask("Bob", "Bob", Held(), LONG)
    clock.now += 1_000
    assert (queue.ahead_of(back), queue.ahead_of(cat)) == (1, 2)
    assert list(map(finish, (running, back, cat))) == ["first", "Bob", "Cat"]


def test_the_jobs_of_those_who_closed_their_tabs_stop_or_never_start(queue, clock, running):
    bob, cat = (queue.ask(name, name, Held(name), LONG) for name in ("Bob", "Cat"))
    queue.hold_place(running)
    queue.hold_place(bob)
    clock.now += GRACE_SECONDS + 1
    assert isinstance(finish(running), Stopped)
    assert (finish(cat), bob.job.work.runs) == ("Cat", 0)


def test_a_finished_page_ends_a_pages_wait_but_not_a_downloads(queue, running):
    queue.drop_held_places("Ann")
    assert queue.ahead_of(running) == 0
    queue.hold_place(running)
    queue.drop_held_places("Ann")
    assert isinstance(finish(running), Stopped)


def test_an_error_goes_to_those_who_wait_and_the_lane_goes_on(queue):
    def refuse():
        raise InputError("too long")

    failed, after = queue.ask("Ann", 1, refuse, LONG), queue.ask("Bob", 2, Held("fine"), LONG)
    assert (str(failed.job.outcome.exception(NEVER)), finish(after)) == ("too long", "fine")


@pytest.mark.parametrize(("seconds", "other"), [(LONG, "page"), (0.1, "page"), (LONG, "brief job")])
def test_a_job_pauses_for_a_page_and_a_long_job_for_a_brief_one(clock, monkeypatch, seconds, other):
    monkeypatch.setattr(job_queue, "BRIEF", brief := replace(BRIEF, longest_pause=NEVER))
    queue = JobQueue((brief, Lane(inf, room=3, longest_pause=NEVER)), clock)
    paused, wait = Event(), queue._changed.wait
    monkeypatch.setattr(queue._changed, "wait", lambda timeout: paused.set() or wait(timeout))
    ticket = queue.ask("Ann", "hers", Held("hers"), seconds)
    with ExitStack() as meanwhile:
        if other == "page":
            meanwhile.enter_context(queue.page_at_work())
        else:
            meanwhile.callback(finish, queue.ask("Bob", "his", Held(), 0.1))
        ticket.job.work.let_go.set()
        assert paused.wait(NEVER)
        assert not ticket.job.outcome.done()
    assert finish(ticket) == "hers"


def test_pages_that_never_end_do_not_starve_a_job(clock):
    queue = JobQueue((BRIEF, Lane(inf, room=3, longest_pause=0)), clock)
    with queue.page_at_work():
        assert [finish(queue.ask("Ann", seconds, Held("done"), seconds)) for seconds in (0.1, LONG)] == ["done"] * 2


def test_a_model_stops_in_the_middle_of_a_scene(queue, ours):
    model, given_up = library.model("tracker"), Event()
    ticket = queue.ask("Ann", "scene", lambda: given_up.wait(NEVER) and model.run(ours[0]), LONG)
    queue.give_up(ticket)
    given_up.set()
    assert isinstance(ticket.job.outcome.exception(NEVER), Stopped)


def test_a_result_is_kept_for_later_visitors_and_a_job_may_ask_for_another():
    inner = Held("inner")
    inner.let_go.set()

    def outer():
        return waiting.wait_for("a test's inner job", "", inner, seconds=LONG, size=0)

    def visit():
        results.append(waiting.wait_for("a test's outer job", "", outer, seconds=LONG, size=0))

    results = []
    for visitor in (Thread(target=visit, daemon=True) for _ in range(2)):
        visitor.start()
        visitor.join(NEVER)
    assert (results, outer(), inner.runs) == (["inner", "inner"], "inner", 1)


def test_a_run_that_is_kept_adds_nothing_to_a_guess(ours):
    scene = replace(ours[0], number=987)
    before = library.seconds_to_trace(["tracker"], scene)
    library.trace("tracker", scene)
    assert before > library.seconds_to_trace(["tracker"], scene) == 0
