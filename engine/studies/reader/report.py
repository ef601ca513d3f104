"""Reader's scores beside its twin's and the older models', each as [value, half a 95% interval over documents]."""

import random
import shutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from entityscope.engine.analysis.comparison import MEASURES, Comparison, predictions_by_id
from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.analysis.statistics import Estimate, calibration_error, mean
from entityscope.engine.dialogue.corpora.coreference import load_people
from entityscope.engine.dialogue.corpora.splits import fingerprint, load_split
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.dialogue.spotting import spotter
from entityscope.engine.dialogue.words import MENTION_TYPES
from entityscope.engine.files import CHECKPOINTS, read_json, write_json
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import CARD, WEIGHTS, load_model
from entityscope.engine.models.trace import Trace
from entityscope.engine.studies.reader import plurals
from entityscope.engine.studies.reader.measures import b_cubed, he_and_she
from entityscope.engine.training.options import Options
from entityscope.engine.training.reader import disguises, spans, texts
from entityscope.engine.training.reader.course import TWIN_FOLDER
from entityscope.engine.training.train import train

FOLDER, TWIN = CHECKPOINTS / "reader", CHECKPOINTS / "variants" / "reader-twin"
SCORES_FILE = FOLDER / "scores.json"
SETS = {"sitcom": "mmc", "talk": "gum", "novels": "litbank"}
Figures = Mapping[str, Estimate]
Answers = Iterable[tuple[Scene, Sequence[str]]]


def rebuild_reader(work: Path, data: Path) -> None:
    """Trains Reader and its twin unless `work` has them, ships Reader, and scores both."""
    trained = work / "reader"
    if not (trained / CARD).exists():
        train(Options("reader", data=data), load_split("train", data), trained)
    for target, files in ((FOLDER, [trained / WEIGHTS, trained / CARD]), (TWIN, [trained / TWIN_FOLDER / CARD])):
        target.mkdir(exist_ok=True)
        for file in files:
            shutil.copy(file, target)
    reader, twin = load_model("reader"), load_model(trained / TWIN_FOLDER)
    scores = {"weights": reader.card["weights_sha256"]} | beyond_the_show(reader, twin, data)
    scores["plurals"] = on_plurals(reader, twin, data)

    test = load_split("test", data)
    traces = {"Reader": list(reader.run_all(test)), "twin": list(twin.run_all(test))}
    key = {"weights": twin.card["weights_sha256"], "data": fingerprint(test)}
    write_json(TWIN / "predictions.json", {"key": key, "predictions": predictions_by_id(traces["twin"])})
    write_json(SCORES_FILE, scores | {"test": _on_the_test_set(test, traces)})


def beyond_the_show(reader: Model, twin: Model, data: Path) -> Json:
    models = {"Reader": reader, "twin": twin, "Tracker": load_model("tracker"), "rules": load_model("rules")}
    cultures = read_json(texts.FOLDER / "names.json")["evaluation"]
    report: Json = {"gold mentions": {}, "plain text": {}, "finding": {}}
    for name, corpus in SETS.items():
        nested = load_people(corpus, "dev", data)
        scenes = list(map(spans.innermost, nested))
        given = {system: chain_scores(_answers(model, scenes)) for system, model in models.items()}
        report["gold mentions"][name] = _with_lead(given, "twin")

        spotted = [replace(scene, mentions=spotter().find(scene), spotted=True) for scene in scenes]
        found = {system: list(models[system].run_all(spotted)) for system in ("Reader", "Tracker")}
        from_text = {system: chain_scores(map(_through, scenes, traces)) for system, traces in found.items()}
        report["plain text"][name] = _with_lead(from_text, "Tracker")
        if name == "sitcom":  # Its people are only those with a pronoun, so it cannot score finding.
            swapped = {culture: _renamed(scenes, names.split()) for culture, names in cultures.items()}
            report["names"] = {
                culture: {system: _json(chain_scores(_answers(models[system], some))) for system in found}
                for culture, some in swapped.items()
            }
        else:
            golds = {
                "innermost": scenes,
                "side by side": [spans.without_clitics(spans.side_by_side(s)) for s in nested],
            }
            report["finding"][name] = {
                system: _json({kind: _finding_f1(gold, traces) for kind, gold in golds.items()})
                for system, traces in found.items()
            }
    return report


