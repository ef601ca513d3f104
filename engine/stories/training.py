"""Training on one task: several runs from new weights, of which the best on validation questions is kept."""

import hashlib
import math
import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

import torch
from torch.nn.functional import cross_entropy
from tqdm import tqdm

from entityscope.engine.errors import InputError
from entityscope.engine.files import check_vacant, folder_when_whole
from entityscope.engine.models.devices import device_name, enough_memory, pick_device
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import save_checkpoint
from entityscope.engine.stories.batches import Encoded, encode_stories, logits, predict, redeal
from entityscope.engine.stories.generator import generate
from entityscope.engine.stories.network import ARCHITECTURE, StoryConfig, StoryNet
from entityscope.engine.stories.story import Story
from entityscope.engine.stories.tasks import Task

VALIDATION_SHARE = 0.1
SETTLED_LOSS = 0.003
"""A run ends early when no validation question is wrong and their mean loss is below this."""


@dataclass(frozen=True)
class StoryRecipe:
    runs: int = 2
    epochs: int = 30
    good_enough: float = 0.3
    """No further run is made once one has this validation error, in percent."""
    learning_rate: float = 0.01
    weight_decay: float = 0.05
    stories_per_step: int = 32
    clip: float = 1.0
    generated: int = 0
    """New stories from our generator in each epoch."""
    interchangeable: Sequence[str] = ()
    """Groups of words, such as the places. In each epoch, each story has every group's words dealt out anew."""


def settings(task: Task, **chosen: Any) -> tuple[StoryConfig, StoryRecipe]:
    values = task.recipe | {name: value for name, value in chosen.items() if value is not None}
    for name in ("runs", "epochs"):
        if values.get(name, 1) < 1:
            raise InputError(f"--{name} must be at least 1")
    config = {field.name: values.pop(field.name) for field in fields(StoryConfig) if field.name in values}
    return StoryConfig(**config), StoryRecipe(**values)


def train_task(
    task: Task,
    data: Path,
    out: Path,
    config: StoryConfig,
    recipe: StoryRecipe,
    seed: int = 0,
    device: str = "auto",
) -> None:
    check_vacant(out)
    place, stories = pick_device(device), list(dict.fromkeys(map(_without_lines, task.load("train", data))))
    cut = len(stories) - math.ceil(len(stories) * VALIDATION_SHARE)
    if not cut or not all(story.questions and all(q.answer for q in story.questions) for story in stories):
        raise InputError(f"{data}: training needs two or more stories, each with questions and their answers")
    words = sorted(
        {
            *task.entities,
            *(word for s in stories for part in (*s.sentences, *s.questions) for word in part.words),
        }
    )
    answers = sorted({question.answer or "" for story in stories for question in story.questions})
    runs: list[tuple[StoryNet, list[Json]]] = []
    while len(runs) < recipe.runs and all(_best(curve)["validation_error"] > recipe.good_enough for _, curve in runs):
        chance = random.Random(f"{seed}/{len(runs)}")
        torch.manual_seed(chance.getrandbits(63))
        with enough_memory():
            network = StoryNet(config, words, answers, task.entities).to(place)
            title = f"task {task.number}, run {len(runs) + 1}"
            runs.append((network, _run(network, stories[:cut], stories[cut:], recipe, chance, title)))
    network, curve = min(runs, key=lambda run: _rank(_best(run[1])))
    options = f"--keys {config.keys} --runs {recipe.runs} --epochs {recipe.epochs} --seed {seed} --device {place.type}"
    facts = {
        "task": task.number,
        "seed": seed,
        "command": f"entityscope stories train --task {task.number} {options}",
        "trained_on": device_name(place),
        "torch": torch.__version__,
        "data": {
            "files": [path.name for path in task.files("train", data)],
            "fingerprint": hashlib.sha256(repr(stories).encode()).hexdigest(),
            "training_questions": sum(len(story.questions) for story in stories[:cut]),
            "validation_questions": sum(len(story.questions) for story in stories[cut:]),
        },
        "recipe": asdict(recipe),
        "departures": [
            "Sizes, optimiser and schedule are those on this card, not the paper's; the whole story is read.",
            *(["Stories from our own generator are added to the training questions."] if recipe.generated else []),
            *(["Interchangeable words are shuffled within each training story."] if recipe.interchangeable else []),
        ],
        "runs": [_best(curve) for _, curve in runs],
        "curve": curve,
    }
    with folder_when_whole(out) as folder:
        save_checkpoint(folder, ARCHITECTURE, network, facts)


def _without_lines(story: Story) -> Story:
    """So that a story which is in two files is seen to be the same."""
    return Story(tuple(replace(s, line=0) for s in story.sentences), tuple(replace(q, line=0) for q in story.questions))


def _rank(point: Json) -> tuple[float, float]:
    return point["validation_error"], point["validation_loss"]


def _best(curve: Sequence[Json]) -> Json:
    return min(curve, key=_rank)


def _run(
    network: StoryNet,
    stories: Sequence[Story],
    held_out: Sequence[Story],
    recipe: StoryRecipe,
    chance: random.Random,
    title: str,
) -> list[Json]:
    """Leaves the network with the weights of its best epoch."""
    given, validation = encode_stories(network, stories), encode_stories(network, held_out)
    matrices = [weights for name, weights in network.named_parameters() if name.endswith(".weight")]
    others = [weights for name, weights in network.named_parameters() if not name.endswith(".weight")]
    groups = [
        {"params": matrices, "weight_decay": recipe.weight_decay},
        {"params": others, "weight_decay": 0.0},
    ]
    optimiser, curve = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True), []
    with tqdm(range(recipe.epochs), title, unit="epoch") as bar:
        for epoch in bar:
            longest = 12 + round(60 * (epoch / recipe.epochs) ** 2)
            extra = [generate(chance, chance.randint(8, longest)) for _ in range(recipe.generated)]
            dealt = redeal(network, given, recipe.interchangeable, chance.getrandbits(63))
            steps = _steps([*dealt, *encode_stories(network, extra)], recipe.stories_per_step, chance)
            for index, step in enumerate(steps):
                done = (epoch + index / len(steps)) / recipe.epochs
                for group in optimiser.param_groups:  # Level, and then falling to zero.
                    group["lr"] = recipe.learning_rate * min(1, 2 * (1 - done))
                optimiser.zero_grad()
                torch.autograd.backward(cross_entropy(*logits(network, step)))
                torch.nn.utils.clip_grad_norm_(network.parameters(), recipe.clip, foreach=True)
                optimiser.step()
            scores, rows = predict(network, validation)
            error, loss = (
                100 * (scores.argmax(dim=1) != rows).float().mean().item(),
                cross_entropy(scores, rows).item(),
            )
            curve.append({"epoch": epoch + 1, "validation_error": round(error, 2), "validation_loss": round(loss, 5)})
            bar.set_postfix(error=f"{error:.1f}%", refresh=False)
            if _best(curve) is curve[-1]:
                best = {name: tensor.clone() for name, tensor in network.state_dict().items()}
            if error == 0 and loss < SETTLED_LOSS:
                break
    network.load_state_dict(best)
    return curve


def _steps(stories: Sequence[Encoded], size: int, chance: random.Random) -> list[list[Encoded]]:
    """Stories of like length go together, since a step takes as long as its longest."""
    order = sorted(stories, key=lambda story: len(story.sentences) * chance.uniform(0.85, 1.15))
    steps = [order[first : first + size] for first in range(0, len(order), size)]
    return chance.sample(steps, len(steps))
