"""A number as somebody typed it."""

import re
import unicodedata
from decimal import Decimal

_STYLES = ((",", "."), (".", ","))
"""The mark between thousands, and the decimal mark."""
_LONGEST = 40


def readings(typed: str) -> list[Decimal]:
    """None if it is no number. `1,250` has two, of which the first is the English one."""
    text = unicodedata.normalize("NFKC", typed).replace("\u2212", "-")
    text = "".join(text.split()).removesuffix("%")
    found: list[Decimal] = []
    for thousands, point in _STYLES if len(text) <= _LONGEST else ():
        whole = rf"[1-9][0-9]{{0,2}}(?:[{thousands}][0-9]{{3}})+|[0-9]+"
        if re.fullmatch(rf"[+-]?(?:(?:{whole})(?:[{point}][0-9]*)?|[{point}][0-9]+)", text):
            found.append(Decimal(text.replace(thousands, "").replace(point, ".")))
    return list(dict.fromkeys(found))
