"""A class on one machine: `python -m benchmarks.load [VISITORS [SECONDS]]`, from `tests/`.

First an ordinary class, of 30 unless told. Then `rush.py`, where a hundred press the heaviest buttons.
"""

import asyncio
import random
import sys
import time

from benchmarks import rush
from benchmarks.student import PAUSE, p95, student_at, summary, with_peak_memory
from browser.harness import serve, wait_until_idle
from entityscope.engine.dialogue.corpora.splits import data_folder, load_split

ROUND = ("scenes", "memory", "projections", "playground", "edit", "own memory")


async def attend(number, address, clicks, pause, scenes):
    chance, times = random.Random(number), []
    scene = chance.choice(scenes)
    async with student_at(address, number) as student:
        start, edited = time.perf_counter() + chance.uniform(0, pause), set()
        for turn in range(clicks):
            await asyncio.sleep(start + turn * pause - time.perf_counter())
            step, model = ROUND[(turn + number % 4) % len(ROUND)], chance.choice(["entnet", "tracker"])
            if step == "edit":
                text = f"Ross: I told you secret{number}, {turn} times.\nJoey: And I told Rachel. She told Monica."
                times.append(await student.press("Run the models", text))
                assert (edited := student.secrets)
            elif step == "own memory":
                times.append(await student.open("memory", f"scene=file-text-01&model={model}"))
                assert student.secrets == edited
            elif step == "projections":
                times.append(await student.open(step, rush.any_standard_picture(chance)))
            else:
                scene = chance.choice(scenes) if step == "scenes" else scene
                times.append(await student.open(step, f"scene={scene}&model={model}"))
    return times


async def one_by_one(visits):
    return [await visit for visit in visits]


async def all_at_once(visits):
    return await asyncio.gather(*visits)


def measure(title, manner, visitors, clicks, pause):
    """On a new server, so that no run gains from another's caches. Gives the 95th percentile and the peak memory."""
    scenes = [scene.id for scene in load_split("test")]
    with serve(data_folder()) as (address, server):
        asyncio.run(attend(1000, address, len(ROUND), 0, ["ours-he-chain-03"]))
        wait_until_idle(server)
        visits = (attend(number, address, clicks, pause, scenes) for number in range(visitors))
        by_student, peak = asyncio.run(with_peak_memory(server, manner(visits)))
    times = [seconds for student in by_student for seconds in student]
    print(f"{title}: {summary(times)}; {peak / 1e9:.2f} GB")
    return p95(times), peak


def ordinary(visitors=30, seconds=120):
    lone, _ = measure("One at a time", one_by_one, 5, seconds // PAUSE, 0.2)
    crowded, peak = measure(f"{visitors} at once", all_at_once, visitors, seconds // PAUSE, PAUSE)
    print(f"No errors, and no text crossed. Ratio {crowded / lone:.1f} (target 3); {peak / 1e9:.2f} GB (target 2).")
    return crowded > 3 * lone or peak > 2e9


def main(visitors=30, seconds=120):
    return ordinary(visitors, seconds) | rush.main(seconds=seconds)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
