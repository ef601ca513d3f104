"""Training on one task: several runs from new weights, of which the best on validation questions is kept."""

import hashlib
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

import torch
from torch.nn.functional import cross_entropy
from torch.optim.lr_scheduler import LambdaLR
from tqdm import tqdm

from entityscope.engine.errors import InputError
from entityscope.engine.files import check_vacant, folder_when_whole
from entityscope.engine.models.devices import device_name, pick_device, using
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import save_checkpoint
from entityscope.engine.stories.batches import EncodedQuestion, encode_stories, logits, predict, redeal
from entityscope.engine.stories.generator import generate
from entityscope.engine.stories.network import ARCHITECTURE, StoryConfig, StoryNet
from entityscope.engine.stories.story import Story
from entityscope.engine.stories.tasks import BabiTask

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


@dataclass(frozen=True)
class Material:
    """A task's training file, with its last stories held out for validation."""

    training: list[Story]
    validation: list[Story]
    words: list[str]
    answers: list[str]

    @classmethod
    def of(cls, task: BabiTask, data: Path) -> "Material":
        stories = list(dict.fromkeys(map(_without_lines, task.load("train", data))))
        cut = len(stories) - math.ceil(len(stories) * VALIDATION_SHARE)
        if not cut or not all(story.questions and all(q.answer for q in story.questions) for story in stories):
            raise InputError(f"{data}: training needs two or more stories, each with questions and their answers")
        sentences = [sentence for story in stories for sentence in (*story.sentences, *story.questions)]
        words = {word for sentence in sentences for word in sentence.words} | set(task.entities)
        answers = {question.answer or "" for story in stories for question in story.questions}
        return cls(stories[:cut], stories[cut:], sorted(words), sorted(answers))


def settings(task: BabiTask, **chosen: Any) -> tuple[StoryConfig, StoryRecipe]:
    values = task.recipe | {name: value for name, value in chosen.items() if value is not None}
    for name in ("runs", "epochs"):
        if values.get(name, 1) < 1:
            raise InputError(f"--{name} must be at least 1")
    config = {field.name: values.pop(field.name) for field in fields(StoryConfig) if field.name in values}
    return StoryConfig(**config), StoryRecipe(**values)


def train_task(
    task: BabiTask,
    data: Path,
    out: Path,
    config: StoryConfig,
    recipe: StoryRecipe,
    seed: int = 0,
    device: str = "auto",
) -> None:
    check_vacant(out)
    place, material = pick_device(device), Material.of(task, data)
    runs: list[tuple[StoryNet, list[Json]]] = []
    for number in range(recipe.runs):
        with using(place):
            network, chance = start_run(task, material, config, seed, number)
            curve = fit(network.to(place), material, recipe, chance, f"task {task.number}, run {number + 1}")
        runs.append((network, curve))
        if _best(curve)["validation_error"] <= recipe.good_enough:
            break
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
            "fingerprint": hashlib.sha256(repr(material.training + material.validation).encode()).hexdigest(),
            "training_questions": sum(len(story.questions) for story in material.training),
            "validation_questions": sum(len(story.questions) for story in material.validation),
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


def start_run(
    task: BabiTask, material: Material, config: StoryConfig, seed: int, number: int = 0
) -> tuple[StoryNet, random.Random]:
    """New weights, and the source of all the run's other chance."""
    chance = random.Random(f"{seed}/{number}")
    torch.manual_seed(chance.getrandbits(63))
    return StoryNet(config, material.words, material.answers, task.entities), chance


def validate(network: StoryNet, stories: Sequence[EncodedQuestion]) -> tuple[float, float]:
    """The error in percent, and the mean loss."""
    scores, rows = predict(network, stories)
    wrong = scores.argmax(dim=1) != rows
    return 100 * wrong.float().mean().item(), cross_entropy(scores, rows).item()


def fit(
    network: StoryNet,
    material: Material,
    recipe: StoryRecipe,
    chance: random.Random,
    title: str,
    after_step: Callable[[], None] = lambda: None,
) -> list[Json]:
    """One run, and its curve. It leaves the network with the weights of its best epoch."""
    given, validation = encode_stories(network, material.training), encode_stories(network, material.validation)
    optimiser = _optimiser(network, recipe)
    all_steps = recipe.epochs * math.ceil((len(given) + recipe.generated) / recipe.stories_per_step)
    schedule = LambdaLR(optimiser, lambda step: min(1, 2 * (1 - step / all_steps)))  # Level, then falling to zero.
    curve = []
    with tqdm(range(recipe.epochs), title, unit="epoch") as bar:
        for epoch in bar:
            longest = 12 + round(60 * (epoch / recipe.epochs) ** 2)
            extra = [generate(chance, chance.randint(8, longest)) for _ in range(recipe.generated)]
            dealt = redeal(network, given, recipe.interchangeable, chance.getrandbits(63))
            for batch in _steps([*dealt, *encode_stories(network, extra)], recipe.stories_per_step, chance):
                optimiser.zero_grad()
                torch.autograd.backward(cross_entropy(*logits(network, batch)))
                torch.nn.utils.clip_grad_norm_(network.parameters(), recipe.clip)
                optimiser.step()
                schedule.step()
                after_step()
            error, loss = validate(network, validation)
            curve.append({"epoch": epoch + 1, "validation_error": round(error, 2), "validation_loss": round(loss, 5)})
            bar.set_postfix(error=f"{error:.1f}%", refresh=False)
            if _best(curve) is curve[-1]:
                best = copy_weights(network)
            if error == 0 and loss < SETTLED_LOSS:
                break
    network.load_state_dict(best)
    return curve


def copy_weights(network: StoryNet) -> dict[str, torch.Tensor]:
    return {name: tensor.clone() for name, tensor in network.state_dict().items()}


def _optimiser(network: StoryNet, recipe: StoryRecipe) -> torch.optim.AdamW:
    """Only the matrices decay."""
    matrices = [weights for name, weights in network.named_parameters() if name.endswith(".weight")]
    others = [weights for name, weights in network.named_parameters() if not name.endswith(".weight")]
    groups = [{"params": matrices, "weight_decay": recipe.weight_decay}, {"params": others, "weight_decay": 0.0}]
    return torch.optim.AdamW(groups, recipe.learning_rate, betas=(0.9, 0.98), fused=True)


def _steps(stories: Sequence[EncodedQuestion], size: int, chance: random.Random) -> list[list[EncodedQuestion]]:
    """Stories of like length go together, since a step takes as long as its longest."""
    order = sorted(stories, key=lambda story: len(story.sentences) * chance.uniform(0.85, 1.15))
    steps = [order[first : first + size] for first in range(0, len(order), size)]
    return chance.sample(steps, len(steps))
