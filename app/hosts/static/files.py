"""The files behind pages that were worked out ahead. Each is named after what it holds, so nothing is stored twice."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

NAME_LENGTH = 16
SMALL, LARGE = 2_000, 16_000
"""In characters. A small value stays where it is, and a large one's parts are stored one by one."""
MOST_PARTS = 32


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def name_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:NAME_LENGTH]


class Files:
    def __init__(self) -> None:
        self.payloads: dict[str, str] = {}
        """As JSON."""
        self.scripts: dict[str, str] = {}
        self._stored: dict[int, tuple[object, Any]] = {}
        """By a value's identity: the value, which keeps that identity taken, and what stands for it."""

    def add(self, value: object) -> str:
        text = as_json(value)
        name = name_of(text)
        self.payloads[name] = text
        return name

    def add_script(self, code: str) -> str:
        name = next((name for name, known in self.scripts.items() if known is code), None) or name_of(code)
        self.scripts[name] = code
        return name

    def each_stored(self, payload: Mapping[str, Any]) -> dict[str, Any]:
        return {key: self.stored(value) for key, value in payload.items()}

    def stored(self, value: object) -> Any:
        """The value, or a `$file` in its place, which `files.js` resolves."""
        if id(value) in self._stored:
            return self._stored[id(value)][1]
        length = len(as_json(value))
        if length < SMALL:
            return value
        whole = value
        if length > LARGE and isinstance(value, dict) and len(value) <= MOST_PARTS:
            whole = self.each_stored(value)
        elif length > LARGE and isinstance(value, list | tuple) and len(value) <= MOST_PARTS:
            whole = list(map(self.stored, value))
        standing = {"$file": self.add(whole), "$holdsFiles": whole is not value}
        self._stored[id(value)] = value, standing
        return standing
