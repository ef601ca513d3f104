"""Word's .docx and OpenDocument's .odt, by way of HTML."""

import io
import re
from collections.abc import Iterable, Iterator
from html import escape
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from entityscope.engine.dialogue.formats.documents.parts import local_name, part_bytes, part_xml
from entityscope.engine.dialogue.formats.markup import html_text, side_text
from entityscope.engine.errors import InputError

_WORD_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name^='toc '] => nav:fresh
"""
_WORD_BESIDE = re.compile(r"word/(document|header|footer|comment)s?\d*\.xml")
_AS_MAMMOTH_KNOWS = {
    rb"</?w:(?:fldSimple|dir|bdo|ruby|rubyBase)\b[^<>]*>": b"",
    rb"<w:(?:cr|br)\b[^<>]*/>": b"<w:br/>",
    rb"<w:ptab\b[^<>]*/>": b"<w:tab/>",
}
"""It would drop the words inside the first, and join those on either side of the others, such as a page break."""
_UNSHOWN_IN_WORD = {"del": "tracked change", "oMath": "formula"}
_AS_HTML = {"p": "p", "h": "h1", "table": "table", "table-row": "tr", "table-cell": "td"}
_BESIDE_TEXT = {
    "note": "footnote",
    "annotation": "comment",
    "tracked-changes": "tracked change",
    "table-of-content": "contents",
    "desc": "description of a picture",
    "title": "description of a picture",
}
_MOST_SPACES = 40


def word_text(archive: ZipFile) -> str:
    import mammoth

    if any(name.startswith(("xl/", "ppt/")) for name in archive.namelist()):
        raise InputError("this is a spreadsheet or a slide show; save it as CSV or as plain text")
    converted = mammoth.convert_to_html(
        _for_mammoth(archive),
        style_map=_WORD_STYLES,
        include_embedded_style_map=False,
        ignore_empty_paragraphs=False,
        convert_image=lambda image: [],
    )
    return _as_typed(converted.value, _beside_word_text(archive))


def _for_mammoth(archive: ZipFile) -> io.BytesIO:
    with ZipFile(data := io.BytesIO(), "w") as rewritten:
        for name in filter(lambda name: name.endswith((".xml", ".rels")), archive.NameToInfo):
            part = part_bytes(archive, name)
            for unknown, known in _AS_MAMMOTH_KNOWS.items():
                part = re.sub(unknown, known, part)
            rewritten.writestr(name, part)
    return data


def _beside_word_text(archive: ZipFile) -> Iterator[str]:
    for name in archive.NameToInfo:
        if kind := _WORD_BESIDE.fullmatch(name):
            kinds = _UNSHOWN_IN_WORD if kind[1] == "document" else {"p": kind[1]}
            part = part_xml(archive, name)
            for tag, reason in kinds.items():
                for element in part.iterfind(f".//{{*}}{tag}"):
                    words = (each.text or "" for each in element.iter() if local_name(each.tag) in ("t", "delText"))
                    yield side_text(reason, "".join(words))


def opendocument_text(archive: ZipFile) -> str:
    if "META-INF/manifest.xml" in archive.namelist() and b"encryption-data" in part_bytes(
        archive, "META-INF/manifest.xml"
    ):
        raise InputError("the document is locked with a password; save it without one")
    body = part_xml(archive, "content.xml").find("{*}body/{*}text")
    if body is None:
        raise InputError("this is a spreadsheet or a slide show; save it as CSV or as plain text")
    styles = part_xml(archive, "styles.xml") if "styles.xml" in archive.namelist() else Element("none")
    margins = (side_text("header or footer", "".join(p.itertext())) for p in styles.iterfind("{*}master-styles//{*}p"))
    return _as_typed("".join(_html(body)), margins)


def _html(element: Element) -> Iterator[str]:
    name = local_name(element.tag)
    if name == "s":
        count = next((value for key, value in element.items() if local_name(key) == "c"), "1")
        yield " " * min(int(count), _MOST_SPACES)
    elif name in ("tab", "line-break"):
        yield "\t" if name == "tab" else "<br>"
    elif name in _BESIDE_TEXT:
        yield f'<aside data-side="{_BESIDE_TEXT[name]}">{escape(" ".join(element.itertext()))}</aside>'
    elif name != "binary-data":
        yield f"<{_AS_HTML[name]}>" if name in _AS_HTML else ""
        yield _running(element.text)
        for child in element:
            yield from _html(child)
            yield _running(child.tail)
        yield f"</{_AS_HTML[name]}>" if name in _AS_HTML else ""


def _running(text: str | None) -> str:
    return escape(re.sub(r"[ \t\r\n]+", " ", text or ""))


def _as_typed(markup: str, margins: Iterable[str]) -> str:
    """Where the writer leaves empty paragraphs as gaps, the others are lines, as in plain text."""
    gaps = markup.count("<p></p>")
    paragraph_end = "\n" if 5 * gaps >= markup.count("<p>") else "\n\n"
    text = html_text(markup.replace("<p></p>", "<div></div>"), typed=True, paragraph_end=paragraph_end)
    return "\n".join([text, *filter(None, margins)])
