"""EPUB 2 and 3: the files of the spine in its order, each chapter under a heading."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from html import unescape
from urllib.parse import unquote
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from entityscope.engine.dialogue.formats.documents.parts import part_bytes, part_xml
from entityscope.engine.dialogue.formats.markup import SIDE_TEXT, html_text, side_text
from entityscope.engine.errors import InputError
from entityscope.engine.files import decode

_NOT_THE_STORY = frozenset({"cover", "toc", "title-page", "copyright-page", "colophon", "index", "notes"})
"""As an EPUB 2 guide names its pages."""
_OTHER_MATTER = re.compile(
    r"cover|(?:half[- ]?)?title(?: ?page)?|(?:un)?copyright(?: page| notice)?|imprint|colophon|(?:table of )?contents|"
    r"index|dedication|acknowledge?ments|about the (?:author|publisher|book)s?|also by .*",
    re.IGNORECASE,
)
"""As the contents name such pages."""
_TABLE_OF_CONTENTS = re.compile(r"<nav\b[^<>]*\btoc\b.*?</nav>", re.DOTALL)
_LINK = re.compile(r"""<a\b[^<>]*\bhref=["']([^"'<>]*)["'][^<>]*>(.{0,500}?)</a>""", re.DOTALL)


def epub_text(archive: ZipFile) -> str:
    package_path = part_xml(archive, "META-INF/container.xml").findall(".//{*}rootfile")[0].attrib["full-path"]
    package = part_xml(archive, package_path)
    paths = {item.get("id"): _path(package_path, item.get("href", "")) for item in package.iterfind("{*}manifest/*")}
    spine = {paths[item.get("idref")]: item.get("linear") != "no" for item in package.iterfind("{*}spine/{*}itemref")}
    if not _encrypted(archive).isdisjoint(spine):
        raise InputError("the book is copy-protected, so its text cannot be read")
    contents = list(_contents(archive, package, package_path))
    titles: dict[str, list[str]] = {}
    for path, title in contents:
        titles.setdefault(path, []).append(title)
    set_aside = {
        _path(package_path, page.get("href", ""))
        for page in package.iterfind("{*}guide/*")
        if page.get("type") in _NOT_THE_STORY and "#" not in page.get("href", "")
    }
    if told := {path for path, title in contents if not _OTHER_MATTER.fullmatch(title)}:
        set_aside |= titles.keys() - told
    chapters = []
    for path, is_linear in spine.items():
        text = html_text(_markup(archive, path))
        if is_linear and path not in set_aside:
            title, *later = titles.get(path) or [""]
            chapters.append(_headed(_with_later_headings(text, later), title, may_go_on=bool(titles)))
        else:
            chapters += [
                line if SIDE_TEXT.match(line) else side_text("front or back matter", line) for line in text.split("\n")
            ]
    return "\n\n".join(filter(None, chapters))


def _path(base: str, link: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(link.partition("#")[0])))


def _markup(archive: ZipFile, path: str) -> str:
    """A picture may have a place in the spine."""
    data = part_bytes(archive, path) if not re.search(r"(?i)\.(?:jpe?g|png|gif|svg)$", path) else b""
    return decode(data, path) if data.strip() else ""


def _encrypted(archive: ZipFile) -> set[str]:
    if "META-INF/encryption.xml" not in archive.namelist():
        return set()
    references = part_xml(archive, "META-INF/encryption.xml").iterfind(".//{*}CipherReference")
    return {unquote(reference.get("URI", "")) for reference in references}


def _contents(archive: ZipFile, package: Element, package_path: str) -> Iterator[tuple[str, str]]:
    """Each entry's file and title, from EPUB 3's navigation page or EPUB 2's NCX."""
    for item in package.iterfind("{*}manifest/*"):
        path = _path(package_path, item.get("href", ""))
        if path not in archive.NameToInfo:
            continue
        if "nav" in item.get("properties", "").split():
            listing = _TABLE_OF_CONTENTS.search(_markup(archive, path))
            for link, title in _LINK.findall(listing[0] if listing else ""):
                yield _path(path, unescape(link)), " ".join(html_text(title).split())
            return
        if item.get("media-type") == "application/x-dtbncx+xml":
            for point in part_xml(archive, path).iterfind(".//{*}navPoint[{*}content]"):
                link = point.findall("{*}content")[0].get("src", "")
                yield _path(path, link), " ".join(point.findtext("{*}navLabel/{*}text", "").split())
            return


def _with_later_headings(text: str, titles: Iterable[str]) -> str:
    """One file may hold several chapters, whose titles only the contents tell from paragraphs."""
    to_come = set(map(str.casefold, titles)) - {line[2:].casefold() for line in text.split("\n") if line[:2] == "# "}
    return "\n".join(f"# {line}" if line and line.casefold() in to_come else line for line in text.split("\n"))


def _headed(text: str, title: str, may_go_on: bool) -> str:
    """A long chapter may fill several files. Where there are contents, a file that they do not list goes on."""
    running = [line.strip() for line in text.split("\n") if line and not SIDE_TEXT.match(line)]
    if not running or (may_go_on and not title):
        return text
    if any(line.startswith("# ") for line in running[:3]) and running[0].casefold() != title.casefold():
        return text
    if title and running[0].casefold() in title.casefold():
        return text.replace(running[0], f"# {running[0]}", 1)
    has_heading_below = any(line.startswith("# ") and line[2:] == title for line in running)
    return text if has_heading_below else f"# {title}\n\n{text}" if title else f"---\n\n{text}"
