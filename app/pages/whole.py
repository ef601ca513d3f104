"""Who speaks, who is spoken to and who is spoken of, through a whole book or all ten seasons?"""

from functools import partial

from entityscope.app.pages.blocks import Blocks, NeedsEngine, Title, Words, caption, column, row
from entityscope.app.pages.parts.whole import browsing, correcting, opening, views, wiping
from entityscope.app.pages.parts.whole.opening import SELECTION, Opened
from entityscope.app.pages.table import View
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.payloads.whole.trust import trust_sentence
from entityscope.engine.analysis.people.trust import shipped_trust
from entityscope.engine.analysis.people.whole import READER
from entityscope.engine.dialogue.corpora import book, show
from entityscope.engine.dialogue.corpora.splits import data_folder

SHOWN = {
    "timeline": ("Timeline", views.timeline),
    "network": ("Network", views.talk_network),
    "person": ("Person", views.person),
    "read": ("Browse", browsing.browse),
    "wipe": ("Wipe", wiping.wipe),
}
COUNTING = ("timeline", "network", "person")
NAMES_ONLY = "Count as a search for names would: no she, no you, no “my sister”."


def draw(visit: Visit) -> Blocks:
    yield Title("Whole texts", "Who speaks, who is spoken to, and who is talked about behind their back?")
    usual = show.SPLIT if visit.is_live and show.has_show(data_folder()) else book.SPLIT
    opened, choices = opening.pick_text(visit, usual)
    labels = {name: label for name, (label, _) in SHOWN.items() if visit.is_live or name != "wipe"}
    view = visit.buttons("view", "View", labels, clears=(*SELECTION, "scene", "token", "turn", "run"))
    names = visit.switch("names", "Names only", help=NAMES_ONLY) if view.value in COUNTING else None
    names_only, has_people = bool(names and names.value), bool(opened.whole.people)
    yield row(*choices, opening.open_your_own(visit, opened) if visit.is_live else None, name="whole-text")
    correct = correcting.correct(visit, opened) if visit.is_live and has_people else None
    take_away = correcting.take_away(visit, opened, names_only) if has_people else None
    yield row(view, correct, take_away, names, name="whole-view")
    yield column([opening.how_far(visit, opened), correcting.corrections_made(opened)], "whole-notes")
    yield column(_view(visit, opened, view.value, names_only), "whole-shown")
    yield caption(plain(_credit(opened)))
    if not visit.is_live:
        yield NeedsEngine("Opening your own text, correcting it, or wiping a slot,", parts=("episode", "find", "wipe"))
    if opened.unfinished and not visit.get("paused"):
        yield from opening.read_on(opened.unfinished, "Reader is reading", partial(visit.record, paused=1))


def _view(visit: Visit, opened: Opened, name: str, names_only: bool) -> Blocks:
    if opened.whole.people or (name == "read" and opened.whole.places):
        yield from SHOWN[name][1](visit, opened, names_only)
    elif not opened.unfinished:
        yield Words("Reader finds nobody in this text who has a name, or who comes up often.", "info")


def _credit(opened: Opened) -> str:
    whole = opened.whole
    said = f"{whole.source} These are predictions, by {whole.reader}. {trust_sentence(whole)}"
    if opened.name != show.SPLIT:
        return said
    later = f", and Reader on {len(shipped_trust()['trained_on'])} model-labelled scenes of seasons 5 to 10"
    return f"{said} The shipped networks trained on most of seasons 1 and 2{later * (whole.reader == READER)}."


def _step(visit: Visit) -> Blocks:
    opened, _ = opening.pick_text(visit)
    view = visit.pick("view", "View", {name: SHOWN[name][0] for name in COUNTING}, "timeline")
    yield from _view(visit, opened, view, visit.switch("names", "Names only").value)


VIEWS = {"whole": View(_step, ("text", "season", "view", "names", "person", "more"))}
