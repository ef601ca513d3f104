"""Gathering a view's ES modules and stylesheets, so that they can travel inside a page with no build step.

The view `mountFirstScreen` is that export of `web/first-screen.js`. It brings every module that it imports, and each
module brings the stylesheet of the same name, if there is one.
"""

import json
import posixpath
import re
from functools import cache
from pathlib import Path

WEB = Path(__file__).parent
_IMPORT = re.compile(r'(?<= from ")\.\.?/[^"]+(?=";$)', re.MULTILINE)


def read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def module_of(view: str) -> str:
    words = re.findall(r"[A-Z][a-z]*", view)
    found = WEB.glob(f"*/{'-'.join(words).lower()}.js")
    return next(found).relative_to(WEB).as_posix()


def as_script(value: object) -> str:
    """JSON that can stand inside a script element, whatever text it holds."""
    return json.dumps(value).replace("<", "\\u003c")


@cache
def _modules(*entries: str) -> dict[str, str]:
    """The code of each module after that of its imports, which are renamed to their paths from `web/`."""
    found: dict[str, str] = {}
    for name in entries:
        code = read(name)
        for written in _IMPORT.findall(code):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), written))
            code = code.replace(f' from "{written}";', f' from "web:{path}";')
            found |= _modules(path)
        found[name] = code
    return found


@cache
def script(*entries: str) -> str:
    """A module that loads the entries, and leaves all that they export in `loaded`."""
    loader = read("hosts/loader.js")
    return f"{loader}\nconst loaded = await load({as_script(_modules(*entries))}, {as_script(entries)});\n"


@cache
def stylesheet(*entries: str) -> str:
    sheets = [name.removesuffix(".js") + ".css" for name in _modules(*entries)]
    return "\n".join(read(sheet) for sheet in sheets if (WEB / sheet).exists())
