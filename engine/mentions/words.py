"""What kind of word a mention is."""

from collections.abc import Sequence

from entityscope.engine.mentions.pronouns import (
    FIRST_PERSON,
    FIRST_PLURAL,
    OTHER_SPELLINGS_OF_YOU,
    SECOND_PERSON,
    SECOND_PLURAL,
    THIRD_PERSON,
    THIRD_PLURAL,
)

CLITICS = frozenset({"'s", "\u2019s", "'", "\u2019"})
"""What makes a possessor of the word before it."""

FORMS_OF_ADDRESS = frozenset(
    "aunt babe baby boss boy bro brother bud buddy dad daddy darling dear doctor dude father girl grandma grandpa "
    "guy hon honey kid lady ma ma'am madam man miss mister mom mommy mother mum nana pal pop sir sis sister son "
    "sweetheart sweetie uncle woman".split()
)
"""Often capitalised, and still not names."""

FIRST, SECOND, THIRD, PROPER, COMMON = MENTION_TYPES = (
    "first person",
    "second person",
    "third person",
    "proper noun",
    "common noun",
)

_PRONOUN_TYPES = (
    dict.fromkeys(FIRST_PERSON | FIRST_PLURAL, FIRST)
    | dict.fromkeys(SECOND_PERSON | SECOND_PLURAL | OTHER_SPELLINGS_OF_YOU, SECOND)
    | dict.fromkeys(THIRD_PERSON | THIRD_PLURAL, THIRD)
)


def mention_type(words: Sequence[str]) -> str:
    """A pronoun has its person, and a capitalised last word makes a proper noun.

    On SemEval, which marks no plurals, the pronouns are those of the paper's footnote 9 and "ya".
    """
    if kind := _PRONOUN_TYPES.get(words[-1].lower()):
        return kind
    last_word = next((word for word in reversed(words) if word[:1].isalpha()), "")
    return PROPER if last_word[:1].isupper() and last_word.lower() not in FORMS_OF_ADDRESS else COMMON
