"""Is a line with no speaker something that happens, or something that is said?"""

import re
from collections.abc import Collection

_QUOTED = re.compile(r"\"[^\"]{1,200}\"|\u201c[^\u201c\u201d]{1,200}\u201d|\([^()]{1,200}\)")
_CAMERA = re.compile(
    r"\b(?:we (?:can |then |now |also )?(?:see|hear|cut|pan|follow|open|zoom|return|move|find)|you can (?:see|hear)|"
    r"the camera|(?:cuts?|fades?|pans?|zooms?) (?:to|in|out|back)|close[ -]?up|(?:shot|view) of|flashback|montage)\b",
    re.IGNORECASE,
)
_PERSONAL = re.compile(r"\?|\b(?:i|me|my|we|(?-i:us)|our|you|your|u)\b", re.IGNORECASE)
_TALK = re.compile(
    r"^(?:yes|yeah|no|oh|well|so|but|and|because|okay|ok|please|thanks|just|maybe|it|that|this|what)\b|"
    r"\b(?:it|that|let|here)['\u2019]s\b|:",
    re.IGNORECASE,
)
_PAST = re.compile(
    r"\b(?:was|were|had|did|said|told|went|came|got|would|they \w+ed|"
    r"s?he (?!(?:and|then|also|too|just|now|still|can|\w+ly)\b)\w*[^\Ws](?!['\u2019]))\b",
    re.IGNORECASE,
)
"""After "he" or "she", a verb in the present ends with an s."""
_PRESENT = re.compile(
    r"(?<=\w) (?!(?:is|was|has|his|this|its|as|us|yes|always|perhaps|sometimes)\b)[a-z]+[^\Ws]s\b|"
    r"\b(?:is|are) (?:\w+ly |still |now |all )?(?:\w+ing|seen|heard|shown|in|at|on)\b|"
    r"\b(?:(?i:they)(?: all| both)? (?!are|have)\w+|walk|run|enter|exit|leave|look|turn|stand|sit|laugh|cheer|stare|"
    r"watch|nod|gather|arrive|approach|hug|kiss|cross|pass|press)\b"
)
_SETTING = re.compile(r"(?:Later|Meanwhile|Outside|Inside|Back (?:at|in|on)|The next \w+|Silence|Pause|Beat)\b")


def is_personal(text: str) -> bool:
    """Whether it has an I, a you or a question, other than in a quotation or as in "we see"."""
    return _PERSONAL.search(_CAMERA.sub("", _QUOTED.sub("", text))) is not None


def looks_like_action(text: str, names: Collection[str]) -> bool:
    """Such as "Omar leaves." or "The door opens.": in the present tense, or about one of the speakers' `names`."""
    if is_personal(text):
        return False
    unquoted = _QUOTED.sub("", text)
    opening = re.match(r"\w+\b(?![,!])", text)
    if (opening and opening[0].casefold() in names) or _CAMERA.search(unquoted):
        return True
    if text.isupper() and " " in text and "!" not in text:
        return True
    first_sentence = unquoted.partition(". ")[0]
    if _TALK.search(first_sentence) or _PAST.search(first_sentence) or not text[0].isupper():
        return False
    return bool(_SETTING.match(text) or _PRESENT.search(unquoted))
