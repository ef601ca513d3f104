"""The numbers down the margin of a court's record or a researcher's transcript."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

_NUMBER = re.compile(r"[\s\u00b7]*+(?:\[(\d{1,5})\]|(?:\d{1,5}:)?(\d{1,5})(?:\||(?=[\s\u00b7]|[QA]\.|$)))")
"""`7`, `[7]`, or `0012:07` with its page. A PDF's text has dots for its spaces."""
_FEWEST = 3
_FIRST_YEAR = 1000


class LineNumber(NamedTuple):
    value: int
    rest: str
    """Of the line."""


def line_numbers(lines: Sequence[str]) -> dict[int, LineNumber]:
    """By their places. None, unless most lines have one and they count up."""
    found = {
        place: LineNumber(int(number[1] or number[2]), line[number.end() :].replace("\u00b7", " "))
        for place, line in enumerate(lines)
        if (number := _NUMBER.match(line)) and not re.fullmatch(r"\s*\d\d?:\d\d", number[0])  # A time.
    }
    counting = set()
    for (place, number), (next_place, next_number) in pairwise(found.items()):
        if next_number.value == number.value + 1:
            counting |= {place, next_place}
    numbers = {place: number for place, number in found.items() if place in counting}
    with_text = [number.value for number in numbers.values() if number.rest.strip()]
    filled = sum(bool(line.strip()) for line in lines)
    is_numbered = len(with_text) >= _FEWEST and len(numbers) >= 0.6 * filled and min(with_text) < _FIRST_YEAR
    return numbers if is_numbered else {}


def page_margins(numbers: Mapping[int, LineNumber]) -> Iterator[int]:
    """The places between one page's last number and the next page's first."""
    for (place, number), (next_place, next_number) in pairwise(numbers.items()):
        if next_number.value < number.value:
            yield from range(place + 1, next_place)
