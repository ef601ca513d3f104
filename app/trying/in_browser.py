"""Where the site's worker, `web/try/reader.entry.js`, enters Python. All that this imports must run in Pyodide."""

import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import numpy as np

from entityscope.app.homework.written import read_marked, try_marked
from entityscope.app.payloads.trial import trial_data
from entityscope.app.trying.attempt import Attempt, ReaderRequest
from entityscope.engine.errors import InputError
from entityscope.engine.models.reader.portable.copy import PortableReader
from entityscope.engine.models.trace import Floats, Ints

FOLDER = Path(__file__).parents[2] / "reader"
NEEDS_THE_APP = "this kind of file is read only by the Playground in the full app"


class Worker:
    def __init__(self, encode: Callable[[str], Awaitable[Any]]) -> None:
        """`encode` takes a window's ids as JSON, and gives its states as a JavaScript array of floats."""
        self._encode = encode
        self._reader = PortableReader(FOLDER, self._states)

    async def answer(self, message: str) -> str:
        """A message is a `ReaderRequest`, or has a homework's `marked` scene."""
        asked = json.loads(message)
        try:
            reply = await (
                self._trial(asked["marked"]) if "marked" in asked else self._attempt(ReaderRequest.of(asked))
            )
        except InputError as error:
            reply = {"problem": str(error)}
        except ModuleNotFoundError:  # The field's annotated formats need packages that are not sent.
            reply = {"problem": NEEDS_THE_APP}
        return json.dumps(reply, allow_nan=False)

    async def _attempt(self, request: ReaderRequest) -> dict[str, Any]:
        attempt = Attempt(request)
        for scene in attempt.scenes:
            await self._reader.encode(scene)
        return attempt.reply(self._reader)

    async def _trial(self, text: str) -> dict[str, Any]:
        marked = read_marked(text, open_cast=True)
        await self._reader.encode(marked)
        return trial_data(try_marked(marked, self._reader.find_mentions, self._reader.run))

    async def _states(self, ids: Ints) -> Floats:
        states = await self._encode(json.dumps(ids.tolist()))
        return np.frombuffer(states.to_bytes(), dtype=np.float32).reshape(len(ids), -1)
