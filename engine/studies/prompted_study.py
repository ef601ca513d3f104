"""The prompted language model that ships as predictions: chosen on a few training mentions, then scored once."""

from functools import partial
from itertools import product
from pathlib import Path

from entityscope.engine.models.network import Json
from entityscope.engine.studies.prompting import PROMPTS, prompt_model
from entityscope.engine.studies.recording import once

MODELS = ("google/flan-t5-base", "HuggingFaceTB/SmolLM2-135M-Instruct")
TRIAL_MENTIONS = 60


def choose_and_score(work: Path, data: Path) -> tuple[Json, Json]:
    """The card and the predictions."""

    def run(model: str, prompt: str, split: str, limit: int | None = None) -> Json:
        path = work / f"prompted-{Path(model).name}-{prompt}-{split}.json"
        return once(path, partial(prompt_model, model, data, split=split, prompt=prompt, limit=limit))

    trials = {pair: run(*pair, "train", TRIAL_MENTIONS)["accuracy"] for pair in product(MODELS, PROMPTS)}
    model, prompt = max(trials, key=trials.__getitem__)
    scored = run(model, prompt, "test")
    predictions = {name: scored.pop(name) for name in ("key", "answerable", "predictions")}
    card = {
        "model": model,
        "command": f"entityscope prompt {model} --prompt {prompt}",
        "chosen_on": f"{TRIAL_MENTIONS} third-person mentions of the training scenes",
        "trials": [{"model": name, "prompt": wording, "accuracy": score} for (name, wording), score in trials.items()],
    }
    return card | scored, predictions