def chain_scores(answers: Answers) -> Figures:
    pairs, pair_scenes, marks, mark_scenes = [], [], [], []
    for scene, predictions in answers:
        pairs += b_cubed(scene, predictions)
        marks += he_and_she(scene, predictions)
        pair_scenes += [scene.id] * (len(pairs) - len(pair_scenes))
        mark_scenes += [scene.id] * (len(marks) - len(mark_scenes))
    precision, recall = (mean(column, pair_scenes) for column in zip(*pairs, strict=True))
    value = 2 * precision.value * recall.value / (precision.value + recall.value)
    samples = 2 * precision.samples * recall.samples / (precision.samples + recall.samples)
    return {"B3": Estimate(value, samples, recall.count), "he/she": mean(marks, mark_scenes)}


def on_plurals(reader: Model, twin: Model, data: Path) -> Json:
    scenes = load_split("emory", data)
    sets: dict[str, list[tuple[Trace, Sequence[Sequence[str]]]]] = {
        "Reader": [(trace, trace.referents) for trace in reader.run_all(scenes)],
        "twin": [(trace, trace.referents) for trace in twin.run_all(scenes)],
        "rule": [(trace, plurals.by_rule(trace)) for trace in load_model("rules").run_all(scenes)],
    }
    scores = {
        system: {"whole sets": plurals.mean_set_f1(some, False), "characters only": plurals.mean_set_f1(some, True)}
        for system, some in sets.items()
    }
    return _with_lead(scores, "rule")


def _on_the_test_set(test: Sequence[Scene], traces: Mapping[str, Sequence[Trace]]) -> Json:
    both = Comparison.of(test, {system: predictions_by_id(some) for system, some in traces.items()})
    accuracy = list(MEASURES)[1]
    scores = {
        system: {measure: both.estimate(system, measure) for measure in MEASURES}
        | {kind: both.estimate(system, accuracy, both.mentions["type"] == kind) for kind in MENTION_TYPES}
        for system in traces
    }
    chances = [trace.probabilities for trace in traces["Reader"] if trace.probabilities is not None]
    confidence = [top for each in chances for top in each.max(axis=1)]
    right = [bool(verdict) for trace in traces["Reader"] for verdict in verdicts(trace)]
    return _with_lead(scores, "twin") | {"calibration error": round(calibration_error(confidence, right), 1)}


def _answers(model: Model, scenes: Sequence[Scene]) -> Answers:
    return ((trace.scene, trace.predictions) for trace in model.run_all(scenes))


def _through(gold: Scene, found: Trace) -> tuple[Scene, list[str]]:
    """Each gold mention takes the answer of the found mention that holds its last word. A missed one is left alone."""
    pairs = zip(found.scene.mentions, found.predictions, strict=True)
    answer_at = {token: name for mention, name in pairs for token in range(mention.start, mention.end)}
    return gold, [answer_at.get(head, f"missed at {head}") for head in spans.without_clitics(gold).heads]


def _renamed(scenes: Sequence[Scene], names: Sequence[str]) -> list[Scene]:
    return [disguises.with_other_names(scene, names, random.Random(scene.id)) for scene in scenes]


def _finding_f1(gold: Sequence[Scene], found: Sequence[Trace]) -> Estimate:
    """On exact spans. F1 is the share of all gold and found mentions that the other side has too."""

    def places(mentions: Iterable[Mention]) -> set[tuple[int, int]]:
        return {(mention.start, mention.end) for mention in mentions}

    marks, scenes = [], []
    for scene, trace in zip(gold, found, strict=True):
        wanted, given = places(scene.mentions), places(trace.scene.mentions)
        marks += [100 * (span in wanted and span in given) for span in (*wanted, *given)]
        scenes += [scene.id] * (len(wanted) + len(given))
    return mean(marks, scenes)


def _with_lead(scores: Mapping[str, Figures], rival: str) -> Json:
    lead = {measure: estimate - scores[rival][measure] for measure, estimate in scores["Reader"].items()}
    return {system: _json(figures) for system, figures in {**scores, f"lead over {rival}": lead}.items()}


def _json(figures: Figures) -> Json:
    return {name: [round(estimate.value, 1), round(estimate.margin, 1)] for name, estimate in figures.items()}
