"""Screenplays, in Fountain or laid out with indents: a name in capitals, and the speech under it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from screenplain import types as elements
from screenplain.parsers import fountain

from entityscope.engine.dialogue.formats.layouts.labels import could_speak
from entityscope.engine.dialogue.formats.layouts.script import Line, heading_of
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText
from entityscope.engine.dialogue.formats.parsed import ParsedText
from entityscope.engine.errors import InputError

LONGEST_LINE = 5_000
"""The parser's time grows with the square of a line's length."""
_HIDDEN = {"/*": ("*/", "boneyard"), "[[": ("]]", "note")}
_TITLE_KEYS = frozenset({"Title", "Credit", "Author", "Authors", "Source", "Draft date", "Contact"})
_SCENE_NUMBER = re.compile(r"^\d+[A-Z]?[.\s]\s*(?=INT|EXT)")
_CHARACTER = re.compile(r"([^:!?()]+?) ?(?:\([^()]*\) ?)*\^?")
_NO_NAME = re.compile(r"(?:FADE|CUT|DISSOLVE|END OF|THE END|ACT|CHAPTER|CONTINUED)\b|.*(?<!\b[JS]R)(?<!\b[A-Z])\.$")
_MIXED_CAPITALS = re.compile(r"(?:Ma?c|D[ei]|L[ae])[A-Z]{2,}(?: \(.*\))?")


def parse_screenplay(visible: VisibleText) -> ParsedText:
    parsed = ParsedText()
    paragraphs = list(_paragraphs(_without_hidden("\n".join(visible.lines), parsed)))
    if paragraphs and _is_title_page(paragraphs[0]):
        for line in paragraphs.pop(0):
            parsed.skip(*line, "title page")
    blocks = [(paragraph, _element(paragraph)) for paragraph in paragraphs]
    first_slug = next((place for place, (_, each) in enumerate(blocks) if isinstance(each, elements.Slug)), None)
    turns = Counter(_speaker(element) for _, element in blocks)
    for place, (paragraph, element) in enumerate(blocks):
        speaker, opening = _speaker(element), paragraph[0]
        is_title = first_slug is not None and place < first_slug and turns[speaker] == 1
        if isinstance(element, elements.Slug):
            parsed.begin_scene(str(element.line))
        elif speaker and not is_title:
            speech = parsed.say(opening.number, speaker, "")
            for _, text in element.blocks:
                parsed.go_on(speech, str(text).removeprefix("~"))
        else:
            for line in paragraph:
                parsed.skip(*line, "action", doubt=0.6 if first_slug is None else 0.1)
    parsed.credible = first_slug is not None or parsed.turns > len(parsed.labels) or _is_indented(visible.lines)
    return parsed


def _without_hidden(text: str, parsed: ParsedText) -> list[str]:
    """The lines, without Fountain's notes and boneyard. The parser would drop them too, but not say where."""
    kept, done, line = [], 0, 1
    last_closer = {opener: text.rfind(closer) for opener, (closer, _) in _HIDDEN.items()}
    for opener in re.finditer(r"/\*|\[\[", text):
        closer, reason = _HIDDEN[opener[0]]
        if opener.start() >= done and opener.end() <= last_closer[opener[0]]:
            end = text.index(closer, opener.end()) + len(closer)
            before, hidden = text[done : opener.start()], text[opener.start() : end]
            parsed.skip(line + before.count("\n"), hidden, reason)
            kept += [before, "\0" + "\n\0" * hidden.count("\n")]
            done, line = end, line + before.count("\n") + hidden.count("\n")
    return "".join([*kept, text[done:]]).expandtabs().split("\n")


def _paragraphs(lines: Sequence[str]) -> Iterator[list[Line]]:
    """As Fountain divides them, by empty lines. In a layout with indents, a change of margin divides them too."""
    paragraph: list[Line] = []
    margin = 0  # Of the speech in hand, once it has begun.
    for number, line in enumerate(lines, start=1):
        text = " ".join(line.replace("\0", "").split())
        if not text and ("\0" in line or (line == "  " and not _next_is_name(lines, number))):
            continue
        indent = len(line) - len(line.lstrip())
        moved = margin > 0 and (indent < margin or (indent > margin and text.isupper() and text[0] != "("))
        if paragraph and (not text or moved or _is_slug(text) or _is_slug(paragraph[-1].text)):
            yield paragraph
            paragraph, margin = [], 0
        if text:
            margin = indent if paragraph and not margin and text[0] != "(" else margin
            paragraph.append(Line(number, _SCENE_NUMBER.sub("", text)))
    if paragraph:
        yield paragraph


def _next_is_name(lines: Sequence[str], number: int) -> bool:
    """Two spaces on a line keep a speech going, in Fountain. Before a name they are only left-over spaces."""
    return number >= len(lines) or lines[number].isupper() or not lines[number].strip()


def _is_slug(text: str) -> bool:
    return _SCENE_NUMBER.sub("", text).startswith(("INT.", "EXT."))


def _is_indented(lines: Sequence[str]) -> bool:
    return any(line.startswith(("\t", " " * 8)) and line.isupper() for line in lines)


def _is_title_page(paragraph: Sequence[Line]) -> bool:
    return paragraph[0].text.partition(":")[0].capitalize() in _TITLE_KEYS


def _element(paragraph: Sequence[Line]) -> Any:
    """What the Fountain parser makes of it."""
    for line in paragraph:
        if len(line.text) > LONGEST_LINE:
            raise InputError(f"line {line.number} is over a screenplay's limit of {LONGEST_LINE:,} characters")
    first, *rest = (line.text.replace("[[", "[ [") for line in paragraph)
    if not rest and heading_of(first) is not None and first[0].isalpha():
        first = f".{first}"
    elif _MIXED_CAPITALS.fullmatch(first):
        first = f"@{first}"
    return next(iter(fountain.parse_body([first, *rest])), None)


def _speaker(element: Any) -> str | None:
    """The name, without (V.O.) or the mark of dual dialogue. A transition or a shouted line is not one."""
    if not isinstance(element, elements.Dialog):
        return None
    match = _CHARACTER.fullmatch(str(element.character))
    if match is None or _NO_NAME.match(match[1]) or match[1].startswith((">", "=", "#", "~")):
        return None
    return match[1] if could_speak(match[1]) else None
