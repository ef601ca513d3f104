"""The shipped story models' test results, recorded so that they can be shown without the bAbI files."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from entityscope.engine.files import CHECKPOINTS, read_json
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import Json
from entityscope.engine.stories.model import StoryModel, load_story_model, shipped_folder
from entityscope.engine.stories.story import Story
from entityscope.engine.stories.tasks import tasks

RESULTS_FILE = CHECKPOINTS / "stories" / "results.json"
COMPARED_TASKS = (1, 2, 6, 7)


def random_keys_folder(number: int) -> Path:
    return shipped_folder(number).with_name(f"task-{number:02d}-random-keys")


def compute_results(data: Path, device: str = "auto") -> Json:
    """For each task, the questions that each run gets wrong, as a string of bits in hexadecimal."""

    def run(model: StoryModel, stories: list[Story], intervention: Intervention = UNTOUCHED) -> Json:
        wrong = model.mistakes(stories, intervention)
        return {
            "weights": model.card["weights_sha256"],
            "keys": model.keys,
            "runs": len(model.card["runs"]),
            "questions": len(wrong),
            "wrong": np.packbits(wrong).tobytes().hex(),
        }

    results = {}
    for number, task in tasks().items():
        model, stories = load_story_model(number, device=device), task.load("test", data)
        runs = {
            "shipped": run(model, stories),
            "frozen": run(model, stories, Intervention(freeze_memory=True)),
        }
        if number in COMPARED_TASKS:
            runs["random"] = run(load_story_model(number, random_keys_folder(number), device), stories)
        results[str(number)] = runs
    return results


@cache
def recorded() -> Json:
    return read_json(RESULTS_FILE)


def recorded_mistakes(number: int, run: str) -> NDArray[np.float64]:
    """1 for each test question answered wrongly."""
    stored = recorded()[str(number)][run]
    packed = np.frombuffer(bytes.fromhex(stored["wrong"]), np.uint8)
    return np.unpackbits(packed, count=stored["questions"]).astype(float)


def results_table() -> pd.DataFrame:
    rows = [
        {
            "Task": f"{number}. {task.name}",
            "Keys": recorded()[str(number)]["shipped"]["keys"],
            "Runs": recorded()[str(number)]["shipped"]["runs"],
            "Our error (%)": round(100 * recorded_mistakes(number, "shipped").mean(), 1),
            "Frozen (%)": round(100 * recorded_mistakes(number, "frozen").mean(), 1),
            "Henaff, published (%)": task.published_error,
        }
        for number, task in tasks().items()
    ]
    return pd.DataFrame(rows)
