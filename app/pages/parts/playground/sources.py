"""The ways in, a box and a file, and the choices of how they are read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from entityscope.app.pages.blocks import Blocks, Button, Choice, Group, TextBox, Upload, caption, folded, row
from entityscope.app.pages.visit import Visit
from entityscope.app.state.visitor.work import KNOWN_CAST, Request
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.dialogue.formats.casting import written_in
from entityscope.engine.dialogue.formats.choosing import LABELS
from entityscope.engine.dialogue.formats.reading import file_text
from entityscope.engine.errors import InputError

FORMATS = {"auto": "whatever fits best"} | LABELS
CASTS = {KNOWN_CAST: "Friends cast", "own": "Its own cast"}
FILES = "A transcript, play, screenplay, chat, subtitles, table, document, book, CoNLL or saved work."
INVITATION = "Write “Name: line”, or paste a chat, a play or a story. Change a word or a speaker, and run it again."


def open_a_file(bench: Workbench) -> Upload:
    def take(files: Sequence[tuple[str, bytes]]) -> None:
        [(name, content)] = files
        try:
            bench.ask(Request(file_text(content, name), name))
        except InputError as error:
            bench.refused = Request("", name), error

    return Upload("Open a file", take, help=FILES)


def box(bench: Workbench) -> Blocks:
    """What is typed reaches the workbench as soon as the user leaves the box."""
    yield TextBox("box", INVITATION, bench.type, bench.box, height=135)
    is_unrun = bench.box != bench.work.text and not bench.refused
    yield row(
        Button("Run the models", partial(bench.ask, "box"), is_primary=True),
        caption("Your changes have not been run yet.") if is_unrun else None,
    )


def undo_buttons(bench: Workbench) -> Group:
    undo = Button("Undo", bench.undo, help=f"Undo {bench.history[-1][0]}") if bench.history else Button("Undo", None)
    return row(undo, Button("Start again", bench.clear, help="Goes back to the example. Undo brings your work back."))


def pick_format(bench: Workbench) -> Choice | None:
    request = bench.request
    if request is None or not request.text:
        return None

    def read_again(input_format: str) -> None:
        bench.ask(replace(request, text=bench.box if request.is_typed else request.text, input_format=input_format))

    label = f"Input format of {request.file_name}" if request.file_name else "Input format"
    return Choice("input format", label, read_again, FORMATS, request.input_format)


def pick_scene(bench: Workbench) -> Choice | None:
    if len(bench.scenes) == 1:
        return None
    titles = {
        str(index): f"{index + 1}. {scene.title[:60] or ', '.join(scene.speakers[:3])}"
        for index, scene in enumerate(bench.scenes)
    }
    return Choice("own scene", "Scene", lambda index: bench.turn_to(int(index)), titles, str(bench.work.index))


def pick_cast(bench: Workbench) -> Choice:
    return Choice("cast", "Who can be meant", bench.choose_cast, CASTS, bench.scene.cast.name, look="menu")


def correct_speakers(visit: Visit, bench: Workbench) -> Group | None:
    cast = bench.scene.cast
    labels = {label: label for labels in written_in([bench.scene], cast).values() for label in labels}
    if not (cast.names and labels):
        return None
    last_chosen = visit.session.get("speaker to correct")
    written = last_chosen if last_chosen in labels else next(iter(labels))
    now = bench.work.speaker_matches.get(written.casefold()) or cast.match(written)
    newcomer = f"{written} (newcomer)" if cast.match(written) in cast.ids else written
    people = {name: name for name in (now, newcomer, *cast.names)}
    choices = [
        Choice("written as", "Written as", partial(visit.session.__setitem__, "speaker to correct"), labels, written),
        Choice("speaker", "Is", partial(bench.correct, written), people, now),
    ]
    return folded("Correct a speaker", choices)
