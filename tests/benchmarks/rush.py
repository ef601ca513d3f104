"""Everyone presses the heaviest buttons on a cold server: `python -m benchmarks.rush [VISITORS [SECONDS]]`.

A visitor arrives as the server starts, asks for something heavy, and waits as long as their patience lasts. Then they
cancel, close the tab or click away, look at two light pages, and ask for something else. The light pages are timed
against the same clicks by one visitor, on a server that is just as cold. Then all is repeated on a warm server: one
whose pages have each been opened once, and which has run the test scenes ahead.
"""

import asyncio
import random
import sys
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from urllib.parse import urlencode

import psutil

from benchmarks.student import PAUSE, p95, student_at, summary, with_peak_memory
from browser.harness import serve, wait_until_idle
from entityscope.engine.dialogue.corpora.splits import data_folder, load_split
from entityscope.engine.dialogue.editing import as_transcript

ARRIVAL_SECONDS = 10
PATIENCE = (20, 60)
"""In seconds, from the least to the most."""
ONLOOKERS = 5
"""Beside the rest. They time the light pages while everybody else is waiting."""
LONE_CLICKS = 200
REMEMBERING = ("entnet", "tracker", "reader")
LONG_TEXT_TOKENS = 18_000
"""The limit for a scene is 20,000."""


@dataclass
class Rush:
    address: str
    ends: float
    test: list = field(default_factory=lambda: load_split("test"))
    train: list = field(default_factory=lambda: load_split("train"))
    light: list = field(default_factory=list)
    """When each light click was made, on which page, and how long it took."""
    heavy: dict = field(default_factory=lambda: defaultdict(Counter))
    """For each kind of request, how they ended."""


def any_standard_picture(chance):
    return urlencode({"method": chance.choice(["umap", "tsne", "pca"]), "layer": chance.choice(["query", "hidden"])})


async def look_at_a_light_page(student, chance, rush):
    scene = urlencode({"scene": chance.choice(rush.test).id, "model": chance.choice(["entnet", "tracker"])})
    pages = {"": "", "scenes": scene, "memory": scene, "projections": any_standard_picture(chance)}
    page = chance.choice(list(pages))
    rush.light.append((time.perf_counter(), page or "home", await student.open(page, pages[page])))


async def shipped_split_run(student, chance, rush):
    await student.open("memory", f"scene={chance.choice(rush.test).id}&model={chance.choice(REMEMBERING)}&across=train")
    await student.press("Show me where memory matters")


async def new_split_run(student, chance, rush):
    """On the training set, where none of these experiments is shipped."""
    scene = chance.choice(rush.test[:10])
    query = {"scene": scene.id, "model": chance.choice(REMEMBERING), "across": "train"}
    experiment = chance.choice(["freeze", "anonymous", "turn", "past"])
    query |= {"experiment": experiment, "slot": chance.choice(scene.cast.leads), "frozen": chance.choice("01")}
    await student.open("memory", urlencode(query))
    if "Try again" not in student.buttons:
        await student.press("Score")


async def refit(student, chance, rush):
    query = {"models": "entlib|entnet|tracker|reader", "layer": "both", "method": chance.choice(["umap", "tsne"])}
    await student.open("projections", urlencode(query | {"seed": chance.randrange(1, 1000)}))


async def long_text(student, chance, rush):
    """One scene, nearly as long as can be, and different for everyone."""
    lines, tokens = [f"Ross: I told you secret{student.number}."], 0
    for scene in chance.sample(rush.train, len(rush.train)):
        if (tokens := tokens + len(scene.tokens)) > LONG_TEXT_TOKENS:
            break
        lines += [line for line in as_transcript(scene).splitlines() if ": " in line]
    await student.open("playground")
    if "Run the models" in student.buttons:
        await student.press("Run the models", "\n".join(lines))


async def reader_on_a_long_scene(student, chance, rush):
    scene = chance.choice(sorted(rush.train, key=lambda scene: len(scene.tokens))[-40:])
    await student.open("memory", f"scene={scene.id}&model=reader&together=1&beside=entnet&experiment=past")


HEAVY = (shipped_split_run, new_split_run, refit, long_text, reader_on_a_long_scene)


