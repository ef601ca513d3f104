"""Is the memory used? On Friends (Section 5), and on bAbI."""

from collections.abc import Iterator

import numpy as np

from entityscope.engine.analysis.scores.statistics import Estimate, mean
from entityscope.engine.models.network import Json
from entityscope.engine.models.trace import Trace
from entityscope.engine.stories.results import COMPARED_TASKS, recorded_mistakes
from entityscope.engine.studies.findings.evidence import Evidence
from entityscope.engine.studies.findings.finding import Claim, lead
from entityscope.engine.studies.measures import ACCURACY, F1, THIRD_ACCURACY, frozen, measured

SAMPLED_SLOTS = 20
ANY, WINNER = "any slot, at any token", "the winning slot, at a mention"
TIED, RANDOM = "Tied keys", "Fixed random keys"
TASKS = {f"task {number}": number for number in COMPARED_TASKS}
RELIANCE = (
    "A loss on freezing shows that a model relies on its memory, not that a memory is needed: for that, a twin has to "
    "be trained without one and given the same facts."
)

STEP_SIZES = Claim(
    id="step-sizes",
    title="How far the memory moves",
    source="Section 5",
    claim="How far does a value move from one token to the next? The paper says that EntNet's barely do.",
    criterion="Most slots' gates are shut at most tokens, in a busy memory too, so a small mean step is no test. "
    "Compare the models at the winning slot.",
    measure="Distance moved in one step, as a share of the greatest length a value can have",
    published="No figures: the difference between adjacent steps tended to zero.",
    link="memory?together=1",
)
FROZEN_MEMORY = Claim(
    id="frozen-memory",
    title="Freezing costs nothing",
    source="Section 5",
    claim="Switching EntNet's memory updates off costs it nothing.",
    criterion="Frozen, EntNet loses under 1 point of accuracy.",
    checks=lambda figures: [lead(figures, frozen("EntNet"), "EntNet", ACCURACY, above=-1)],
    measure="Score (%)",
    published="No figures: no score decreased.",
    link="memory?model=entnet&frozen=1",
)


def _steps(traces: list[Trace]) -> dict[str, Estimate]:
    sizes: dict[str, list[float]] = {ANY: [], WINNER: []}
    scenes: dict[str, list[str]] = {ANY: [], WINNER: []}
    for trace in traces:
        if (memory := trace.memory) and trace.scene.mentions:
            sample = np.unique(np.linspace(0, len(memory.slots) - 1, SAMPLED_SLOTS).astype(int)).tolist()
            winners = trace.scores.argmax(axis=1).tolist()
            slots = list(dict.fromkeys([*sample, *winners]))
            moved = memory.replay(slots).step_sizes / memory.radius  # (token, slot)
            of_any = moved[:, : len(sample)].mean(axis=1)
            of_winners = moved[trace.scene.heads, [slots.index(slot) for slot in winners]]
            for group, steps in ((ANY, of_any), (WINNER, of_winners)):
                sizes[group] += steps.tolist()
                scenes[group] += [trace.scene.id] * len(steps)
    return {group: mean(sizes[group], scenes[group]) for group in sizes}


def idle_memory(evidence: Evidence) -> Iterator[Json]:
    labels = [label for label, model in evidence.models.items() if model.has_memory]
    yield STEP_SIZES.judged(
        {(label, group): size for label in labels for group, size in _steps(evidence.traces[label]).items()},
        [f"Any slot: {SAMPLED_SLOTS} evenly spaced slots in each scene."],
    )
    yield FROZEN_MEMORY.judged(
        {
            (system, measure): measured(evidence.comparison, system, measure)
            for measure in (F1, ACCURACY, THIRD_ACCURACY)
            for label in labels
            for system in (label, frozen(label))
        },
        [RELIANCE],
    )


TIED_KEYS = Claim(
    id="tied-keys",
    title="bAbI: tied keys",
    source="bAbI reproduction, Section 4",
    claim="Keys tied to the story's entity words do much better than fixed random keys.",
    criterion="On each of tasks 1, 2, 6 and 7, random keys make at least 1 point more test error.",
    checks=lambda figures: (lead(figures, RANDOM, TIED, task, above=1) for task in TASKS),
    measure="Test error (%)",
    published="No figures for random keys: tied keys performed much better.",
    link="stories?task=2",
    recorded="stories",
)
BABI_FROZEN = Claim(
    id="babi-frozen",
    title="bAbI: memory frozen",
    source="Section 5, on Henaff et al.",
    claim="What is left of EntNet on bAbI when its memory is frozen?",
    criterion="The story reaches the answer only through the memory, so a frozen model has to guess. This measures "
    "guessing, and tests nothing.",
    measure="Test error (%)",
    published="No figures: the tasks could be solved only by updating the memory.",
    link="stories?task=1&frozen=1",
    recorded="stories",
)


def stories(evidence: Evidence) -> Iterator[Json]:
    def errors(runs: dict[str, str]) -> dict[tuple[str, str], Estimate]:
        return {
            (system, task): mean(100 * recorded_mistakes(number, run))
            for task, number in TASKS.items()
            for system, run in runs.items()
        }

    same_recipe = "Each kind of key had the same recipe and the same limit on tries."
    yield TIED_KEYS.judged(errors({TIED: "shipped", RANDOM: "random"}), [same_recipe])
    yield BABI_FROZEN.judged(errors({TIED: "shipped", frozen(TIED): "frozen"}), [RELIANCE])
