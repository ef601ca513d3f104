"""From chains' ids to the convention that Reader learns in: a speaker's answer is their name, and a group's is plural.

A plural answer has several names, or one that begins with a star (see `marked.py`).
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from entityscope.engine.dialogue.corpora.marked import CROWD
from entityscope.engine.dialogue.scene import NARRATOR, Mention, Scene
from entityscope.engine.mentions.pronouns import NOUN, form_of
from entityscope.engine.models.reader.clues import quotations, telling_words
from entityscope.engine.training.reader.spans import looks_plural


def is_plural(gold: Collection[str]) -> bool:
    return len(gold) > 1 or any(name.startswith(CROWD) for name in gold)


def by_answer(scene: Scene) -> dict[str, list[Mention]]:
    chains: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in scene.mentions:
        if mention.answer is not None:
            chains[mention.answer].append(mention)
    return chains


def with_people(scene: Scene) -> Scene:
    """For a scene whose answers are only chains' ids: which chain is each speaker, and which chains are groups?"""
    chains = by_answer(scene)
    names = {chain: CROWD + chain if _is_group(scene, mentions) else chain for chain, mentions in chains.items()}
    for speaker in reversed(scene.speakers):
        if (chain := _chain_of(speaker, scene)) is not None:
            names[chain] = speaker
    return scene.with_answers_renamed(names)


def _chain_of(speaker: str, scene: Scene) -> str | None:
    """The one that has most of their unquoted "I"s or, if they never say it, their name."""
    quoted = quotations(scene)
    said_i = Counter(
        mention.answer
        for mention in scene.mentions
        if form_of(scene.words(mention)) == "i" and scene.speakers_at(mention.head) == (speaker,)
        if mention.answer and not quoted[mention.head]
    )
    if said_i:
        ((chain, count),) = said_i.most_common(1)
        # In a novel a few such are more often a quotation whose marks were missed than a narrator.
        least = max(0.6 * said_i.total(), 4) if speaker == NARRATOR else 0.5 * said_i.total()
        return chain if count >= least else None
    name = set(telling_words(speaker))
    named = (m for m in scene.mentions if m.answer and name >= set(telling_words(scene.text(m)) or [""]))
    return next((mention.answer for mention in named), None)


def _is_group(scene: Scene, mentions: Sequence[Mention]) -> bool:
    forms = {form_of(scene.words(mention)) for mention in mentions}
    if forms & {"i", "he", "she"}:
        return False
    if forms & {"we", "they"}:
        return True
    nouns = [scene.words(mention) for mention in mentions if form_of(scene.words(mention)) == NOUN]
    return any(map(looks_plural, nouns))
