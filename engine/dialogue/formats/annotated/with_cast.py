"""Files that bring their own words and mentions, read with the cast that the user chose or that fits."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePath

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.formats.annotated.chains import Document, name_chains
from entityscope.engine.dialogue.formats.annotated.conll2012 import parse_conll2012
from entityscope.engine.dialogue.formats.annotated.corefud import parse_corefud
from entityscope.engine.dialogue.formats.annotated.emory import parse_emory
from entityscope.engine.dialogue.formats.annotated.jsonlines import parse_jsonlines
from entityscope.engine.dialogue.formats.annotated.semeval import parse_conll
from entityscope.engine.dialogue.formats.annotated.work import parse_work
from entityscope.engine.dialogue.formats.casting import recast
from entityscope.engine.dialogue.formats.source import Source
from entityscope.engine.dialogue.formats.speakers import fitting_cast
from entityscope.engine.dialogue.scene import Scene


def read_work(source: Source) -> list[Scene]:
    scenes = parse_work(source.json[0])
    if source.cast is not None and any(scene.cast != source.cast for scene in scenes):
        return recast(scenes, source.cast)
    return scenes


def read_emory(source: Source) -> list[Scene]:
    scenes = parse_emory(source.json[0], "emory", source.cast or source.known_cast)
    if source.cast is None and not _about_leads(scenes, source):
        return [replace(scene, cast=OWN_CAST) for scene in scenes]
    return scenes


def read_semeval(source: Source) -> list[Scene]:
    """Its numbers are the known cast's ids. With the dialogue's own cast they only number chains."""
    official = re.match(r"friends\.(train|test)\.", PurePath(source.name).name)
    split = official[1] if official else "file"
    scenes = parse_conll(source.text, split, source.cast or source.known_cast)
    answered = any(mention.gold for scene in scenes for mention in scene.mentions)
    if source.cast is None and not answered and not _about_leads(scenes, source):
        scenes = parse_conll(source.text, split, OWN_CAST)
    return [name_chains(scene) if scene.chained else scene for scene in scenes]


def read_conll2012(source: Source) -> list[Scene]:
    return _chained(parse_conll2012(source.text), source)


def read_corefud(source: Source) -> list[Scene]:
    return _chained(parse_corefud(source.text), source)


def read_jsonlines(source: Source, predicted: bool = False) -> list[Scene]:
    return _chained(parse_jsonlines(source.json, predicted), source)


def _chained(documents: Iterable[Document], source: Source) -> list[Scene]:
    """A document with the name and part of an earlier one becomes its next part, so that no two share an id."""
    scenes, taken, last_part = [], set(), dict[str, int]()
    for document in documents:
        if (document.name, document.part) in taken:
            document.part = last_part[document.name] + 1
        taken.add((document.name, document.part))
        last_part[document.name] = max(document.part, last_part.get(document.name, 0))
        scenes.append(document.scene("file"))
    if source.cast is not None and source.cast.names:
        scenes = recast(scenes, source.cast)
    return list(map(name_chains, scenes))


def _about_leads(scenes: Sequence[Scene], source: Source) -> bool:
    turns = (turn.speakers for scene in scenes for turn in scene.turns)
    return fitting_cast(turns, source.known_cast) == source.known_cast
