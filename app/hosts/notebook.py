"""Traces in a notebook: the offline page, in a frame that keeps its styles and keys apart from the notebook's."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from html import escape

from entityscope.app.hosts.offline import as_html
from entityscope.app.pages.parts.saved import saved_scene, saved_title
from entityscope.app.pages.table import Draw
from entityscope.app.payloads.player import Showing
from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import UNTOUCHED
from entityscope.engine.models.trace import Origin, Trace

FIRST_HEIGHT = 600
"""In pixels, until the page has measured itself."""


@dataclass(frozen=True)
class Drawing:
    title: str
    html: str = field(repr=False)
    """A whole page, which can also be saved and opened by itself."""

    def _repr_html_(self) -> str:
        style = f"width: 100%; height: {FIRST_HEIGHT}px; border: 0"
        return f'<iframe title="{escape(self.title)}" style="{style}" srcdoc="{escape(self.html)}"></iframe>'


def in_a_frame(page: Draw, title: str) -> Drawing:
    return Drawing(title, as_html(page, title, "notebook"))


def draw(traces: Sequence[Trace]) -> Drawing:
    """`api.show`, which finds this by the entry point in `pyproject.toml`."""
    _check(traces)
    runs = [(_labelled(trace, place), trace) for place, trace in enumerate(traces)]
    showings = _showings(runs) if any(trace.memory for trace in traces) else []
    edited = [slot for trace in traces for slot in trace.origin.intervention.slots]
    return in_a_frame(saved_scene(runs, runs[0][0].name, showings, edited), saved_title(traces[0].scene))


def _check(traces: Sequence[Trace]) -> None:
    for trace in traces:
        if not isinstance(trace, Trace):
            raise InputError(f"`show` takes what `model.run(scene)` returns, and was given {type(trace).__name__}")
    first = traces[0].scene
    if not first.tokens:
        raise InputError(f"scene {first.id} is empty")
    if any((trace.scene.tokens, trace.scene.mentions) != (first.tokens, first.mentions) for trace in traces):
        raise InputError("traces can be shown together only if they are of the same words and mentions")


def _experiment(trace: Trace) -> str:
    """As it was asked for: `freeze_memory=True`."""
    asked, usual = vars(trace.origin.intervention), vars(UNTOUCHED)
    return ", ".join(f"{name}={value!r}" for name, value in asked.items() if value != usual[name])


def _labelled(trace: Trace, place: int) -> Origin:
    """One model may be behind several traces, so a name is a place in the list."""
    label = ", ".join(filter(None, [trace.origin.label, _experiment(trace)]))
    return replace(trace.origin, name=str(place), label=label)


def _showings(runs: Sequence[tuple[Origin, Trace]]) -> list[Showing]:
    """An experiment that follows its model's untouched run is played against it, with the changed answers marked."""
    showings: list[Showing] = []
    for origin, trace in runs:
        last = showings[-1] if showings else None
        untouched = replace(trace.origin, intervention=UNTOUCHED)
        if last and last.after is None and last.before.origin == untouched and _experiment(trace):
            showings[-1] = replace(last, after=trace, experiment=_experiment(trace))
        else:
            showings.append(Showing(origin, trace))
    return showings
