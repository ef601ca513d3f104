"""A class on one machine: `python -m browser.load [VISITORS [SECONDS]]`, from `tests/`.

Each visitor is a session of its own on the real server, speaking the browser's WebSocket protocol. Nothing is
drawn, since thirty browsers on the server's machine would measure the browsers.
"""

import asyncio
import random
import re
import statistics
import sys
import time

import psutil
import websockets
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from browser.harness import serve, wait_until_idle
from entityscope.engine.dialogue.corpora.splits import data_folder, load_split

PAUSE = 5
ROUND = ("scenes", "memory", "projections", "playground", "edit", "own memory")


def has_finished(reply):
    """A script that reruns itself has not."""
    is_an_end = reply.WhichOneof("type") == "script_finished"
    return is_an_end and reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN


class Student:
    def __init__(self, number, socket):
        self.number, self.socket, self.widgets, self.times = number, socket, {}, []

    async def click(self, page, query="", text=None):
        message = BackMsg()
        message.rerun_script.page_name, message.rerun_script.query_string = page, query
        if text:
            message.rerun_script.widget_states.widgets.add(id=self.widgets["text_area"], string_value=text)
            message.rerun_script.widget_states.widgets.add(id=self.widgets["submit"], trigger_value=True)
        start, received, reply = time.perf_counter(), [], ForwardMsg()
        await self.socket.send(message.SerializeToString())
        while not has_finished(reply):
            received.append(await self.socket.recv())
            reply = ForwardMsg.FromString(received[-1])
            element = reply.delta.new_element
            assert not element.HasField("exception"), element.exception
            assert element.alert.format != element.alert.ERROR, element.alert.body
            if element.HasField("text_area"):
                self.widgets["text_area"] = element.text_area.id
            if element.button.label == "Run the models":
                self.widgets["submit"] = element.button.id
        self.times.append(time.perf_counter() - start)
        secrets = {int(number) for data in received for number in re.findall(rb"secret(\d+)", data)}
        assert secrets <= {self.number}, f"visitor {self.number} was sent the text of {secrets}"
        return secrets


async def attend(number, address, clicks, pause, scenes):
    chance = random.Random(number)
    scene = chance.choice(scenes)
    async with websockets.connect(
        f"ws{address[4:]}/_stcore/stream", subprotocols=["streamlit"], max_size=None, compression=None
    ) as socket:
        student, start, edited = Student(number, socket), time.perf_counter() + chance.uniform(0, pause), False
        for turn in range(clicks):
            await asyncio.sleep(start + turn * pause - time.perf_counter())
            step, model = ROUND[(turn + number % 4) % len(ROUND)], chance.choice(["entnet", "tracker"])
            if step == "edit":
                text = f"Ross: I told you secret{number}, {turn} times.\nJoey: And I told Rachel. She told Monica."
                assert (edited := await student.click("playground", text=text))
            elif step == "own memory":
                assert await student.click("memory", f"scene=file-text-01&model={model}") == edited
            elif step == "projections":
                await student.click(
                    step, f"method={chance.choice(['umap', 'tsne', 'pca'])}&layer={chance.choice(['query', 'hidden'])}"
                )
            else:
                scene = chance.choice(scenes) if step == "scenes" else scene
                await student.click(step, f"scene={scene}&model={model}")
    return student.times


async def measure(address, process, numbers, clicks, pause, together):
    """The 95th percentile of the response times, and the server's peak memory."""
    scenes, peak = [scene.id for scene in load_split("test")], 0

    async def one_by_one():
        return [await attend(number, address, clicks, pause, scenes) for number in numbers]

    visits = (
        asyncio.gather(*(attend(n, address, clicks, pause, scenes) for n in numbers))
        if together
        else asyncio.create_task(one_by_one())
    )
    while not visits.done():
        peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        await asyncio.sleep(0.5)
    times = [seconds for student in visits.result() for seconds in student]
    print(
        f"{len(times)} clicks: median {statistics.median(times):.2f} s, 95th percentile "
        f"{statistics.quantiles(times, n=20)[-1]:.2f} s, {peak / 1e9:.2f} GB"
    )
    return statistics.quantiles(times, n=20)[-1], peak


def main(visitors=30, seconds=120):
    results = []
    for numbers, pause, together in ((range(5), 0.2, False), (range(visitors), PAUSE, True)):
        with serve(data_folder()) as (
            address,
            server,
        ):  # A new one each time, so that neither gains from the other's caches.
            asyncio.run(attend(1000, address, len(ROUND), 0, ["ours-he-chain-03"]))
            wait_until_idle(server)
            print(f"{visitors} at once:" if together else "One at a time:", end=" ")
            results.append(
                asyncio.run(measure(address, psutil.Process(server.pid), numbers, seconds // PAUSE, pause, together))
            )
    (lone, _), (crowded, peak) = results
    print(
        f"No errors, and no text crossed. Ratio {crowded / lone:.1f} (target 3); memory {peak / 1e9:.2f} GB (target 2)."
    )
    return crowded > 3 * lone or peak > 2e9


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
