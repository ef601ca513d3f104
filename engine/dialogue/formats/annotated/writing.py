"""Scenes in the formats of coreference research, with their right answers or a model's as the chains."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from entityscope.engine.dialogue.formats.annotated.chains import document_of
from entityscope.engine.dialogue.formats.annotated.conll2012 import to_conll2012
from entityscope.engine.dialogue.formats.annotated.corefud import to_corefud
from entityscope.engine.dialogue.formats.annotated.jsonlines import to_jsonlines
from entityscope.engine.dialogue.scene import Scene

_WRITERS = {"conll2012": to_conll2012, "corefud": to_corefud, "jsonlines": to_jsonlines}
CHAIN_FORMATS = tuple(_WRITERS)


def write_chains(scenes: Iterable[Scene], output_format: str) -> str:
    """Mentions with the same answer make a chain. The answers' names are not kept, since the formats have none."""
    return _WRITERS[output_format](map(document_of, scenes))


def answered_with(scene: Scene, predictions: Sequence[str]) -> Scene:
    """The scene with a model's answers in the place of the right ones: a response, as a scorer calls it."""
    pairs = zip(scene.mentions, predictions, strict=True)
    return replace(scene, mentions=tuple(replace(mention, gold=(name,)) for mention, name in pairs), chained=True)
