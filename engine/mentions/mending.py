"""What a tagger gets wrong that the spelling shows: half a name, a missed "she", a cry of "Halloa!", the US."""

from collections import Counter
from collections.abc import Iterator, Sequence

from entityscope.engine.dialogue.scene import Mention, Scene, in_reading_order
from entityscope.engine.mentions.name_parts import capitalised_runs, parse_name, title_of

_ALWAYS_PEOPLE = frozenset(
    "I me Me my My myself you You your Your he He him his His himself she She her Her herself".split()
)
_CRIES = frozenset(
    "ah aha ahoy alas ay aye bah bravo egad eh gad gee golly gosh ha halloa halloo hallo heavens hey hi hm hmm "
    "hullo humph hurrah hush huh jove lor nay oh oho ooh phew pooh psha pshaw tut ugh uh um umm whew whoa wow yay "
    "yea".split()
)
SEEN_ENOUGH = 4
"""Times that a scene must spell a name before the tagger's other answers for it count."""


def mended(scene: Scene, found: Sequence[Mention]) -> tuple[Mention, ...]:
    mentions = [
        part for mention in found if not _is_no_person(scene, mention) for part in _couple_apart(scene, mention)
    ]
    owners = {token: mention for mention in mentions for token in range(mention.start, mention.end)}
    runs = list(capitalised_runs(scene))
    spelt = Counter(map(scene.words, runs))
    tagged = Counter(scene.words(run) for run in runs if run.head in owners)
    kept = set(mentions)
    for run in runs:
        words = scene.words(run)
        parts = {owners[token] for token in range(run.start, run.end) if token in owners}
        is_titled = len(words) > 1 and words[0].endswith(".") and bool(title_of(words[0]))
        if not parse_name(words) or any(part.end > run.end for part in parts):
            continue
        if spelt[words] >= SEEN_ENOUGH and tagged[words] < spelt[words] / 3 and not is_titled:
            kept -= parts
        elif parts or is_titled or 2 * tagged[words] > spelt[words]:
            start = min((part.start for part in parts), default=run.start)
            kept -= parts
            kept.add(Mention(min(start, run.start) if is_titled else start, run.end))
    covered = {token for mention in kept for token in range(mention.start, mention.end)}
    missed = (place for place, word in enumerate(scene.tokens) if word in _ALWAYS_PEOPLE and place not in covered)
    return in_reading_order(kept.union(Mention(place, place + 1) for place in missed if not _is_numeral(scene, place)))


def _is_no_person(scene: Scene, mention: Mention) -> bool:
    words = scene.words(mention)
    around = scene.tokens[max(mention.start - 2, 0) : mention.end + 2]
    is_the_country = words == ("US",) and not all(map(str.isupper, filter(str.isalpha, around)))
    return is_the_country or (len(words) == 1 and words[0].lower() in _CRIES)


def _couple_apart(scene: Scene, mention: Mention) -> Iterator[Mention]:
    """The two of "Mr. and Mrs. Ashby", or of "Tom and Eva"."""
    words = scene.words(mention)
    joint = next((place for place, word in enumerate(words[:-1]) if place and word in ("and", "&")), None)
    if joint is not None and words[joint - 1][0].isupper() and words[joint + 1][0].isupper():
        yield Mention(mention.start, mention.start + joint)
        yield Mention(mention.start + joint + 1, mention.end)
    else:
        yield mention


def _is_numeral(scene: Scene, place: int) -> bool:
    """As in "World War I"."""
    return scene.tokens[place] == "I" and place > 1 and all(map(str.istitle, scene.tokens[place - 2 : place]))
