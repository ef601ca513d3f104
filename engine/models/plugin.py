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
from entityscope.engine.models.plugin_checks import check_trace, checked_on_demand, vectors_of
from entityscope.engine.models.trace import Trace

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
        self.widths: dict[str, int] = {}
        """Of its vectors, as first seen."""
        self.has_remembered = False
        with _blaming(name):
            self.function = _find(name)
            self.takes_experiments = "intervention" in inspect.signature(self.function).parameters

    @property
    def open_cast(self) -> bool:
        return True

    @property
    def has_memory(self) -> bool:
        """A function for one corpus may fail on our sample, and show its memory only on scenes of its own."""
        return self.has_remembered or self._shows_a_memory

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
        blamed = partial(_blaming, self.name, scene)
        with blamed():
            result = self.function(scene, **({"intervention": intervention} if self.takes_experiments else {}))
            trace = replace(result, scene=scene) if isinstance(result, Trace) else _from_names(scene, result)
            check_trace(trace)
            self._check_widths(trace)
        if trace.memory is None:
            return trace
        self.has_remembered = True
        return replace(trace, memory=checked_on_demand(trace.memory, len(scene.mentions), blamed()))

    def _check_widths(self, trace: Trace) -> None:
        """The mentions of many scenes are projected together."""
        for name, vectors in vectors_of(trace).items():
            width = vectors.shape[-1]
            if self.widths.setdefault(name, width) != width:
                raise InputError(f"its {name} have {width} numbers here, and {self.widths[name]} in another scene")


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


def _place(error: BaseException) -> str:
    """The last line in the first file of the user's that was reached: a line deep in NumPy would tell them nothing."""
    steps = traceback.walk_tb(error.__traceback__)
    theirs = [
        (frame.f_code.co_filename, line) for frame, line in steps if not _is_ours(frame.f_globals.get("__name__", ""))
    ]
    if not theirs:
        return ""
    first_file = theirs[0][0]
    return f" ({Path(first_file).name}, line {dict(theirs)[first_file]})"


def _is_ours(module: str) -> bool:
    return module.partition(".")[0] in ("entityscope", *sys.stdlib_module_names)


@contextmanager
def _blaming(plugin: str, scene: Scene | None = None) -> Iterator[None]:
    """Whatever the user's code raises becomes one line, with the place where it was raised."""
    when, split = (f"on scene {scene.id}, ", scene.split) if scene else ("", "")
    try:
        yield
    except InputError as error:
        raise PluginError(plugin, f"{when}{error}", split) from error
    except (Exception, SystemExit) as error:
        place = _place(error)
        message = " ".join(str(error).split())[:200]
        raise PluginError(plugin, f"{when}{type(error).__name__}: {message}{place}", split) from error
