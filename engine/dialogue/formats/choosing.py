"""The table of formats, and the choice among them.

A *marked* format shows itself beyond doubt, by a header or by its syntax, and then accounts for the whole file or
refuses it. The *layouts* of plain text do not. So each of them reads the text and says what share it accounts for, and
the best reading wins. A poor best is put to the user, and a text in which none finds a dialogue is prose.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from entityscope.engine.dialogue.formats.annotated.signs import is_conll2012, is_corefud, is_semeval
from entityscope.engine.dialogue.formats.input_text import InputText
from entityscope.engine.dialogue.formats.layouts.chat_logs import parse_discord_export, parse_zoom_chat
from entityscope.engine.dialogue.formats.layouts.chats import parse_meeting, parse_whatsapp
from entityscope.engine.dialogue.formats.layouts.deposition import parse_deposition
from entityscope.engine.dialogue.formats.layouts.play import parse_play
from entityscope.engine.dialogue.formats.layouts.prose import NARRATED, parse_prose
from entityscope.engine.dialogue.formats.layouts.screenplay import parse_screenplay
from entityscope.engine.dialogue.formats.layouts.transcript import parse_transcript
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText
from entityscope.engine.dialogue.formats.parsed import ParsedText, number_of
from entityscope.engine.dialogue.formats.structured.childes import is_childes, parse_childes
from entityscope.engine.dialogue.formats.structured.columns import Columns
from entityscope.engine.dialogue.formats.structured.records import parse_records
from entityscope.engine.dialogue.formats.structured.subtitles import is_subtitles, parse_subtitles
from entityscope.engine.dialogue.formats.structured.tables import is_table, parse_table
from entityscope.engine.dialogue.scene import MAX_SPEAKERS, Scene
from entityscope.engine.errors import InputError

ENOUGH, TOO_LITTLE = 0.5, 0.1
"""Shares of the text. A reading between them is neither taken nor dismissed."""
_SAMPLE = 500_000
"""How many characters of a long text the layouts compete on."""
_MANY_TURNS = 8
"""From here on, it is odd for hardly anybody to speak twice."""
_TEXT_A_TURN = 3_000
"""In characters. Names that come more rarely are a book's signatures and captions."""

Found = ParsedText | list[Scene]


@dataclass(frozen=True)
class Marked:
    label: str
    claims: Callable[[InputText], bool]
    read: Callable[[InputText], Found]


@dataclass(frozen=True)
class Layout:
    label: str
    read: Callable[[VisibleText], ParsedText]


def _annotated(reader: str, **options: bool) -> Callable[[InputText], Found]:
    """These readers need packages that a browser lacks, so each is imported when its format is met."""

    def read(source: InputText) -> Found:
        from entityscope.engine.dialogue.formats.annotated import with_cast

        scenes: list[Scene] = getattr(with_cast, reader)(source, **options)
        return scenes

    return read


def _claims_table(source: InputText) -> bool:
    return source.suffix in (".csv", ".tsv") or source.columns != Columns() or is_table(source.text)


MARKED = {
    "work": Marked(
        "saved work", lambda source: source.has_field("kind") and source.has_field("scenes"), _annotated("read_work")
    ),
    "emory": Marked("Emory JSON", lambda source: source.has_field("episodes"), _annotated("read_emory")),
    "jsonlines": Marked("jsonlines", lambda source: source.has_field("sentences"), _annotated("read_jsonlines")),
    "jsonlines-predicted": Marked(
        "jsonlines (predicted clusters)", lambda source: False, _annotated("read_jsonlines", predicted=True)
    ),
    "json": Marked(
        "JSON turns", lambda source: source.is_json, lambda source: parse_records(source.json, source.columns)
    ),
    "childes": Marked(
        "CHILDES transcript", lambda source: is_childes(source.text), lambda source: parse_childes(source.text)
    ),
    "semeval": Marked("SemEval CoNLL", lambda source: is_semeval(source.text), _annotated("read_semeval")),
    "corefud": Marked(
        "CoNLL-U", lambda source: source.suffix == ".conllu" or is_corefud(source.text), _annotated("read_corefud")
    ),
    "conll2012": Marked(
        "CoNLL-2012",
        lambda source: source.suffix == ".conll" or is_conll2012(source.text),
        _annotated("read_conll2012"),
    ),
    "subtitles": Marked(
        "subtitles", lambda source: is_subtitles(source.text), lambda source: parse_subtitles(source.text)
    ),
    "table": Marked("table", _claims_table, lambda source: parse_table(source.text, source.columns)),
}
"""The first to claim a text reads it."""
WITH_ANSWERS = ("work", "emory", "jsonlines", "semeval", "corefud", "conll2012")
"""The formats that can hold right answers."""

