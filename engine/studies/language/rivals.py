"""What the heads are held against. Each rival picks one of the same candidates, by its place among them."""

from collections import defaultdict

from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.mentions.pronouns import FEMININE, FIRST_PLURAL, MASCULINE, THIRD_PLURAL
from entityscope.engine.models.language.candidates import PointingQuestion
from entityscope.engine.models.trace import Trace
from entityscope.engine.training.reader.spans import looks_plural

_MALE_NOUNS = frozenset(
    "mr mr. sir lord king man gentleman boy lad guy fellow father dad son brother husband uncle boyfriend".split()
)
_FEMALE_NOUNS = frozenset(
    "mrs mrs. ms. miss madam lady queen woman girl mother mom daughter sister wife aunt girlfriend".split()
)


def _mentions(scene: Scene, question: PointingQuestion) -> list[Mention]:
    return [scene.mentions[candidate] for candidate in question.candidates if isinstance(candidate, int)]


def nearest(scene: Scene, question: PointingQuestion) -> int:
    return len(question.candidates) - 1


def nearest_of_gender(scene: Scene, question: PointingQuestion) -> int:
    """It passes over whoever the document anywhere shows to be several people, or of the other gender.

    It reads the gold chains for that, and the text after the pronoun, so it knows more than a head can.
    """
    is_he = scene.text(scene.mentions[question.pronoun]).lower() in MASCULINE
    other_gender = FEMININE | _FEMALE_NOUNS if is_he else MASCULINE | _MALE_NOUNS
    words_for: dict[tuple[str, ...] | None, set[str]] = defaultdict(set)
    for mention in scene.mentions:
        first, last = scene.tokens[mention.start].lower(), scene.tokens[mention.head].lower()
        words_for[mention.gold] |= {last} | ({first} & (_MALE_NOUNS | _FEMALE_NOUNS))

    def fits(mention: Mention) -> bool:
        is_ruled_out = words_for[mention.gold] & (other_gender | THIRD_PLURAL | FIRST_PLURAL)
        return not is_ruled_out and not looks_plural(scene.words(mention))

    fitting = [place for place, mention in enumerate(_mentions(scene, question)) if fits(mention)]
    return fitting[-1] if fitting else nearest(scene, question)


def by_model(trace: Trace, question: PointingQuestion) -> int:
    """The nearest of the candidates whose person the model scores highest for the pronoun."""
    people = [int(trace.scores[candidate].argmax()) for candidate in question.candidates if isinstance(candidate, int)]
    return max(range(len(people)), key=lambda place: (trace.scores[question.pronoun, people[place]], place))