async def ask_for_something_heavy(student, chance, rush, request):
    """Returns how it ended."""
    try:
        patience = min(chance.uniform(*PATIENCE), rush.ends - time.perf_counter())
        await asyncio.wait_for(request(student, chance, rush), patience)
    except TimeoutError:
        way_out = chance.choice(["cancelled", "closed the tab", "clicked away"])
        if way_out == "cancelled" and "Cancel" in student.buttons:
            await student.press("Cancel")
        return way_out
    return "told that it is full" if any("queue is full" in words for words in student.words) else "served"


async def attend(number, rush):
    chance, turn = random.Random(number), number
    await asyncio.sleep(chance.uniform(0, ARRIVAL_SECONDS))
    while time.perf_counter() < rush.ends:
        async with student_at(rush.address, number) as student:
            ending = None
            while time.perf_counter() < rush.ends and ending != "closed the tab":
                for _ in range(0 if turn == number else 2):
                    await look_at_a_light_page(student, chance, rush)
                    await asyncio.sleep(chance.uniform(0.5, 1.5) * PAUSE)
                if time.perf_counter() < rush.ends:
                    request, turn = HEAVY[turn % len(HEAVY)], turn + 1
                    ending = await ask_for_something_heavy(student, chance, rush, request)
                    rush.heavy[request.__name__.replace("_", " ")][ending] += 1
                    await asyncio.sleep(0 if ending == "closed the tab" else chance.uniform(0.5, 1.5) * PAUSE)


async def browse(number, rush, pause, clicks=sys.maxsize):
    """Light pages only, from the server's first second."""
    chance = random.Random(number)
    async with student_at(rush.address, number) as student:
        for _ in range(clicks):
            await look_at_a_light_page(student, chance, rush)
            await asyncio.sleep(chance.uniform(0.5, 1.5) * pause)
            if time.perf_counter() > rush.ends:
                break


async def open_each_page(rush):
    """As a teacher would, a few minutes before the class."""
    async with student_at(rush.address, 1000) as teacher:
        for page in ("", "scenes", "memory", "projections", "playground"):
            await teacher.open(page)


async def crowd(visitors, rush):
    onlookers = (browse(visitors + number, rush, PAUSE) for number in range(ONLOOKERS))
    await asyncio.gather(*(attend(number, rush) for number in range(visitors)), *onlookers)


def on_a_new_server(visits, seconds, is_warm):
    rush = Rush("", 0)
    with serve(data_folder()) as (rush.address, server):
        if is_warm:
            asyncio.run(open_each_page(rush))
            wait_until_idle(server)
        rush.ends = time.perf_counter() + seconds
        _, peak = asyncio.run(with_peak_memory(server, visits(rush)))
        left = time.perf_counter()
        wait_until_idle(server)
        busy = [child for child in psutil.Process(server.pid).children() if child.cpu_percent(1) > 10]
        lingered = time.perf_counter() - left
    assert not busy
    return rush, peak, lingered


def tell_of_light_pages(title, rush):
    print(f"{title}: {summary(times := [seconds for _, _, seconds in rush.light])}")
    for page in sorted({page for _, page, _ in rush.light}):
        print(f"  {page}: {summary([seconds for _, each, seconds in rush.light if each == page])}")
    return p95(times)


def compare(visitors, seconds, is_warm):
    alone, _, _ = on_a_new_server(lambda rush: browse(0, rush, 0.3, LONE_CLICKS), seconds, is_warm)
    lone = tell_of_light_pages(f"Light pages, alone on a {'warm' if is_warm else 'cold'} server", alone)
    rush, peak, lingered = on_a_new_server(lambda rush: crowd(visitors, rush), seconds, is_warm)
    crowded = tell_of_light_pages(f"Light pages, while {visitors} press the heaviest buttons", rush)
    for kind, endings in rush.heavy.items():
        print(f"{kind}: {', '.join(f'{count} {ending}' for ending, count in endings.most_common())}")
    print(f"The server was idle {lingered:.0f} s after the last visitor left.")
    print(f"No errors, and no text crossed. Ratio {crowded / lone:.1f} (target 3); {peak / 1e9:.2f} GB (target 2.5).")
    return crowded > 3 * lone or peak > 2.5e9


def main(visitors=100, seconds=120):
    return compare(visitors, seconds, is_warm=False) | compare(visitors, seconds, is_warm=True)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
