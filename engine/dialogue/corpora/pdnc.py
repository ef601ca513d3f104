"""Whole novels of the Project Dialogism Novel Corpus (Vishnubhotla, Hammond and Hirst 2022).

Its annotators labelled each quotation with its speaker, its addressees and the people mentioned in it. It states no
licence, so it is for scoring only, and `fetch` does not offer it. Places count the characters of the novel's file.
"""

import ast
import io
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from entityscope.engine.dialogue.formats.reading import read_dialogue, read_file
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import read_text

FOLDER = "pdnc"
NOVELS = {
    "TheSignOfTheFour": "The Sign of the Four",
    "ARoomWithAView": "A Room with a View",
    "Persuasion": "Persuasion",
    "TheManWhoWasThursday": "The Man Who Was Thursday",
}
_NOBODY = "_"
"""Begins the label of a crowd, or of a speaker whom the annotators could not tell."""


@dataclass(frozen=True)
class GoldMention:
    start: int
    end: int
    people: tuple[str, ...]
    """Empty where they are no characters."""


@dataclass(frozen=True)
class GoldSpeech:
    spans: list[tuple[int, int]]
    speaker: str | None
    addressees: tuple[str, ...]
    is_tagged: bool
    """Whether the text names the speaker beside it."""
    mentions: list[GoldMention]


@dataclass(frozen=True)
class Novel:
    title: str
    text: str
    scenes: list[Scene]
    """As a user's plain file is read."""
    speeches: list[GoldSpeech]


def load_novel(name: str, data: Path) -> Novel:
    folder = data / FOLDER / name
    if not folder.is_dir():
        raise InputError(f"{folder}: the folder is missing; it is data/{name} of the Project Dialogism Novel Corpus")
    text = read_file(folder / "novel_text.txt")
    rows = pd.read_csv(io.StringIO(read_text(folder / "quotation_info.csv")), dtype=str, keep_default_na=False)
    speeches = [_speech(row) for _, row in rows.iterrows()]
    return Novel(NOVELS[name], text, read_dialogue(text, cast="own").scenes, speeches)


def _speech(row: "pd.Series[str]") -> GoldSpeech:
    columns = ("quoteByteSpans", "addressees", "mentionSpansList", "mentionEntitiesList")
    spans, addressees, places, people = (ast.literal_eval(row[column]) for column in columns)
    mentions = [
        GoldMention(start, end, () if any(name.startswith(_NOBODY) for name in names) else tuple(names))
        for part_places, part_people in zip(places, people, strict=False)
        for (start, end), names in zip(part_places, part_people, strict=False)
    ]
    speaker = None if row["speaker"].startswith(_NOBODY) else row["speaker"]
    addressed = tuple(name for name in addressees if not name.startswith(_NOBODY))
    return GoldSpeech(list(map(tuple, spans)), speaker, addressed, row["quoteType"] == "Explicit", mentions)
