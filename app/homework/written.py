"""A scene that a student wrote to beat a model, in which `[she=Ana]` says whom a mention means.

Like `naming.py` and `judging.py`, it imports no model, so that it can run in a browser.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import accumulate

from entityscope.app.homework.judging import Judgement, judge
from entityscope.engine.dialogue.cast import named_cast
from entityscope.engine.dialogue.formats.speakers import fitting_cast, match_speakers, written_speakers
from entityscope.engine.dialogue.scene import Mention, Scene, Turn, in_reading_order
from entityscope.engine.dialogue.tokens import tokenise
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.finding import as_plain_text
from entityscope.engine.models.trace import Trace

MOST_CHARACTERS = 2_000
_TURN = re.compile(r"([^:\[\]]+):(.+)")
_MARK = re.compile(r"\[([^=\[\]]+)=([^=\[\]]+)\]")


def try_marked(
    marked: Scene, find_mentions: Callable[[Scene], Scene], run: Callable[[Scene], Trace]
) -> list[Judgement]:
    """The same steps mark a scene and try it, in the app or on the site."""
    scene = with_found_mentions(marked, find_mentions(as_plain_text(marked)).mentions)
    return judge(scene, run(scene).predictions)


def with_found_mentions(marked: Scene, found: Iterable[Mention]) -> Scene:
    """The model also gets the mentions that it finds itself, so that leaving a name unmarked cannot hide it."""
    unmarked = [mention for mention in found if mention.head not in marked.heads]
    return replace(marked, mentions=in_reading_order([*marked.mentions, *unmarked]))


def read_marked(text: str, open_cast: bool) -> Scene:
    """Each marked mention has the student's words as its answer. A model with no open cast knows only the show's."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"the scene is over the limit of {MOST_CHARACTERS:,} characters")
    said = _lines(unicodedata.normalize("NFC", text))
    labels, known = [label for label, _ in said], named_cast("friends")
    cast = fitting_cast(((label,) for label in labels), known) if open_cast else known
    speakers = match_speakers(written_speakers(labels, cast), cast, {})
    turns: list[Turn] = []
    mentions: list[Mention] = []
    for label, line in said:
        tokens, written = tokenise(_MARK.sub(r"\1", line))
        mentions += _marks(line, written, sum(len(turn.tokens) for turn in turns))
        turns.append(Turn(speakers[label], tokens, label, written))
    if not mentions:
        raise InputError("no mention is marked; write one as [she=Ana]")
    return Scene("file", "homework", 1, tuple(turns), in_reading_order(mentions), cast)


def _lines(text: str) -> list[tuple[str, str]]:
    """Each speaker, and what they say."""
    said = []
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        turn = _TURN.fullmatch(line)
        if line and not (turn and any(map(str.isalnum, turn[1]))):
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
