"""A visitor for the load benchmarks: a session of the real server, over the browser's WebSocket protocol.

Nothing is drawn, since a hundred browsers on the server's machine would measure the browsers.
"""

import asyncio
import re
import statistics
import time
from contextlib import asynccontextmanager

import psutil
import websockets
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

PAUSE = 5
"""Seconds between two clicks."""


def has_finished(reply):
    """A script that reruns itself has not."""
    is_an_end = reply.WhichOneof("type") == "script_finished"
    return is_an_end and reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN


class Student:
    """Fails on any error that the page shows, and on any text of another student's."""

    def __init__(self, number, socket):
        self.number, self.socket, self.address = number, socket, ("", "")
        self.buttons, self.box, self.words, self.secrets = {}, None, [], set()

    async def open(self, page, query=""):
        """Returns the seconds until the page is whole."""
        self.address = page, query
        return await self._run(BackMsg())

    async def press(self, label, text=None):
        """The button whose label begins so, after typing any text into the page's box."""
        message = BackMsg()
        widgets = message.rerun_script.widget_states.widgets
        if text:
            widgets.add(id=self.box, string_value=text)
        widgets.add(id=next(id for name, id in self.buttons.items() if name.startswith(label)), trigger_value=True)
        return await self._run(message)

    async def _run(self, message):
        message.rerun_script.page_name, message.rerun_script.query_string = self.address
        self.buttons, self.words, self.secrets = {}, [], set()
        start, has_begun = time.perf_counter(), False
        await self.socket.send(message.SerializeToString())
        while True:
            reply = self._read(await self.socket.recv())
            has_begun = has_begun or reply.HasField("new_session")  # What comes before is of a run that was cut short.
            if has_begun and has_finished(reply):
                return time.perf_counter() - start

    def _read(self, data):
        self.secrets |= {int(number) for number in re.findall(rb"secret(\d+)", data)}
        assert self.secrets <= {self.number}, f"visitor {self.number} was sent the text of {self.secrets}"
        reply = ForwardMsg.FromString(data)
        element = reply.delta.new_element
        assert not element.HasField("exception"), (self.address, element.exception)
        assert element.alert.format != element.alert.ERROR, (self.address, element.alert.body)
        match element.WhichOneof("type"):
            case "text_area":
                self.box = element.text_area.id
            case "button":
                self.buttons[element.button.label] = element.button.id
            case "markdown":
                self.words.append(element.markdown.body)
        return reply


@asynccontextmanager
async def student_at(address, number):
    options = {"subprotocols": ["streamlit"], "max_size": None, "max_queue": None, "compression": None}
    untimed = {"open_timeout": None, "ping_interval": None}
    async with websockets.connect(f"ws{address[4:]}/_stcore/stream", **options, **untimed) as socket:
        yield Student(number, socket)


async def with_peak_memory(server, visits):
    """Their result, and the most bytes that the server and its children held meanwhile, looking ten times a second."""
    process, visits, peak = psutil.Process(server.pid), asyncio.ensure_future(visits), 0
    while not visits.done():
        peak = max(peak, sum(map(_resident, (process, *process.children(recursive=True)))))
        await asyncio.sleep(0.1)
    return visits.result(), peak


def _resident(process):
    try:
        return process.memory_info().rss
    except psutil.NoSuchProcess:  # A fit was stopped.
        return 0


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def summary(times):
    median, most = statistics.median(times), max(times)
    return f"{len(times)} clicks: median {median:.2f} s, 95th percentile {p95(times):.2f} s, at most {most:.1f} s"
