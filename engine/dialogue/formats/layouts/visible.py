"""A text as its reader sees it: without markup, front matter, line numbers or Project Gutenberg's wrapping."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from entityscope.engine.dialogue.formats.layouts.gutenberg import gutenberg_matter
from entityscope.engine.dialogue.formats.layouts.line_numbers import line_numbers, page_margins
from entityscope.engine.dialogue.formats.markup import SIDE_TEXT, html_text, markdown_lines
from entityscope.engine.dialogue.formats.parsed import INVISIBLE, Skip
from entityscope.engine.errors import InputError

DOCUMENTS = {".docx": "Word", ".odt": "OpenDocument", ".epub": "EPUB"}
"""Their text comes to us already without its markup."""
MARKDOWN = "Markdown"

_HTML = re.compile(r"(?im)^(?:<\?xml[^<>]*>)?[ \t]*<(?:!doctype html|html|body|p|div)\b[^<>]*>(?!\s*:)")
_CHAT_PAGE = re.compile(r'<(?:div|span) class="?(?:from_name|chatlog__author)\b')
"""Telegram's and DiscordChatExporter's. What they show has no sign of which line is a name."""
_BOLD_NAME = re.compile(r"(?m)^(?:[-*>] )?(\*\*|__)[^\s*_][^*\n]{0,200}\1")
_TITLE = re.compile(r"\s*+#{1,6} \w")
_KEY = re.compile(r"([A-Za-z][\w -]{0,40}) ?[:=]")
_USUAL_KEYS = frozenset({"title", "author", "date", "layout", "tags"})
_ITALICS = re.compile(r"(?<!\w)_(?=[^\s_])|(?<=[^\s_])_(?!\w)")
_PARTLY_ITALIC = re.compile(r"\b_([^\W_]++)_(?=[^\W_]++\b)|(?<=[^\W_])_([^\W_]++)_\b")


@dataclass(frozen=True)
class VisibleText:
    lines: list[str]
    """With their indents. What is left out becomes an empty line, so that the numbers hold."""
    markup: str = ""
    skipped: list[Skip] = field(default_factory=list)
    speakers: frozenset[str] = frozenset()
    """Labels that are known to be speakers, whatever they look like."""
    numbered: bool = False
    """Whether its lines had numbers."""

    @cached_property
    def size(self) -> int:
        return sum(len(line.strip()) for line in self.lines)

    def opening(self, size: int) -> "VisibleText":
        text = "\n".join(self.lines)
        return self if len(text) <= size else replace(self, lines=text[:size].split("\n"))

    def without(self, reasons: Mapping[int, str]) -> "VisibleText":
        """Each line to leave out is given by its place."""
        left_out = [Skip(place + 1, self.lines[place].strip(), reason) for place, reason in reasons.items()]
        lines = ["" if place in reasons else line for place, line in enumerate(self.lines)]
        return replace(self, lines=lines, skipped=self.skipped + [skip for skip in left_out if skip.text])


def visible_text(text: str, suffix: str) -> VisibleText:
    is_html = suffix not in DOCUMENTS and _HTML.search(text[:2000]) is not None
    if is_html and _CHAT_PAGE.search(text):
        raise InputError("this is a chat saved as a web page, which is not read; export it as JSON")
    lines = re.split("[\n\u2028\u2029]", (html_text(text) if is_html else text).replace("\xa0", " "))
    visible = VisibleText(
        [line.lstrip(INVISIBLE) for line in lines], "web page" if is_html else DOCUMENTS.get(suffix, "")
    )
    visible = _without_line_numbers(_without_front_matter(_without_gutenberg(_without_side_text(visible))))
    marked_down = suffix in (".md", ".markdown") or _BOLD_NAME.search(text) or _TITLE.match("\n".join(visible.lines))
    is_fountain = suffix == ".fountain" or re.search(r"(?m)^(?:INT|EXT)\.", text)  # Which has the same marks.
    if marked_down and not visible.markup and not is_fountain:
        with suppress(ImportError):  # In a browser there is no parser. The layouts know a bold name by themselves.
            return replace(visible, lines=markdown_lines(visible.lines), markup=MARKDOWN)
    return visible


def without_italics(line: str) -> str:
    """Plain-text books write _this_ for italics."""
    return _ITALICS.sub("", _PARTLY_ITALIC.sub(r"\1\2", line)) if "_" in line else line


def _without_side_text(visible: VisibleText) -> VisibleText:
    found = {place: side for place, line in enumerate(visible.lines) if (side := SIDE_TEXT.match(line))}
    lines = [found[place]["words"] if place in found else line for place, line in enumerate(visible.lines)]
    reasons = {place: "footnote" if side["kind"].isdecimal() else side["kind"] for place, side in found.items()}
    return replace(visible, lines=lines).without(reasons)


def _without_gutenberg(visible: VisibleText) -> VisibleText:
    if not (reasons := gutenberg_matter(visible.lines)):
        return visible
    visible = visible.without(reasons)
    return replace(visible, lines=list(map(without_italics, visible.lines)))


def _without_front_matter(visible: VisibleText) -> VisibleText:
    """`key: value` lines between two rules. A first scene can look so too, but its speakers have capitals or go on."""
    filled = [index for index, line in enumerate(visible.lines[:1000]) if line.strip()]
    rules = [index for index in filled if visible.lines[index].rstrip() in ("---", "+++")]
    if len(rules) < 2 or rules[0] != filled[0]:
        return visible
    start, end = rules[0], rules[1] + 1
    keys = [key[1].strip() for line in visible.lines[start:end] if (key := _KEY.match(line))]
    later = {key[1].strip() for line in visible.lines[end:] if (key := _KEY.match(line))}
    has_usual_key = any(key.lower() in _USUAL_KEYS for key in keys)
    if has_usual_key or (keys and keys[0].islower() and later.isdisjoint(keys)):
        return visible.without(dict.fromkeys(range(start, end), "front matter"))
    return visible


def _without_line_numbers(visible: VisibleText) -> VisibleText:
    if not (numbers := line_numbers(visible.lines)):
        return visible
    visible = visible.without(dict.fromkeys(page_margins(visible.lines, numbers), "page header or footer"))
    lines = [numbers[place].rest if place in numbers else line for place, line in enumerate(visible.lines)]
    values = [number.value for number in numbers.values()]
    skip = Skip(min(numbers) + 1, f"{min(values)} to {max(values)}", "line numbers")
    return replace(visible, lines=lines, skipped=[*visible.skipped, skip], numbered=True)
