"""GUM, LitBank and MMC: corpora with coreference chains, read for their mentions of people."""

from collections.abc import Iterator
from pathlib import Path

from entityscope.engine.dialogue.formats.annotated.chains import AnnotatedSentence, Document, Span
from entityscope.engine.dialogue.formats.annotated.conll2012 import parse_conll2012
from entityscope.engine.dialogue.formats.annotated.corefud import parse_corefud
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import read_text
from entityscope.engine.mentions.pronouns import FEMININE, FIRST_PERSON, MASCULINE, SECOND_PERSON

CORPORA = {"gum": ("train", "dev"), "gum-written": ("train", "dev"), "litbank": ("train", "dev"), "mmc": ("dev",)}
"""Each with its splits. MMC states no licence, so it is for evaluation only."""
_PERSONAL = FIRST_PERSON | SECOND_PERSON | MASCULINE | FEMININE


def load_people(corpus: str, split: str, data: Path) -> list[Scene]:
    """A scene a document, with every mention of a person, nested ones too. A gold answer is a chain's id."""
    if split not in CORPORA.get(corpus, ()):
        choices = ", ".join(f"{name} {part}" for name, parts in CORPORA.items() for part in parts)
        raise InputError(f"there is no corpus {corpus!r} with a split {split!r}; choose from {choices}")
    read = {"gum": _gum, "gum-written": _gum, "litbank": _litbank, "mmc": _mmc}[corpus]
    scenes = [document.scene(corpus, people) for document, people in read(data / corpus, split)]
    if not scenes:
        raise InputError(f"{data / corpus}: the files of its {split} split are missing")
    return scenes


def _gum(folder: Path, split: str) -> Iterator[tuple[Document, list[Span]]]:
    for path in sorted((folder / split).glob("*.conllu")):
        for document in parse_corefud(read_text(path)):
            yield document, [span for span in document.spans if span.kind == "person"]


def _litbank(folder: Path, split: str) -> Iterator[tuple[Document, list[Span]]]:
    for path in sorted((folder / split).glob("*.ann")):
        document = _novel(path)
        yield document, [span for span in document.spans if span.kind == "PER"]


def _novel(annotations: Path) -> Document:
    """The .txt has a sentence a line. The .ann places each mention by line and token, and most in a chain."""
    document, line_starts = Document(annotations.stem.removesuffix("_brat")), [0]
    for line in read_text(annotations.with_suffix(".txt")).splitlines():
        document.sentences.append(AnnotatedSentence("", tuple(line.split())))
        line_starts.append(line_starts[-1] + len(line.split()))
    rows = [line.split("\t") for line in read_text(annotations).splitlines()]
    chains = {row[1]: row[2] for row in rows if row[0] == "COREF"}
    for row in (row for row in rows if row[0] == "MENTION"):
        _, mention, first_line, first_token, last_line, last_token, _, kind, _ = row
        start = line_starts[int(first_line)] + int(first_token)
        last = line_starts[int(last_line)] + int(last_token)
        document.spans.append(Span(start, last + 1, chains.get(mention, mention), kind))
    return document


def _mmc(folder: Path, split: str) -> Iterator[tuple[Document, list[Span]]]:
    """Its chains have no types, so a person is a chain that holds a form of I, you, he or she.

    Documents whose names do not end in `t` are from *Friends*, and overlap SemEval's test set.
    """
    for path in folder.glob(f"{split}.english.*conll"):
        for document in parse_conll2012(read_text(path)):
            words = [word.lower() for sentence in document.sentences for word in sentence.tokens]
            single_words = (span for span in document.spans if span.end - span.start == 1)
            people = {span.chain for span in single_words if words[span.start] in _PERSONAL}
            if document.name.endswith("t"):
                yield document, [span for span in document.spans if span.chain in people]
