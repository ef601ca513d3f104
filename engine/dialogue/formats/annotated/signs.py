"""How the CoNLL formats show themselves. Every text is asked, so this needs none of their readers' packages."""

import re

SEMEVAL_PREFIX = "/friends-"
"""Of every document's name. It tells these files from others in CoNLL-2012, whose numbers mean nobody."""
_BEGIN = re.compile(r"#\s*begin document\b\s*(?:\((.*)\)|([^;]*))(?:;\s*part (\d{1,9}))?", re.IGNORECASE)
_ROW = re.compile(r"1\t(?:[^\t]+\t){8}[^\t]+")


def document_begun(line: str) -> tuple[str, int] | None:
    """The name and part that a `#begin document` line gives."""
    begin = _BEGIN.match(line)
    return (begin[1] or begin[2] or "", int(begin[3] or 0)) if begin else None


def is_conll2012(text: str) -> bool:
    return any(document_begun(line.strip()) for line in text[:20_000].split("\n"))


def is_corefud(text: str) -> bool:
    """Whether its first row has CoNLL-U's ten columns, with no table's header above it."""
    rows = (line for line in text[:50_000].split("\n") if line.strip() and not line.startswith("#"))
    first = re.sub(r"^[01][-.]\d+", "1", next(rows, ""))
    return _ROW.fullmatch(first) is not None


def is_semeval(text: str) -> bool:
    """Whether its first document is named as SemEval names them."""
    first = next(filter(starts_data, map(str.strip, text[:20_000].split("\n"))), "")
    begun = document_begun(first)
    return (begun[0] if begun else first).lstrip("/").startswith(SEMEVAL_PREFIX[1:])


def starts_data(line: str) -> bool:
    row = line.split()
    return bool(document_begun(line)) or (len(row) > 2 and row[1].isdecimal() and row[2].isdecimal())
