"""From the labels that a text gives its turns to the people behind them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from entityscope.engine.dialogue.cast import OWN_CAST, TITLES, Cast
from entityscope.engine.dialogue.formats.layouts.labels import ABBREVIATIONS, PARTICLES, in_capitals

Matches = Mapping[str, str]
"""A speaker as written, lower-cased, and whom the user says that is."""

_LETTERS_AFTER = re.compile(
    r", ?(?=(?:ph\.?d|m\.?d|jr|sr|esq|ii|iii|rn|mba|mph|msc|dds|cpa|mp|kc|qc)\b\.?(?:,| and | &|$))", re.I
)
_EXTENSION = re.compile(r" (?:V\.O\.?|O\.[SC]\.?|(?i:cont['\u2019]d))$")
_SLASH = re.compile(r"(?<=\w\w| \d) ?/ ?(?=[A-Z]\w)")
_REGNAL = re.compile(r"(?<= )(?:Ii|Iii|Iv|Vi|Vii|Viii)$")
_SHORT_NAMES = frozenset("al bo cy di ed jo lu mo ty vi".split())
"""Any other two letters are initials."""
_KEPT_COMMA = "\0"
_AND = re.compile(r"&|\band\b", re.IGNORECASE)


def fitting_cast(turns: Iterable[tuple[str, ...]], known: Cast) -> Cast:
    """The known cast only when most turns belong to its leads. A turn is given by its speakers' labels.

    Anyone may share one lead's first name, so it takes two of them, or one by their full name.
    """
    counts = Counter(turns)
    leads = {
        labels: {name for label in labels for name in known.identify(label) if name in known.leads} for labels in counts
    }
    is_mostly_leads = 2 * sum(count for labels, count in counts.items() if leads[labels]) > counts.total()
    written = {label.casefold() for labels in counts for label in labels}
    has_full_name = any(" " in lead and lead.casefold() in written for lead in known.leads)
    return known if is_mostly_leads and (has_full_name or len(set().union(*leads.values())) > 1) else OWN_CAST


def written_speakers(
    labels: Iterable[str], cast: Cast, joint: Collection[str] = (), single: Collection[str] = ()
) -> dict[str, list[str]]:
    """Each label's people as they are written: ROSS, ross and Ross are one spelling, as are Mr Lund and Mr. Lund.

    "Ann, Bo" or "Ann/Bo" is two people if it is in `joint`, or either speaks alone, or both are in the cast.
    Otherwise it is one person, like "Lund, Tessa". So is any label in `single`.
    """
    parts = {label: [label] if label in single else _parts(label, cast) for label in dict.fromkeys(labels)}
    alone = {some[0].casefold() for some in parts.values() if len(some) == 1}
    for label, some in parts.items():
        if len(some) == 2 and label not in joint and not _AND.search(label):
            in_cast = all(cast.match(part) in cast.ids for part in some)
            if not in_cast and alone.isdisjoint(map(str.casefold, some)):
                parts[label] = [label]
    spelling: dict[str, str] = {}
    written = (unicodedata.normalize("NFKC", part) for some in parts.values() for part in some)
    for part in sorted(written, key=lambda part: (part.endswith("."), _lacks_case(part))):
        spelling.setdefault(spelling_key(part), _capitalised(part) if _lacks_case(part) else part)
    return {label: [spelling[spelling_key(part)] for part in some] for label, some in parts.items()}


def introduced(labels: Sequence[str]) -> dict[str, str]:
    """Broadcasters write `ANA RUIZ, HOST` once, and `RUIZ` from then on. Gives the full name for each such label.

    Only a role shows that this is the text's way, since Young Ross is not Ross. A shared surname is left as it is.
    """
    order = {label: place for place, label in enumerate(dict.fromkeys(labels))}
    bearers: dict[str, list[str]] = {}
    for label in order:
        name, _, role = label.partition(", ")
        first, *rest = name.split() or [""]
        if role not in order and not _AND.search(name) and first.lower().rstrip(".") not in TITLES:
            for start in range(len(rest)):
                bearers.setdefault(" ".join(rest[start:]), []).append(label)
    names: dict[str, str] = {}
    for surname, (label, *others) in bearers.items():
        if not others and order.get(surname, -1) > order[label]:
            names[surname] = names[label] = label.partition(", ")[0]
    return names if any(", " in label for label in names) else {}


def match_speakers(written: Mapping[str, list[str]], cast: Cast, matches: Matches) -> dict[str, tuple[str, ...]]:
    return {
        label: tuple(dict.fromkeys(matches.get(part.casefold()) or cast.match(part) for part in parts))
        for label, parts in written.items()
    }


def _parts(label: str, cast: Cast) -> list[str]:
    """In "Mr. and Mrs. Lund" the surname is both people's. "Lund, PhD" is one."""
    label = _EXTENSION.sub("", label.strip("#") if label.isupper() else label)
    if "(" in label:  # It tells one person from a namesake: Student (F, 23).
        return [label]
    label = _SLASH.sub(",", label) if cast.match(label) not in cast.ids else label
    parts = [part.replace(_KEPT_COMMA, ", ") for part in cast.split(_LETTERS_AFTER.sub(_KEPT_COMMA, label))]
    parts = [part for part in parts if part.strip()] or [label]
    surname = parts[-1].partition(" ")[2]
    return [f"{part} {surname}" if surname and part.lower().rstrip(".") in ABBREVIATIONS else part for part in parts]


def spelling_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace(". ", " ").rstrip(".").split())


def _lacks_case(name: str) -> bool:
    """Whether it is a name written all in one case. Initials, SPEAKER_00 and user_7 stay as they are."""
    is_upper = in_capitals(name) and "_" not in name
    is_word = len(name) > 2 or name.lower() in _SHORT_NAMES
    return is_word and (is_upper or (name.islower() and name.replace(" ", "").isalpha()))


def _capitalised(name: str) -> str:
    first, *rest = re.sub(r"'S\b|(?<=\d)(?:St|Nd|Rd|Th)\b", lambda end: end[0].lower(), name.title()).split()
    inner = [word.lower() if word.lower() in PARTICLES else word for word in rest[:-1]]
    titled = " ".join([first, *inner, *rest[-1:]])
    titled = _REGNAL.sub(lambda number: number[0].upper(), titled)
    prefix = r"\b(Ma?c)(\w)" if "Mac" in name else r"\b(Mc)(\w)"
    return re.sub(prefix, lambda match: match[1] + match[2].upper(), titled)
