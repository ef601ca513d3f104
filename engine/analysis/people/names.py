"""Which of the names that a model gives a person are theirs. It gives a lead some strangers' names too."""

from collections.abc import Iterable, Mapping, Sequence

from entityscope.engine.analysis.people.answers import SceneAnswers
from entityscope.engine.analysis.people.corrections import Correction, Merge, Rename
from entityscope.engine.mentions.name_parts import parse_name

USUAL_SHARE, USUAL_COUNT = 0.05, 10
"""Of a person's mentions by name. A name that is used so often is theirs, however unlike their others."""


def own_names(person: str, counts: Mapping[str, int], corrections: Sequence[Correction] = ()) -> list[str]:
    """The usual names among `counts`, and the shorter and longer forms of those and of the person's labels."""
    least = max(USUAL_COUNT, USUAL_SHARE * sum(counts.values()))
    labels = _labels_of(person, corrections)
    usual = [*labels, *(name for name, count in counts.items() if count >= least)]
    usual_words = frozenset[str]().union(*map(_words, usual))

    def is_theirs(name: str) -> bool:
        is_longer = any(_within(_words(label), _words(name)) for label in labels)
        return name in usual or _within(_words(name), usual_words) or is_longer

    return list(filter(is_theirs, counts))


def own_and_doubtful(
    person: str, counts: Mapping[str, int], corrections: Sequence[Correction]
) -> tuple[list[str], list[str]]:
    own = own_names(person, counts, corrections)
    return own, [name for name in counts if name not in own]


def never_called_so(answers: Iterable[SceneAnswers]) -> frozenset[str]:
    """The labels that nobody uses as a name, such as Waiter or Man 1."""
    called: dict[str, set[str]] = {}
    for scene in answers:
        for person in scene.named:
            called.setdefault(person, set())
        for mention in scene.mentions:
            if mention.form == "name":
                called.setdefault(mention.person, set()).add(mention.name)
    return frozenset(person for person, names in called.items() if not own_names(person, dict.fromkeys(names, 1)))


def _labels_of(person: str, corrections: Sequence[Correction]) -> set[str]:
    """With those that they had before a merge or a new name."""
    labels = {person}
    for each in reversed(corrections):
        if (isinstance(each, Merge) and each.into in labels) or (isinstance(each, Rename) and each.to in labels):
            labels.add(each.person)
    return labels


def _words(name: str) -> frozenset[str]:
    """Without its title."""
    parsed = parse_name(tuple(name.split()))
    return frozenset(parsed[0].parts if parsed else ())


def _within(words: frozenset[str], others: frozenset[str]) -> bool:
    return bool(words) and all(any(_is_akin(word, other) for other in others) for word in words)


def _is_akin(one: str, other: str) -> bool:
    """As Rach is to Rachel."""
    return one.startswith(other) or other.startswith(one)
