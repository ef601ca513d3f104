"""What a reader of plain dialogue finds, before any word is split or any speaker is matched."""

import re
from dataclasses import dataclass, field

from entityscope.engine.errors import InputError

LONGEST_LABEL = 200
DIRECTION = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


@dataclass(frozen=True)
class Skip:
    line: int
    text: str
    reason: str


@dataclass
class Speech:
    line: int
    label: str
    parts: list[str]
    """Its lines, where the source wraps it."""


@dataclass
class Draft:
    scenes: list[tuple[str, list[Speech]]] = field(default_factory=lambda: [("", [])])
    skipped: list[Skip] = field(default_factory=list)

    def begin_scene(self, title: str = "") -> None:
        self.scenes.append((title, []))

    def say(self, line: int, label: str, text: str) -> Speech:
        if len(label) > LONGEST_LABEL:
            raise InputError(f"line {line}: the speaker's name is over the limit of {LONGEST_LABEL} characters")
        self.scenes[-1][1].append(speech := Speech(line, " ".join(label.split()), [text]))
        return speech

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skip(line, text.strip(), reason))

    def spoken(self, speech: Speech) -> str:
        """Its words, without the stage directions, which the corpus leaves out too."""
        text = " ".join(part.strip() for part in speech.parts if part.strip())
        for direction in DIRECTION.findall(text):
            self.skip(speech.line, direction, "stage direction")
        kept = " ".join(part.strip() for part in DIRECTION.split(text) if part.strip())
        if not kept:
            self.skip(speech.line, f"{speech.label}:", "says nothing")
        return kept
