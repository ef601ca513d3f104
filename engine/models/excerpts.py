"""Reading a scene in parts (a turn alone, or only as far as a mention) and joining the traces again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import numpy as np

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.trace import Floats, Memory, SlotHistory, Trace


@dataclass(frozen=True)
class Excerpt:
    """The model reads tokens `start` to `end`, and what it did from `keep` on goes into the trace."""

    start: int
    keep: int
    end: int


def plan_parts(scene: Scene, intervention: Intervention) -> list[Excerpt]:
    """Their kept tokens cover the scene exactly once."""
    length = len(scene.tokens)
    starts = sorted(set(scene.turn_starts)) if intervention.turn_only else [0, length]
    cuts = {head + 1 for head in scene.heads} if intervention.hide_future else set()
    return [
        Excerpt(start, keep, end)
        for start, stop in pairwise(starts)
        for keep, end in pairwise(sorted({start, stop, *(cut for cut in cuts if start < cut < stop)}))
    ]


def keep_part(trace: Trace, part: Excerpt) -> Trace:
    """Drop what came before the kept tokens, so that many overlapping parts take little room."""
    skip = part.keep - part.start
    first = sum(head < skip for head in trace.scene.heads)

    def kept(rows: Floats | None) -> Floats | None:
        return None if rows is None else rows[first:].copy()

    memory = trace.memory
    if memory is not None:  # These count the part's own steps and mentions, not the scene's.
        memory = replace(memory, sources=None, makeup=None, makeups=None, opened=None, let_go={})
        memory = replace(memory, gates=memory.gates[skip:].copy())
    return replace(
        trace,
        scene=trace.scene.excerpt(skip, part.end - part.start),
        scores=trace.scores[first:].copy(),
        terms={name: term[first:].copy() for name, term in trace.terms.items()},
        probabilities=kept(trace.probabilities),
        reasons=None if trace.reasons is None else trace.reasons[first:],
        hidden=kept(trace.hidden),
        queries=kept(trace.queries),
        memory=memory,
        plurals={row - first: names for row, names in trace.plurals.items() if row >= first},
        layers=kept(trace.layers),
        sources=None,
    )


def join_parts(scene: Scene, traces: Sequence[Trace]) -> Trace:
    """A slot that some part lacks has, in that part, no score, a closed gate and an empty value."""
    names = tuple(dict.fromkeys(name for trace in traces for name in trace.entities))
    index = {name: column for column, name in enumerate(names)}
    columns = [[index[name] for name in trace.entities] for trace in traces]

    def joined(pick: Callable[[Trace], Floats | None], fill: float | None = None) -> Floats | None:
        arrays = [array for trace in traces if (array := pick(trace)) is not None]
        if not arrays:
            return None
        return np.concatenate(arrays) if fill is None else _spread(arrays, columns, len(names), fill)

    first = traces[0]
    first_rows = [0, *accumulate(len(trace.scores) for trace in traces)]
    memories = [trace.memory for trace in traces if trace.memory]
    return Trace(
        scene=scene,
        entities=names,
        scores=_spread([trace.scores for trace in traces], columns, len(names), -np.inf),
        score_name=first.score_name,
        terms={name: _spread([t.terms[name] for t in traces], columns, len(names), 0) for name in first.terms},
        probabilities=joined(lambda trace: trace.probabilities, 0),
        reasons=None if first.reasons is None else tuple(why for t in traces for why in t.reasons or ()),
        hidden=joined(lambda trace: trace.hidden),
        queries=joined(lambda trace: trace.queries),
        memory=_join_memories(memories, names, columns) if memories else None,
        plurals={
            first_row + row: members
            for trace, first_row in zip(traces, first_rows, strict=False)
            for row, members in trace.plurals.items()
        },
        layers=joined(lambda trace: trace.layers),
    )


def _spread(arrays: Sequence[Floats], columns: Sequence[list[int]], width: int, fill: float) -> Floats:
    """Stack arrays whose second axes hold different slots."""
    widened = []
    for array, places in zip(arrays, columns, strict=True):
        widened.append(np.full((len(array), width, *array.shape[2:]), fill, dtype=np.float32))
        widened[-1][:, places] = array
    return np.concatenate(widened)


def _join_memories(memories: Sequence[Memory], names: tuple[str, ...], columns: Sequence[list[int]]) -> Memory:
    def replay(slots: Sequence[int]) -> SlotHistory:
        present = [[place for place, slot in enumerate(slots) if slot in part] for part in columns]
        histories = [
            memory.replay([part.index(slots[place]) for place in places])
            for memory, part, places in zip(memories, columns, present, strict=True)
        ]

        def joined(arrays: Sequence[Floats]) -> Floats:
            kept = [array[-len(memory.gates) :] for array, memory in zip(arrays, memories, strict=True)]
            return _spread(kept, present, len(slots), 0)

        return SlotHistory(
            start=_spread([histories[0].start[None]], present[:1], len(slots), 0)[0],
            values=joined([history.values for history in histories]),
            candidates=joined([history.candidates for history in histories]),
            step_sizes=joined([history.step_sizes for history in histories]),
            terms={name: joined([history.terms[name] for history in histories]) for name in histories[0].terms},
        )

    gates = _spread([memory.gates for memory in memories], columns, len(names), 0)
    tokens = np.arange(len(gates))
    steps = np.stack([tokens, tokens + 1], axis=1)
    return replace(memories[0], slots=names, steps=steps, gates=gates, replay=replay)
