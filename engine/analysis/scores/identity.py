"""How well are people told apart, whatever they are called? Each measure gives a number a mention, in percent."""

from collections.abc import Collection, Sequence

from entityscope.engine.analysis.scores.coreference import grouped, shares_found
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.pronouns import FEMININE, FIRST_PERSON, MASCULINE, NOUN, SECOND_PERSON, form_of


def _spellings(scene: Scene) -> list[str]:
    return [" ".join(scene.words(mention)).lower() for mention in scene.mentions]


def b_cubed_by_mention(scene: Scene, predictions: Sequence[str]) -> list[tuple[float, float]]:
    """Each mention's precision and recall. Forms of I and you, which a rule gets for nothing, are left out."""
    kept = [index for index, spelling in enumerate(_spellings(scene)) if spelling not in FIRST_PERSON | SECOND_PERSON]
    key = grouped((index, scene.mentions[index].gold) for index in kept)
    response = grouped((index, predictions[index]) for index in kept)
    precision, recall = shares_found(response, key), shares_found(key, response)
    return [(100 * precision[index], 100 * recall[index]) for index in kept]


def he_and_she(scene: Scene, predictions: Sequence[str]) -> list[float]:
    """For each he or she whose chain has a name or description: is the nearest one with the same answer in it?

    The nearest is the last before the pronoun or, failing that, the first after it.
    """
    golds = [mention.gold for mention in scene.mentions]
    nouns = [index for index, mention in enumerate(scene.mentions) if form_of(scene.words(mention)) == NOUN]
    described = {golds[noun] for noun in nouns}
    marks = []
    for index, spelling in enumerate(_spellings(scene)):
        if spelling in MASCULINE | FEMININE and golds[index] in described:
            alike = [noun for noun in nouns if predictions[noun] == predictions[index]]
            nearest = [noun for noun in alike if noun < index][-1:] or alike[:1]
            marks.append(100.0 * any(golds[noun] == golds[index] for noun in nearest))
    return marks


def set_f1(gold: Collection[str], predicted: Collection[str]) -> float:
    return 200 * len(set(gold) & set(predicted)) / (len(set(gold)) + len(set(predicted)))
