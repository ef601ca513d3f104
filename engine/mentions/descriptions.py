"""What a description's own words tell: "her brother" is a man, and is not she."""

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.name_parts import FEMALE, MALE
from entityscope.engine.mentions.pronouns import NOUN, POSSESSIVES, form_of
from entityscope.engine.mentions.words import CLITICS

_MEN = "boy boyfriend brother dad father fellow gentleman grandfather husband lad man nephew papa sir son uncle"
_WOMEN = "aunt daughter girl girlfriend grandmother lady ma'am madam mama mamma mom mother mum niece sister wife woman"
_GENDERS = dict.fromkeys(_MEN.split(), MALE) | dict.fromkeys(_WOMEN.split(), FEMALE)


def gender_of_noun(scene: Scene, index: int) -> int:
    """0 where the mention's last word tells nothing."""
    return _GENDERS.get(scene.tokens[scene.heads[index]].lower(), 0)


def owner_of(scene: Scene, index: int) -> int | None:
    """The mention "her" in "her brother", or "Ana" in "Ana's brother"."""
    if not index:
        return None
    owner, owned = scene.mentions[index - 1 : index + 1]
    if scene.turn_of[owner.head] != scene.turn_of[owned.head] or owner.end > owned.start:
        return None
    before = [token.lower() for token in scene.tokens[owner.head : owned.start]]
    is_a_possessive = len(before) == 1 and before[0] in POSSESSIVES
    has_a_clitic = len(before) <= 2 and before[-1] in CLITICS
    clitic_is_a_verb = form_of(before[:1]) != NOUN or scene.tokens[owned.start] in ("a", "an", "the")  # He's the boss.
    return index - 1 if is_a_possessive or (has_a_clitic and not clitic_is_a_verb) else None
