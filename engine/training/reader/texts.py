"""What Reader learns from, all in one convention: a speaker's answer is their name, and a group's is plural.

A plural answer has several names, or one that begins with a star (see `marked.py`).
"""

import csv
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.coreference import load_people
from entityscope.engine.dialogue.corpora.marked import CROWD, parse_marked
from entityscope.engine.dialogue.scene import NARRATOR, Mention, Scene, in_reading_order
from entityscope.engine.errors import InputError
from entityscope.engine.files import ASSETS, read_text
from entityscope.engine.models.reader.clues import NOUN, form_of, quotations, telling_words
from entityscope.engine.training.reader.spans import looks_plural

FOLDER = ASSETS / "reader"
WRITTEN = "written"
PUBLIC_CORPORA = ("gum", "litbank")
CREDITS = {
    "SemEval 2018 Task 4": "Choi and Chen, Emory University; Apache-2.0",
    "GUM": "Zeldes (2017) and the GUM annotators; annotations CC BY 4.0, texts under their own licences by genre",
    "LitBank": "Bamman, Lewke and Mansoor (2020); CC BY 4.0",
    "assets/reader": "scenes written for this project, and plurals in SemEval's training scenes; all model-labelled",
}


def is_plural(gold: Sequence[str]) -> bool:
    return len(gold) > 1 or gold[0].startswith(CROWD)


def written_scenes() -> list[Scene]:
    """Dialogue, chat and prose that we wrote for training. Text and answers alike are a language model's."""
    return [
        parse_marked(text, WRITTEN, path.stem, number, OWN_CAST)
        for path in sorted((FOLDER / "scenes").glob("*.txt"))
        for number, text in enumerate(read_text(path).strip().split("\n\n"))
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


def with_people(scene: Scene) -> Scene:
    """For a scene whose answers are only chains' ids: which chain is each speaker, and which chains are groups?"""
    chains: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in scene.mentions:
        chains[mention.answer or ""].append(mention)
    names = {chain: CROWD + chain if _is_group(scene, mentions) else chain for chain, mentions in chains.items()}
    for speaker in reversed(scene.speakers):
        if (chain := _chain_of(speaker, scene)) is not None:
            names[chain] = speaker
    return replace(scene, mentions=tuple(replace(m, gold=(names[m.answer or ""],)) for m in scene.mentions))


def _chain_of(speaker: str, scene: Scene) -> str | None:
    """The one that has most of their unquoted "I"s or, if they never say it, their name."""
    quoted = quotations(scene)
    said_i = Counter(
        mention.answer
        for mention in scene.mentions
        if form_of(scene.words(mention)) == "i" and scene.speakers_at(mention.head) == (speaker,)
        if not quoted[mention.head]
    )
    if said_i:
        ((chain, count),) = said_i.most_common(1)
        # In a novel a few such are more often a quotation whose marks were missed than a narrator.
        least = max(0.6 * said_i.total(), 4) if speaker == NARRATOR else 0.5 * said_i.total()
        return chain if count >= least else None
    name = set(telling_words(speaker))
    named = (m for m in scene.mentions if name >= set(telling_words(scene.text(m)) or [""]))
    return next((mention.answer for mention in named), None)


def _is_group(scene: Scene, mentions: Sequence[Mention]) -> bool:
    forms = {form_of(scene.words(mention)) for mention in mentions}
    if forms & {"i", "he", "she"}:
        return False
    if forms & {"we", "they"}:
        return True
    nouns = [scene.words(mention) for mention in mentions if form_of(scene.words(mention)) == NOUN]
    return any(map(looks_plural, nouns))
