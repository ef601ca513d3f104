"""The tables of docs/reader.md, from Reader's shipped scores. The first row of each is its header."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import mean

from entityscope.engine.files import read_json
from entityscope.engine.models.network import Json
from entityscope.engine.studies.reader.report import SCORES_FILE, SETS


def _side_by_side(parts: Mapping[str, Json]) -> Iterator[Sequence[object]]:
    """Each part is figures by row and measure. A column is one part's measure."""
    rows = next(iter(parts.values()))
    measures = list(next(iter(rows.values())))
    yield "", *(f"{part}, {measure}" for part in parts for measure in measures)
    for row in rows:
        title = f"Reader's {row}" if row.startswith("lead") else row[0].upper() + row[1:]
        yield title, *("{:.1f} ± {:.1f}".format(*part[row][measure]) for part in parts.values() for measure in measures)


def _table(pick: Callable[[Json], Mapping[str, Json]]) -> Callable[[], Iterator[Sequence[object]]]:
    return lambda: _side_by_side(pick(read_json(SCORES_FILE)))


def _whole_novels() -> Iterator[Sequence[object]]:
    novels = read_json(SCORES_FILE)["whole novels"]
    measures = ("pronouns", "I", "you", "he/she", "speakers", "tagged", "untagged")
    yield "", "Pronouns", "I", "You", "He/she", "Speakers", "Tagged", "Untagged"
    for title, scores in novels.items():
        yield f"*{title}*", *(scores["Reader"][measure] for measure in measures)
    for system, row in (("Reader", "Mean"), ("twin", "The twin's mean")):
        yield row, *(f"{mean(scores[system][measure] for scores in novels.values()):.1f}" for measure in measures)


READER_TABLES = {
    "reader-books": _whole_novels,
    "reader-gold": _table(lambda scores: {name: scores[name]["gold mentions"] for name in SETS}),
    "reader-plain": _table(lambda scores: {name: scores[name]["plain text"] for name in SETS}),
    "reader-show": _table(lambda scores: {"test": scores["test"]["scores"], "later": scores["emory"]["singular"]}),
}
