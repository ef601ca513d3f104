"""A text as its reader sees it: without HTML or Markdown, front matter, or Project Gutenberg's wrapping."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from html.parser import HTMLParser
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from entityscope.engine.dialogue.formats.parsed import INVISIBLE, Skip
from entityscope.engine.errors import InputError

_HTML = re.compile(r"(?im)^[ \t]*<(?:!doctype html|html|body|p|div)\b[^<>]*>(?!\s*:)")
_BOLD_NAME = re.compile(r"(?m)^(?:[-*>] )?(\*\*|__)[^\s*_][^*\n]{0,200}\1")
_TITLE = re.compile(r"\s*+#{1,6} \w")
_KEY = re.compile(r"([A-Za-z][\w -]{0,40}) ?[:=]")
_USUAL_KEYS = frozenset({"title", "author", "date", "layout", "tags"})
_GUTENBERG = re.compile(r"\*{3} ?(START|END) OF TH(?:E|IS) PROJECT GUTENBERG")
_ITALICS = re.compile(r"(?<!\w)_(?=[^\s_])|(?<=[^\s_])_(?!\w)")
_PARTLY_ITALIC = re.compile(r"\b_([^\W_]++)_(?=[^\W_]++\b)|(?<=[^\W_])_([^\W_]++)_\b")
_BLOCKS = frozenset({"p", "div", "li", "tr", "hr", "pre", "blockquote", "dt", "h1", "h2", "h3", "h4", "h5", "h6"})
_UNSEEN = frozenset({"script", "style", "title", "noscript", "template"})


@dataclass(frozen=True)
class VisibleText:
    lines: list[str]
    """With their indents. What is left out becomes an empty line, so that the numbers hold."""
    markup: str = ""
    skipped: list[Skip] = field(default_factory=list)
    speakers: frozenset[str] = frozenset()
    """Labels that are known to be speakers, whatever they look like."""

    @cached_property
    def size(self) -> int:
        return sum(len(line.strip()) for line in self.lines)

    def opening(self, size: int) -> "VisibleText":
        text = "\n".join(self.lines)
        return self if len(text) <= size else replace(self, lines=text[:size].split("\n"))

    def without(self, start: int, end: int, reason: str) -> "VisibleText":
        left_out = enumerate(self.lines[start:end], start=start + 1)
        skipped = [Skip(number, line.strip(), reason) for number, line in left_out if line.strip()]
        lines = [*self.lines[:start], *[""] * (end - start), *self.lines[end:]]
        return replace(self, lines=lines, skipped=self.skipped + skipped)


def visible_text(text: str, suffix: str) -> VisibleText:
    is_html = _HTML.search(text[:2000]) is not None
    lines = re.split("[\n\u2028\u2029]", _shown_by_browser(text) if is_html else text)
    visible = VisibleText([line.lstrip(INVISIBLE) for line in lines], "web page" if is_html else "")
    visible = _without_front_matter(_without_gutenberg(visible))
    marked_down = suffix in (".md", ".markdown") or _BOLD_NAME.search(text) or _TITLE.match("\n".join(visible.lines))
    is_fountain = suffix == ".fountain" or re.search(r"(?m)^(?:INT|EXT)\.", text)  # Which has the same marks.
    if marked_down and not is_html and not is_fountain:
        return replace(visible, lines=_shown_by_markdown(visible.lines), markup="Markdown")
    return visible


def without_italics(line: str) -> str:
    """Plain-text books write _this_ for italics."""
    return _ITALICS.sub("", _PARTLY_ITALIC.sub(r"\1\2", line)) if "_" in line else line


def _without_gutenberg(visible: VisibleText) -> VisibleText:
    marks = {mark[1]: index for index, line in enumerate(visible.lines) if (mark := _GUTENBERG.match(line))}
    if "START" in marks:
        visible = visible.without(0, marks["START"] + 1, "Project Gutenberg's header")
    if "END" in marks:
        visible = visible.without(marks["END"], len(visible.lines), "Project Gutenberg's licence")
    return replace(visible, lines=list(map(without_italics, visible.lines))) if marks else visible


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
        return visible.without(start, end, "front matter")
    return visible


def _shown_by_markdown(lines: list[str]) -> list[str]:
    """Headings keep one `#`, and a list's items get a bullet. What is not running text stays as it is."""
    shown = list(lines)
    tokens = MarkdownIt("commonmark", {"html": False}).disable(["lheading", "code"]).parse("\n".join(lines))
    items = {token.map[0] for token in tokens if token.type == "list_item_open" and token.map}
    for opener, token in pairwise(tokens):
        if token.type == "inline" and token.map:
            start, end = token.map
            mark = "# " if opener.type == "heading_open" else "\u2022 " if start in items else ""
            text = mark + _inline_text(token.children or [])
            parts = text.split("\n", end - start - 1)
            shown[start:end] = parts + [""] * (end - start - len(parts))
    return ["" if line.strip() == ">" else line for line in shown]


def _inline_text(tokens: list[Token]) -> str:
    """A paragraph that is all in italics is a stage direction."""
    text = "".join("\n" if "break" in token.type else token.content for token in tokens if token.type != "image")
    kinds = [token.type for token in tokens]
    in_italics = kinds[:1] == ["em_open"] and kinds.index("em_close") == len(kinds) - 1
    return f"[{text}]" if in_italics and text[:1] not in "([" else text


class _Browser(HTMLParser):
    """Gathers the text as the tags go by. It builds no tree, so tags that are never closed cost nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.inside: set[str] = set()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.inside.add(tag)
        self.pieces.append("\n\n" if tag in _BLOCKS else {"br": "\n", "td": " ", "dd": " "}.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self.inside.discard(tag)
        self.pieces.append("\n\n" if tag in _BLOCKS - {"dt"} else "")

    def handle_data(self, data: str) -> None:
        if self.inside.isdisjoint(_UNSEEN):
            self.pieces.append(data if "pre" in self.inside else re.sub(r"\s+", " ", data))


def _shown_by_browser(html: str) -> str:
    """A line for each line on screen. The parser is never closed, since it is slow on what is left unfinished."""
    browser = _Browser()
    try:
        browser.feed(html + "<br>")
    except AssertionError as error:  # As Python's parser reports a bad declaration.
        raise InputError(f"the HTML is damaged ({str(error)[:80]})") from error
    if browser.rawdata and browser.inside.isdisjoint(_UNSEEN):
        raise InputError(f"line {browser.getpos()[0]}: a tag or comment begins here and never ends")
    lines = [line.rstrip() for line in "".join(browser.pieces).split("\n")]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")
