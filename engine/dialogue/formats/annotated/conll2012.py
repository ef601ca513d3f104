"""CoNLL-2012, the format of OntoNotes and LitBank: a word a row, and its chains' brackets in the last column."""

import re
from collections.abc import Iterable
from itertools import takewhile

from entityscope.engine.dialogue.formats.annotated.chains import NO_SPEAKER, Brackets, Document, Sentence, bracket_marks
from entityscope.engine.errors import InputError

BEGIN = re.compile(r"#\s?begin document(?: \((.*)\))?(?:;\s*part (\d{1,9}))?", re.IGNORECASE)
END = re.compile(r"#\s?end document", re.IGNORECASE)
_WORD, _SPEAKER = 3, 9
"""Columns, from 0."""
_BRACKET = re.compile(r"\((-?\d{1,9})(\))?|(-?\d{1,9})\)")
_BRACKETS = re.compile(rf"(?:(?>{_BRACKET.pattern})\|?)+")


class _Reader:
    """Takes a file line by line."""

    def __init__(self) -> None:
        self.documents: list[Document] = []
        self.inside = False
        self.brackets = Brackets()
        self.length = 0
        self.speaker = ""
        self.words: list[str] = []

    def line(self, line: str) -> None:
        if begin := BEGIN.match(line):
            self._end_document()
            self.documents.append(Document(begin[1] or "document", int(begin[2] or 0)))
            self.inside, self.length = True, 0
        elif END.match(line):
            self._end_document()
        elif not line:
            self._end_sentence()
        elif self.inside and not line.startswith("#"):
            self._row(line.split())
        elif self.documents and not line.startswith("#"):
            raise InputError("this row is outside any '#begin document' and '#end document'")

    def _row(self, row: list[str]) -> None:
        if len(row) <= _WORD or not row[2].isdecimal():
            raise InputError("a CoNLL-2012 row begins with its document, part, word number and word")
        cells = row[_SPEAKER:-1]
        speaker = " ".join([*cells[:1], *takewhile(_is_part_of_name, cells[1:])])
        if speaker != self.speaker:
            self._end_sentence()
        self.speaker = speaker
        self.words.append(row[_WORD])
        self.length += 1
        if len(row) > _WORD + 1 and row[-1] not in NO_SPEAKER:
            self._mark(row[-1])

    def _mark(self, column: str) -> None:
        if not _BRACKETS.fullmatch(column):
            raise InputError(f"the last column holds {column[:30]!r}, not -, (7), (7 or 7)")
        for begun, ends_too, ended in _BRACKET.findall(column):
            if begun:
                self.brackets.begin(begun, self.length - 1)
            if ends_too or ended:
                self.documents[-1].spans.append(self.brackets.end(begun or ended, self.length))

    def _end_sentence(self) -> None:
        if self.words:
            self.documents[-1].sentences.append(Sentence(self.speaker, tuple(self.words)))
        self.words = []

    def _end_document(self) -> None:
        self._end_sentence()
        self.brackets.check_closed()
        self.brackets = Brackets()
        self.inside = False


def _is_part_of_name(cell: str) -> bool:
    """Some corpora leave the spaces in a speaker's name. The column after it holds a filler or a named entity."""
    return cell not in NO_SPEAKER and cell != "O" and "*" not in cell and not cell.startswith("(")


def parse_conll2012(text: str) -> list[Document]:
    """Documents in file order. Whatever stands above the first one is a title."""
    reader = _Reader()
    for number, line in enumerate(text.split("\n"), start=1):
        try:
            reader.line(line.strip())
        except InputError as error:
            raise InputError(f"line {number}: {error}") from error
    if reader.inside:
        raise InputError("the file is cut short: its last document has no '#end document'")
    if not reader.documents:
        raise InputError("there is no '#begin document' line in it")
    return reader.documents


def is_conll2012(text: str) -> bool:
    return any(BEGIN.match(line.strip()) for line in text[:20_000].split("\n"))


def to_conll2012(documents: Iterable[Document]) -> str:
    lines = []
    for document in documents:
        marks = iter(bracket_marks(document))
        name = document.name.lstrip("#") or "document"
        lines.append(f"#begin document ({document.name}); part {document.part:03d}")
        for sentence in document.sentences:
            speaker = "_".join(sentence.speaker.split()) or "-"
            for index, word in enumerate(sentence.tokens):
                chains = "|".join(next(marks)) or "-"
                lines.append(f"{name} {document.part} {index} {word} - - - - - {speaker} * {chains}")
            lines.append("")
        lines.append("#end document")
    return "\n".join(lines) + "\n"
