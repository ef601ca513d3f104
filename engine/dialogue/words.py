"""What kind of word a mention is, and how tokens are set as running text."""

import re
from collections.abc import Sequence

FIRST_PERSON = frozenset({"i", "me", "my", "myself", "mine"})
SECOND_PERSON = frozenset({"you", "your", "yourself", "yours", "ya"})
MASCULINE = frozenset({"he", "him", "himself", "his"})
FEMININE = frozenset({"she", "her", "herself", "hers"})
THIRD_PERSON = MASCULINE | FEMININE | {"it", "itself", "its"}
FIRST_PLURAL = frozenset({"we", "us", "our", "ours", "ourselves"})
SECOND_PLURAL = frozenset({"yourselves", "y'all"})
THIRD_PLURAL = frozenset({"they", "them", "their", "theirs", "themselves", "themself", "'em"})
OTHER_SPELLINGS_OF_YOU = frozenset({"u", "ur", "urs", "urself", "thou", "thee", "thy", "thine", "thyself", "ye"})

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
_CLINGS_LEFT = re.compile(r"[.,!?;:)\]%]+|n't|'(?:s|m|d|re|ve|ll)", re.IGNORECASE)
_SPLIT_WORDS = frozenset({("gon", "na"), ("wan", "na"), ("got", "ta"), ("can", "not")})


def mention_type(words: Sequence[str]) -> str:
    """A pronoun has its person, and a capitalised last word makes a proper noun.

    On SemEval, which marks no plurals, the pronouns are those of the paper's footnote 9 and "ya".
    """
    if kind := _PRONOUN_TYPES.get(words[-1].lower()):
        return kind
    last_word = next((word for word in reversed(words) if word[:1].isalpha()), "")
    return PROPER if last_word[:1].isupper() and last_word.lower() not in FORMS_OF_ADDRESS else COMMON


def gaps(tokens: Sequence[str]) -> list[str]:
    """The space, or none, before each token of a turn."""
    result = []
    previous, opening, quoted = "", True, False
    for token in tokens:
        closing = token == '"' and quoted
        quoted ^= token == '"'
        ends_split_word = (previous.lower(), token.lower()) in _SPLIT_WORDS
        joined = closing or ends_split_word or _CLINGS_LEFT.fullmatch(token)
        result.append("" if opening or joined else " ")
        opening = token in {"(", "[", "$"} or (token == '"' and quoted)
        previous = token
    return result


def as_text(tokens: Sequence[str]) -> str:
    return "".join(gap + token for gap, token in zip(gaps(tokens), tokens, strict=True))
