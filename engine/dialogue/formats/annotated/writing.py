"""Scenes in the formats of coreference research, with their right answers or a model's as the chains."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from entityscope.engine.dialogue.formats.annotated.chains import Document, Span, document_of, lines_and_ends
from entityscope.engine.dialogue.formats.annotated.conll2012 import (
    parse_conll2012,
    remark_conll2012,
    to_conll2012,
)
from entityscope.engine.dialogue.formats.annotated.corefud import remark_corefud, to_corefud
from entityscope.engine.dialogue.formats.annotated.jsonlines import remark_jsonlines, to_jsonlines
from entityscope.engine.dialogue.formats.annotated.signs import is_conll2012
from entityscope.engine.dialogue.scene import Scene

_WRITERS = {"conll2012": to_conll2012, "corefud": to_corefud, "jsonlines": to_jsonlines}
_REMARKERS = {"conll2012": remark_conll2012, "corefud": remark_corefud, "jsonlines": remark_jsonlines}
CHAIN_FORMATS = tuple(_WRITERS)
_MARK_OF_ORDER = "\ufeff"


def write_chains(scenes: Iterable[Scene], output_format: str) -> str:
    """Mentions with the same answer make a chain. `what_is_lost` says what the format cannot hold."""
    return _WRITERS[output_format](map(document_of, scenes))


def write_response(responses: Sequence[Scene], output_format: str, text: str, input_format: str) -> str:
    """A model's chains for the scenes of a text. If it is in the output's format, only its marks change.

    The field's scorers pair a response with its key by the very spelling of documents' names and sentences' ids.
    """
    body = text.removeprefix(_MARK_OF_ORDER)
    if input_format.removesuffix("-predicted") == output_format:
        documents = list(map(document_of, responses))
    elif (input_format, output_format) == ("semeval", "conll2012") and is_conll2012(body):
        documents = _with_cast_ids(responses, parse_conll2012("\n".join(lines_and_ends(body)[0])))
    else:
        return write_chains(responses, output_format)
    return text.removesuffix(body) + _REMARKERS[output_format](body, documents)


def _with_cast_ids(scenes: Sequence[Scene], documents: Sequence[Document]) -> list[Document]:
    """In SemEval's files a chain's number is a character's id, and a document may hold a whole episode's scenes."""
    ids, to_come = dict(scenes[0].cast.ids), iter(scenes)
    for document in documents:
        document.spans, start = [], 0
        while start < document.length:
            scene = next(to_come)
            for mention in scene.mentions:
                chain = ids.setdefault(mention.answer or "", len(ids))
                document.spans.append(Span(start + mention.start, start + mention.end, str(chain)))
            start += len(scene.tokens)
        document.spans = list(dict.fromkeys(document.spans))
    return list(documents)


def answered_with(scene: Scene, predictions: Sequence[str]) -> Scene:
    """The scene with a model's answers in the place of the right ones: a response, as a scorer calls it."""
    pairs = zip(scene.mentions, predictions, strict=True)
    return replace(scene, mentions=tuple(replace(mention, gold=(name,)) for mention, name in pairs), chained=True)


def what_is_lost(scenes: Sequence[Scene], output_format: str) -> str:
    """Why a model would score otherwise on this export than on the scenes, in words for the user. Empty if not."""
    answers = [(scene, mention.gold) for scene in scenes for mention in scene.mentions if mention.gold]
    plurals = sum(len(gold) > 1 for _, gold in answers)
    lost = []
    if output_format == "conll2012":
        if any(not scene.chained for scene, _ in answers):
            lost.append("names (answers become numbered chains, which are scored by matching)")
        if plurals:
            lost.append(f"who is in a plural ({plurals:,} here, each then scored as one more person)")
        if any(scene.continues for scene in scenes):
            lost.append("that a scene goes on from the one before")
    elif output_format == "semeval":
        if outsiders := sum(len(gold) == 1 and gold[0] not in scene.cast.ids for scene, gold in answers):
            lost.append(f"answers outside its 401 characters ({outsiders:,} here)")
        if plurals:
            lost.append(f"plurals ({plurals:,} here)")
    if not lost:
        return ""
    return f"This format cannot hold {', or '.join(lost)}. Scores on it may differ; CoNLL-U and jsonlines keep them."
