"""HTML and Markdown as the text that they show.

That text has two marks of its own. A heading begins with `# `. What stands beside the running text, such as a footnote,
is a line of the form `[^footnote]: its words`.
"""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import pairwise
from typing import TYPE_CHECKING

from entityscope.engine.errors import InputError

if TYPE_CHECKING:
    from markdown_it.token import Token

SIDE_TEXT = re.compile(r"\[\^(?P<kind>[\w -]{1,40})\]: (?P<words>.*)")

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_BLOCKS = _HEADINGS | frozenset(
    "p div li tr hr pre blockquote dt dl ol ul section table caption article aside header footer main figure center "
    "address summary".split()
)
_UNSEEN = frozenset({"script", "style", "title", "noscript", "template"})
_EMPTY_ELEMENTS = frozenset({"br", "hr", "img", "link", "meta"})
_SIDE_ROLES = {
    **dict.fromkeys("footnote footnotes endnote endnotes rearnote rearnotes".split(), "footnote"),
    **dict.fromkeys("noteref footnote-ref fnanchor pagebreak pagenum".split(), "number of a page or note"),
    **dict.fromkeys("toc landmarks loi".split(), "contents"),
    **dict.fromkeys("cover titlepage halftitlepage copyright-page imprint colophon".split(), "front or back matter"),
}
"""As EPUB, ARIA and Project Gutenberg name them."""
_SIDE_TAGS = {"nav": "contents", "figcaption": "caption"}
_WORD_NOTE = re.compile(r"(?:footnote|endnote)(?P<mark>-ref)?-\d+")
_INLINE_TAG = re.compile(
    r"</?(?:[abipsu]|em|strong|span|font|div|mark|br|sup|sub|small|big|code|ins|del)(?:\s[^<>]{0,500})?/?>", re.I
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_BOLD = re.compile(r"(\*\*|\b__)(?=[^\s_])([^*]{1,500}?)(?:\*\*|__\b)")
_CHAT_EMPHASIS = re.compile(r"(?<![\w*~:])(\*{1,3}|_{1,2}|~{1,2}|\|\|)(?=\w)([^*_~|\n]{1,500})(?<=\S)\1(?![\w*~:])")
_CUSTOM_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_LINK = re.compile(r"\[([^\[\]]{1,500})\]\(https?://[^\s()]{1,2000}\)")


def side_text(kind: str, words: str) -> str:
    return f"[^{kind}]: {' '.join(words.split())}" if words.strip() else ""


def without_inline_markup(text: str) -> str:
    """A cell or a field that was taken from a web page. What only looks like a tag, such as `<3`, stays."""
    text = _INLINE_TAG.sub(lambda tag: " " if re.match(r"</?(?:br|p|div)\b", tag[0], re.I) else "", text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _BOLD.sub(r"\2", _LINK.sub(r"\1", text))).strip()


def without_chat_markup(text: str) -> str:
    """As Slack and Discord show it: no marks of emphasis or spoilers, and a server's own emoji by its name."""
    return _CHAT_EMPHASIS.sub(r"\2", _CUSTOM_EMOJI.sub(r"\1", text))


def markdown_lines(lines: Sequence[str]) -> list[str]:
    """Line for line. A list's items get a bullet, and what is not running text stays as it is."""
    from markdown_it import MarkdownIt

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


def _inline_text(tokens: Sequence["Token"]) -> str:
    """A paragraph that is all in italics is a stage direction."""
    text = "".join("\n" if "break" in token.type else token.content for token in tokens if token.type != "image")
    kinds = [token.type for token in tokens]
    in_italics = kinds[:1] == ["em_open"] and kinds.index("em_close") == len(kinds) - 1
    return f"[{text}]" if in_italics and text[:1] not in "([" else text


@dataclass
class _SideElement:
    tag: str
    kind: str
    depth: int = 1
    pieces: list[str] = field(default_factory=list)


class _Browser(HTMLParser):
    """Gathers the text as the tags go by. It builds no tree, so tags that are never closed cost nothing."""

    def __init__(self, typed: bool, paragraph_end: str) -> None:
        super().__init__()
        self.typed, self.paragraph_end = typed, paragraph_end
        self.pieces: list[str] = []
        self.inside: set[str] = set()
        self.owed = ""
        """The line ends, or the tab, that go before the next words."""
        self.column = 0
        self.side: _SideElement | None = None
        self.side_lines: list[str] = []
        """They wait for the end of the paragraph."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self.side:
            self.side.depth += tag == self.side.tag
        elif tag not in _EMPTY_ELEMENTS and (kind := _side_kind(tag, dict(attrs), self.typed)):
            self.side = _SideElement(tag, kind)
        elif {tag, *self.inside} >= {"a", "sup"} and tag in ("a", "sup"):  # A raised link is a note's number.
            self.side = _SideElement(tag, _SIDE_ROLES["noteref"])
        elif tag in ("td", "th"):
            self.column += 1
            self.owed = "\t" if self.column > 1 else self.owed
        elif tag == "br":
            self.owed += " " if self._is_one_line() else "\n"
        else:
            self._begin(tag)
        self.inside.add(tag)

    def _begin(self, tag: str) -> None:
        self.column = 0 if tag == "tr" else self.column
        self._end_block(tag)
        if tag == "dd":
            self.owed += "\t"
        elif tag in _HEADINGS:
            self.owed += "# "

    def handle_endtag(self, tag: str) -> None:
        self.inside.discard(tag)
        if self.side:
            self.side.depth -= tag == self.side.tag
            self.side.pieces.append(" " if tag in _BLOCKS else "")
            if not self.side.depth:
                self.end_side()
        elif tag != "dt":
            self.column = 0 if tag in ("tr", "table") else self.column
            self._end_block(tag)

    def end_side(self) -> None:
        if self.side:
            self.side_lines += filter(None, [side_text(self.side.kind, "".join(self.side.pieces))])
        self.side = None

    def _is_one_line(self) -> bool:
        return not self.inside.isdisjoint(_HEADINGS) or (self.typed and self.column > 1)

    def _end_block(self, tag: str) -> None:
        if tag not in _BLOCKS or (self.column > 1 and self.owed == "\t"):
            return
        if self._is_one_line():
            self.owed += "" if self.owed.endswith(" ") else " "
        elif not (self.owed == "\n\n" and tag == "p"):
            self.owed = self.paragraph_end if tag == "p" and self.owed.count("\n") < 2 else "\n\n"

    def handle_data(self, data: str) -> None:
        if not self.inside.isdisjoint(_UNSEEN):
            return
        if not (self.typed or "pre" in self.inside):
            data = re.sub(r"\s+", " ", data)
        if self.side:
            self.side.pieces.append(data)
        elif data.strip() or not self.owed:
            if "\n" in self.owed:
                self.pieces += [f"\n{line}" for line in self.side_lines]
                self.side_lines = []
            self.pieces += [self.owed, data.lstrip() if self.owed.strip() else data]
            self.owed = ""


def _side_kind(tag: str, attributes: dict[str, str | None], typed: bool) -> str | None:
    """A paragraph or an item may never be closed, so neither is set aside by its class alone."""
    if note := _WORD_NOTE.fullmatch(attributes.get("id") or "") if typed else None:
        return _SIDE_ROLES["noteref" if note["mark"] else "footnote"]
    named_by = ["epub:type", "role"] if tag in ("p", "li", "td") else ["epub:type", "role", "class"]
    roles = (role.removeprefix("doc-") for name in named_by for role in (attributes.get(name) or "").split())
    known = (_SIDE_ROLES[role] for role in roles if role in _SIDE_ROLES and role != "cover")
    return attributes.get("data-side") or next(known, _SIDE_TAGS.get(tag))


def html_text(markup: str, typed: bool = False, paragraph_end: str = "\n\n") -> str:
    """A line for each line on screen, with tabs between a table's cells. `typed` text keeps its own spaces and tabs."""
    browser = _Browser(typed, paragraph_end)
    try:
        browser.feed(markup + "<br>")  # It is never closed, since it is slow on what is left unfinished.
    except AssertionError as error:  # As Python's parser reports a bad declaration.
        raise InputError(f"the HTML is damaged ({str(error)[:80]})") from error
    if browser.rawdata and browser.inside.isdisjoint(_UNSEEN):
        raise InputError(f"line {browser.getpos()[0]}: a tag or comment begins here and never ends")
    browser.end_side()
    lines = [line.rstrip() for line in [*"".join(browser.pieces).split("\n"), *browser.side_lines]]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")
