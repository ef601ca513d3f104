"""Splitting text as the corpus does, while keeping it as it was typed."""

import re
import unicodedata
from functools import lru_cache

_PLAIN = str.maketrans("\u2018\u2019\u02bc`\u00b4\u201c\u201d\u201e\u2013\u2014", "'''''\"\"\"--")
_ABBREVIATION = re.compile(r"(?:mr|mrs|ms|dr|jr|sr|st|prof)\.|(?:[a-z]\.){2,}", re.IGNORECASE)
_PIECE = re.compile(
    rf"\b(?:{_ABBREVIATION.pattern})|\b(?:ex|co|re|non|pre|anti|uh|mm)-[^\W\d_]+|\d+(?:[.,:]\d+)+|\B'(?:cause|em|til)\b"
    r"|(?:[^\W_]|[\u0300-\u036f]|(?<=[^\W_])(?:'|_++)(?=[^\W_]))+|[.?!]+|-+|_+|\S",
    re.IGNORECASE,
)
_ENDINGS = (
    re.compile(r"(?<=[^' ])'[smdSMD]$"),
    re.compile(r"(?<=[^' ])(?:'ll|'LL|'re|'RE|'ve|'VE|n't|N'T)(?= |$)"),
)
_TWO_WORDS = re.compile(
    r"\b(?:(can)(not)|(d)('ye)|(gim|lem)(me)|(gon)(na)|(got)(ta)|(more)('n)|(wan)(na)(?!'))\b", re.IGNORECASE
)
LONGEST_WORD = 2_000
"""In characters, with no space among them. The readers refuse a longer one."""
_LONGEST_CONTRACTION = 60


@lru_cache(maxsize=65536)
def _split(piece: str) -> tuple[str, ...]:
    """The Penn Treebank's contractions: do n't, I 'm, gon na."""
    if not piece[0].isalpha() or piece[-1] == "." or len(piece) > _LONGEST_CONTRACTION:
        return (piece,)
    for ending in _ENDINGS:
        piece = ending.sub(r" \g<0>", piece)
    return tuple(_TWO_WORDS.sub(lambda both: " ".join(["", *filter(None, both.groups()), ""]), piece).split())


def tokenise(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The tokens that the models read, and each one as it was written, with the space before it."""
    tokens, written, done = [], [], 0
    for match in _PIECE.finditer(text.translate(_PLAIN)):
        end = match.start()
        for part in _split(match[0]):
            end += len(part)
            tokens.append(unicodedata.normalize("NFC", part.replace("\u2026", "...")))
            written.append(text[done:end])
            done = end
    return tuple(tokens), tuple(written)
