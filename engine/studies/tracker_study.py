"""The recorded figures for Tracker and its twins: cross-validation first, and only then the test set."""

from collections.abc import Sequence
from copy import copy
from dataclasses import astuple, replace
from functools import partial
from itertools import groupby, product
from pathlib import Path

import numpy as np
import torch
from scipy.special import softmax

from entityscope.engine.analysis.scores.comparison import MEASURES, Comparison, predictions_by_id
from entityscope.engine.analysis.scores.scoring import answers, score_traces
from entityscope.engine.analysis.scores.statistics import Estimate, calibration_error, mean
from entityscope.engine.dialogue.corpora.splits import fingerprint, load_split
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.characters.lexicon import Lexicon, count_cues
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.models.storage.vectors import shared_vectors
from entityscope.engine.models.trace import Trace
from entityscope.engine.models.tracker.tracker import Tracker, TrackerConfig
from entityscope.engine.studies.measures import (
    ACCURACY,
    HEADLINE,
    RULES,
    THIRD_ACCURACY,
    TRACKER,
    frozen,
    measured,
)
from entityscope.engine.studies.recording import (
    NO_MEMORY,
    TRACKER_TWIN,
    VARIANTS,
    as_line,
    mean_scores,
    once,
    record_variant,
    trained,
)
from entityscope.engine.training.course import Course
from entityscope.engine.training.loop import Loop
from entityscope.engine.training.options import Options
from entityscope.engine.training.tracker_course import (
    TRACKER_RECIPE,
    Disguise,
    RulesCourse,
    TrackerCourse,
    TrackerExample,
)
from entityscope.engine.training.train import make_folds

SEEDS, FOLDS = (0, 1, 2), 5
WIDTHS, EPOCHS = (24, 32), (12, 20)
"""The grid that Tracker and its twin both get."""
REPORTED = (*MEASURES, THIRD_ACCURACY)
ABLATIONS = {
    frozen(TRACKER): Intervention(freeze_memory=True),
    "Tracker, each turn alone": Intervention(turn_only=True),
    "Tracker, speakers hidden": Intervention(hide_speakers=True),
}
EMORY_MODELS = ("bilstm", "entlib", "entnet", "tracker", "rules")
_CPU = torch.device("cpu")
_Examples = dict[tuple[int, Disguise], TrackerExample]


def _fitted(course: Course, scenes: Sequence[Scene], seed: int, examples: _Examples) -> Model:
    """Runs on the same scenes share their examples, which take as long to make as to learn from."""
    if isinstance(course, TrackerCourse):
        course.examples = examples
        Loop(course, scenes, [], seed, _CPU).run(None, "tracker")
    return Model("", course.network.eval(), {}, _CPU)


def _training_scenes(data: Path) -> list[Scene]:
    return [scene for scene in load_split("train", data) if scene.mentions]


def cross_validate(data: Path) -> Json:
    """Out-of-fold scores for each seed, the seed that they pick, and the temperature that fits them best."""
    runs = {f"seed {seed}": Options("tracker", seed) for seed in SEEDS}
    runs["no memory"] = Options("tracker", no_memory=True)
    scores: dict[str, list[tuple[float, ...]]] = {name: [] for name in runs}
    held: list[Trace] = []
    for kept, held_out in make_folds(_training_scenes(data), FOLDS):
        known = {mention.answer or "" for scene in kept for mention in scene.mentions}
        examples: _Examples = {}
        for name, options in runs.items():
            torch.manual_seed(options.seed)
            model = _fitted(options.course(kept, shared_vectors()), kept, options.seed, examples)
            traces = list(model.run_all(held_out))
            scores[name].append(astuple(score_traces(traces, known)))
            held += [replace(trace, memory=None) for trace in traces if model.has_memory]
    means = {name: np.mean(by_fold, axis=0).round(2).tolist() for name, by_fold in scores.items()}
    errors = {heat: _calibration(held, heat) for heat in np.arange(0.8, 2.05, 0.05).round(2).tolist()}
    return {
        "scores": {name: dict(zip(MEASURES, values, strict=True)) for name, values in means.items()},
        "chosen_seed": max(SEEDS, key=lambda seed: sum(means[f"seed {seed}"][:2])),
        "best_temperature": min(errors, key=errors.__getitem__),
        "calibration_error": round(min(errors.values()), 2),
    }


def _calibration(traces: Sequence[Trace], temperature: float) -> float:
    confidence = [softmax(trace.scores / temperature, axis=1).max(axis=1) for trace in traces]
    gold, predicted = answers(traces)
    return calibration_error(np.concatenate(confidence), np.equal(gold, predicted))


def _grid_course(kind: str, width: int, epochs: int, scenes: Sequence[Scene]) -> Course:
    config = TrackerConfig(width=width, memory=kind == "tracker", recency=kind == "recency")
    torch.manual_seed(0)
    return TrackerCourse(config, replace(TRACKER_RECIPE, epochs=epochs), scenes, shared_vectors())


