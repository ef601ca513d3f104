"""A user's own model: a function from a `Scene` to a name for each mention, or to a `Trace`.

Finding one runs its code, so a name may come here only from the command line or from a program's own call.
"""

import inspect
import pkgutil
import re
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

import numpy as np

from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.dialogue.corpora.samples import sample_scenes
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError, PluginError
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import Network
from entityscope.engine.models.trace import Memory, SlotHistory, Trace

ENTRY_POINTS = "entityscope.models"
_ADDRESS = re.compile(r"(.+\.py|[\w.]+):(\w+)")


def is_plugin(name: str) -> bool:
    return bool(_ADDRESS.fullmatch(name)) or name in entry_points(group=ENTRY_POINTS).names


class Plugin(Network):
    label = "Your own model"
    summary = "A function of your own, loaded from the command line."

    def __init__(self, name: str) -> None:
        """`FILE.py:NAME`, `package.module:NAME`, or a name that an installed package offers."""
        super().__init__()
        self.name = name
        with _blaming(name):
            self.function = _find(name)
            self.takes_experiments = "intervention" in inspect.signature(self.function).parameters

    @property
    def open_cast(self) -> bool:
        return True

    @property
    def has_memory(self) -> bool:
        return self._shows_a_memory

    @cached_property
    def _shows_a_memory(self) -> bool:
        try:
            return self._trace(sample_scenes()[0], UNTOUCHED).memory is not None
        except InputError:
            return False

    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        if intervention.touches_memory and not self.takes_experiments:
            raise InputError(f"{self.name}: to freeze or edit its memory, it must take an argument `intervention`")
        return [self._trace(scene, intervention) for scene in scenes]

    def _trace(self, scene: Scene, intervention: Intervention) -> Trace:
        blamed = partial(_blaming, self.name, f"on scene {scene.id}, ")
        with blamed():
            result = self.function(scene, **({"intervention": intervention} if self.takes_experiments else {}))
            trace = replace(result, scene=scene) if isinstance(result, Trace) else _from_names(scene, result)
            _check_shapes(trace)
        if trace.memory is None:
            return trace
        replay = blamed()(partial(_checked_replay, trace.memory))
        return replace(trace, memory=replace(trace.memory, replay=replay))


def _find(name: str) -> Any:
    """A file can import its neighbours, and a module can lie in the working folder, as with `python` itself."""
    address = _ADDRESS.fullmatch(name)
    if address is None:
        return entry_points(group=ENTRY_POINTS)[name].load()
    if address[1].endswith(".py"):
        path = Path(address[1]).expanduser().resolve()
        sys.path.append(str(path.parent))
        spec = spec_from_file_location(f"entityscope_plugin_{path.stem}", path)
        assert spec and spec.loader  # There is a loader for every .py file.
        sys.modules[spec.name] = module = module_from_spec(spec)
        spec.loader.exec_module(module)
        return getattr(module, address[2])
    sys.path.append(str(Path.cwd()))
    return pkgutil.resolve_name(name)


def _from_names(scene: Scene, result: Any) -> Trace:
    if isinstance(result, str | dict | set) or not hasattr(result, "__iter__"):
        raise InputError(f"it returned {type(result).__name__}, not a list of names or a Trace")
    names = list(result)
    if len(names) != len(scene.mentions):
        raise InputError(f"it returned {len(names)} names for {len(scene.mentions)} mentions")
    for name in names:
        if not isinstance(name, str):
            raise InputError(f"it returned {name!r:.40} in place of a name")
    columns = {name: column for column, name in enumerate(dict.fromkeys([*scene.speakers, *names, SOMEONE_ELSE]))}
    scores = np.zeros((len(names), len(columns)), dtype=np.float32)
    scores[range(len(names)), [columns[name] for name in names]] = 1
    return Trace(scene, tuple(map(str, columns)), scores, "answer")


def _check_shapes(trace: Trace) -> None:
    mentions, entities, tokens = len(trace.scene.mentions), len(trace.entities), len(trace.scene.tokens)
    if not entities or len({name for name in trace.entities if isinstance(name, str)}) != entities:
        raise InputError("its trace's entities must be one or more different names")
    by_entity = {"scores": trace.scores, "probabilities": trace.probabilities, **trace.terms}
    for name, array in by_entity.items():
        _check_shape(name, array, (mentions, entities))
    for name, array in (("hidden states", trace.hidden), ("queries", trace.queries)):
        if array is not None:
            _check_shape(name, array, (mentions, array.shape[-1]))
    if trace.memory:
        if tuple(trace.memory.slots) != tuple(trace.entities):
            raise InputError("its memory's slots must be its trace's entities")
        _check_shape("gates", trace.memory.gates, (tokens, entities))
        _check_shape("steps", trace.memory.steps, (tokens, 2))
    if trace.reasons is not None and len(trace.reasons) != mentions:
        raise InputError(f"its trace has {len(trace.reasons)} reasons for {mentions} mentions")
    if np.isnan(trace.scores).any():
        raise InputError("some of its trace's scores are not numbers")


def _checked_replay(memory: Memory, slots: Sequence[int]) -> SlotHistory:
    history = memory.replay(slots)
    if not history.terms:
        raise InputError("its memory's history needs a term: what the value adds to the slot's score")
    steps, dim = len(memory.steps), history.start.shape[-1]
    _check_shape("first values", history.start, (len(slots), dim))
    _check_shape("values", history.values, (steps, len(slots), dim))
    _check_shape("candidates", history.candidates, (steps, len(slots), dim))
    for name, array in {"step sizes": history.step_sizes, **history.terms}.items():
        _check_shape(name, array, (steps, len(slots)))
    return history


def _check_shape(name: str, array: np.ndarray | None, shape: tuple[int, ...]) -> None:
    if array is not None and array.shape != shape:
        raise InputError(f"its trace's {name} have the shape {array.shape}, not {shape}")


@contextmanager
def _blaming(plugin: str, when: str = "") -> Iterator[None]:
    """Whatever the user's code raises becomes one line, with the place where it was raised."""
    try:
        yield
    except InputError as error:
        raise PluginError(plugin, f"{when}{error}") from error
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        is_ours = frame.filename == __file__ or frame.filename.startswith("<")
        place = "" if is_ours else f" ({Path(frame.filename).name}, line {frame.lineno})"
        message = " ".join(str(error).split())[:200]
        raise PluginError(plugin, f"{when}{type(error).__name__}: {message}{place}") from error
