"""The `jsonlines` of coreference research: a document a line, with its sentences, speakers and clusters."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

import msgspec
from msgspec import Struct

from entityscope.engine.dialogue.formats.annotated.chains import AnnotatedSentence, Document, Extras, Span, split_key
from entityscope.engine.dialogue.formats.annotated.work import Words
from entityscope.engine.errors import InputError

_Cluster = list[tuple[int, int]]
"""Each mention's first and last word."""
_Speaker = str | int | None
_JSON = json.JSONDecoder()


class _Line(Struct):
    sentences: list[Words]
    doc_key: str | int | None = None
    speakers: list[list[_Speaker] | _Speaker] | None = None
    """For each sentence: one speaker, or one for each word."""
    clusters: list[_Cluster] | None = None
    predicted_clusters: list[_Cluster] | None = None
    unclustered: _Cluster = []
    entityscope: Extras | None = None


def parse_jsonlines(values: Sequence[Any], predicted: bool = False) -> list[Document]:
    """A system often writes its `predicted_clusters` beside the right ones. They are read if asked for, or if alone."""
    documents = []
    for number, stored in enumerate(values, start=1):
        try:
            documents.append(_document(msgspec.convert(stored, _Line), number, predicted))
        except (msgspec.ValidationError, InputError) as error:
            raise InputError(f"document {number} is damaged: {error}") from error
    return documents


def _document(line: _Line, number: int, predicted: bool) -> Document:
    document = Document(*split_key(str(line.doc_key or f"document{number}")), sentences=list(_sentences(line)))
    is_prediction = line.predicted_clusters is not None and (predicted or line.clusters is None)
    clusters = (line.predicted_clusters if is_prediction else line.clusters) or []
    chains = {str(chain): cluster for chain, cluster in enumerate(clusters)} | {"": line.unclustered}
    for chain, cluster in chains.items():
        for first, last in cluster:
            if not 0 <= first <= last < document.length:
                raise InputError(f"the mention {[first, last]} is not within its {document.length} words")
            document.spans.append(Span(first, last + 1, chain))
    document.extras = line.entityscope
    if document.extras and (is_prediction or len(document.extras.answers) != len(clusters)):
        document.extras.answers = {}  # They name other clusters than these.
    return document


def _sentences(line: _Line) -> Iterator[AnnotatedSentence]:
    """One in which the speaker changes is divided there."""
    by_sentence = line.speakers or [None] * len(line.sentences)
    if len(by_sentence) != len(line.sentences):
        raise InputError("its speakers do not match its sentences")
    for words, speakers in zip(line.sentences, by_sentence, strict=True):
        by_word = speakers if isinstance(speakers, list) else [speakers] * len(words)
        if len(by_word) != len(words):
            raise InputError("a sentence's speakers do not match its words")
        for speaker, pairs in groupby(zip(by_word, words, strict=True), key=lambda pair: pair[0]):
            yield AnnotatedSentence("" if speaker is None else str(speaker), tuple(word for _, word in pairs))


def to_jsonlines(documents: Iterable[Document]) -> str:
    """Other programs ignore `unclustered`, which has the mentions of no chain, and `entityscope`."""
    lines = []
    for document in documents:
        stored = {
            "doc_key": f"{document.name}_{document.part}",
            "sentences": [sentence.tokens for sentence in document.sentences],
            "speakers": [[sentence.speaker or "-"] * len(sentence.tokens) for sentence in document.sentences],
        }
        stored |= {name: value for name, value in _marks(document).items() if value or name == "clusters"}
        lines.append(json.dumps(stored, ensure_ascii=False) + "\n")
    return "".join(lines)


def _marks(document: Document) -> dict[str, Any]:
    clusters: dict[str, _Cluster] = {}
    for span in document.spans:
        clusters.setdefault(span.chain, []).append((span.start, span.end - 1))
    unclustered = clusters.pop("", [])
    extras = document.extras and document.extras.with_chains_renamed(
        {chain: str(place) for place, chain in enumerate(clusters)}
    )
    return {"clusters": list(clusters.values()), "unclustered": unclustered, "entityscope": msgspec.to_builtins(extras)}


def remark_jsonlines(text: str, responses: Iterable[Document]) -> str:
    """The text with the responses' chains in place of its own, and all else as it is."""
    pieces, position = [], 0
    for response in responses:
        start = text.index("{", position)
        stored, end = _JSON.raw_decode(text, start)
        marks = _marks(response)
        line = text[start:end]
        for name, value in (marks | {"predicted_clusters": marks["clusters"]}).items():
            if name in stored:
                line = _with_value(line, name, stored[name], value)
        pieces += [text[position:start], line]
        position = end
    return "".join(pieces) + text[position:]


def _with_value(line: str, name: str, old: object, new: object) -> str:
    """The old value tells the field from a nested one of the same name."""
    for field in re.finditer(rf'(?<!\\)"{name}"\s*:\s*', line):
        value, end = _JSON.raw_decode(line, field.end())
        if value == old:
            return line[: field.end()] + json.dumps(new) + line[end:]
    raise InputError(f"the field {name} is spelled with escapes, and cannot be rewritten")
