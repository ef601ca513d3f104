"""Type a sentence, and watch Reader's memory. `parts/trying.py` has the box, which Home shows too."""

from entityscope.app.lesson.names import one_of
from entityscope.app.pages.blocks import Blocks, Title
from entityscope.app.pages.parts.trying import reply_to, try_it
from entityscope.app.pages.table import View
from entityscope.app.pages.visit import Visit
from entityscope.app.trying.attempt import ReaderRequest
from entityscope.app.trying.edits import is_an_edit
from entityscope.app.trying.pairs import OPENING, PAIRS
from entityscope.engine.errors import InputError


def draw(visit: Visit) -> Blocks:
    yield Title("Try it", "Who is meant in a sentence of your own?")
    yield try_it(visit, ReaderRequest(OPENING))


def _try_view(visit: Visit) -> Blocks:
    """A lesson's line has no line breaks, so `\\n` stands for one."""
    before, text = (visit.get(name).replace("\\n", "\n") for name in ("before", "text"))
    if visit.get("pair"):
        if before or text:
            raise InputError("try takes a pair or a text, not both")
        before, text = PAIRS[one_of("pair", visit.get("pair"), PAIRS)].halves
    if before and not is_an_edit(before, text):
        visit.unmet.append("`before` is not shown, since `text` is not the same text with a few words changed")
    request = ReaderRequest(text or OPENING, before, visit.get("freeze"))
    if unmet := reply_to(request)["unmet"]:
        raise InputError(unmet)
    yield try_it(visit, request)


VIEWS = {"try": View(_try_view, ("text", "before", "pair", "freeze"))}
