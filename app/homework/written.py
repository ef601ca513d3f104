"""A scene that a student wrote to beat a model, in which `[she=Ana]` says whom a mention means."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import accumulate

from entityscope.app.state.shared import library
from entityscope.engine.dialogue.cast import TITLES, named_cast
from entityscope.engine.dialogue.formats.speakers import fitting_cast, match_speakers, written_speakers
from entityscope.engine.dialogue.scene import Mention, Scene, Turn, in_reading_order
from entityscope.engine.dialogue.spotting import spotter
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.errors import InputError
from entityscope.engine.models.model import Model

MOST_CHARACTERS = 2_000
_TURN = re.compile(r"([^:\[\]]+):(.+)")
_MARK = re.compile(r"\[([^=\[\]]+)=([^=\[\]]+)\]")


@dataclass(frozen=True)
class MarkedMention:
    """A marked mention, with whom the student says it means and whom the model takes it for."""

    words: str
    meant: str
    predicted: str
    model_is_right: bool


def try_scene(text: str, model: Model) -> list[MarkedMention]:
    """The model also gets the mentions that it finds itself, so that leaving a name unmarked cannot hide it."""
    marked = _read(text, model)
    spotted = replace(marked, mentions=spotter().find(replace(marked, mentions=())), spotted=True)
    found = library.with_mentions(model.name, spotted)
    unmarked = [mention for mention in found.mentions if mention.head not in marked.heads]
    scene = replace(marked, mentions=in_reading_order([*marked.mentions, *unmarked]))
    return [
        MarkedMention(scene.text(mention), mention.answer, predicted, _is_same(mention.answer, predicted, scene))
        for mention, predicted in zip(scene.mentions, library.trace(model.name, scene).predictions, strict=True)
        if mention.answer
    ]


def _read(text: str, model: Model) -> Scene:
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"the scene is over the limit of {MOST_CHARACTERS:,} characters")
    said = _lines(unicodedata.normalize("NFC", text))
    labels, known = [label for label, _ in said], named_cast("friends")
    cast = fitting_cast(((label,) for label in labels), known) if model.open_cast else known
    speakers = match_speakers(written_speakers(labels, cast), cast, {})
    turns: list[Turn] = []
    mentions: list[Mention] = []
    for label, line in said:
        tokens, written = tokenise(_MARK.sub(r"\1", line))
        mentions += _marks(line, written, sum(len(turn.tokens) for turn in turns))
        turns.append(Turn(speakers[label], tokens, label, written))
    scene = Scene("file", "homework", 1, tuple(turns), in_reading_order(mentions), cast)
    _check_marks(scene)
    return scene


def _lines(text: str) -> list[tuple[str, str]]:
    """Each speaker, and what they say."""
    said = []
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        turn = _TURN.fullmatch(line)
        if line and not (turn and _name_words(turn[1])):
            raise InputError(f"line {number} is not written as Name: words")
        if turn:
            said.append((turn[1].strip(), turn[2].strip()))
    return said


def _marks(line: str, written: tuple[str, ...], first_token: int) -> list[Mention]:
    ends = list(accumulate(map(len, written)))
    mentions = []
    for mark in _MARK.finditer(line):
        if not mark[1].strip() or not mark[2].strip():
            raise InputError(f"{mark[0]} needs words on both sides of the =")
        before = len(_MARK.sub(r"\1", line[: mark.start()]))
        first = bisect_right(ends, before + len(mark[1]) - len(mark[1].lstrip()))
        last = bisect_right(ends, before + len(mark[1].rstrip()) - 1)
        mentions.append(Mention(first_token + first, first_token + last + 1, (mark[2].strip(),)))
    return mentions


def _check_marks(scene: Scene) -> None:
    """No model could answer with somebody of whom the scene gives no sign."""
    if not scene.mentions:
        raise InputError("no mention is marked; write one as [she=Ana]")
    capitalised = [token for token in scene.tokens if token[0].isalpha() and not token[0].islower()]
    named = _name_words(" ".join([*scene.speakers, *capitalised]))
    for meant in filter(None, (mention.answer for mention in scene.mentions)):
        if not _name_words(meant) & named:
            raise InputError(f"{meant} neither speaks nor is named in the scene")


def _is_same(meant: str, predicted: str, scene: Scene) -> bool:
    """Ilka is Ilka Varga, and Ross Geller is not Monica Geller."""
    one, other = _name_words(meant), _name_words(predicted)
    return scene.cast.match(meant) == predicted or one <= other or other <= one


def _name_words(name: str) -> set[str]:
    words = set(re.findall(r"\w+", name.casefold()))
    return words - TITLES or words
