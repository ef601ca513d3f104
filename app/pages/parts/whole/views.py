"""The timeline, the network and a person's page. A count that is clicked goes into the address, and opens its lines."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from entityscope.app.pages.blocks import Blocks, Component, Go, Handler, Words
from entityscope.app.pages.parts.whole.opening import SELECTION, SHIPPED, Opened
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.whole.lines import all_lines_data, lines_data, memory_data
from entityscope.app.payloads.whole.network import network_data
from entityscope.app.payloads.whole.people import DRAWN
from entityscope.app.payloads.whole.person import person_data
from entityscope.app.payloads.whole.timeline import timeline_data
from entityscope.app.payloads.whole.trust import trust_data
from entityscope.engine.analysis.people.counts import Selection
from entityscope.engine.analysis.people.whole import Parts

WAYS = {
    "any": ("speaks", "to", "back"),
    "about": ("face", "back"),
    **{way: (way,) for way in ("speaks", "to", "face", "back")},
}
"""What the address's `how` selects."""
MOST_LANES = 40
ON_THE_SITE = 10
"""People who have a page of their own there."""
NO_TALK = "Nobody in this text speaks of anybody else. Narration is not counted, as nobody in the story says it."


def handlers(opened: Opened) -> dict[str, Handler]:
    """`go` changes what is selected. The others lead to a page, and so work from a lesson's step too."""
    scenes = {"model": opened.model} | ({} if opened.name in SHIPPED else {"own": 1})
    elsewhere = {page: Go(scenes, page=page) for page in ("scenes", "memory")}
    return {"go": Go(), "whole": Go(opened.address, page="whole"), **elsewhere}


def timeline(visit: Visit, opened: Opened, names_only: bool) -> Blocks:
    whole, who, column = opened.whole, visit.get("who"), visit.number("part")
    more = visit.switch("more", f"Show {len(whole.people[:MOST_LANES])} people")
    count = MOST_LANES if more.value else DRAWN
    data = opened.cached(("timeline", names_only, who, count), partial(timeline_data, whole, names_only, who, count))
    if visit.is_live:
        memory = {} if column is None else {str(column): memory_data(whole, column, who)}
    else:
        columns = range(len(whole.columns.starts))
        memory = opened.cached("memory", lambda: {str(column): memory_data(whole, column) for column in columns})
    yield _with_lines(visit, opened, "timeline", data | {"memory": memory}, whole.columns, names_only)
    yield more if len(whole.people) > DRAWN else None


def talk_network(visit: Visit, opened: Opened, names_only: bool) -> Blocks:
    if opened.whole.ledger.talk.empty:
        yield Words(NO_TALK, "info")
        return
    data = opened.cached(("network", names_only), partial(network_data, opened.whole, names_only))
    trust = trust_data(opened.whole)
    yield _with_lines(visit, opened, "network", data | {"trust": trust}, opened.whole.parts, names_only)


def person(visit: Visit, opened: Opened, names_only: bool) -> Blocks:
    whole = opened.whole
    people = whole.people if visit.is_live else whole.people[:ON_THE_SITE]
    options = {name: name for name in people}
    yield (chosen := visit.choice("person", "Person", options, clears=SELECTION, shows_label=False, width=280))
    data = opened.cached(("person", chosen.value, names_only), partial(person_data, whole, chosen.value, names_only))
    yield _with_lines(visit, opened, "person", data, whole.parts, names_only)


def _with_lines(
    visit: Visit, opened: Opened, name: str, data: Mapping[str, Any], parts: Parts, names_only: bool
) -> Component:
    whole, get = opened.whole, visit.get
    if not visit.is_live:
        lines = opened.cached(("lines", parts), partial(all_lines_data, whole, parts), 10_000_000)
    elif get("who") and get("how") in WAYS:
        selection = Selection(get("who"), WAYS[get("how")], get("by"), get("called"), visit.number("part"), names_only)
        lines = lines_data(whole, parts, selection, visit.number("skip") or 0)
    else:
        lines = None
    asked = {part: get(part) for part in SELECTION if get(part)} if visit.is_live else None
    shared = {"lines": lines, "asked": asked, "ways": WAYS, "namesOnly": names_only, "isLive": visit.is_live}
    return Component(name, {**data, **shared, "height": visit.height}, on=handlers(opened))
