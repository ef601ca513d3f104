"""The tables of results in the README and the docs, written from the shipped records and never by hand.

A page marks one with a line `<!-- table: NAME -->`, and the table follows it after a blank line.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from entityscope.engine.files import ASSETS, read_json, read_text, write_atomically
from entityscope.engine.models.network import Json
from entityscope.engine.studies import recording
from entityscope.engine.studies.findings.ours import OURS, READER_MEMORY, TRACKER_MEMORY
from entityscope.engine.studies.findings.report import FINDINGS_FILE
from entityscope.engine.studies.measures import ACCURACY, F1, MAIN_ACCURACY, MAIN_F1, READER, THIRD_ACCURACY, TRACKER
from entityscope.engine.studies.reader.tables import READER_TABLES

Rows = Iterator[Sequence[object]]
"""The first is the header."""
HEADINGS = {F1: "All F1", ACCURACY: "All accuracy", MAIN_F1: "Main F1", THIRD_ACCURACY: "Third person"}
_MARKED = re.compile(r"<!-- table: ([\w-]+) -->\n(?:\n?(?:\|.*\n)+)?")


def _findings() -> dict[str, Json]:
    return {finding["id"]: finding for finding in read_json(FINDINGS_FILE)["findings"]}


def _figures(*ids: str) -> dict[tuple[str, str], Json]:
    findings = _findings()
    return {(row["system"], row["group"]): row for name in ids for row in findings[name]["rows"]}


def _systems(figures: dict[tuple[str, str], Json]) -> list[str]:
    return list(dict.fromkeys(system for system, _ in figures))


def _with_margin(value: float, margin: float) -> str:
    return f"{value:.1f} ± {margin:.1f}"


def _interval(test: Json) -> str:
    return f"{test['value']:+.1f} ({test['low']:+.1f} to {test['high']:+.1f})"


def _headline() -> Rows:
    figures = _figures("table-1", "prompted-lm")
    twins = {TRACKER: TRACKER_MEMORY.id, READER: READER_MEMORY.id}
    yield "Model", "Macro F1", "Accuracy", "Third-person accuracy", "Third-person lead over its twin"
    for model in _systems(_figures("table-1")):
        scores = (f"{figures[model, measure]['ours']:.1f}" for measure in (F1, ACCURACY, THIRD_ACCURACY))
        yield model, *scores, _interval(_findings()[twins[model]]["tests"][0]) if model in twins else ""


def _scores() -> Rows:
    figures = _figures("table-1", "table-1-main")
    yield "Model", "All F1", "All accuracy", "Main F1", "Main accuracy"
    for model in _systems(figures):
        rows = [figures[model, measure] for measure in (F1, ACCURACY, MAIN_F1, MAIN_ACCURACY)]
        yield model, *(f"{row['ours']:.1f}" + (f" ({row['published']})" if row["published"] else "") for row in rows)


def _finding(name: str) -> Callable[[], Rows]:
    """A finding's figures, a row a system."""

    def rows() -> Rows:
        figures = _figures(name)
        groups = list(dict.fromkeys(group for _, group in figures))
        yield "", *groups
        for system in _systems(figures):
            cells = (figures[system, group] for group in groups)
            yield system, *(_with_margin(cell["ours"], cell["margin"]) for cell in cells)

    return rows


def _papers_claims() -> Rows:
    yield "Claim", "Source", "Verdict"
    for finding in _findings().values():
        if finding["source"] != OURS:
            yield finding["claim"], finding["source"], finding["verdict"]


def _our_claims() -> Rows:
    yield "Claim", "Paired difference, with its 95% interval", "Verdict"
    for finding in _findings().values():
        if finding["source"] == OURS:
            tests = (f"{test['name']}: {_interval(test)}" for test in finding["tests"])
            yield finding["claim"], "<br>".join(tests), finding["verdict"]


def _tracker_seeds() -> Rows:
    report = read_json(recording.TRACKER_SEEDS)
    yield "", *HEADINGS.values(), "Third-person points lost"
    for system, means in report["means"].items():
        lost = report["third_person_lead"].get(system)
        yield system, *(_with_margin(*means[measure]) for measure in HEADINGS), _with_margin(*lost) if lost else ""


TABLES: dict[str, Callable[[], Rows]] = {
    "headline": _headline,
    "scores": _scores,
    "papers-claims": _papers_claims,
    "our-claims": _our_claims,
    "tracker-seeds": _tracker_seeds,
    **READER_TABLES,
}
"""Any other name is a finding's id."""


def markdown(name: str) -> str:
    header, *body = TABLES.get(name, _finding(name))()
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in (header, *body)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]]) + "\n"


def with_current_tables(page: str) -> str:
    return _MARKED.sub(lambda mark: f"<!-- table: {mark[1]} -->\n\n{markdown(mark[1])}", page)


def pages() -> list[Path]:
    """An installed package has none."""
    root = ASSETS.parent
    return [*root.glob("README.md"), *sorted(root.glob("docs/*.md"))]


def rewrite_tables() -> None:
    for path in pages():
        page = read_text(path)
        if (current := with_current_tables(page)) != page:
            write_atomically(path, current.encode())
