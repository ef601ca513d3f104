"""Screenplays, in Fountain (fountain.io/syntax) or laid out with indents: a name in capitals, and the speech below."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from entityscope.engine.dialogue.formats.layouts.labels import (
    Cue,
    could_speak,
    in_capitals,
    is_finished,
    is_speakers_name,
)
from entityscope.engine.dialogue.formats.layouts.script import Line, heading_of, is_direction
from entityscope.engine.dialogue.formats.layouts.visible import VisibleText, without_italics
from entityscope.engine.dialogue.formats.parsed import ParsedText, first_few

Paragraph = list[Line]

_HIDDEN = {"/*": ("*/", "boneyard"), "[[": ("]]", "note")}
_TITLE_KEYS = frozenset({"Title", "Credit", "Author", "Authors", "Source", "Draft date", "Contact"})
_NUMBERED_SLUG = re.compile(r"^(?P<number>\d+[A-Z]?)[.\s]\s*(?P<slug>(?:INT|EXT).*?)(?: (?P=number)\.?)?$")
_SLUG = re.compile(r"(?:int|ext|est|int\.?/ext|i/e)[. ]|\.(?=\w)", re.IGNORECASE)
_CHARACTER = re.compile(r"(?P<forced>@)?(?P<name>[^:!?()>=#~][^:!?()]{0,200}?) ?(?P<aside>(?:\([^()]*\) ?)*)\^?")
_NO_NAME = re.compile(r"(?:FADE|CUT|DISSOLVE|END OF|THE END|ACT|CHAPTER|CONTINUED)\b")
_QUALIFIER = re.compile(r"^(?!Enter|Exit|Exeunt)(?:[A-Z][a-z]+\.? ){1,2}(?=\S*[A-Z]{2})")
"""As in `Young ANN` or `Lt. Cmdr. HOLT`."""
_CLOSING_NUMBER = re.compile(r" #[\w.-]+#$")
_ENDS_SENTENCE = re.compile(r"(?<!\b[JS][Rr])(?<!\b[A-Z])\.$")
_EMPHASIS = re.compile(r"(?<![\\*])(\*{1,3})(?=[^\s*])([^*]{1,1000})(?<=[^\s\\])\1")


def parse_screenplay(visible: VisibleText) -> ParsedText:
    parsed = ParsedText()
    paragraphs = list(_paragraphs(_without_hidden("\n".join(visible.lines), parsed)))
    if paragraphs and _is_title_page(paragraphs[0]):
        for line in paragraphs.pop(0):
            parsed.skip(*line, "title page")
    has_slugs = any(_scene_title(paragraph) is not None for paragraph in paragraphs)
    if any(_is_slug(paragraph[0].text) for paragraph in paragraphs):
        paragraphs = _single_spaced(paragraphs)
    turns = Counter(cue.label.casefold() for each in paragraphs if len(each) > 1 and (cue := _cue(each[0].text)))
    above_first_slug = has_slugs
    doubted = []
    for paragraph in paragraphs:
        opening, *below = paragraph
        cue = _cue(opening.text, turns) if below else None
        if (title := _scene_title(paragraph)) is not None:
            parsed.begin_scene(title, opening.number)
            above_first_slug = False
        elif cue and not (above_first_slug and turns[cue.label.casefold()] == 1):  # A title, and its author below.
            _say(opening.number, cue, below, turns, parsed)
        else:
            for line in paragraph:
                parsed.skip(*line, "action", doubt=0.1 if has_slugs else 0.6)
            if below and not above_first_slug and is_speakers_name(opening.text) and not is_finished(opening.text):
                doubted.append(opening.text)
    if doubted:
        parsed.notes.append(f"These are not in capitals, so what follows was taken for action: {first_few(doubted)}.")
    parsed.credible = has_slugs or parsed.turns > len(parsed.labels) or _are_names_indented(parsed, visible.lines)
    return parsed


def _say(number: int, cue: Cue, below: Sequence[Line], speakers: Collection[str], parsed: ParsedText) -> None:
    """A speaker's name among the lines has lost its gap. With no gaps, action cannot be told from speech."""
    names = {line: name for line in below[1:-1] if (name := _cue(line.text)) and name.label.casefold() in speakers}
    speech = parsed.say(number, cue.label, "", cue.aside)
    for line in below:
        if line in names:
            speech = parsed.say(line.number, names[line].label, "", names[line].aside)
        else:
            parsed.go_on(speech, _plain(line.text).removeprefix("~"), doubt=1 if names else 0)


