"""A transcript saved from the web: the page's text, a line for each line on screen."""

import re

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

_BLOCKS = frozenset({"p", "div", "li", "tr", "hr", "pre", "blockquote", "dt", "h1", "h2", "h3", "h4", "h5", "h6"})
_UNSEEN = frozenset({"script", "style", "title", "noscript", "template"})


def page_text(html: str) -> str:
    pieces = []
    pending: list[tuple[object, bool]] = [(BeautifulSoup(html, "html.parser"), False)]
    while pending:
        node, verbatim = pending.pop()
        if type(node) is str:
            pieces.append(node)
        elif type(node) is NavigableString:
            pieces.append(str(node) if verbatim else re.sub(r"\s+", " ", node))
        elif isinstance(node, Tag) and node.name not in _UNSEEN:
            edge = "\n\n" if node.name in _BLOCKS else " " if node.name in ("td", "dd") else ""
            pieces.append("\n" if node.name == "br" else edge)
            pending += [(child, verbatim or node.name == "pre") for child in (edge, *reversed(node.contents))]
    return re.sub(r"\n\s*\n", "\n\n", "".join(pieces)).strip("\n")
