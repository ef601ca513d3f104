"""Is the memory used? On Friends (Section 5), and on bAbI."""

from collections.abc import Iterator

import numpy as np

from entityscope.engine.analysis.statistics import Estimate, mean
from entityscope.engine.dialogue.words import THIRD
from entityscope.engine.models.trace import Trace
from entityscope.engine.stories.results import COMPARED_TASKS, recorded_mistakes
from entityscope.engine.studies.findings.evidence import Evidence
from entityscope.engine.studies.findings.finding import Finding, above, below, every
from entityscope.engine.studies.findings.performance import ACCURACY, F1

SAMPLED_SLOTS = 20
ANY, WINNER = "any slot, at any token", "the winning slot, at a mention"


def _steps(traces: list[Trace]) -> dict[str, Estimate]:
    means, winning, scenes = [], [], []
    for trace in traces:
        if (memory := trace.memory) and trace.scene.mentions:
            sample = np.unique(np.linspace(0, len(memory.slots) - 1, SAMPLED_SLOTS).astype(int)).tolist()
            winners = trace.scores.argmax(axis=1).tolist()
            slots = list(dict.fromkeys([*sample, *winners]))
            sizes = memory.replay(slots).step_sizes / memory.radius
            means.append((sizes[:, : len(sample)].mean(axis=1), trace.scene.id))
            winning += sizes[trace.scene.heads, [slots.index(slot) for slot in winners]].tolist()
            scenes += [trace.scene.id] * len(winners)
    units = [scene for sizes, scene in means for _ in sizes]
    return {ANY: mean(np.concatenate([sizes for sizes, _ in means]), units), WINNER: mean(winning, scenes)}


def idle_memory(evidence: Evidence) -> Iterator[Finding]:
    both, labels = (
        evidence.comparison,
        [label for label, model in evidence.models.items() if model.has_memory],
    )
    steps = {(label, group): size for label in labels for group, size in _steps(evidence.traces[label]).items()}
    yield Finding(
        id="step-sizes",
        title="The memory barely moves",
        source="Section 5",
        claim="EntNet's values barely change from one token to the next.",
        criterion="The mean step is under a twentieth of a value's length.",
        verdict=below(steps["EntNet", ANY], 0.05),
        measure="Distance moved in one step, as a share of the greatest length a value can have",
        figures=steps,
        published="No figures: the difference between adjacent steps tended to zero.",
        notes=[f"Any slot: {SAMPLED_SLOTS} evenly spaced slots in each scene."],
        link="memory?together=1",
    )
    groups = {
        F1: (F1, None),
        ACCURACY: (ACCURACY, None),
        "Third person, accuracy": (ACCURACY, both.mentions["type"] == THIRD),
    }
    systems = [system for label in labels for system in (label, f"{label}, frozen")]
    scores = {(system, group): both.estimate(system, *how) for group, how in groups.items() for system in systems}
    yield Finding(
        id="frozen-memory",
        title="Freezing costs nothing",
        source="Section 5",
        claim="Switching EntNet's memory updates off costs it nothing.",
        criterion="Frozen, EntNet loses under 1 point of accuracy.",
        verdict=below(scores["EntNet", ACCURACY] - scores["EntNet, frozen", ACCURACY], 1),
        measure="Score (%)",
        figures=scores,
        published="No figures: no score decreased.",
        link="memory?model=entnet&frozen=1",
    )


def stories(evidence: Evidence) -> Iterator[Finding]:
    errors = {
        (system, f"task {number}"): mean(100 * recorded_mistakes(number, run))
        for number in COMPARED_TASKS
        for system, run in (
            ("Tied keys", "shipped"),
            ("Fixed random keys", "random"),
            ("Tied keys, frozen", "frozen"),
        )
    }

    def gaps(worse: str) -> list[Estimate]:
        return [errors[worse, f"task {number}"] - errors["Tied keys", f"task {number}"] for number in COMPARED_TASKS]

    recorded = (
        "From the recorded test answers of shipped weights; each kind of key had the same recipe and limit on tries."
    )
    yield Finding(
        id="tied-keys",
        title="bAbI: tied keys",
        source="bAbI reproduction, Section 4",
        claim="Keys tied to the story's entity words do much better than fixed random keys.",
        criterion="On each of tasks 1, 2, 6 and 7, random keys make at least 1 point more test error.",
        verdict=every(above(gap, 1) for gap in gaps("Fixed random keys")),
        measure="Test error (%)",
        figures={key: error for key, error in errors.items() if "frozen" not in key[0]},
        published="No figures for random keys: tied keys performed much better.",
        notes=[recorded],
        link="stories?task=2",
    )
    yield Finding(
        id="babi-frozen",
        title="bAbI: memory is needed",
        source="Section 5, on Henaff et al.",
        claim="On bAbI, unlike Friends, EntNet cannot do without its memory updates.",
        criterion="On each of tasks 1, 2, 6 and 7, freezing the memory adds over 20 points of test error.",
        verdict=every(above(gap, 20) for gap in gaps("Tied keys, frozen")),
        measure="Test error (%)",
        figures={key: error for key, error in errors.items() if "random" not in key[0]},
        published="No figures: the tasks could be solved only by updating the memory.",
        link="stories?task=1&frozen=1",
    )
