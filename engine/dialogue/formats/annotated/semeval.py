"""SemEval 2018 Task 4's CoNLL files: scene- or episode-delimited, with keys or without."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.formats.annotated.chains import Brackets
from entityscope.engine.dialogue.formats.annotated.conll2012 import END
from entityscope.engine.dialogue.formats.annotated.signs import SEMEVAL_PREFIX, document_begun, starts_data
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.errors import InputError

COLUMNS = 12
_BRACKET = re.compile(r"(\()?(-1|\d{1,9})(\))?")


@dataclass
class _Rows:
    """A scene whose rows are still arriving."""

    document: str
    number: int
    cast: Cast
    turns: list[tuple[str, list[str]]] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    brackets: Brackets = field(default_factory=Brackets)
    length: int = 0

    def add(self, word: str, speaker: str, entity: str) -> None:
        if not self.turns or self.turns[-1][0] != speaker:
            self.turns.append((speaker, []))
        self.turns[-1][1].append(word)
        self.length += 1
        if entity != "-":
            for bracket in entity.split("|"):
                self._mark(bracket)

    def _mark(self, bracket: str) -> None:
        match = _BRACKET.fullmatch(bracket)
        if match is None or not (match[1] or match[3]):
            raise InputError(f"the entity column holds {bracket!r}, not -, (7), (7 or 7)")
        entity, names = int(match[2]), self.cast.names
        if names and entity >= len(names):
            raise InputError(f"there is no entity {entity}; the ids run from 0 to {len(names) - 1}")
        if match[1]:
            self.brackets.begin(str(entity), self.length - 1)
        if match[3]:
            span = self.brackets.end(str(entity), self.length)
            answer = names[entity] if names else span.chain
            self.mentions.append(Mention(span.start, span.end, (answer,) if span.chain else None))

    def finish(self, split: str) -> Scene:
        self.brackets.check_closed()
        turns = tuple(
            Turn(() if label == "-" else self.cast.identify(label.replace("_", " ")), tuple(words))
            for label, words in self.turns
        )
        episode = self.document.strip("/").removeprefix("friends-")
        chained = not self.cast.names and any(mention.gold for mention in self.mentions)
        return Scene(split, episode, self.number, turns, tuple(self.mentions), self.cast, chained=chained)


class _Reader:
    def __init__(self, split: str, cast: Cast) -> None:
        self.split, self.cast = split, cast
        self.rows: _Rows | None = None
        self.in_document = False

    def line(self, line: str) -> Iterator[Scene]:
        if line.startswith("#"):
            yield from self._marker(line)
            return
        row = line.split()
        if len(row) != COLUMNS:
            raise InputError(f"a SemEval CoNLL row has {COLUMNS} columns, and this one has {len(row)}")
        if not row[1].isdecimal() or len(row[1]) > 9:
            raise InputError(f"the second column holds {row[1][:20]!r}, not a scene number")
        document, number = row[0], int(row[1])
        if self.rows is None or (self.rows.document, self.rows.number) != (document, number):
            if self.rows is not None and self.rows.length:
                yield from self.close()
            self.rows = _Rows(document, number, self.cast)
        self.rows.add(row[3], row[9], row[11])

    def _marker(self, line: str) -> Iterator[Scene]:
        if begun := document_begun(line):
            yield from self.close()
            self.rows, self.in_document = _Rows(*begun, self.cast), True
        elif END.match(line):
            yield from self.close()
            self.in_document = False

    def close(self) -> Iterator[Scene]:
        if self.rows is not None:
            yield self.rows.finish(self.split)
        self.rows = None


def parse_conll(text: str, split: str, cast: Cast) -> list[Scene]:
    """Scenes in file order, empty ones included. Whatever stands above the first marker is a title.

    An entity's number is its id in the cast. With a cast that has no ids, it only numbers a chain.
    """
    lines = [line.strip() for line in text.split("\n")]
    first = next((index for index, line in enumerate(lines) if starts_data(line)), 0)
    reader = _Reader(split, cast)
    scenes: list[Scene] = []
    for number, line in enumerate(lines[first:], start=first + 1):
        try:
            if line:
                scenes.extend(reader.line(line))
        except InputError as error:
            raise InputError(f"line {number}: {error}") from error
    if reader.in_document:
        raise InputError("the file is cut short: its last document has no '#end document'")
    scenes.extend(reader.close())
    if not scenes:
        raise InputError("there are no scenes in it")
    return scenes


def to_conll(scenes: Iterable[Scene]) -> str:
    """The format has ids for the cast only, so any other answer is written as -1, like one that is not given."""
    lines = []
    for scene in scenes:
        document = SEMEVAL_PREFIX + "_".join(scene.episode.split())
        marks: list[list[str]] = [[] for _ in scene.tokens]
        for mention in scene.mentions:
            entity = scene.cast.ids.get(mention.answer or "", -1)
            if mention.start == mention.head:
                marks[mention.head].append(f"({entity})")
            else:
                marks[mention.start].append(f"({entity}")
                marks[mention.head].append(f"{entity})")
        lines.append(f"#begin document ({document}); part {scene.number:03d}")
        for turn, start in zip(scene.turns, scene.turn_starts, strict=False):
            speakers = "_".join(", ".join(turn.speakers).split()) or "-"
            for index, word in enumerate(turn.tokens):
                entity_column = "|".join(marks[start + index]) or "-"
                lines.append(f"{document} {scene.number} {index} {word} - - - - - {speakers} * {entity_column}")
            lines.append("")
        lines.append("#end document")
    return "\n".join(lines) + "\n"
