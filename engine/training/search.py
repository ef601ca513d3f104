"""Hyperparameter search: each trial is cross-validated on the training scenes, and a poor one is stopped early."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from statistics import fmean

import torch
from optuna import TrialPruned
from optuna.distributions import CategoricalDistribution, FloatDistribution
from optuna.pruners import SuccessiveHalvingPruner
from optuna.trial import FrozenTrial, Trial, TrialState

from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.models.devices import pick_device, using
from entityscope.engine.models.network import Json
from entityscope.engine.training.course import Course
from entityscope.engine.training.loop import History, Loop
from entityscope.engine.training.options import Options
from entityscope.engine.training.paper_course import PAPER_RECIPES, PaperCourse
from entityscope.engine.training.shared_study import SharedStudy, Space
from entityscope.engine.training.train import claim_folder, make_folds, usable_scenes, vectors_for

FOLDS = 5
APPENDIX: Space = {
    "learning_rate": FloatDistribution(0.001, 0.05, log=True),
    "dropout_in": FloatDistribution(0.0, 0.3),
    "dropout_out": FloatDistribution(0.0, 0.1),
    "weight_decay": FloatDistribution(1e-6, 1e-2, log=True),
    "penalise": CategoricalDistribution(["yes", "no"]),
}
"""Aina et al. 2019, Appendix A.1."""
SPACES: dict[str, Space] = {
    **dict.fromkeys(PAPER_RECIPES, APPENDIX),
    "tracker": {
        "learning_rate": FloatDistribution(5e-4, 2e-2, log=True),
        "weight_decay": FloatDistribution(1e-3, 0.3, log=True),
    },
    "reader": {
        "learning_rate": FloatDistribution(5e-5, 5e-3, log=True),
        "weight_decay": FloatDistribution(1e-3, 0.3, log=True),
    },
}


@dataclass(frozen=True)
class TrialOutcome:
    """Of one trial."""

    number: int
    settings: Json
    score: float
    """The mean of held-out macro F1 and accuracy, at each fold's best epoch so far, averaged over the folds."""
    epochs_run: int
    """Over all the folds."""
    pruned: bool
    best_epochs: list[int]
    """One for each fold that it finished."""


class Search:
    """A setting that the options give is fixed, and the model's others are searched."""

    def __init__(self, options: Options, scenes: Sequence[Scene], folder: Path) -> None:
        self.options = options = replace(options, folds=options.folds or FOLDS)
        space = SPACES.get(options.architecture, {})
        free = {name: choices for name, choices in space.items() if getattr(options, name) is None}
        if not free:
            raise InputError(f"{options.architecture} has no setting left to search")
        usable = usable_scenes(options, scenes)
        folds = make_folds(usable, options.folds or FOLDS, options.by_episode)
        self.folds = [(options.taught(kept), held_out) for kept, held_out in folds]
        self.vectors, self.folder = vectors_for(options, usable), folder
        default = options.course(self.folds[0][0], self.vectors)
        self.recipe = default.recipe
        claim_folder(folder, options.command, fingerprint(scenes))
        first = {name: value for name, value in _settings_of(default).items() if name in free}
        pruner = SuccessiveHalvingPruner(min_resource=ceil(self.recipe.epochs / 4), reduction_factor=2)
        self.shared = SharedStudy(folder, free, first, pruner, options.seed)

    def run(self, trials: int, device: str = "auto") -> Iterator[TrialOutcome]:
        """The trials that this process finishes, until the study has begun so many in all."""
        if trials < 1:
            raise InputError("--trials must be at least 1")
        place, study = pick_device(device), self.shared.study
        for trial in self.shared.trials(trials):
            try:
                with using(place):
                    finished = study.tell(trial, self._cross_validate(trial, place))
            except TrialPruned:
                finished = study.tell(trial, state=TrialState.PRUNED)
            for state_file in self.folder.glob(f"trial-{trial.number}-*.safetensors"):
                state_file.unlink()
            yield _outcome(finished)

    def outcomes(self) -> list[TrialOutcome]:
        """Of every finished trial, whichever process ran it."""
        return [_outcome(trial) for trial in self.shared.study.trials if trial.state.is_finished()]

    def best(self) -> TrialOutcome | None:
        whole = [outcome for outcome in self.outcomes() if not outcome.pruned]
        return max(whole, key=lambda outcome: outcome.score, default=None)

    def to_train(self, outcome: TrialOutcome) -> Options:
        """On all the scenes, for as many epochs as the folds found best. An annealed course is run whole."""
        epochs = self.recipe.epochs if self.recipe.anneal else round(fmean(outcome.best_epochs))
        return replace(self.options, **outcome.settings, epochs=epochs, folds=None, by_episode=False)

    def _cross_validate(self, trial: Trial, device: torch.device) -> float:
        options = replace(self.options, **_rounded(trial.params))
        done: list[History] = []

        def watch(history: History) -> None:
            trial.set_user_attr("epochs_run", sum(len(fold.curve) for fold in [*done, history]))
            trial.report(_score([*done, history]), step=len(done) * self.recipe.epochs + len(history.curve))
            if trial.should_prune():
                raise TrialPruned

        for fold, (kept, held_out) in enumerate(self.folds, start=1):
            torch.manual_seed(options.seed)
            loop = Loop(options.course(kept, self.vectors), kept, held_out, options.seed, device)
            state_file = self.folder / f"trial-{trial.number}-fold-{fold}.safetensors"
            done.append(loop.run(state_file, f"trial {trial.number}, fold {fold}", watch))
            trial.set_user_attr("best_epochs", [history.best_epoch for history in done])
        return _score(done)


def _settings_of(course: Course) -> Json:
    settings: Json = {"learning_rate": course.recipe.learning_rate, "weight_decay": course.recipe.weight_decay}
    if isinstance(course, PaperCourse):
        settings["dropout_in"] = course.network.config.dropout_in
        settings["dropout_out"] = course.network.config.dropout_out
        settings["penalise"] = "yes" if course.recipe.penalise_frequent else "no"
    return settings


def _rounded(settings: Json) -> Json:
    """To two significant digits, so that the printed command is short and trains just what was tried."""
    return {name: float(f"{value:.2g}") if isinstance(value, float) else value for name, value in settings.items()}


def _score(folds: Sequence[History]) -> float:
    return fmean(fold.best_score / 2 for fold in folds)


def _outcome(trial: FrozenTrial) -> TrialOutcome:
    return TrialOutcome(
        number=trial.number,
        settings=_rounded(trial.params),
        score=round(trial.value or 0.0, 2),
        epochs_run=trial.user_attrs["epochs_run"],
        pruned=trial.state == TrialState.PRUNED,
        best_epochs=trial.user_attrs.get("best_epochs", []),
    )
