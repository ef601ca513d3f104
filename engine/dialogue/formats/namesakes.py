"""Speakers whom only a bracket tells apart, such as `Student (F)` and `Student (M)`.

Most brackets after a name say how it speaks: `Ann (softly)`, `ANN (V.O.)`. These say who.
"""

import re
from collections import Counter
from collections.abc import Sequence

from entityscope.engine.dialogue.formats.layouts.labels import is_role, is_sound, is_speakers_name
from entityscope.engine.dialogue.formats.parsed import ParsedText, Speech, first_few

_FIRST_BRACKET = re.compile(r"[(\[]\s*+([^()\[\]]{1,40}?)\s*[)\]]")
_MARK = r"(?:(?:#|no\.? ?|age ?|[a-z]{1,2}-?)?\d{1,4}[a-z]?|[a-z]|(?-i:[IVX]{2,4})|(?:fe)?male|man|woman|boy|girl)"
_CODE = re.compile(rf"{_MARK}(?:[,;/ ] ?{_MARK})*", re.IGNORECASE)
_MANNER = re.compile(
    r"v\.?o\.?|o\.?[sc]\.?|(?:cont|off|aside|voice|sotto|filtered|phone|radio|pre-?lap)\b.*|(?-i:(?![A-Z][a-z])).*(?:ing|ly|'d)",
    re.I,
)


def tell_apart(parsed: ParsedText) -> None:
    """Moves each such bracket from its speech's aside into its label."""
    speeches = [speech for section in parsed.scenes for speech in section.speeches]
    if _are_turn_numbers(speeches):
        return
    by_label: dict[str, list[Speech]] = {}
    for speech in speeches:
        by_label.setdefault(speech.label.casefold(), []).append(speech)
    told = []
    for label, own in by_label.items():
        identities = _identities(Counter(map(_bracketed, own)), is_shared=parsed.has_accounts or is_role(label))
        for speech in own:
            if (identity := _bracketed(speech)) in identities:
                speech.label += f" ({identity})"
                speech.aside = _FIRST_BRACKET.sub("", speech.aside, count=1).strip()
                told.append(speech.label)
    if told:
        parsed.notes.append(f"A bracket was taken to tell speakers apart: {first_few(told)}.")


def without_manner(label: str) -> tuple[str, str]:
    """A table's `Ann (softly)` as the name and its aside. Any other bracket stays in the name."""
    name, opener, rest = label.partition("(")
    bracket = _FIRST_BRACKET.match(opener + rest)
    is_manner = bracket is not None and bool(name.strip()) and rest.endswith(")") and not _may_be_identity(bracket[1])
    return (name.strip(), opener + rest) if is_manner else (label, "")


def _bracketed(speech: Speech) -> str:
    bracket = _FIRST_BRACKET.match(speech.aside)
    return bracket[1] if bracket else ""


def _are_turn_numbers(speeches: Sequence[Speech]) -> bool:
    counts_up = all(_bracketed(speech) == str(number) for number, speech in enumerate(speeches, start=1))
    return counts_up and not all(is_role(speech.label) for speech in speeches)


def _may_be_identity(bracket: str) -> bool:
    return bool(bracket) and not is_sound(bracket) and not _MANNER.fullmatch(bracket)


def _identities(brackets: Counter[str], is_shared: bool) -> set[str]:
    """A person may be introduced once, as `Ann (F, 34)`. So it takes two.

    Less will do for a label that is often shared, as a role or a device's name is: Speaker, and Speaker (2).
    """
    codes = set(filter(_CODE.fullmatch, brackets))
    names = {each for each in brackets if is_speakers_name(each) and _may_be_identity(each)}
    if is_shared:
        lasting = {each for each, count in brackets.items() if count > 1 and _may_be_identity(each)}
        found = codes | names | (lasting if lasting == set(brackets) else set())
        is_second = "" in brackets and any(code.isdecimal() for code in codes)
        return found if len(found) > 1 or is_second else set()
    telling = [name for name in names if brackets[name] > 1 or is_role(name)]
    if names == set(brackets) and len(telling) > 1:
        return names
    return codes if len(codes) > 1 else set()
