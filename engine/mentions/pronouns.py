"""The personal pronouns, in every spelling that we know."""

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

PRONOUNS = {
    "i": FIRST_PERSON | {"im", "ive"},
    "you": SECOND_PERSON | SECOND_PLURAL | OTHER_SPELLINGS_OF_YOU | {"youre"},
    "he": MASCULINE | {"hes"},
    "she": FEMININE | {"shes"},
    "we": FIRST_PLURAL,
    "they": THIRD_PLURAL | {"theyre", "em"},
}
"""By form, with a chat's spellings."""
NOUN = "noun"
FORMS = (*PRONOUNS, NOUN)
"""What a mention is, going by its spelling alone."""
FORM_OF_WORD = {word: form for form, words in PRONOUNS.items() for word in words}
POSSESSIVES = frozenset("my your ur thy his her our their".split())
AFTER_AN_OBJECT = frozenset("a an the to in on at up out for with that and about i back so like this again".split())
"""Before one of these, "her" is not a possessive."""


def form_of(words: Sequence[str]) -> str:
    return FORM_OF_WORD.get(words[0].lower(), NOUN) if len(words) == 1 else NOUN
