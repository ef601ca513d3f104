"""A number as somebody typed it."""

import re
import unicodedata
from decimal import Decimal

_STYLES = ((",", "."), (".", ","))
"""The mark between thousands, and the decimal mark."""
_LONGEST = 40
_SPACE_THAT_MEANS_NOTHING = re.compile(r"(?<=[+-])\s|(?<=[0-9])\s(?=[0-9]{3}(?![0-9]))")
"""After a sign, or between thousands. `3 4` is no number."""


def readings(typed: str) -> list[Decimal]:
    """Empty if it is no number. `1,250` has two, of which the first is the English one."""
    text = unicodedata.normalize("NFKC", typed).replace("\u2212", "-")
    text = _SPACE_THAT_MEANS_NOTHING.sub("", text.strip().removesuffix("%").strip())
    found: list[Decimal] = []
    for thousands, point in _STYLES if len(text) <= _LONGEST else ():
        whole = rf"[1-9][0-9]{{0,2}}(?:[{thousands}][0-9]{{3}})+|[0-9]+"
        if re.fullmatch(rf"[+-]?(?:(?:{whole})(?:[{point}][0-9]*)?|[{point}][0-9]+)", text):
            found.append(Decimal(text.replace(thousands, "").replace(point, ".")))
    return list(dict.fromkeys(found))
