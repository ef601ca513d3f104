"""The box of Try it, and who answers it: the app's server, or on the site a copy of Reader in the browser."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from entityscope.app.pages.blocks import Component
from entityscope.app.pages.visit import Visit
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import library
from entityscope.app.trying.attempt import Attempt, ReaderRequest
from entityscope.app.trying.pairs import PAIRS
from entityscope.app.trying.typed import MOST_CHARACTERS, NO_THINGS, TOO_LONG
from entityscope.engine.errors import InputError

ASKED = "try it"
"""In the session: the visitor's last request."""


def try_it(visit: Visit, opening: ReaderRequest | None) -> Component:
    """With no opening text it is an empty box, and does not load Reader until somebody types."""
    pairs = {} if opening is None else {pair.title: ReaderRequest(*reversed(pair.halves)) for pair in PAIRS.values()}
    requests = [opening, visit.session.get(ASKED)] if visit.is_live else [opening, *pairs.values()]
    payload = {
        "opening": asdict(opening or ReaderRequest()),
        "known": [_known(request) for request in dict.fromkeys(requests) if request],
        "pairs": [_pair_data(title, request) for title, request in pairs.items()],
        "device": visit.publication and visit.publication.reader,
        "longest": MOST_CHARACTERS,
        "tooLong": TOO_LONG,
        "noThings": NO_THINGS,
        "height": visit.height,
    }

    def ask(parts: Mapping[str, object]) -> None:
        visit.session[ASKED] = ReaderRequest.of(parts)

    return Component("try-it", payload, on={"ask": ask})


def _known(request: ReaderRequest) -> dict[str, Any]:
    try:
        reply = reply_to(request)
    except InputError as error:
        reply = {"problem": str(error)}
    return {"request": asdict(request), "reply": reply}


def _pair_data(title: str, request: ReaderRequest) -> dict[str, Any]:
    return {"title": title, "request": asdict(request), "isRight": reply_to(request)["edit"]["isRight"]}


def reply_to(request: ReaderRequest) -> dict[str, Any]:
    reader, length = library.model("reader"), len(request.text) + len(request.before)
    return waiting.wait_for(
        ("try it", request),
        "Reading your text",
        lambda: Attempt(request).reply(reader),
        seconds=length / library.SLOWEST,
        size=20_000 + 1_000 * length,
    )
