"""The files inside a document's archive."""

from xml.etree import ElementTree
from zipfile import ZipFile

from entityscope.engine.errors import InputError
from entityscope.engine.files import MAX_FILE_BYTES


def part_bytes(archive: ZipFile, name: str) -> bytes:
    if name not in archive.NameToInfo:
        raise InputError(f"the document is damaged (it lacks its part {name[:100]!r})")
    with archive.open(name) as part:
        return part.read(MAX_FILE_BYTES)


def part_xml(archive: ZipFile, name: str) -> ElementTree.Element:
    return ElementTree.fromstring(part_bytes(archive, name))


def local_name(qualified: str) -> str:
    return qualified.rpartition("}")[2]
