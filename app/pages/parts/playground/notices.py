"""What the Playground says or asks about a new text: it was refused, would replace labels, or replaced work."""

from dataclasses import replace
from functools import partial

from entityscope.app.pages.blocks import Blocks, Button, Choice, Switch, Words, row
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.state.visitor.work import Request
from entityscope.app.state.visitor.workbench import Placing, PlacingQuestion, Workbench
from entityscope.engine.dialogue.formats.choosing import LABELS, UnsureReading
from entityscope.engine.dialogue.formats.structured.columns import Columns
from entityscope.engine.dialogue.formats.structured.tables import AmbiguousColumns
from entityscope.engine.errors import InputError

PLACINGS: dict[Placing, str] = {
    "add": "Add it as a new scene",
    "replace scene": "Replace this scene",
    "replace all": "Open it by itself",
}


def notices(visit: Visit, bench: Workbench) -> Blocks:
    if bench.question:
        yield from _question(bench, bench.question)
    elif bench.refused:
        yield from _refusal(visit, bench, *bench.refused)
    elif bench.replaced:
        yield row(Words("This has replaced what you had open."), Button("Bring it back", bench.undo))


def _question(bench: Workbench, question: PlacingQuestion) -> Blocks:
    subject = plain(f"“{question.subject[:80]}”") if question.subject else "the new text"
    yield Words(
        f"**What you have open is labelled. Where should {subject} go?** "
        "Whatever it replaces stays in this browser, under Other work.",
        "warning",
    )
    answers = [Button(PLACINGS[placing], answer) for placing, answer in question.answers.items()]
    yield row(*answers, Button("Cancel", bench.dismiss))


def _refusal(visit: Visit, bench: Workbench, request: Request, error: InputError) -> Blocks:
    subject = request.file_name or "This"
    if isinstance(error, UnsureReading):
        yield Words(plain(f"{subject} has not been read: {error.cause}."), "warning")
        yield row(*(read_as(bench, request, choice) for choice in error.choices))
    elif isinstance(error, AmbiguousColumns):
        yield Words(plain(f"{subject} has not been read: {error.problem}."), "error")
        yield from _pick_columns(visit, bench, request, error.header)
    else:
        cause = str(error).removeprefix(f"{request.file_name}: ")
        yield Words(plain(f"{subject} cannot be read: {cause}. Below is your work as it was."), "error")


def read_as(bench: Workbench, request: Request, input_format: str) -> Button:
    return Button(f"Read it as {LABELS[input_format]}", partial(bench.ask, replace(request, input_format=input_format)))


def _pick_columns(visit: Visit, bench: Workbench, request: Request, header: tuple[str, ...]) -> Blocks:
    """A column is chosen by its number, from 1."""
    titles = {str(number): f"{number}. {name[:40]}" for number, name in enumerate(header, start=1)}
    usual = {"speaker": "1", "text": "2" if "2" in titles else "1", "scene": "", "has header": True}
    picked = visit.session.setdefault("columns", {}).setdefault(header, usual)

    def pick(role: str, placeholder: str | None = None) -> Choice:
        label, keep = f"{role.title()} column", partial(picked.__setitem__, role)
        return Choice(f"{role} column", label, keep, titles, picked[role], placeholder=placeholder)

    def column_of(role: str) -> str | None:
        number: str = picked[role]
        heading = header[int(number) - 1] if number and picked["has header"] else ""
        return heading or number or None

    def read() -> None:
        bench.ask(replace(request, columns=Columns(column_of("speaker"), column_of("text"), column_of("scene"))))

    keep_header = partial(picked.__setitem__, "has header")
    has_header = Switch("header", "The first row is a header", keep_header, picked["has header"])
    choices = pick("speaker"), pick("text"), pick("scene", "None")
    yield row(*choices, has_header, Button("Read the table", read), name="fields-of-a-table")
