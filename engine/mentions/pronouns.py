"""The personal pronouns, in every spelling that we know. Every other list of them is a part of this one."""

from collections.abc import Sequence

PRONOUNS = {
    "i": frozenset("i me my mine myself im ive".split()),
    "you": frozenset(
        "you your yours yourself yourselves y'all ya u ur urs urself youre thou thee thy thine thyself ye".split()
    ),
    "he": frozenset("he him his himself hes".split()),
    "she": frozenset("she her hers herself shes".split()),
    "we": frozenset("we us our ours ourselves".split()),
    "they": frozenset("they them their theirs themselves themself theyre 'em em".split()),
}
NOUN = "noun"
FORMS = (*PRONOUNS, NOUN)
"""What a mention is, going by its spelling alone."""
FORM_OF_WORD = {word: form for form, words in PRONOUNS.items() for word in words}
POSSESSIVES = frozenset("my your ur thy his her our their".split())
AFTER_AN_OBJECT = frozenset("a an the to in on at up out for with that and about i back so like this again".split())
"""Before one of these, "her" is not a possessive."""


def form_of(words: Sequence[str]) -> str:
    return FORM_OF_WORD.get(words[0].lower(), NOUN) if len(words) == 1 else NOUN