def _without_hidden(text: str, parsed: ParsedText) -> list[str]:
    """The lines, with a NUL in place of Fountain's notes and boneyard."""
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


def _paragraphs(lines: Sequence[str]) -> Iterator[Paragraph]:
    """As Fountain divides them, by empty lines. In a layout with indents, a change of margin divides them too."""
    paragraph: Paragraph = []
    margin = 0  # Of the speech in hand, once it has begun.
    for number, line in enumerate(lines, start=1):
        text = " ".join(line.replace("\0", "").split())
        if not text and ("\0" in line or (line == "  " and not _next_is_name(lines, number))):
            continue
        indent = len(line) - len(line.lstrip())
        moved = margin > 0 and (indent < margin or (indent > margin and _cue(text) is not None))
        if paragraph and (not text or moved or _is_slug(text) or _is_slug(paragraph[-1].text)):
            yield paragraph
            paragraph, margin = [], 0
        if text:
            margin = indent if paragraph and not margin and text[0] != "(" else margin
            paragraph.append(Line(number, _NUMBERED_SLUG.sub(r"\g<slug>", text)))
    if paragraph:
        yield paragraph


def _single_spaced(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A word processor's screenplay has a gap under each name, and under each direction."""
    named = [paragraph for paragraph in paragraphs if _scene_title(paragraph) is None and _cue(paragraph[0].text)]
    if 2 * sum(len(paragraph) == 1 for paragraph in named) <= len(named):
        return paragraphs
    joined: list[Paragraph] = []
    is_speech = is_open = False
    for paragraph in paragraphs:
        is_named, is_heading = _cue(paragraph[0].text) is not None, _scene_title(paragraph) is not None
        goes_on = is_open or (is_speech and is_direction(paragraph[0].text))
        if goes_on and not is_named and not is_heading:
            joined[-1] += paragraph
        else:
            joined.append(list(paragraph))
            is_speech = is_named and not is_heading
        is_open = is_speech and (len(joined[-1]) == 1 or is_direction(paragraph[-1].text))
    return joined


def _next_is_name(lines: Sequence[str], number: int) -> bool:
    """Two spaces on a line keep a speech going, in Fountain. Before a name they are only left-over spaces."""
    return number >= len(lines) or not lines[number].strip() or _cue(lines[number].strip()) is not None


def _is_slug(text: str) -> bool:
    return _NUMBERED_SLUG.sub(r"\g<slug>", text).startswith(("INT.", "EXT."))


def _are_names_indented(parsed: ParsedText, lines: Sequence[str]) -> bool:
    speeches = (speech for section in parsed.scenes for speech in section.speeches)
    return all(lines[speech.line - 1].startswith(("\t", " " * 8)) for speech in speeches)


def _is_title_page(paragraph: Paragraph) -> bool:
    return paragraph[0].text.partition(":")[0].capitalize() in _TITLE_KEYS


def _scene_title(paragraph: Paragraph) -> str | None:
    text = _plain(paragraph[0].text) if len(paragraph) == 1 else ""
    if _SLUG.match(text) or (text[:1].isalpha() and heading_of(text) is not None):
        return _CLOSING_NUMBER.sub("", text.removeprefix("."))
    return None


def _cue(line: str, known: Collection[str] = ()) -> Cue | None:
    """A transition or a shouted line is none. One who is `known` to speak needs no capitals."""
    match = _CHARACTER.fullmatch(_plain(line)) if len(line) < 300 else None
    if match is None:
        return None
    name = match["name"]
    bare = _QUALIFIER.sub("", name)
    is_name = name.casefold() in known or (in_capitals(bare) and not _NO_NAME.match(name))
    if match["forced"] or (is_name and could_speak(bare) and not _ENDS_SENTENCE.search(name)):
        return Cue(name, aside=match["aside"].strip())
    return None


def _plain(text: str) -> str:
    """Without Fountain's marks of emphasis."""
    return without_italics(_EMPHASIS.sub(r"\2", text)).replace("\\*", "*")
