"""The notes that a podcast's page has above its transcript and below it: guests, links, sponsors and times."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

_TRANSCRIPT = re.compile(
    r"\W*(?:(?:read|view) )?(?:the )?(?:(?:full|episode|show|podcast|complete|interview|edited) ){0,2}"
    r"transcript(?:ion)?(?: (?:begins|follows|below|(?:of|for) .{1,60}))?\W*",
    re.IGNORECASE,
)
_NOTES = re.compile(
    r"\W*(?:(?:show|episode|useful|related|key|selected|featured|our) ?)?"
    r"(?:notes|links|resources|sponsors?|timestamps|chapters|credits|references|summary|description|highlights|"
    r"takeaways|topics|picks|panel(?:ists)?|hosts|guests|featuring|further reading|(?:on|in|about) this episode|"
    r"about (?:the|our) \w+|mentioned|(?:follow|connect with|where to find) [\w .']{1,40})"
    r"(?: (?:and|&) \w+)?(?: mentioned)?(?: (?:in|from) this episode)?:?",
    re.IGNORECASE,
)
_FACT = re.compile(
    rf"{_NOTES.pattern}|published|recorded|released|length|duration|runtime|book|(?:theme |intro )?music|artwork|"
    r"produc(?:er|tion)|website|e-?mail|twitter|instagram|facebook|linkedin|patreon|newsletter|subscribe|"
    r"edit(?:or|ing)|contact(?: us)?|support (?:us|the \w+)",
    re.IGNORECASE,
)
"""What stands before a colon in such notes."""
_LISTED = re.compile(r"[-*\u2022] ")
_ADDRESS = re.compile(r":\s*+(?:https?://|www\.|@)\S+(?:\s?[|,].*)?$")


def show_notes(lines: Sequence[str], speakers: Mapping[int, str]) -> list[int]:
    """Their places. `speakers` has the label of each line that looks as if it began a turn."""
    noted = _among_facts(lines, speakers)
    talk = _talk(lines, speakers) - noted
    if len(talk) < 2:
        return []
    short = [place for place, line in enumerate(lines) if 0 < len(line) < 80 and place not in talk]
    headings = [place for place in short if _NOTES.fullmatch(lines[place]) and _stands_out(lines, place)]
    early = sorted(talk)[len(talk) // 3]
    first, last = min(talk), _last_turn({place: speakers[place] for place in talk}, headings)
    if titles := [place for place in short if place < early and _TRANSCRIPT.fullmatch(lines[place])]:
        above = range(titles[-1] + 1)
    else:
        listed = [place for place in speakers if place < first and _is_entry(lines[place]) and not lines[first - 1]]
        above = range(min([*headings, *listed, first]), first)
    below = range(next((place for place in headings if place > last), len(lines)), len(lines))
    facts = [place for place, name in speakers.items() if place in noted or _FACT.fullmatch(name)]
    facts = [place for place in facts if not first <= place <= last]
    above = range(min([above.start, *facts]), first) if min(facts, default=first) < first and not titles else above
    below = range(min([below.start, *(place for place in facts if place > last)]), len(lines))
    return [place for place in (*above, *below) if lines[place]]


def _last_turn(talk: Mapping[int, str], headings: Sequence[int]) -> int:
    """Under a heading such as `Sponsors`, below which nobody speaks twice, a sentence is no turn either."""
    turns = Counter(talk.values())
    recurring = max((place for place, name in talk.items() if turns[name] > 1), default=max(talk))
    end = next((place for place in headings if place > recurring), max(talk) + 1)
    return max(place for place in talk if place < end)


def _talk(lines: Sequence[str], speakers: Mapping[int, str]) -> set[int]:
    """The lines that surely begin a turn: their speaker has another, or they end as a sentence does."""
    unlisted = {place: name for place, name in speakers.items() if not _is_entry(lines[place])}
    is_talk_listed = len(set(unlisted.values())) == len(unlisted) and 2 * len(unlisted) < len(speakers)
    candidates = speakers if is_talk_listed else unlisted
    turns = Counter(candidates.values())
    return {
        place
        for place, name in candidates.items()
        if turns[name] > 1 or (lines[place].endswith(tuple('.!?"\u201d')) and not _FACT.fullmatch(name))
    }


def _among_facts(lines: Sequence[str], speakers: Mapping[int, str]) -> set[int]:
    """The lines like turns in a paragraph that has a fact, such as `Summary:`, and nobody who speaks twice."""
    turns = Counter(speakers.values())
    found: set[int] = set()
    for _, group in groupby(range(len(lines)), key=lambda place: bool(lines[place])):
        paragraph = list(group)
        like_turns = [place for place in paragraph if place in speakers]
        labels = (lines[place].partition(":")[0] for place in paragraph if ": " in lines[place])
        if all(turns[speakers[place]] == 1 for place in like_turns) and any(map(_FACT.fullmatch, labels)):
            found.update(like_turns)
    return found


def _is_entry(line: str) -> bool:
    return bool(_LISTED.match(line) or _ADDRESS.search(line))


def _stands_out(lines: Sequence[str], place: int) -> bool:
    return lines[place].startswith("# ") or ((place == 0 or not lines[place - 1]) and not lines[place][0].islower())