def _by_episode(work: Path, data: Path) -> tuple[dict[tuple[str, int, int], dict[str, str]], dict[str, str]]:
    """Answers for every training and test scene from models that never saw its episode: the grid's, and the rules'."""
    grid: dict[tuple[str, int, int], dict[str, str]] = {
        setting: {} for setting in product(("tracker", "recency"), WIDTHS, EPOCHS)
    }
    test, by_rules = load_split("test", data), {}

    def run(kind: str, width: int, epochs: int, kept: list[Scene], unseen: list[Scene], examples: _Examples) -> Json:
        return predictions_by_id(_fitted(_grid_course(kind, width, epochs, kept), kept, 0, examples).run_all(unseen))

    for fold, (kept, held_out) in enumerate(make_folds(_training_scenes(data), FOLDS, by_episode=True), start=1):
        episodes = {scene.episode for scene in held_out}
        unseen = [*held_out, *(scene for scene in test if scene.episode in episodes)]
        examples: _Examples = {}
        for (kind, width, epochs), found in grid.items():
            path = work / f"episodes-{fold}-{kind}-w{width}-e{epochs}.json"
            found.update(once(path, partial(run, kind, width, epochs, kept, unseen, examples)))
        by_rules.update(predictions_by_id(_fitted(RulesCourse(kept), kept, 0, examples).run_all(unseen)))
    return grid, by_rules


def report_on_episodes(work: Path, data: Path) -> Json:
    """The grid, scored on held-out training episodes, and each model's best setting's answers on the test set."""
    (grid, by_rules), test = _by_episode(work, data), load_split("test", data)
    both = Comparison.of(_training_scenes(data), {str(setting): found for setting, found in grid.items()})
    rows, lines, chosen = [], {}, {}
    for label, kind in ((TRACKER, "tracker"), (TRACKER_TWIN, "recency")):
        scores = {
            setting: {measure: round(measured(both, str(setting), measure).value, 2) for measure in HEADLINE}
            for setting in grid
            if setting[0] == kind
        }
        best = max(scores, key=lambda setting: scores[setting][ACCURACY] + scores[setting][THIRD_ACCURACY])
        rows += [
            {"system": label, "width": width, "epochs": epochs, "chosen": (kind, width, epochs) == best} | figures
            for (_, width, epochs), figures in scores.items()
        ]
        lines[label], chosen[label] = [as_line(grid[best], test)], measured(both, str(best), THIRD_ACCURACY)
    lines[RULES] = [as_line(by_rules, test)]
    lead = chosen[TRACKER] - chosen[TRACKER_TWIN]
    held_out = {"mentions": lead.count, "third_person_lead": _json(lead)}
    return {"key": {"test": fingerprint(test)}, "grid": rows, "held_out": held_out, "answers": lines}


def _without_own_episode(model: Model, test: Sequence[Scene], training: Sequence[Scene]) -> list[Trace]:
    """The same weights, with each episode's training scenes taken out of the counts."""
    assert isinstance(model.network, Tracker)
    traces: list[Trace] = []
    for episode, scenes in groupby(test, key=lambda scene: scene.episode):
        own = count_cues(scene for scene in training if scene.episode == episode)
        network = copy(model.network)
        network.lexicon = Lexicon(model.network.lexicon.counts, own)
        traces += replace(model, network=network).run_all(scenes)
    return traces


def _json(estimate: Estimate) -> list[float]:
    return [round(estimate.value, 6), round(estimate.margin, 2)]  # With fewer digits, a table would round it twice.


def report_on_test(work: Path, data: Path) -> Json:
    """Means of the seeds, each as [value, half a 95% interval over scenes]. It also ships the twins' first seeds."""
    test, training = load_split("test", data), _training_scenes(data)
    shipped = load_model("tracker", device="cpu")
    models = [
        shipped if seed == shipped.card["seed"] else trained(Options("tracker", seed), work / f"tracker-{seed}", data)
        for seed in SEEDS
    ]
    runs = {TRACKER: [list(model.run_all(test)) for model in models]}
    for label, twin in (
        (TRACKER_TWIN, Options("tracker", recency=True)),
        (NO_MEMORY, Options("tracker", no_memory=True)),
    ):
        twins = [trained(replace(twin, seed=seed), work / f"{VARIANTS[label]}-{seed}", data) for seed in SEEDS]
        record_variant(label, twins[0], test)
        runs[label] = [list(model.run_all(test)) for model in twins]
    runs |= {name: [list(model.run_all(test, change)) for model in models] for name, change in ABLATIONS.items()}
    runs["Tracker, the episode's counts removed"] = [_without_own_episode(model, test, training) for model in models]
    runs[RULES] = [list(load_model("rules", device="cpu").run_all(test))]

    lines = {name: [as_line(predictions_by_id(traces), test) for traces in seeds] for name, seeds in runs.items()}
    means = mean_scores(lines, test, REPORTED)
    temperature = shipped.card["config"]["temperature"]
    return {
        "key": {"test": fingerprint(test), "weights": [model.card["weights_sha256"] for model in models]},
        "means": {name: {measure: _json(means[name, measure]) for measure in REPORTED} for name in runs},
        "third_person_lead": {
            name: _json(means[TRACKER, THIRD_ACCURACY] - means[name, THIRD_ACCURACY]) for name in list(runs)[1:]
        },
        "calibration_error": [round(_calibration(traces, temperature), 2) for traces in runs[TRACKER]],
        "answers": {name: lines[name] for name in (TRACKER, frozen(TRACKER), TRACKER_TWIN, NO_MEMORY)},
    }


def emory_report(models: Sequence[Model], data: Path) -> Json:
    """SemEval's scorer counts any two strangers as the same, so the share of exactly right names is given too."""
    scenes = load_split("emory", data)
    both = Comparison.of(scenes, {model.label: predictions_by_id(model.run_all(scenes)) for model in models})
    report: Json = {"mentions": len(both.mentions)}
    for system in both.systems:
        report[system] = {measure: _json(measured(both, system, measure)) for measure in REPORTED}
        report[system]["exact"] = _json(mean(100 * both.right[system], both.mentions["scene"]))
    return report
