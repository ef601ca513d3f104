"""A site in the making: its files so far, and the one gate that every scene passes on its way into them."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd

from entityscope.engine.analysis.geometry.projections import scene_of
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError

Data = dict[str, Any]
NAME_LENGTH = 16


@dataclass
class SiteFiles:
    with_show: bool = False
    """Whether text of the show may go in."""
    withheld: frozenset[str] = frozenset()
    """The ids of the scenes whose right answers are a secret."""
    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, payload: object) -> str:
        """As a script, which is all that a page opened from a folder may load. Returns its name for `load.js`."""
        text = json.dumps(payload, separators=(",", ":"), allow_nan=False)
        quoted = text.replace("\\", "\\\\").replace("'", "\\'")
        return self.add_script(f"document.currentScript.payload = JSON.parse('{quoted}');\n")

    def add_script(self, code: str) -> str:
        """A file is named after what it holds. So equal payloads are one file, and a cached one is never stale."""
        content = code.encode()
        name = hashlib.sha256(content).hexdigest()[:NAME_LENGTH]
        self.files[name] = content
        return name

    def admit(self, scene: Scene) -> Scene:
        """The scene as it may be published."""
        if scene.split in SPLIT_FILES and not self.with_show:
            raise InputError(f"the scene {scene.id} is from the show, whose text goes in only with --with-show")
        if scene.id in self.withheld:
            return replace(scene, mentions=tuple(replace(mention, gold=None) for mention in scene.mentions))
        return scene

    def may_show(self, mention_ids: "pd.Series[str]") -> "pd.Series[bool]":
        """A point in a picture is coloured by its right answer."""
        return ~scene_of(mention_ids).isin(self.withheld)
