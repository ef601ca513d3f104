"""Every figure that the docs give for Tracker: cross-validation first, and only then the test set."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from entityscope.engine.analysis.comparison import MEASURES, Comparison, predictions_by_id
from entityscope.engine.analysis.scoring import answers, score_names
from entityscope.engine.analysis.statistics import Estimate, calibration_error, mean, mean_of
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.splits import fingerprint, load_split
from entityscope.engine.dialogue.renaming import rename
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.dialogue.words import MENTION_TYPES, THIRD
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import CARD, load_model
from entityscope.engine.models.storage.vectors import shared_vectors
from entityscope.engine.models.trace import Trace
from entityscope.engine.training.loop import Loop
from entityscope.engine.training.options import Options
from entityscope.engine.training.tracker_course import TrackerCourse
from entityscope.engine.training.train import make_folds, train

SEEDS, FOLDS = (0, 1, 2), 5
ACCURACY = "All entities, accuracy"
ABLATIONS = {
    "memory frozen": Intervention(freeze_memory=True),
    "each turn alone": Intervention(turn_only=True),
    "speakers hidden": Intervention(hide_speakers=True),
}


def cross_validate(data: Path) -> Json:
    """Out-of-fold scores for each seed, the seed that they pick, and the temperature that fits them best."""
    cpu, scenes = torch.device("cpu"), [scene for scene in load_split("train", data) if scene.mentions]
    runs = {f"seed {seed}": Options("tracker", seed) for seed in SEEDS} | {"twin": Options("tracker", no_memory=True)}
    scores: dict[str, list[float]] = {name: [] for name in runs}
    held: list[Trace] = []
    for kept, held_out in make_folds(scenes, FOLDS):
        known, examples = {mention.answer or "" for scene in kept for mention in scene.mentions}, None
        for name, options in runs.items():
            torch.manual_seed(options.seed)
            course = options.course(kept, shared_vectors())
            assert isinstance(course, TrackerCourse)
            examples = course.examples = examples or course.examples
            Loop(course, kept, [], options.seed, cpu).run(None, name)
            traces = list(Model(name, course.network.eval(), {}, cpu).run_all(held_out))
            scores[name] += vars(score_names(*answers(traces), known)).values()
            held += [replace(trace, memory=None) for trace in traces if not options.no_memory]
    means = {name: np.reshape(values, (FOLDS, -1)).mean(axis=0).round(2).tolist() for name, values in scores.items()}
    errors = {round(t, 2): _calibration(held, t) for t in np.arange(0.8, 2.05, 0.05).tolist()}
    return {
        "scores": {name: dict(zip(MEASURES, values, strict=True)) for name, values in means.items()},
        "chosen_seed": max(SEEDS, key=lambda seed: sum(means[f"seed {seed}"][:2])),
        "best_temperature": min(errors, key=errors.__getitem__),
        "calibration_error": round(min(errors.values()), 2),
    }


def _calibration(traces: Sequence[Trace], temperature: float | None = None) -> float:
    """With no temperature, of the probabilities that the traces hold."""
    tops = [
        t.probabilities if temperature is None else (torch.tensor(t.scores) / temperature).softmax(dim=-1).numpy()
        for t in traces
    ]
    confidence = np.concatenate([chances.max(axis=1) for chances in tops if chances is not None])
    return calibration_error(confidence, np.equal(*map(np.array, answers(traces))))


def trained(work: Path, data: Path, seed: int, twin: bool = False) -> Model:
    folder = work / f"tracker{'-twin' * twin}-{seed}"
    if not (folder / CARD).exists():
        train(Options("tracker", seed, no_memory=twin), load_split("train", data), folder, "cpu")
    return load_model(folder, device="cpu")


def renamed_accuracy(model: Model, scenes: Sequence[Scene]) -> Estimate:
    """With everyone renamed and a cast of the scene's own, on mentions of people who speak in it."""
    traces = list(model.run_all(rename(scene, OWN_CAST, seed=1) for scene in scenes))
    rows = [
        (100 * (name == mention.answer), trace.scene.id, mention.answer in trace.scene.speakers)
        for trace in traces
        for mention, name in zip(trace.scene.mentions, trace.predictions, strict=True)
    ]
    return mean(*zip(*rows, strict=True))


def _figures(both: Comparison, system: str) -> dict[str, Estimate]:
    by_type = {kind: both.estimate(system, ACCURACY, both.mentions["type"] == kind) for kind in MENTION_TYPES}
    return {measure: both.estimate(system, measure) for measure in MEASURES} | by_type


def _json(estimate: Estimate) -> list[float]:
    return [round(estimate.value, 2), round(estimate.margin, 2)]


def report_on_test(work: Path, data: Path) -> Json:
    """Means of the seeds, each as [value, half a 95% interval over scenes]."""
    test, rules = load_split("test", data), load_model("rules", device="cpu")
    models, twins = ([trained(work, data, seed, twin) for seed in SEEDS] for twin in (False, True))
    runs = {
        "Tracker": [list(model.run_all(test)) for model in models],
        "twin": [list(t.run_all(test)) for t in twins],
    }
    runs |= {name: [list(model.run_all(test, change)) for model in models] for name, change in ABLATIONS.items()}
    runs["rules"] = [list(rules.run_all(test))]
    each = {
        name: [_figures(Comparison.of(test, {name: predictions_by_id(traces)}), name) for traces in seeds]
        for name, seeds in runs.items()
    }
    means = {name: {key: mean_of(f[key] for f in seeds) for key in seeds[0]} for name, seeds in each.items()}
    renamed = {
        "Tracker": mean_of(renamed_accuracy(model, test) for model in models),
        "rules": renamed_accuracy(rules, test),
    }
    return {
        "key": {"test": fingerprint(test), "weights": [model.card["weights_sha256"] for model in models]},
        "means": {name: {key: _json(value) for key, value in figures.items()} for name, figures in means.items()},
        "seeds": [{key: round(value.value, 2) for key, value in figures.items()} for figures in each["Tracker"]],
        "third_person_lead": {name: _json(means["Tracker"][THIRD] - means[name][THIRD]) for name in list(means)[1:]},
        "calibration_error": [round(_calibration(traces), 2) for traces in runs["Tracker"]],
        "renamed": {name: _json(value) for name, value in renamed.items()}
        | {"lead": _json(renamed["Tracker"] - renamed["rules"])},
    }


def emory_report(models: Sequence[Model], data: Path) -> Json:
    """The official scorer counts any two strangers as the same, so the share of exactly right names is given too."""
    scenes = load_split("emory", data)
    both = Comparison.of(scenes, {model.label: predictions_by_id(model.run_all(scenes)) for model in models})
    return {"mentions": len(both.mentions)} | {
        system: {key: _json(value) for key, value in _figures(both, system).items()}
        | {"exact": _json(mean(100 * both.right[system], both.mentions["scene"]))}
        for system in both.systems
    }
