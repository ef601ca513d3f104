"""The `jsonlines` of coreference research: a document a line, with its sentences, speakers and clusters."""

import json
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from entityscope.engine.dialogue.formats.annotated.chains import Document, Sentence, Span, split_key
from entityscope.engine.errors import InputError


def parse_jsonlines(values: Sequence[Any], predicted: bool = False) -> list[Document]:
    """A system often writes its `predicted_clusters` beside the right ones. They are read if asked for, or if alone."""
    documents = []
    for number, stored in enumerate(values, start=1):
        try:
            documents.append(_document(stored, number, predicted))
        except KeyError as error:
            raise InputError(f"document {number}: {error} is missing") from error
        except (TypeError, ValueError, AttributeError) as error:
            raise InputError(f"document {number} is damaged: {str(error)[:100]}") from error
    return documents


def _document(stored: dict[str, Any], number: int, predicted: bool) -> Document:
    document = Document(*split_key(str(stored.get("doc_key") or f"document{number}")))
    sentences = stored["sentences"]
    if not all(isinstance(words, list) and all(map(_is_word, words)) for words in sentences):
        raise ValueError("a sentence is not a list of words")
    for words, speakers in zip(sentences, stored.get("speakers") or [""] * len(sentences), strict=True):
        per_word = speakers if isinstance(speakers, list) else [speakers] * len(words)
        if len(per_word) != len(words):
            raise ValueError("a sentence's speakers do not match its words")
        for speaker, pairs in groupby(zip(per_word, words, strict=True), key=lambda pair: pair[0]):
            label = "" if speaker is None else str(speaker)
            document.sentences.append(Sentence(label, tuple(word for _, word in pairs)))
    fields = ("predicted_clusters", "clusters") if predicted else ("clusters", "predicted_clusters")
    clusters: Any = next((stored[field] for field in fields if field in stored), [])
    chains = {str(chain): cluster for chain, cluster in enumerate(clusters)} | {"": stored.get("unclustered", [])}
    length = sum(map(len, sentences))
    for chain, cluster in chains.items():
        for first, last in cluster:
            if not (type(first) is int and type(last) is int and 0 <= first <= last < length):
                raise ValueError(f"the mention {[first, last]} is not within its {length} words")
            document.spans.append(Span(first, last + 1, chain))
    return document


def _is_word(word: object) -> bool:
    return isinstance(word, str) and bool(word.strip())


def to_jsonlines(documents: Iterable[Document]) -> str:
    """A mention is its first and last word. Those of no chain go under `unclustered`, which other programs ignore."""
    lines = []
    for document in documents:
        clusters: dict[str, list[list[int]]] = {}
        for span in document.spans:
            clusters.setdefault(span.chain, []).append([span.start, span.end - 1])
        unclustered = {"unclustered": clusters.pop("")} if "" in clusters else {}
        stored = {
            "doc_key": f"{document.name}_{document.part}",
            "sentences": [sentence.tokens for sentence in document.sentences],
            "speakers": [[sentence.speaker or "-"] * len(sentence.tokens) for sentence in document.sentences],
            "clusters": list(clusters.values()),
        }
        lines.append(json.dumps(stored | unclustered, ensure_ascii=False) + "\n")
    return "".join(lines)
