"""A class on one machine: `python -m benchmarks.load`, from `tests/`.

The server starts as it does for a class, and the first crowd comes the moment that it opens. After each crowd, one
visitor makes the same kind of clicks alone. The caches are then at their fullest, which counts against the crowd.
"""

import argparse
import asyncio
import random
import statistics
import time

import psutil

from benchmarks.rush import any_standard_picture, heaviest_buttons
from benchmarks.student import PAUSE, p95, student_at, summary, with_peak_memory
from browser.harness import serve, wait_until_idle
from entityscope.engine.dialogue.corpora.splits import data_folder, load_split
from entityscope.engine.dialogue.editing import as_transcript

CLASS = 30
ROUND = ("scenes", "memory", "projections", "playground", "edit", "own memory")
TYPED_LINES = 26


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
                times.append(await student.open(step, any_standard_picture(chance)))
            else:
                scene = chance.choice(scenes) if step == "scenes" else scene
                times.append(await student.open(step, f"scene={scene}&model={model}"))
    return times


async def ordinary(address, _):
    """Thirty click every five seconds through Scenes, Memory, Projections and the Playground."""
    scenes, clicks = [scene.id for scene in load_split("test")], len(ROUND)
    by_student = await asyncio.gather(*(attend(number, address, clicks, PAUSE, scenes) for number in range(CLASS)))
    crowded = [took for times in by_student for took in times]
    alone = await attend(CLASS, address, 6 * len(ROUND), 0.1, scenes)
    print(f"  At once: {summary(crowded)}\n  Alone: {summary(alone)}\n  Ratio {p95(crowded) / p95(alone):.1f}.")


async def run_a_text(number, address, lines, within):
    """When the visitor pressed the button, and when the page was whole."""
    chance = random.Random(number)
    first = chance.randrange(len(lines) - TYPED_LINES)
    text = "\n".join([f"Ross: I told you secret{number}.", *lines[first : first + TYPED_LINES - 1]])
    async with student_at(address, number) as student:
        await student.open("playground")
        await asyncio.sleep(chance.uniform(0, within))
        pressed = time.perf_counter()
        return pressed, pressed + await student.press("Run the models", text)


async def typing(address, _):
    """Thirty each run a text of their own within five seconds. It has the show's cast, so that every model runs."""
    scenes = load_split("train")[:100]
    lines = [line for scene in scenes for line in as_transcript(scene).splitlines() if ": " in line]
    waits = await asyncio.gather(*(run_a_text(number, address, lines, PAUSE) for number in range(CLASS)))
    lone_waits = [await run_a_text(CLASS + number, address, lines, 0) for number in range(6)]
    crowded, alone = ([served - pressed for pressed, served in each] for each in (waits, lone_waits))
    overtaken = [sum(later > pressed and sooner < served for later, sooner in waits) for pressed, served in waits]
    in_turn = CLASS * statistics.mean(alone)
    print(f"  At once: {summary(crowded)}\n  Alone: {summary(alone)}\n  Ratio {p95(crowded) / p95(alone):.1f}.")
    print(f"  The longest wait is {max(crowded) / in_turn:.2f} times that of the last of {CLASS} served one by one.")
    print(f"  Nobody was overtaken by more than {max(overtaken)} of those who pressed later.")


CROWDS = {"rush": heaviest_buttons, "typing": typing, "ordinary": ordinary}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crowds", nargs="*", choices=CROWDS, default=list(CROWDS), help="default: all")
    parser.add_argument("--seconds", type=int, default=120, help="for which the rush lasts")
    parser.add_argument("--prepare", default="first", help="as for `entityscope serve`")
    asked, started = parser.parse_args(), time.perf_counter()
    with serve(data_folder(), prepare=asked.prepare) as (address, server):
        resident = psutil.Process(server.pid).memory_info().rss
        print(f"The server opened after {time.perf_counter() - started:.0f} s, with {resident / 1e9:.2f} GB.")
        for name in asked.crowds:
            print(f"{name}: {CROWDS[name].__doc__}", flush=True)
            _, peak = asyncio.run(with_peak_memory(server, CROWDS[name](address, asked.seconds)))
            print(f"  No errors, and no text crossed. Peak memory {peak / 1e9:.2f} GB (target 2.5).", flush=True)
            wait_until_idle(server)
            assert not [child for child in psutil.Process(server.pid).children() if child.cpu_percent(0.3) > 10]


if __name__ == "__main__":
    main()
