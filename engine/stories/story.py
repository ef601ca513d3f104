"""bAbI stories, as distributed or as plain sentences."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from entityscope.engine.errors import InputError
from entityscope.engine.files import read_text

MAX_SENTENCES = 1_000
_LINE = re.compile(r"(?:(\d{1,9})[.):]?(?:\s+|$))?(.*)")
_AFTER_QUESTION = re.compile(
    r'[\s,;"]*(?:(?i:(?:(?:in|at|to)\s+)?(?:the|an?)\s+(?=[^\W\d]))?([^\W\d]+(?:,\s?[^\W\d]+)*)[\s\d,;".]*)?'
)
_SENTENCE_END = re.compile(r"(?<=[.!])\s+")


@dataclass(frozen=True)
class Sentence:
    text: str
    line: int = 0

    @property
    def words(self) -> list[str]:
        return re.findall(r"\w+", self.text.lower())


@dataclass(frozen=True)
class Question(Sentence):
    after: int = 0
    """How many of the story's sentences come before it."""
    answer: str | None = None


@dataclass(frozen=True)
class Ending(Sentence):
    """A step at which nothing is read."""

    text: str = "(The story has ended.)"

    @property
    def words(self) -> list[str]:
        return []


@dataclass(frozen=True)
class Story:
    sentences: tuple[Sentence, ...]
    questions: tuple[Question, ...]

    def with_room_for(self, edits: Collection[int]) -> "Story":
        """An edit of the memory comes before a step, so one after the last sentence needs a step more."""
        end = len(self.sentences)
        if end not in edits:
            return self
        questions = tuple(replace(each, after=end + 1) if each.after == end else each for each in self.questions)
        return Story((*self.sentences, Ending()), questions)


def read_stories(path: Path) -> list[Story]:
    text = read_text(path)
    try:
        return parse_stories(text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def parse_stories(text: str) -> list[Story]:
    """A story begins at number 1 or, where lines have no numbers, after a blank line that follows a question.

    Above a numbered story, lines without a number are a title.
    """
    lines = [(index, _LINE.match(line.strip())) for index, line in enumerate(text.splitlines(), start=1)]
    rows = [(index, match[1], match[2]) for index, match in lines if match]
    first = next((place for place, (_, number, _) in enumerate(rows) if number), None)
    numbered = first is not None and not any("?" in rest for _, _, rest in rows[:first])
    drafts: list[tuple[list[Sentence], list[Question]]] = []
    expected, ended = 1, True
    for line, number, rest in rows[first if numbered else 0 :]:
        if not number and not rest.strip(",;\t "):
            ended = ended or (not numbered and _ends_in_a_question(*drafts[-1]))
            continue
        if numbered and (not number or int(number) not in (1, expected)):
            or_anew = ", or 1 for a new story" if expected > 1 else ""
            raise InputError(f"line {line}: it should begin with {expected}{or_anew}")
        if ended or (numbered and int(number) == 1):
            drafts.append(([], []))
        expected, ended = int(number or 0) + 1, False
        _add(rest, line, *drafts[-1])
    if not drafts:
        raise InputError("there is no story in it")
    return [Story(tuple(sentences), tuple(questions)) for sentences, questions in drafts]


def _ends_in_a_question(sentences: list[Sentence], questions: list[Question]) -> bool:
    return bool(questions) and questions[-1].after == len(sentences)


def _add(text: str, line: int, sentences: list[Sentence], questions: list[Question]) -> None:
    said, asks, rest = text.partition("?")
    parts = _SENTENCE_END.split(said.strip())
    if not all(Sentence(part).words for part in parts):
        raise InputError(f"line {line}: a sentence has no words")
    if "\t" in said.strip():
        raise InputError(f"line {line}: a tab comes only after a question mark, before the answer")
    sentences += [Sentence(part, line) for part in (parts[:-1] if asks else parts)]
    if len(sentences) > MAX_SENTENCES:
        raise InputError(f"line {line}: the story is over the limit of {MAX_SENTENCES:,} sentences")
    if asks:
        tail = _AFTER_QUESTION.fullmatch(rest)
        if tail is None:
            raise InputError(f"line {line}: only the answer and its supporting facts may follow the question")
        if not sentences:
            raise InputError(f"line {line}: the question comes before any sentence of its story")
        questions.append(Question(f"{parts[-1]}?", line, len(sentences), tail[1] and tail[1].replace(" ", "")))
