"""What Reader learns from, all in the convention of `chains.py`."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.coreference import load_people
from entityscope.engine.dialogue.corpora.marked import parse_marked
from entityscope.engine.dialogue.scene import Mention, Scene, in_reading_order
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_text
from entityscope.engine.training.reader.chains import with_people

FOLDER = ASSETS / "reader"
WRITTEN = "written"
_BLANK_LINE = re.compile(r"\n\s*\n")
PUBLIC_CORPORA = ("gum", "gum-written", "litbank")
CREDITS = {
    "SemEval 2018 Task 4": "Choi and Chen, Emory University; Apache-2.0",
    "GUM": "Zeldes (2017) and the GUM annotators; annotations CC BY 4.0, texts under their own licences by genre",
    "LitBank": "Bamman, Lewke and Mansoor (2020); CC BY 4.0",
    "LitBank's whole novels": "from Project Gutenberg, in the public domain",
    "Seasons 5 to 10": "Emil Hvitfeldt's friends package, MIT; from Emory's Character Mining, Apache-2.0",
    "GAP": "Webster, Recasens, Axelrod and Baldridge (2018), Google; Apache-2.0",
    "assets/reader": "our own scenes, and labels for plurals, novels and later seasons; model-labelled",
}


def written_scenes() -> list[Scene]:
    """Dialogue, chat and prose that we wrote for training. Text and answers alike are a language model's."""
    return [
        parse_marked(text, WRITTEN, path.stem, number, OWN_CAST)
        for path in sorted((FOLDER / "scenes").glob("*.txt"))
        for number, text in enumerate(_BLANK_LINE.split(read_text(path).strip()))
    ]


def with_plurals(scenes: Sequence[Scene]) -> list[Scene]:
    """SemEval marks no plurals, so these are model-labelled, by scene and token."""
    plurals: defaultdict[str, list[Mention]] = defaultdict(list)
    for row in csv.DictReader(read_text(FOLDER / "plurals.tsv").splitlines(), delimiter="\t"):
        token = int(row["token"])
        plurals[row["scene"]].append(Mention(token, token + 1, tuple(row["people"].split(" + "))))

    def completed(scene: Scene) -> Scene:
        unmarked = set(range(len(scene.tokens))) - set(scene.heads)
        added = [mention for mention in plurals[scene.id] if mention.head in unmarked]
        return replace(scene, mentions=in_reading_order([*scene.mentions, *added]))

    return list(map(completed, scenes))


def public_scenes(split: str, data: Path) -> list[Scene]:
    for corpus in PUBLIC_CORPORA:
        if not (data / corpus / split).is_dir():
            raise InputError(f"{data / corpus / split}: the folder is missing; run `entityscope fetch --training`")
    return [with_people(scene) for corpus in PUBLIC_CORPORA for scene in load_people(corpus, split, data)]
