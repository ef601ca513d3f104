"""The question of 2019, asked where a memory has work to do: in a whole book."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from entityscope.engine.analysis.scores.statistics import Estimate, mean
from entityscope.engine.files import read_json
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.evidence import Evidence
from entityscope.engine.studies.findings.finding import Claim, lead
from entityscope.engine.studies.findings.ours import OURS
from entityscope.engine.studies.measures import READER
from entityscope.engine.studies.reader.books import DISTANCES
from entityscope.engine.studies.recording import READER_DISTANCES, READER_TWIN

LEAD = "Reader's lead, paired"
FAR = list(DISTANCES)[-2:]

LASTING_MEMORY = Claim(
    id="reader-distance",
    title="A memory in a book",
    source=OURS,
    claim="In a whole novel, slots do better than pointing at the last mentions once a person has been away for long.",
    criterion="Reader leads its twin at both of the distances beyond a page.",
    checks=lambda figures: (lead(figures, READER, READER_TWIN, distance, above=0) for distance in FAR),
    measure="Accuracy (%), by the words since the person last came up",
    recorded="reader",
)


def distance(evidence: Evidence) -> Iterator[Json]:
    counts = pd.DataFrame(read_json(READER_DISTANCES))
    figures: dict[tuple[str, str], Estimate] = {}
    for group in DISTANCES:
        rows = counts[counts["distance"] == group]
        ours, twins = _accuracy(rows, "Reader"), _accuracy(rows, "twin")
        figures |= {(READER, group): ours, (READER_TWIN, group): twins, (LEAD, group): ours - twins}
    yield LASTING_MEMORY.judged(
        figures,
        [
            "The cases are the speakers of the quotations in four novels, and each you, he and she inside them. A "
            "distance runs back to when the annotators last saw that person speak, be addressed or be mentioned in "
            "a quotation. The narration is not labelled, and may have named them since.",
            "Reader keeps up to 128 slots and its last 128 mentions. The twin keeps its last 256 mentions, and knows "
            "a person only while it can point at one. They have the same encoder, data, clues and fitting.",
            "Both are told which names are one person's, so either finds a person again as soon as they are named. "
            "What is tested is the value of the slots beyond that list of names.",
            "One training run of each. The intervals are over chapters, and say nothing of other seeds or books.",
        ],
    )


def _accuracy(rows: pd.DataFrame, system: str) -> Estimate:
    """The rows are counts by chapter."""
    marks = [100.0 * (np.arange(cases) < right) for cases, right in zip(rows["cases"], rows[system], strict=True)]
    return mean(np.concatenate(marks), rows["chapter"].repeat(list(rows["cases"])))
