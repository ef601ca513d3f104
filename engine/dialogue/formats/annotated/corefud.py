"""CoNLL-U with CorefUD's `Entity=` marks, the format of GUM and of the CRAC shared tasks."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

import conllu
import msgspec
from conllu.exceptions import ParseException

from entityscope.engine.dialogue.formats.annotated.chains import (
    AnnotatedSentence,
    Brackets,
    Document,
    Extras,
    Span,
    bracket_marks,
    lines_and_ends,
    split_key,
)
from entityscope.engine.errors import InputError

_FIELDS = ("id", "form", "3", "4", "5", "6", "7", "8", "9", "misc")
"""The columns that are only numbered are not needed, so the library leaves them unparsed."""
_BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
_PART = re.compile(r"\[(\d+)/\d+\]$")
"""A mention with a gap in it comes in parts: e7[1/2] and e7[2/2]."""
_NO_CHAIN = "unknown"
"""Our own id for a mention whose referent is not given."""
_LINKED, _UNLINKED = "Entity", "Unlinked"
"""Those mentions have an attribute of their own, or other programs would take them all for one entity."""
_SPLIT = "SplitAnte"
_OF_COREFERENCE = (_LINKED, _UNLINKED, _SPLIT, "Split", "Bridge")
"""Every attribute that names an entity by its id."""
_OUR_ATTRIBUTES = "eid-etype-head-other"
_EXTRAS = "entityscope"
"""The comment that holds a document's `Extras`."""


class _Reader:
    """Takes a file sentence by sentence."""

    def __init__(self) -> None:
        self.documents: list[Document] = []
        self.attributes = ["eid", "etype"]
        self.attributes_of: dict[int, list[str]] = {}
        """By the index of each document."""
        self.brackets = Brackets()
        self.length = 0

    def sentence(self, sentence: conllu.TokenList, rows: Sequence[int]) -> None:
        notes = sentence.metadata
        if "newdoc id" in notes or "newdoc" in notes or not self.documents:
            self.brackets.check_closed()
            key = notes.get("newdoc id") or f"document{len(self.documents) + 1}"
            self.documents.append(Document(*split_key(key)))
            self.brackets, self.length = Brackets(), 0
        if notes.get("global.Entity"):
            self.attributes = notes["global.Entity"].split("-")
        document = self.documents[-1]
        self.attributes_of[len(self.documents) - 1] = self.attributes
        if notes.get(_EXTRAS):
            document.extras = msgspec.json.decode(notes[_EXTRAS].encode(errors="replace"), type=Extras)
        for token, row in zip(sentence, rows, strict=True):
            if len(token) != len(_FIELDS) or token["id"] is None or not token["form"].strip():
                raise InputError(f"a CoNLL-U row has {len(_FIELDS)} columns between tabs, and the first is its number")
            start = self.length
            if isinstance(token["id"], int):
                self.length += 1
                document.rows.append(row)
            for attribute in (_LINKED, _UNLINKED):
                self._mark((token["misc"] or {}).get(attribute) or "", start)
        words = tuple(token["form"] for token in sentence if isinstance(token["id"], int))
        document.sentences.append(AnnotatedSentence(notes.get("speaker") or "", words, tuple(_written(sentence))))

    def _mark(self, marks: str, start: int) -> None:
        for begun, ends_too, ended in _BRACKET.findall(marks):
            values = (begun or ended).split("-")
            named = dict(zip(self.attributes, values, strict=False))
            chain = named.get("eid") or named.get("GRP") or values[0]  # Older GUM puts the type first.
            if begun:
                head = named.get("head", "")
                self.brackets.begin(chain, start, named.get("etype", ""), int(head) if head.isdecimal() else 0)
            if ends_too or ended:
                self._end(chain)

    def _end(self, chain: str) -> None:
        """A mention in parts is kept as its first. One with no word of its own, a dropped pronoun, is left out."""
        span, part = self.brackets.end(chain, self.length), _PART.search(chain)
        if span.start < span.end and (part is None or part[1] == "1"):
            whole = _PART.sub("", chain)
            self.documents[-1].spans.append(replace(span, chain="" if whole == _NO_CHAIN else whole))


def _written(sentence: conllu.TokenList) -> Iterator[str]:
    """Each word with the space before it. A row such as `1-2 I'm` says that its words are written as one."""
    gap, joined_until, gap_after_joined = " ", 0, " "
    for token in sentence:
        number = token["id"]
        gap_after = "" if (token["misc"] or {}).get("SpaceAfter") == "No" else " "
        if isinstance(number, int):
            yield gap + token["form"]
            gap = gap_after
            if number <= joined_until:
                gap = gap_after_joined if number == joined_until else ""
        elif number[1] == "-":
            joined_until, gap_after_joined = number[2], gap_after


def parse_corefud(text: str) -> list[Document]:
    return _read(text).documents


def _read(text: str) -> _Reader:
    reader = _Reader()
    for filled, group in groupby(enumerate(text.split("\n"), start=1), key=lambda pair: bool(pair[1].strip())):
        numbers, lines = zip(*group, strict=True)
        rows = [number - 1 for number, line in zip(numbers, lines, strict=True) if not line.lstrip().startswith("#")]
        try:
            for sentence in conllu.parse("\n".join(lines), fields=_FIELDS) if filled else ():
                reader.sentence(sentence, rows)
        except (InputError, ParseException, ValueError, msgspec.DecodeError) as error:
            raise InputError(f"the sentence at line {numbers[0]}: {str(error)[:200]}") from error
    reader.brackets.check_closed()
    return reader


