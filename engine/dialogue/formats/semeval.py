"""SemEval 2018 Task 4's CoNLL files: scene- or episode-delimited, with keys or without."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from entityscope.engine.dialogue.cast import Cast
from entityscope.engine.dialogue.corpora.friends import friends
from entityscope.engine.dialogue.scene import Mention, Scene, Turn
from entityscope.engine.errors import InputError

COLUMNS = 12
_BEGIN = re.compile(r"#begin document(?: \((.*)\))?(?:; part (\d{1,9}))?", re.IGNORECASE)
_BRACKET = re.compile(r"(\()?(-1|\d{1,9})(\))?")


@dataclass
class _Draft:
    """A scene whose rows are still arriving."""

    document: str
    number: int
    turns: list[tuple[str, list[str]]] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    unclosed: list[tuple[int, int]] = field(default_factory=list)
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
        entity, names = int(match[2]), friends().names
        if entity >= len(names):
            raise InputError(f"there is no entity {entity}; the ids run from 0 to {len(names) - 1}")
        if match[1]:
            self.unclosed.append((entity, self.length - 1))
        if match[3]:
            opened = next((item for item in reversed(self.unclosed) if item[0] == entity), None)
            if opened is None:
                raise InputError(f"a mention of entity {entity} ends here but never began")
            self.unclosed.remove(opened)
            self.mentions.append(Mention(opened[1], self.length, None if entity < 0 else (names[entity],)))

    def finish(self, split: str, cast: Cast) -> Scene:
        if self.unclosed:
            raise InputError(f"the scene ends inside a mention of entity {self.unclosed[0][0]}")
        turns = tuple(
            Turn(() if label == "-" else cast.identify(label.replace("_", " ")), tuple(words))
            for label, words in self.turns
        )
        episode = self.document.strip("/").removeprefix("friends-")
        return Scene(split, episode, self.number, turns, tuple(self.mentions), cast)


class _Reader:
    def __init__(self, split: str, cast: Cast) -> None:
        self.split, self.cast = split, cast
        self.draft: _Draft | None = None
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
        if self.draft is None or (self.draft.document, self.draft.number) != (document, number):
            if self.draft is not None and self.draft.length:
                yield from self.close()
            self.draft = _Draft(document, number)
        self.draft.add(row[3], row[9], row[11])

    def _marker(self, line: str) -> Iterator[Scene]:
        if begin := _BEGIN.match(line):
            yield from self.close()
            self.draft, self.in_document = _Draft(begin[1] or "", int(begin[2] or 0)), True
        elif line.lower().startswith("#end document"):
            yield from self.close()
            self.in_document = False

    def close(self) -> Iterator[Scene]:
        if self.draft is not None:
            yield self.draft.finish(self.split, self.cast)
        self.draft = None


def parse_conll(text: str, split: str, cast: Cast) -> list[Scene]:
    """Scenes in file order, empty ones included. Whatever stands above the first marker is a title."""
    lines = [line.strip() for line in text.splitlines()]
    first = next((index for index, line in enumerate(lines) if _starts_data(line)), 0)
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


def is_conll(text: str) -> bool:
    lines = [line.strip() for line in text[:20_000].splitlines()]
    return any(
        _BEGIN.match(line) or (_starts_data(line) and len(line.split()) == COLUMNS and line[0] == "/") for line in lines
    )


def to_conll(scenes: Iterable[Scene]) -> str:
    """The format has ids for the 401 only, so any other answer is written as -1, like one that is not given."""
    lines = []
    for scene in scenes:
        document, marks = f"/friends-{scene.episode}", [list[str]() for _ in scene.tokens]
        for mention in scene.mentions:
            entity = scene.cast.ids.get(mention.answer or "", -1)
            for token in {mention.start, mention.head}:
                marks[token].append("(" * (token == mention.start) + str(entity) + ")" * (token == mention.head))
        lines.append(f"#begin document ({document}); part {scene.number:03d}")
        for turn, start in zip(scene.turns, scene.turn_starts, strict=False):
            speakers = "_".join(", ".join(turn.speakers).split()) or "-"
            for index, word in enumerate(turn.tokens):
                entity_column = "|".join(marks[start + index]) or "-"
                lines.append(f"{document} {scene.number} {index} {word} - - - - - {speakers} * {entity_column}")
            lines.append("")
        lines.append("#end document")
    return "\n".join(lines) + "\n"


def _starts_data(line: str) -> bool:
    row = line.split()
    return bool(_BEGIN.match(line)) or (len(row) > 2 and row[1].isdecimal() and row[2].isdecimal())
