"""One drawing of one page: the address that it is asked for, and the controls that read that address.

The address is the one owner of what is on view. A control takes its value from there, and can only ask to change it.
"""

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from entityscope.app.lesson.file import Lesson
from entityscope.app.pages.blocks import Choice, Count, Go, Several, Switch, TextBox
from entityscope.engine.dialogue.corpora.show import SPLIT as SHOW
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError

INSTEAD = "{label}: “{asked}” cannot be chosen here, so this is {shown}."


@dataclass(frozen=True)
class Publication:
    """What may go into pages that are worked out ahead, and read with no engine."""

    scenes: Sequence[Scene] = ()
    lessons: Sequence[Lesson] = ()
    with_show: bool = False
    """Whether text of the show may go in."""
    withheld: frozenset[str] = frozenset()
    """The ids of the scenes whose right answers are a secret."""
    lean_splits: frozenset[str] = frozenset()
    """Those so large that their scenes go without the largest payloads."""
    reader: Mapping[str, Any] = field(default_factory=dict)
    """The files of the Reader that runs in the visitor's browser. Empty where it was left out."""


@dataclass
class Visit:
    parts: dict[str, str] = field(default_factory=dict)
    session: MutableMapping[Any, Any] = field(default_factory=dict)
    """This visitor's own things, such as a text that they typed. Never a setting, which belongs in the address."""
    publication: Publication | None = None
    height: str | None = None
    """In a lesson, the CSS length that a component must keep within."""
    save_scene: Callable[..., str] | None = None
    """The host's way to make a scene's offline page."""
    unmet: list[str] = field(default_factory=list)
    """A sentence for each thing that the address asks for in vain. The host shows them above the page."""

    @property
    def is_live(self) -> bool:
        """Whether the engine is there. If not, the page is drawn ahead for every choice that it reads."""
        return self.publication is None

    def get(self, name: str) -> str:
        """Any text, and so always empty where the page is drawn ahead."""
        return self.parts.get(name, "")

    def number(self, name: str) -> int | None:
        digits = self.get(name)
        return int(digits) if digits.isascii() and digits.isdecimal() and len(digits) < 10 else None

    def record(self, **changes: object) -> None:
        """Writes into the address what is on view already. None removes a part."""
        for name, value in changes.items():
            if value is None:
                self.parts.pop(name, None)
            else:
                self.parts[name] = str(value)

    def cancel_upload(self) -> None:
        """For a job that reads an upload: the box is emptied, so that its files are not read again."""
        self.session["uploads"] = self.session.get("uploads", 0) + 1

    def admit(self, scene: Scene) -> Scene:
        """The gate that every scene passes on its way into a published page."""
        if self.publication is None:
            return scene
        if scene.split in (*SPLIT_FILES, SHOW) and not self.publication.with_show:
            raise InputError(f"the scene {scene.id} is from the show, whose text goes in only with --with-show")
        if scene.id in self.publication.withheld:
            return replace(scene, mentions=tuple(replace(mention, gold=None) for mention in scene.mentions))
        return scene

    def pick(self, name: str, label: str, options: Mapping[str, str], default: str) -> str:
        """The value behind a control. Another is never put in the place of the one asked for without a word."""
        asked = self.get(name)
        if asked in options:
            return asked
        if asked:
            self.unmet.append(INSTEAD.format(label=label, asked=asked[:60], shown=options[default][:60]))
        return default

    def pick_several(
        self, name: str, label: str, options: Mapping[str, str], default: Sequence[str], most: int | None
    ) -> list[str]:
        if name not in self.parts:
            return [value for value in default if value in options][:most]
        asked = list(dict.fromkeys(filter(None, self.get(name).split("|"))))
        if absent := [value[:60] for value in asked if value not in options]:
            self.unmet.append(f"{label}: “{', '.join(absent[:5])}” cannot be chosen here, and is left out.")
        return [value for value in asked if value in options][:most]

    def choice(
        self,
        name: str,
        label: str,
        options: Mapping[str, str],
        default: str | None = None,
        *,
        clears: Sequence[str] = (),
        is_recorded: bool = False,
        **more: Any,
    ) -> Choice:
        """`clears` mean nothing after a change. A recorded choice goes into the address even by default."""
        usual = default if default is not None and default in options else next(iter(options))
        value = self.pick(name, label, options, usual)
        if is_recorded and not self.get(name):
            self.record(**{name: value})
        return Choice(name, label, _into(name, clears), options, value, **more)

    def buttons(self, name: str, label: str, options: Mapping[str, str], *default: str | None, **more: Any) -> Choice:
        """A choice among a few, which stand in a row."""
        return self.choice(name, label, options, *default, look="buttons", shows_label=False, **more)

    def filter(self, name: str, label: str, options: Mapping[str, str], clears: Sequence[str] = ()) -> Choice:
        """A choice that can be left empty."""
        value = self.pick(name, label, {"": "any", **options}, "")
        return Choice(name, label, _into(name, clears), options, value, placeholder="Any")

    def several(
        self,
        name: str,
        label: str,
        options: Mapping[str, str],
        default: Sequence[str] = (),
        most: int | None = None,
        **more: Any,
    ) -> Several:
        return Several(
            name, label, _into(name), options, self.pick_several(name, label, options, default, most), most, **more
        )

    def switch(self, name: str, label: str, **more: Any) -> Switch:
        return Switch(name, label, _into(name), self.pick(name, label, {"0": "off", "1": "on"}, "0") == "1", **more)

    def count(self, name: str, label: str, default: int, least: int, most: int, **more: Any) -> Count:
        asked = self.number(name)
        value = max(min(default if asked is None else asked, most), least)
        if self.get(name) and value != asked:
            self.unmet.append(INSTEAD.format(label=label, asked=self.get(name)[:60], shown=value))
        return Count(name, label, _into(name), value, least, most, **more)

    def text(self, name: str, label: str, longest: int, **more: Any) -> TextBox:
        return TextBox(name, label, _into(name), self.get(name)[:longest], longest, **more)


def _into(name: str, clears: Sequence[str] = ()) -> Go:
    return Go(dict.fromkeys(clears), into=name)