def to_corefud(documents: Iterable[Document]) -> str:
    """There is no syntax, so those columns are empty, and a mention's head is its last word."""
    sentences = []
    for place, document in enumerate(documents, start=1):
        headed = [replace(span, head=span.end - span.start) for span in document.spans]
        document = _with_file_wide_ids(replace(document, spans=headed), place)
        marks = iter(_marks(document, _OUR_ATTRIBUTES.split("-")))
        key = f"{document.name}_{document.part}"
        opening = {"newdoc id": key, "global.Entity": _OUR_ATTRIBUTES}
        if document.extras:
            opening[_EXTRAS] = msgspec.json.encode(document.extras).decode()
        for number, sentence in enumerate(document.sentences, start=1):
            notes = (opening if number == 1 else {}) | {"sent_id": f"{key}-{number}"}
            if sentence.speaker:
                notes["speaker"] = sentence.speaker
            sentences.append(_token_list(sentence, marks, notes).serialize())
    return "".join(sentences)


def _with_file_wide_ids(document: Document, place: int) -> Document:
    """CorefUD asks that no two documents share an entity's id."""
    ids = {span.chain: f"d{place}e{span.chain}" for span in document.spans if span.chain}
    spans = [replace(span, chain=ids.get(span.chain, "")) for span in document.spans]
    return replace(document, spans=spans, extras=document.extras and document.extras.with_chains_renamed(ids))


def _marks(document: Document, attributes: Sequence[str]) -> list[dict[str, str]]:
    """For each word, what its last column says of coreference."""

    def opening(span: Span) -> str:
        values = {"eid": span.chain, "GRP": span.chain, "head": str(span.head or "")}
        return "-".join(values.get(attribute, "") for attribute in attributes).rstrip("-")

    linked = [span for span in document.spans if span.chain]
    unlinked = [replace(span, chain=_NO_CHAIN) for span in document.spans if not span.chain]
    marks: list[dict[str, str]] = [{} for _ in range(document.length)]
    for name, spans in ((_LINKED, linked), (_UNLINKED, unlinked)):
        for word, brackets in enumerate(bracket_marks(replace(document, spans=spans), opening=opening)):
            if brackets:
                marks[word][name] = "".join(brackets)
    for word, links in _split_antecedents(document).items():
        marks[word][_SPLIT] = ",".join(links)
    return marks


def _split_antecedents(document: Document) -> dict[int, list[str]]:
    """CorefUD's way to say who is in a plural: `e1<e3,e2<e3`, at its first word. It needs two who have chains."""
    answers = document.extras.answers if document.extras else {}
    chain_of = {names[0]: chain for chain, names in answers.items() if len(names) == 1}
    first_words = {span.chain: span.start for span in reversed(document.spans)}
    links: dict[int, list[str]] = {}
    for plural, names in answers.items():
        members = [chain_of[name] for name in dict.fromkeys(names) if name in chain_of]
        if len(members) > 1:
            links.setdefault(first_words[plural], []).extend(f"{member}<{plural}" for member in members)
    return links


def _token_list(
    sentence: AnnotatedSentence, marks: Iterator[dict[str, str]], notes: dict[str, str]
) -> conllu.TokenList:
    tokens, text = [], ""
    following = [*sentence.written[1:], " "]
    for number, (word, after) in enumerate(zip(sentence.tokens, following, strict=True), start=1):
        spaced = after[:1].isspace()
        misc = next(marks) | ({} if spaced else {"SpaceAfter": "No"})
        filled = {"id": number, "form": word, "misc": dict(sorted(misc.items())) or None}
        tokens.append(conllu.Token(dict.fromkeys(_FIELDS) | filled))
        text += word + (" " if spaced else "")
    return conllu.TokenList(tokens, conllu.Metadata(notes | {"text": text.strip()}))


def remark_corefud(text: str, responses: Iterable[Document]) -> str:
    """The text with the responses' chains in place of its own, and all else as it is.

    A mention keeps its head, by which the CorefUD scorer matches it. The rest of its mark describes the old entity.
    """
    lines, ends = lines_and_ends(text)
    reader = _read("\n".join(lines))
    marks: dict[int, dict[str, str]] = {}
    extras = []
    for place, (document, response) in enumerate(zip(reader.documents, responses, strict=True), start=1):
        heads = {(span.start, span.end): span.head for span in document.spans if span.head <= span.end - span.start}
        headed = [replace(span, head=heads.get((span.start, span.end), 0)) for span in response.spans]
        response = _with_file_wide_ids(replace(response, spans=headed), place)
        marks.update(zip(document.rows, _marks(response, reader.attributes_of[place - 1]), strict=True))
        if document.extras:
            extras.append(f"# {_EXTRAS} = {json.dumps(msgspec.to_builtins(response.extras))}")
    for index, line in enumerate(lines):
        if line.startswith(f"# {_EXTRAS} =") and extras:
            lines[index] = extras.pop(0)
        elif line[:1].isdecimal():
            lines[index] = _with_marks(line, marks.get(index, {}))
    return "".join(line + end for line, end in zip(lines, ends, strict=True))


def _with_marks(line: str, marks: Mapping[str, str]) -> str:
    """The new marks stand where the old ones did."""
    columns, tab, misc = line.rstrip().rpartition("\t")
    parts = [] if misc == "_" else misc.split("|")
    old = [place for place, part in enumerate(parts) if part.partition("=")[0] in _OF_COREFERENCE]
    if not old and not marks:
        return line
    kept = [part for place, part in enumerate(parts) if place not in old]
    first = min(old, default=0)
    kept[first:first] = [f"{name}={value}" for name, value in marks.items()]
    return columns + tab + ("|".join(kept) or "_") + line[len(line.rstrip()) :]
