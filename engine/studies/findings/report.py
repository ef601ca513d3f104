"""All the findings: computed afresh, or as shipped."""

from collections.abc import Iterator
from functools import cache

from entityscope.engine.files import ASSETS, read_json
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings import architecture, knowledge, memory, ours, performance
from entityscope.engine.studies.findings.evidence import Evidence

FINDINGS_FILE = ASSETS / "findings.json"
EXPERIMENTS = (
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
    ours.tracker,
    ours.renamed,
    ours.reader,
    ours.prompted,
)


def compute_findings(evidence: Evidence) -> Iterator[Json]:
    return (finding for experiment in EXPERIMENTS for finding in experiment(evidence))


@cache
def shipped_findings() -> dict[str, Json]:
    return {finding["id"]: finding for finding in read_json(FINDINGS_FILE)["findings"]}
