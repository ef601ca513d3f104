"""A passage of GAP as an example: its three labels, among the other mentions that Reader finds in it."""

from collections.abc import Sequence
from dataclasses import replace

from entityscope.engine.dialogue.corpora.gap import Passage
from entityscope.engine.dialogue.scene import Mention, Scene, in_reading_order


def with_labels(passage: Passage, found: Sequence[Mention]) -> Scene:
    """A found mention takes the answer of a label that it overlaps, or of the one name that it spells again."""
    scene, labels = passage.scene, (*passage.names, passage.pronoun)
    mentions = list(found)
    for label in labels:
        overlapping = [each for each in mentions if each.start < label.end and label.start < each.end and not each.gold]
        mentions = [each for each in mentions if each not in overlapping]
        is_the_same = len(overlapping) == 1 and overlapping[0].end == label.end and label is not passage.pronoun
        mentions.append(replace(overlapping[0], gold=label.gold) if is_the_same else label)

    def spelt_again(mention: Mention) -> Mention:
        alike = {name.gold for name in passage.names if _may_be_one(scene.words(name), scene.words(mention))}
        return replace(mention, gold=alike.pop()) if len(alike) == 1 and not mention.gold else mention

    return replace(scene, mentions=in_reading_order(map(spelt_again, mentions)))


def _may_be_one(name: Sequence[str], other: Sequence[str]) -> bool:
    """A shared surname is no evidence here, since the two names are often those of one family."""
    shorter, longer = sorted((tuple(name), tuple(other)), key=len)
    return shorter == longer or (shorter == longer[:1] and longer[-1].istitle())