LAYOUTS = {
    "whatsapp": Layout("WhatsApp chat", parse_whatsapp),
    "zoom": Layout("Zoom chat", parse_zoom_chat),
    "discord": Layout("Discord export", parse_discord_export),
    "deposition": Layout("deposition", parse_deposition),
    "meeting": Layout("meeting or chat", parse_meeting),
    "transcript": Layout("transcript", parse_transcript),
    "transcript-with-action": Layout("transcript with action", partial(parse_transcript, with_action=True)),
    "screenplay": Layout("screenplay", parse_screenplay),
    "play": Layout("play", parse_play),
    "play-with-action": Layout("play with action", partial(parse_play, with_action=True)),
}
"""The first wins a tie."""

_TELLING = ("zoom", "discord", "deposition")
"""These find turns only in their own kind of text, so no other is tried after one that reads enough."""

PROSE = "prose"
LABELS = {name: each.label for name, each in (LAYOUTS | MARKED).items()} | {PROSE: "prose"}


class UnsureReading(InputError):
    """No reading is good enough to take without asking."""

    def __init__(self, cause: str, best: str) -> None:
        self.cause, self.choices = cause, (best, PROSE)
        super().__init__(
            f"{cause}; to read it so all the same give --input-format {best}, or else --input-format prose"
        )


def read_as(name: str, source: InputText) -> Found:
    if name in MARKED:
        return MARKED[name].read(source)
    return parse_prose(source.visible) if name == PROSE else LAYOUTS[name].read(source.visible)


def marked_as(source: InputText) -> str | None:
    return next((name for name, marked in MARKED.items() if marked.claims(source)), None)


def read_best(source: InputText) -> tuple[str, Found]:
    """The name of the format, and what it found."""
    if marked := marked_as(source):
        return marked, read_as(marked, source)
    visible = source.visible
    if source.suffix == ".fountain" and (screenplay := parse_screenplay(visible)).turns:
        return "screenplay", screenplay
    name, parsed = _best_layout(visible)
    share = parsed.share_of(visible.size)
    is_conversation = parsed.turns >= max(2 * len(parsed.labels), visible.size / _TEXT_A_TURN)
    if share < (TOO_LITTLE if is_conversation else ENOUGH):
        prose = parse_prose(visible)
        prose.notes.append(NARRATED)
        return PROSE, prose
    has_sure_names = name in (*_TELLING, "whatsapp") or (name == "screenplay" and len(parsed.scenes) > 1)
    if cause := _cause_for_doubt(parsed, share, visible, has_sure_names):
        raise UnsureReading(f"it reads best as a {LABELS[name]}, but {cause}", name)
    return name, parsed


def _best_layout(visible: VisibleText) -> tuple[str, ParsedText]:
    """A layout that refuses the text loses. Its refusal stands only if no other can read it."""
    sample = visible.opening(_SAMPLE)
    parses: dict[str, ParsedText] = {}
    refusals: dict[str, InputError] = {}
    for name, layout in LAYOUTS.items():
        try:
            parses[name] = layout.read(sample)
        except InputError as error:
            parses[name], refusals[name] = ParsedText(), error
        if parses[name].share_of(sample.size) == 1:
            break
        if name in _TELLING and parses[name].share_of(sample.size) >= ENOUGH:
            parses = {name: parses[name]}
            break
    best = max(parses, key=lambda name: parses[name].share_of(sample.size))
    if "transcript" in refusals and parses[best].share_of(sample.size) < ENOUGH:
        raise refusals["transcript"]
    return best, parses[best] if sample is visible else LAYOUTS[best].read(visible)


def _cause_for_doubt(parsed: ParsedText, share: float, visible: VisibleText, has_sure_names: bool) -> str | None:
    if share < ENOUGH:
        return f"that finds {number_of(parsed.turns, 'turn')} and accounts for only {share:.0%} of the text"
    strangers = len(parsed.labels - {label.casefold() for label in visible.speakers})
    if parsed.turns >= _MANY_TURNS and strangers >= 0.9 * parsed.turns and not has_sure_names:
        over = f" (the limit is {MAX_SPEAKERS} in a scene)" if strangers > MAX_SPEAKERS else ""
        return f"hardly anybody speaks twice: {parsed.turns:,} turns have {strangers:,} speakers{over}"
    return None
