"""How tokens are set as running text, where nobody typed it."""

import re
from collections.abc import Sequence

_CLINGS_LEFT = re.compile(r"[.,!?;:)\]%]+|n't|'(?:s|m|d|re|ve|ll)", re.IGNORECASE)
_SPLIT_WORDS = frozenset({("gon", "na"), ("wan", "na"), ("got", "ta"), ("can", "not")})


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
