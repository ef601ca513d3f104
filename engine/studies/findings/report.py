"""All the findings: computed afresh, or as shipped."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from entityscope.engine.files import ASSETS, read_json, write_json
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings import architecture, books, knowledge, language, memory, ours, performance
from entityscope.engine.studies.findings.evidence import Evidence

FINDINGS_FILE = ASSETS / "findings.json"
EXPERIMENTS: tuple[Callable[[Evidence], Iterable[Json]], ...] = (
    performance.table_1,
    performance.figure_5,
    performance.figure_6,
    architecture.table_2,
    architecture.layers,
    architecture.variants,
    architecture.cosine,
    memory.idle_memory,
    knowledge.table_4,
    knowledge.table_5,
    memory.stories,
    lambda _: [language.name_movers()],
    ours.tracker,
    ours.renamed,
    ours.reader,
    books.distance,
    ours.prompted,
    lambda _: [language.pointing(), language.mattering()],
)


def compute_findings(evidence: Evidence) -> Iterator[Json]:
    return (finding for experiment in EXPERIMENTS for finding in experiment(evidence))


def replace_findings(fresh: Iterable[Json]) -> None:
    """Ships some that rest on records alone, and leaves the others as they are."""
    stored = read_json(FINDINGS_FILE)
    by_id = {finding["id"]: finding for finding in (*stored["findings"], *fresh)}
    write_json(FINDINGS_FILE, stored | {"findings": list(by_id.values())})


@cache
def shipped_findings() -> dict[str, Json]:
    return {finding["id"]: finding for finding in read_json(FINDINGS_FILE)["findings"]}
