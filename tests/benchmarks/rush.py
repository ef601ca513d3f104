"""Everyone presses the heaviest buttons. `load.py` runs it.

A visitor asks for something heavy, and waits as long as their patience lasts. Then they cancel, close the tab or click
away, look at two light pages, and ask for something else. Only the light pages are timed.
"""

import asyncio
import random
import sys
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from math import inf
from urllib.parse import urlencode

from benchmarks.student import PAUSE, p95, student_at, summary
from entityscope.app.state.jobs.fitting import LAST_SECONDS
from entityscope.app.state.jobs.job_queue import GRACE_SECONDS
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.editing import as_transcript

VISITORS = 100
ARRIVAL_SECONDS = 10
PATIENCE = (20, 60)
"""In seconds, from the least to the most."""
ONLOOKERS = 5
"""Beside the rest. They time the light pages while everybody else is waiting."""
LONE_CLICKS = 100
REMEMBERING = ("entnet", "tracker", "reader")
LONG_TEXT_TOKENS = 18_000
"""The limit for a scene is 20,000."""
scenes_of = cache(load_split)


@dataclass
class Rush:
    address: str
    ends: float
    test: list = field(default_factory=lambda: scenes_of("test"))
    train: list = field(default_factory=lambda: scenes_of("train"))
    light: list = field(default_factory=list)
    """The page of each light click, and how long it took."""
    heavy: dict = field(default_factory=lambda: defaultdict(Counter))
    """For each kind of request, how they ended."""


def any_standard_picture(chance):
    return urlencode({"method": chance.choice(["umap", "tsne", "pca"]), "layer": chance.choice(["query", "hidden"])})


async def look_at_a_light_page(student, chance, rush):
    scene = urlencode({"scene": chance.choice(rush.test).id, "model": chance.choice(["entnet", "tracker"])})
    pages = {"": "", "scenes": scene, "memory": scene, "projections": any_standard_picture(chance)}
    page = chance.choice(list(pages))
    rush.light.append((page or "home", await student.open(page, pages[page])))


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
        if way_out == "cancelled":
            await cancel(student)
        return way_out
    return "told that it is full" if any("queue is full" in words for words in student.words) else "served"


async def cancel(student):
    """A job may end just as its button is pressed. The page then shows the next one's, and a person presses again."""
    while "Cancel" in student.buttons:
        with suppress(TimeoutError):
            return await asyncio.wait_for(student.press("Cancel"), PAUSE)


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


def tell_of_light_pages(title, clicks):
    times = [seconds for _, seconds in clicks]
    print(f"  {title}: {summary(times)}")
    for page in sorted({page for page, _ in clicks}):
        print(f"    {page}: {summary([seconds for each, seconds in clicks if each == page])}")
    return p95(times)


async def heaviest_buttons(address, seconds):
    """A hundred ask for split runs, refits, long texts and Reader on long scenes, and open light pages in between."""
    crowd = Rush(address, time.perf_counter() + seconds)
    onlookers = (browse(VISITORS + number, crowd, PAUSE) for number in range(ONLOOKERS))
    await asyncio.gather(*(attend(number, crowd) for number in range(VISITORS)), *onlookers)
    await asyncio.sleep(GRACE_SECONDS + LAST_SECONDS)  # For the jobs of those who left to end.
    lone = Rush(address, inf)
    await browse(0, lone, 0.05, LONE_CLICKS)
    ratio = tell_of_light_pages("In the rush", crowd.light) / tell_of_light_pages("Alone", lone.light)
    for kind, endings in crowd.heavy.items():
        print(f"  {kind}: {', '.join(f'{count} {ending}' for ending, count in endings.most_common())}")
    print(f"  Ratio {ratio:.1f} (target 5).")
