"""Which kind of document a file is, and the limit on what it unpacks to."""

import io
import re
import zipfile
import zlib
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from entityscope.engine.dialogue.formats.documents.epub import epub_text
from entityscope.engine.dialogue.formats.documents.office import opendocument_text, word_text
from entityscope.engine.errors import InputError
from entityscope.engine.files import MAX_FILE_BYTES

_READERS = {"META-INF/container.xml": epub_text, "content.xml": opendocument_text, "[Content_Types].xml": word_text}
"""Each by a part that only its kind of archive has."""
_NOT_READ = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "an RTF file",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
}
_MEDIA = re.compile(r"\.(?:png|jpe?g|gif|bmp|tiff?|webp|[ew]mf|ttf|otf|odttf|woff2?|mp[34]|wav)$", re.IGNORECASE)
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, ParseError, ExpatError),
    *(LookupError, ValueError, TypeError, AttributeError, RuntimeError),  # A part, or a piece of one, is missing.
)


def is_document(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", *_NOT_READ))


def document_text(data: bytes) -> str:
    for opening, kind in _NOT_READ.items():
        if data.startswith(opening):
            raise InputError(f"this is {kind}, which is not read; save it as plain text or as .docx")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check(archive)
            read = next((reader for part, reader in _READERS.items() if part in archive.namelist()), None)
            if read is None:
                raise InputError("this archive is no Word, OpenDocument or EPUB file; unpack it, and open its text")
            text = read(archive)
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(f"the document is damaged ({' '.join(str(error).split())[:100]})") from error
    if not text.strip():
        raise InputError("the document has no text in it")
    return text


def _check(archive: zipfile.ZipFile) -> None:
    """No part is read past the size that it states. Pictures, fonts and sounds are not read at all."""
    parts = [part for part in archive.infolist() if not _MEDIA.search(part.filename)]
    media = sum(part.file_size for part in archive.infolist() if _MEDIA.search(part.filename))
    if sum(part.file_size for part in parts) > MAX_FILE_BYTES or media > 5 * MAX_FILE_BYTES:
        raise InputError(f"unpacked, it is over the limit of {MAX_FILE_BYTES / 1e6:g} MB")
    if any(part.flag_bits & 1 for part in parts):
        raise InputError("the document is locked with a password; save it without one")
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise InputError("the archive is compressed in a way that documents never are")
