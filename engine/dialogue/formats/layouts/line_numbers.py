"""The numbers down the margin of a court's record or a researcher's transcript."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

_NUMBER = re.compile(r"[\s\u00b7]*+(?:\[(\d{1,5})\]|(?:\d{1,5}:)?(\d{1,5})(?:\||[.:)](?=\s)|(?=[\s\u00b7]|[QA]\.|$)))")
"""`7`, `[7]`, or `0012:07` with its page. A PDF's text has dots for its spaces."""
_TIME_OR_ITEM = re.compile(r"\s*(?:\d\d?:\d\d|\d+[.:)])")
_Q_OR_A = re.compile(r"[\s\u00b7\d:.)|\[\]]*+([QA])(?:[.:]|\t|  )")
_FEWEST = 3
_FIRST_YEAR = 1000


class LineNumber(NamedTuple):
    value: int
    rest: str
    """Of the line."""


def line_numbers(lines: Sequence[str]) -> dict[int, LineNumber]:
    """By their places. None, unless most lines have one and they count up.

    Less will do among `Q.` and `A.`, where a number may look like a time or an item, or stand above its line.
    """
    is_record = len({letter[1] for line in lines if (letter := _Q_OR_A.match(line))}) == 2
    found = {
        place: LineNumber(int(match[1] or match[2]), line[match.end() :].replace("\u00b7", " "))
        for place, line in enumerate(lines)
        if (match := _NUMBER.match(line)) and (is_record or not _is_time_or_item(match))
    }
    alone = {place: number for place, number in found.items() if not number.rest.strip()}
    found = alone if len(alone) > 0.85 * len(found) else found  # Then any other is the start of a line's words.
    steps = [(one, other) for one, other in pairwise(found) if found[other].value == found[one].value + 1]
    numbers = {place: found[place] for step in steps for place in step}
    share = len(numbers) / max(sum(bool(line.strip()) for line in lines), 1)
    if is_record:
        return numbers if share >= 0.4 else {}
    with_text = [number.value for number in numbers.values() if number.rest.strip()]
    has_runs = len(steps) > 0.6 * len(numbers)  # Speakers called 1 and 2 have none.
    return numbers if has_runs and share >= 0.6 and len(with_text) >= _FEWEST and min(with_text) < _FIRST_YEAR else {}


def _is_time_or_item(number: re.Match[str]) -> bool:
    """Word puts a tab after the number of a paragraph."""
    return _TIME_OR_ITEM.fullmatch(number[0]) is not None and not number.string.startswith(".\t", number.end() - 1)


def page_margins(lines: Sequence[str], numbers: Mapping[int, LineNumber]) -> list[int]:
    """The places between one page's last number and the next page's first, and the last page's footer."""
    stand_above = not any(number.rest.strip() for number in numbers.values())
    margins = [
        place
        for last, first in pairwise(numbers)
        if numbers[first].value < numbers[last].value
        for place in range(last + (2 if stand_above else 1), first)
    ]
    footers = {""} | {_without_figures(lines[place]) for place in margins}
    return margins + [
        place for place in range(max(numbers) + 1, len(lines)) if _without_figures(lines[place]) in footers
    ]


def _without_figures(line: str) -> str:
    return re.sub(r"[\d\s]", "", line)
