"""Files that bring their own words and mentions, read with the cast that the user chose or that fits."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePath

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.formats.annotated.chains import Document, name_chains, with_distinct_parts
from entityscope.engine.dialogue.formats.annotated.conll2012 import parse_conll2012
from entityscope.engine.dialogue.formats.annotated.corefud import parse_corefud
from entityscope.engine.dialogue.formats.annotated.emory import parse_emory
from entityscope.engine.dialogue.formats.annotated.jsonlines import parse_jsonlines
from entityscope.engine.dialogue.formats.annotated.semeval import parse_conll
from entityscope.engine.dialogue.formats.annotated.work import parse_work
from entityscope.engine.dialogue.formats.casting import recast
from entityscope.engine.dialogue.formats.input_text import InputText
from entityscope.engine.dialogue.formats.speakers import fitting_cast
from entityscope.engine.dialogue.scene import Scene


def read_work(given: InputText) -> list[Scene]:
    return _in_chosen_cast(parse_work(given.json[0]), given)


def read_emory(given: InputText) -> list[Scene]:
    scenes = parse_emory(given.json[0], "emory", given.cast or given.known_cast)
    if given.cast is None and not _about_leads(scenes, given):
        return [replace(scene, cast=OWN_CAST) for scene in scenes]
    return scenes


def read_semeval(given: InputText) -> list[Scene]:
    """Its numbers are the known cast's ids. With the dialogue's own cast they only number chains."""
    official = re.match(r"friends\.(train|test)\.", PurePath(given.name).name)
    split = official[1] if official else "file"
    scenes = parse_conll(given.text, split, given.cast or given.known_cast)
    answered = any(mention.gold for scene in scenes for mention in scene.mentions)
    if given.cast is None and not answered and not _about_leads(scenes, given):
        scenes = parse_conll(given.text, split, OWN_CAST)
    return [name_chains(scene) if scene.chained else scene for scene in scenes]


def read_conll2012(given: InputText) -> list[Scene]:
    return _chained(parse_conll2012(given.text), given)


def read_corefud(given: InputText) -> list[Scene]:
    return _chained(parse_corefud(given.text), given)


def read_jsonlines(given: InputText, predicted: bool = False) -> list[Scene]:
    return _chained(parse_jsonlines(given.json, predicted), given)


def _chained(documents: Iterable[Document], given: InputText) -> list[Scene]:
    documents = list(with_distinct_parts(documents))
    scenes = _in_chosen_cast([document.scene("file") for document in documents], given)
    pairs = zip(documents, scenes, strict=True)
    return [scene if document.has_names else name_chains(scene) for document, scene in pairs]


def _in_chosen_cast(scenes: list[Scene], given: InputText) -> list[Scene]:
    if given.cast is not None and any(scene.cast != given.cast for scene in scenes):
        return recast(scenes, given.cast)
    return scenes


def _about_leads(scenes: Sequence[Scene], given: InputText) -> bool:
    turns = (turn.speakers for scene in scenes for turn in scene.turns)
    return fitting_cast(turns, given.known_cast) == given.known_cast
