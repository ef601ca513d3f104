"""A scene as the memory player takes it: each model's run and, beside it, its run under an experiment."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from entityscope.app.payloads.look import short_name
from entityscope.app.payloads.memory import anatomy_data, memory_data
from entityscope.app.payloads.script import answered_with, people_data, script_data, shown_verdicts, voices_data
from entityscope.engine.analysis.memory.explain import words_behind
from entityscope.engine.analysis.memory.narration import Narrator, without_memory
from entityscope.engine.analysis.memory.playback import people_in_play, play_back
from entityscope.engine.analysis.memory.readout import read_out
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.trace import Origin, Trace

if TYPE_CHECKING:  # This also runs in a browser, which has no torch.
    from entityscope.engine.models.model import Model

WINDOW = 1_500
"""Tokens sent at a time."""
SHOWN_PEOPLE = 9
"""Beside those that are pinned."""


@dataclass(frozen=True)
class Showing:
    """A model's untouched run and, beside it, its run under an experiment."""

    model: Model | Origin
    before: Trace
    after: Trace | None = None
    experiment: str = ""


def applies_to(model: Model, intervention: Intervention) -> bool:
    """Whether there is a second run to show."""
    return intervention != UNTOUCHED and (model.has_memory or not intervention.touches_memory)


def player_data(
    showings: Sequence[Showing], pinned: Sequence[str] = (), window: int = 0, length: int = WINDOW
) -> dict[str, Any]:
    """All the runs are on the same mentions."""
    whole = showings[0].before.scene
    span = slice(window * length, (window + 1) * length)
    scene = whole.excerpt(span.start, span.stop)
    untouched = [showing.before for showing in showings]
    in_play = people_in_play(untouched, span)
    people = list(dict.fromkeys([*pinned, *in_play[:SHOWN_PEOPLE]]))
    runs = []
    for showing in showings:
        label = showing.model.label
        title = f"{label}, untouched" if showing.after else label
        runs.append(_run_data(showing, showing.before, people, span) | {"title": title, "against": None})
        if showing.after:
            about = {"title": f"{label}, {showing.experiment}", "against": len(runs) - 1}
            runs.append(_run_data(showing, showing.after, people, span) | about)
    changed = [showing.after for showing in showings if showing.after]
    speakers = [name for trace in changed for name in trace.scene.speakers]
    names = [*answered_with(untouched), *answered_with(changed), *people, *speakers]
    return {
        "script": script_data(scene, (), span.start) | {"people": people_data(whole, names)},
        "steps": [[token, token + 1] for token in range(len(scene.tokens))],
        "people": people,
        "leftOut": [short_name(name, whole.cast) for name in in_play if name not in people],
        "runs": runs,
        "unit": "token",
        "firstStep": span.start,
        "speed": 4,
        "opening": scene.heads[len(scene.heads) // 3] if scene.heads else 0,
        "takesKeys": True,
    }


def _run_data(showing: Showing, trace: Trace, people: Sequence[str], span: slice) -> dict[str, Any]:
    model, scene = showing.model, trace.scene
    tokens = range(len(scene.tokens))[span]
    call = partial(short_name, cast=scene.cast)
    data = {
        "label": model.label,
        "answers": _answers(trace, tokens),
        "hasSources": trace.memory is not None and trace.memory.sources is not None,
        "speakers": [turn.speakers for turn in scene.excerpt(span.start, span.stop).turns],
        **voices_data(trace, tokens),
        **anatomy_data(model.equations, model.diagram),
    }
    if trace.memory is None or showing.before.memory is None:
        return data | {"kind": "none", "sentences": without_memory(trace, tokens, call)}
    playback = play_back(trace.memory, people, span)
    narrator = Narrator(trace.memory, playback, read_out(trace, playback), trace.origin.intervention, trace, call)
    return data | memory_data(narrator, showing.before.memory)


def _answers(trace: Trace, tokens: range) -> list[dict[str, Any]]:
    correct = shown_verdicts(trace)
    rows = [row for row, head in enumerate(trace.scene.heads) if head in tokens]
    return [
        {
            "names": trace.referents[row] or [trace.predictions[row]],
            "slot": trace.predictions[row],
            "correct": correct[row],
            "sources": [
                (token - tokens.start, effect) for token, effect in words_behind(trace, row) if token in tokens
            ],
        }
        for row in rows
    ]
