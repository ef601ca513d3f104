"""What the person who started the server chose. Visitors can change none of it."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class ServerSettings:
    device: str = "auto"
    compare: list[Path] = field(default_factory=list)
    """A researcher's own systems: answer files and checkpoint folders."""
    lesson: Path | None = None


SETTINGS = ServerSettings()
