"""CoNLL-2012, the format of OntoNotes and LitBank: a word a row, and its chains' brackets in the last column.

It is read as the reference scorer (v8.01) reads it, and written so that the scorer can read it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from entityscope.engine.dialogue.formats.annotated.chains import (
    NO_SPEAKER,
    AnnotatedSentence,
    Brackets,
    Document,
    bracket_marks,
    lines_and_ends,
)
from entityscope.engine.dialogue.formats.annotated.signs import document_begun
from entityscope.engine.errors import InputError

END = re.compile(r"#\s*end document", re.IGNORECASE)
_WORD, _UNLINKED, _SPEAKER = 3, 7, 9
"""Columns, from 0. We put mentions with no answer, as `(?)`, in that of the frameset: no scorer looks there."""
_BRACKET = re.compile(r"\((-?\d{1,9}|\?)(\))?|(-?\d{1,9}|\?)\)")
_BRACKETS = re.compile(rf"(?:(?>{_BRACKET.pattern})\|?)+")
_NO_ANSWER = "?"


class _Reader:
    """Takes a file line by line."""

    def __init__(self) -> None:
        self.documents: list[Document] = []
        self.inside = False
        self.brackets = Brackets()
        self.word_column = _WORD
        self.speaker = ""
        self.words: list[str] = []

    def line(self, line: str, index: int) -> None:
        if begun := document_begun(line):
            self._end_document()
            name, part = begun
            self.documents.append(Document(name or "document", part))
            self.inside = True
        elif END.match(line):
            self._end_document()
        elif not line:
            self._end_sentence()
        elif self.inside and not line.startswith("#"):
            self._row(line.split(), index)
        elif self.documents and not line.startswith("#"):
            raise InputError("this row is outside any '#begin document' and '#end document'")

    def _row(self, row: list[str], index: int) -> None:
        rows = self.documents[-1].rows
        if not rows:
            self.word_column = _word_column(row)
        is_standard = self.word_column == _WORD
        if len(row) <= self.word_column or (is_standard and not row[2].isdecimal()):
            raise InputError("a CoNLL-2012 row begins with its document, part, word number and word")
        cells = row[_SPEAKER:-1] if is_standard else []
        speaker = " ".join([*cells[:1], *takewhile(_is_part_of_name, cells[1:])])
        if speaker != self.speaker:
            self._end_sentence()
        self.speaker = speaker
        self.words.append(row[self.word_column])
        rows.append(index)
        if _has_unlinked(row):
            self._mark(row[_UNLINKED])
        if len(row) > self.word_column + 1 and row[-1] not in NO_SPEAKER:
            self._mark(row[-1])

    def _mark(self, cell: str) -> None:
        """Whatever their order in the cell, the scorer takes whole mentions, then beginnings, then ends."""
        if not _BRACKETS.fullmatch(cell):
            raise InputError(f"the last column holds {cell[:30]!r}, not -, (7), (7 or 7)")
        document = self.documents[-1]
        length = len(document.rows)
        marks = sorted(_BRACKET.findall(cell), key=lambda mark: (not mark[0], not mark[1]))
        for begun, ends_too, ended in marks:
            if begun:
                self.brackets.begin(begun, length - 1)
            if ends_too or ended:
                span = self.brackets.end(begun or ended, length)
                document.spans.append(replace(span, chain="") if span.chain == _NO_ANSWER else span)

    def _end_sentence(self) -> None:
        if self.words:
            self.documents[-1].sentences.append(AnnotatedSentence(self.speaker, tuple(self.words)))
        self.words = []

    def _end_document(self) -> None:
        """Spans go by chain, in the order in which the chains began, which settles who keeps a repeated one."""
        self._end_sentence()
        self.brackets.check_closed()
        if self.inside:
            place = {chain: place for place, chain in enumerate(self.brackets.chains)}
            self.documents[-1].spans.sort(key=lambda span: place.get(span.chain, len(place)))
        self.brackets = Brackets()
        self.inside = False


def _word_column(first_row: Sequence[str]) -> int:
    """The scorer reads only the last column, so files come with fewer before it: often a number and the word."""
    ends_with_marks = first_row[-1] in NO_SPEAKER or _BRACKETS.fullmatch(first_row[-1]) is not None
    is_short = len(first_row) <= _WORD + 1 and ends_with_marks
    if len(first_row) > _WORD and first_row[2].isdecimal() and not is_short:
        return _WORD
    if len(first_row) > 2 and first_row[0].isdecimal() and not (len(first_row) > 3 and first_row[1].isdecimal()):
        return 1
    if len(first_row) > 1 and is_short:
        return len(first_row) - 2
    raise InputError("a CoNLL-2012 row has a word, and ends with its chains: -, (7), (7 or 7)")


def _has_unlinked(row: Sequence[str]) -> bool:
    return len(row) > _SPEAKER and _NO_ANSWER in row[_UNLINKED] and _BRACKETS.fullmatch(row[_UNLINKED]) is not None


def _is_part_of_name(cell: str) -> bool:
    """Some corpora leave the spaces in a speaker's name. The column after it holds a filler or a named entity."""
    return cell not in NO_SPEAKER and cell != "O" and "*" not in cell and not cell.startswith("(")


