"""Reader reads the show an episode at a time. This gives a character one label in them all, and takes out the words."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from entityscope.engine.analysis.people.answers import SceneAnswers
from entityscope.engine.analysis.people.whole import wordless_label
from entityscope.engine.dialogue.corpora.show import numbers_of
from entityscope.engine.mentions.name_parts import title_of
from entityscope.engine.mentions.words import FORMS_OF_ADDRESS

REGULAR = 20
"""Lines, within a season either way, that make a speaker the one whom a bare first name means."""


def linked(episodes: Mapping[str, Sequence[SceneAnswers]]) -> list[SceneAnswers]:
    speaking = {
        name: Counter(speaker for scene in scenes for line in scene.lines for speaker in line.speakers)
        for name, scenes in episodes.items()
    }
    nearby = defaultdict[int, Counter[str]](Counter)
    for name, lines in speaking.items():
        for step in (-1, 0, 1):
            nearby[numbers_of(name)[0] + step].update(lines)
    answers = []
    for name, scenes in episodes.items():
        around = nearby[numbers_of(name)[0]]
        named = {person for scene in scenes for person in scene.named}
        unnamed = sorted({person for scene in scenes for person in scene.people} - named)
        labels = {person: wordless_label(name, number) for number, person in enumerate(unnamed)}
        labels |= {person: speaker_meant(person, speaking[name], around) for person in named}
        answers += [_without_descriptions(scene.relabelled(labels.__getitem__)) for scene in scenes]
    return answers


def _without_descriptions(scene: SceneAnswers) -> SceneAnswers:
    """But for the forms of address on our own list, such as "honey"."""
    mentions = [
        each if each.form == "name" or each.name in FORMS_OF_ADDRESS else each._replace(name="")
        for each in scene.mentions
    ]
    return replace(scene, mentions=mentions)


def speaker_meant(person: str, here: Counter[str], around: Counter[str]) -> str:
    """The transcripts' speakers have full names, and the dialogue mostly has first names."""
    first, *rest = person.split()
    if person in here or title_of(first):
        return person

    def fits(speaker: str) -> bool:
        words = speaker.split()
        return words[0] == first and set(rest) <= set(words)

    in_episode = [speaker for speaker, _ in here.most_common() if fits(speaker)]
    regulars = [speaker for speaker, lines in around.most_common() if lines >= REGULAR and fits(speaker)]
    return [*in_episode, *regulars, person][0]
