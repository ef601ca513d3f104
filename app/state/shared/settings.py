"""What the person who started the server chose. Visitors can change none of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from entityscope.engine.dialogue.corpora.own import OwnCorpus


@dataclass
class ServerSettings:
    device: str = "auto"
    compare: list[Path] = field(default_factory=list)
    """A researcher's own systems: answer files and checkpoint folders."""
    named_models: list[str] = field(default_factory=list)
    """A researcher's functions, and language models, named as `load_model` takes them."""
    lesson: Path | None = None
    with_key: bool = False
    """Whether visitors may see the key to a lesson's tasks."""
    corpus: OwnCorpus | None = None
    """A researcher's own, which every visitor then sees."""
    prepare: str = "meanwhile"
    """When the usual pages are worked out: `first`, `meanwhile` or `never`."""


SETTINGS = ServerSettings()