def parse_conll2012(text: str) -> list[Document]:
    """Documents in file order. Whatever stands above the first one is a title."""
    reader = _Reader()
    for index, line in enumerate(text.split("\n")):
        try:
            reader.line(line.strip(), index)
        except InputError as error:
            raise InputError(f"line {index + 1}: {error}") from error
    if reader.inside:
        raise InputError("the file is cut short: its last document has no '#end document'")
    if not reader.documents:
        raise InputError("there is no '#begin document' line in it")
    return reader.documents


def to_conll2012(documents: Iterable[Document]) -> str:
    """With tabs: the scorer splits at nothing else, and would look for brackets in a name or a word."""
    lines = []
    for document in documents:
        linked = [span for span in document.spans if span.chain]
        unlinked = [replace(span, chain=_NO_ANSWER) for span in document.spans if not span.chain]
        cells = zip(_cells(replace(document, spans=linked)), _cells(replace(document, spans=unlinked)), strict=True)
        name = document.name.lstrip("#") or "document"
        lines.append(f"#begin document ({document.name}); part {document.part:03d}")
        for sentence in document.sentences:
            speaker = "_".join(sentence.speaker.split()) or "-"
            for index, word in enumerate(sentence.tokens):
                chains, no_answers = (cell or "-" for cell in next(cells))
                row = [name, str(document.part), str(index), word, "-", "-", "-", no_answers, "-", speaker, "*", chains]
                lines.append("\t".join(row))
            lines.append("")
        lines.append("#end document")
    return "\n".join(lines) + "\n"


def _cells(document: Document) -> list[str]:
    return ["|".join(marks) for marks in bracket_marks(document, may_share_a_word=False)]


def remark_conll2012(text: str, responses: Iterable[Document]) -> str:
    """The text with the responses' chains in its last column, and all else as it is."""
    lines, ends = lines_and_ends(text)
    documents = parse_conll2012("\n".join(lines))
    last_cells = Counter(lines[row].split()[-1] for document in documents for row in document.rows)
    filler = "_" if last_cells["_"] > last_cells["-"] else "-"
    for document, response in zip(documents, responses, strict=True):
        for row, cell in zip(document.rows, _cells(response), strict=True):
            lines[row] = _with_marks(lines[row], cell, filler)
    return "".join(line + end for line, end in zip(lines, ends, strict=True))


def _with_marks(line: str, marks: str, filler: str) -> str:
    """A response has the mentions of its text, so only rows that had marks get any."""
    cells = list(re.finditer(r"\S+", line))
    had_unlinked = _has_unlinked([cell[0] for cell in cells])
    if marks or _BRACKETS.fullmatch(cells[-1][0]):
        line = line[: cells[-1].start()] + (marks or filler) + line[cells[-1].end() :]
    if had_unlinked:
        line = line[: cells[_UNLINKED].start()] + filler + line[cells[_UNLINKED].end() :]
    return line
