"""Reads the whole show and the shipped book, and measures how far the counts of a whole text can be trusted."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from entityscope.engine.analysis.people import shipped
from entityscope.engine.analysis.people.answers import (
    NOBODY,
    SceneAnswers,
    SpokenLine,
    answers_of,
    mentions_in,
    pack,
    turns_in,
    unpack,
)
from entityscope.engine.analysis.people.labelled import labels_for
from entityscope.engine.analysis.people.linking import linked
from entityscope.engine.analysis.people.progress import reading_key
from entityscope.engine.analysis.people.trust import TRUST_FILE, measure
from entityscope.engine.dialogue.corpora.book import book_scenes
from entityscope.engine.dialogue.corpora.pdnc import Novel, load_novel
from entityscope.engine.dialogue.corpora.show import episodes
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.scene import Mention, Scene, in_reading_order
from entityscope.engine.files import read_bytes, write_atomically, write_json
from entityscope.engine.models.model import Model
from entityscope.engine.training.reader.labelled import later_scene_ids

NOVEL = "TheSignOfTheFour"
UNSEEN_SPLITS = ("test", "emory")
LEAST_COVERED = 0.85
"""Of a scene of the show, by its labelled twin. Any more that is missing would count against Reader."""


def rebuild_whole(model: Model, work: Path, data: Path) -> None:
    """Each text's answers are kept in `work`, so a run that is cut short goes on where it was."""
    folder = work / "whole" / reading_key(model.card)

    def read(name: str, scenes: Sequence[Scene]) -> list[SceneAnswers]:
        if not (path := folder / f"{name}.json.gz").exists():
            write_atomically(path, pack(list(answers_of(model.run_all(scenes)))))
        return unpack(read_bytes(path))

    write_atomically(shipped.BOOK_FILE, pack(read("book", book_scenes())))
    novel = load_novel(NOVEL, data)
    on_novel = measure(gold_of_novel(novel), read(NOVEL, novel.scenes))
    listed = tqdm(episodes(data).items(), unit="episode")
    show = linked({name: read(name, episode.scenes()) for name, episode in listed})
    write_atomically(shipped.SHOW_FILE, pack(show))
    report = {
        "reader": reading_key(model.card),
        "show": _on_the_show(show, data),
        "novel": {"title": novel.title} | on_novel,
        "trained_on": sorted(later_scene_ids()),
    }
    write_json(TRUST_FILE, report)


def _on_the_show(show: Sequence[SceneAnswers], data: Path) -> dict[str, Any]:
    unseen = [scene for split in UNSEEN_SPLITS for scene in load_split(split, data)]
    answers = {scene.scene: scene for scene in show}
    gold = []
    for name in sorted({scene.episode for scene in unseen}):
        scenes = episodes(data)[name].scenes()
        labels = labels_for(scenes, unseen)
        gold += [
            gold_of_scene(replace(scene, mentions=labels[scene.id].mentions))
            for scene in scenes
            if scene.id in labels and labels[scene.id].covered >= LEAST_COVERED
        ]
    return {"scenes": len(gold)} | measure(gold, [answers[scene.scene] for scene in gold])


def gold_of_scene(scene: Scene) -> SceneAnswers:
    """The labels and the transcripts spell some names apart, so a speaker is whoever their "I" is labelled as."""
    people = [NOBODY if (each.answer or "").startswith("#") else each.answer for each in scene.mentions]
    mentions = mentions_in(scene, people)
    selves = Counter((scene.speakers_at(each.start), each.person) for each in mentions if each.form == "i")
    label: dict[tuple[str, ...], tuple[str, ...]] = {
        speakers: (person,) for (speakers, person), _ in reversed(selves.most_common()) if len(speakers) == 1
    }
    lines = turns_in(scene, mentions, lambda token: label.get(scene.speakers_at(token), scene.speakers_at(token)))
    return SceneAnswers(scene.id, len(scene.tokens), list(lines), mentions, [])


def gold_of_novel(novel: Novel) -> list[SceneAnswers]:
    return [_gold_of_chapter(novel, scene) for scene in novel.scenes]


def _gold_of_chapter(novel: Novel, scene: Scene) -> SceneAnswers:
    offsets = [offset for turn in scene.turns for offset in turn.offsets]

    def tokens(start: int, end: int) -> range:
        return range(bisect_left(offsets, start), bisect_left(offsets, end))

    lines, marked = [], []
    for speech in novel.speeches:
        speakers, addressee = (speech.speaker,) if speech.speaker else (), next(iter(speech.addressees), NOBODY)
        spans = filter(None, (tokens(*span) for span in speech.spans))
        lines += [SpokenLine(span.start, span.stop, speakers, addressee, True) for span in spans]
        places = ((tokens(mention.start, mention.end), mention.people) for mention in speech.mentions)
        marked += [Mention(span.start, span.stop, people) for span, people in places if span and people]
    scene = replace(scene, mentions=in_reading_order(set(marked)))
    mentions = mentions_in(scene, [mention.answer for mention in scene.mentions])
    return SceneAnswers(scene.id, len(scene.tokens), sorted(lines), mentions, [])
