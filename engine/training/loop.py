"""The training loop: seeded, with early stopping, and resumable at any epoch with the same result."""

import random
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from torch import Tensor
from torch.optim.lr_scheduler import CosineAnnealingWarmRestarts
from tqdm import tqdm

from entityscope.engine.analysis.scores.scoring import score_traces
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import write_atomically
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.tensor_file import read_tensors, tensor_bytes
from entityscope.engine.training.course import Course

PATIENCE = 10
"""Epochs without a better validation score after which only the final epochs remain."""


@dataclass
class History:
    last_epoch: int
    curve: list[Json] = field(default_factory=list)
    best_epoch: int = 0
    best_score: float = -1.0


class Loop:
    def __init__(
        self,
        course: Course,
        scenes: Sequence[Scene],
        held_out: Sequence[Scene],
        seed: int,
        device: torch.device,
    ) -> None:
        self.course, self.recipe, self.learner = course, course.recipe, course.learner.to(device)
        self.scenes, self.seed, self.device = scenes, seed, device
        self.held_out = sorted(held_out, key=lambda scene: len(scene.tokens))  # So that batches need little padding.
        self.optimiser = torch.optim.Adam(
            course.parameter_groups(),
            lr=self.recipe.learning_rate,
            weight_decay=self.recipe.weight_decay,
            decoupled_weight_decay=self.recipe.decoupled,
        )
        # One half cosine with no restart. This scheduler can be set to any point of an epoch, so it resumes exactly.
        self.schedule = CosineAnnealingWarmRestarts(self.optimiser, self.recipe.epochs) if self.recipe.anneal else None
        self.progress = History(self.recipe.epochs)
        self.best: dict[str, Tensor] = {}

    def run(self, state_file: Path | None, title: str, watch: Callable[[History], None] | None = None) -> History:
        """Leaves the network with its last weights or, where scenes are held out, its best.

        `watch` sees the history after each epoch, and may end the run by raising.
        """
        if state_file and state_file.exists():
            self._resume(state_file)
        with tqdm(desc=title, unit="epoch", initial=len(self.progress.curve), total=self.progress.last_epoch) as bar:
            while (epoch := len(self.progress.curve) + 1) <= self.progress.last_epoch:
                point: Json = {"epoch": epoch, "loss": round(self._epoch(epoch), 5)}
                self.progress.curve.append(point | (self._validate(epoch) if self.held_out else {}))
                if watch:
                    watch(self.progress)
                if state_file:
                    self._save(state_file)
                bar.total = self.progress.last_epoch
                bar.set_postfix(loss=point["loss"], refresh=False)
                bar.update()
        if self.best:
            self.learner.load_state_dict(self.best)
        return self.progress

    def _is_final(self, epoch: int) -> bool:
        return epoch > self.progress.last_epoch - self.recipe.final_epochs

    def _epoch(self, epoch: int) -> float:
        chance = random.Random(f"{self.seed}/{epoch}")
        torch.manual_seed(chance.getrandbits(63))
        steps, total = self.course.steps(self.scenes, chance), torch.zeros((), device=self.device)
        self.learner.train()
        for index, step in enumerate(tqdm(steps, unit="step", leave=False, delay=5, disable=None)):
            self._set_rates(epoch - 1 + index / len(steps))
            self.optimiser.zero_grad()
            for loss in self.course.losses(step, self._is_final(epoch)):
                torch.autograd.backward(loss)
                total += loss.detach()
            if self.recipe.clip:
                torch.nn.utils.clip_grad_norm_(self.learner.parameters(), self.recipe.clip)
            self.optimiser.step()
        return total.item() / len(steps)

    def _set_rates(self, epochs_done: float) -> None:
        if self.schedule:
            self.schedule.step(epochs_done)
            if epochs_done < self.recipe.warm_up:
                for group in self.optimiser.param_groups:
                    group["lr"] *= epochs_done / self.recipe.warm_up

    def _validate(self, epoch: int) -> Json:
        """Where a corpus's scorer has a class for the rest, it takes whoever the training scenes never mention."""
        has_a_rest = all(scene.cast.scored and not scene.chained for scene in self.held_out)
        known = {mention.answer or "" for scene in self.scenes for mention in scene.mentions} if has_a_rest else None
        traces = Model("", self.course.network.eval(), {}, self.device).run_all(self.held_out)
        scores, progress = score_traces(traces, known), self.progress
        merit = scores.all_f1 + scores.all_accuracy
        first_final = self._is_final(epoch) and not self._is_final(epoch - 1)
        if first_final or merit > progress.best_score:
            progress.best_epoch, progress.best_score = epoch, merit
            self.best = {name: tensor.clone() for name, tensor in self.learner.state_dict().items()}
        elif epoch - progress.best_epoch >= PATIENCE and not self._is_final(epoch) and not self.recipe.anneal:
            progress.last_epoch = epoch + self.recipe.final_epochs
            self.learner.load_state_dict(self.best)
        return {f"held_out_{name}": round(value, 2) for name, value in asdict(scores).items() if value is not None}

    def _save(self, path: Path) -> None:
        tensors = {f"network/{name}": tensor for name, tensor in self.learner.state_dict().items()}
        tensors |= {f"best/{name}": tensor for name, tensor in self.best.items()}
        for index, moments in self.optimiser.state_dict()["state"].items():
            tensors |= {f"adam-{index}/{name}": tensor for name, tensor in moments.items()}
        write_atomically(path, tensor_bytes(tensors, asdict(self.progress)))

    def _resume(self, path: Path) -> None:
        tensors, progress = read_tensors(path)
        groups: dict[str, dict[str, Tensor]] = {}
        for key, tensor in tensors.items():
            group, name = key.split("/", 1)
            groups.setdefault(group, {})[name] = tensor
        self.learner.load_state_dict(groups.pop("network"))
        self.best, self.progress = groups.pop("best", {}), History(**progress)
        moments = {int(group.removeprefix("adam-")): state for group, state in groups.items()}
        self.optimiser.load_state_dict(self.optimiser.state_dict() | {"state": moments})
