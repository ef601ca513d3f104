"""The browser's code, as `bundle.js` has bundled it, for a host to put inside a page.

A bundle is named for a component, such as `mountPlayer`, or for an entry, such as `site` for `site.entry.js`.
"""

import json
from functools import cache
from pathlib import Path

WEB = Path(__file__).parent
BUNDLES = WEB / "bundles"


@cache
def script(bundle: str) -> str:
    """An ES module that imports nothing, and can stand inside a script element."""
    return (BUNDLES / f"{bundle}.js").read_text(encoding="utf-8")


@cache
def stylesheet(bundle: str) -> str:
    path = BUNDLES / f"{bundle}.css"
    return path.read_text(encoding="utf-8") if path.exists() else ""


def read(name: str) -> str:
    """A file of `web/` that is not bundled, such as a page's template."""
    return (WEB / name).read_text(encoding="utf-8")


def as_script(value: object) -> str:
    """JSON that can stand inside a script element, whatever text it holds."""
    return json.dumps(value).replace("<", "\\u003c")
