"""Reader's scores beside its twin's and the older models', each as [value, half a 95% interval over documents]."""

import random
import shutil
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from entityscope.engine.analysis.mentions import verdicts
from entityscope.engine.analysis.scores.comparison import Comparison, predictions_by_id
from entityscope.engine.analysis.scores.identity import b_cubed_by_mention, he_and_she
from entityscope.engine.analysis.scores.statistics import Estimate, calibration_error, mean
from entityscope.engine.dialogue.corpora.coreference import load_people
from entityscope.engine.dialogue.corpora.gap import load_passages
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS, read_json, write_json
from entityscope.engine.mentions.finding import as_plain_text
from entityscope.engine.mentions.words import THIRD
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import CARD, WEIGHTS, load_model
from entityscope.engine.models.trace import Trace
from entityscope.engine.studies import recording
from entityscope.engine.studies.measures import ACCURACY, F1
from entityscope.engine.studies.reader import plurals
from entityscope.engine.studies.reader.books import on_whole_novels
from entityscope.engine.studies.reader.gap import gap_f1
from entityscope.engine.training.options import Options
from entityscope.engine.training.reader import disguises, spans, texts
from entityscope.engine.training.reader.course import TWIN_FOLDER
from entityscope.engine.training.reader.pretrained import from_a_reader
from entityscope.engine.training.train import train

FOLDER = CHECKPOINTS / "reader"
SCORES_FILE = FOLDER / "scores.json"
FIRST_READER = "reader-0.1"
SETS = {"sitcom": "mmc", "talk": "gum", "novels": "litbank"}
Figures = Mapping[str, Estimate]
Answers = Iterable[tuple[Scene, Sequence[str]]]


def rebuild_reader(work: Path, data: Path) -> None:
    """Trains Reader and its twin unless `work` has them, ships Reader, and scores both."""
    trained, first = work / "reader", work / FIRST_READER
    if not (trained / CARD).exists():
        if not first.is_dir():
            raise InputError(f"{first}: training goes on from release 0.1's checkpoints/reader; copy that folder here")
        options = Options("reader", epochs=3, learning_rate=0.0012, start=str(first), data=data)
        train(options, load_split("train", data), trained)
    FOLDER.mkdir(exist_ok=True)
    for file in (WEIGHTS, CARD):
        shutil.copy(trained / file, FOLDER)
    models = {"Reader": load_model("reader"), "twin": load_model(trained / TWIN_FOLDER)}
    models |= {"Tracker": load_model("tracker"), "rules": load_model("rules")}
    corpora = {name: load_people(corpus, "dev", data) for name, corpus in SETS.items()}
    scores = {"weights": models["Reader"].card["weights_sha256"]}
    scores |= {name: on_a_corpus(models, scenes) for name, scenes in corpora.items()}
    scores["names"] = with_other_names(models, corpora["sitcom"])
    scores["emory"] = on_later_seasons(models, load_split("emory", data))
    scores["gap"] = on_gap({system: models[system] for system in ("Reader", "twin")}, data)
    readers = {"Reader": from_a_reader(trained)[0].eval(), "twin": from_a_reader(trained / TWIN_FOLDER)[0].eval()}
    scores["whole novels"], by_distance = on_whole_novels(readers, data)
    write_json(recording.READER_DISTANCES, by_distance)

    test = load_split("test", data)
    recording.record_variant(recording.READER_TWIN, models["twin"], test)
    write_json(SCORES_FILE, scores | {"test": _on_the_test_set(models["Reader"], test)})


def on_a_corpus(models: Mapping[str, Model], nested: Sequence[Scene]) -> Json:
    """Finding is F1 on exact spans: the innermost mentions or, *side by side*, also the noun of each outer one.

    It means little on the sitcom, whose people are only those who have a pronoun: any other mention counts as wrong.
    """
    scenes = list(map(spans.innermost, nested))
    given = {system: chain_scores(_answers(model, scenes)) for system, model in models.items()}

    spotted = list(map(as_plain_text, scenes))
    found = {system: list(models[system].run_all(spotted)) for system in ("Reader", "Tracker")}
    from_text = {system: chain_scores(map(_through, scenes, traces)) for system, traces in found.items()}

    flat = [spans.without_clitics(spans.side_by_side(scene)) for scene in nested]
    finding = {
        system: {"innermost": _finding_f1(scenes, traces), "side by side": _finding_f1(flat, traces)}
        for system, traces in found.items()
    }
    return {
        "gold mentions": _with_lead(given, "twin"),
        "plain text": _with_lead(from_text, "Tracker"),
        "finding": _with_lead(finding, "Tracker"),
    }


def on_gap(models: Mapping[str, Model], data: Path) -> Json:
    """Each passage is read as a user's text is."""
    passages = load_passages("validation", data)
    plain = [as_plain_text(passage.scene, guess=False) for passage in passages]
    return _with_lead({system: gap_f1(passages, model.run_all(plain)) for system, model in models.items()}, "twin")


def with_other_names(models: Mapping[str, Model], nested: Sequence[Scene]) -> Json:
    """Every name is drawn from 30 of one culture that training never saw, so that a name tells nothing of gender."""
    report = {}
    for culture, names in read_json(texts.FOLDER / "names.json")["evaluation"].items():
        scenes = [disguises.with_other_names(spans.innermost(s), names.split(), random.Random(s.id)) for s in nested]
        report[culture] = {
            system: _json(chain_scores(_answers(models[system], scenes))) for system in ("Reader", "Tracker")
        }
    return report


def chain_scores(answers: Answers) -> Figures:
    pairs, marks = [], []
    pair_scenes: list[str] = []
    mark_scenes: list[str] = []
    for scene, predictions in answers:
        pairs += b_cubed_by_mention(scene, predictions)
        marks += he_and_she(scene, predictions)
        pair_scenes += [scene.id] * (len(pairs) - len(pair_scenes))
        mark_scenes += [scene.id] * (len(marks) - len(mark_scenes))
    precision, recall = (mean(column, pair_scenes) for column in zip(*pairs, strict=True))
    value = 2 * precision.value * recall.value / (precision.value + recall.value)
    samples = 2 * precision.samples * recall.samples / (precision.samples + recall.samples)
    return {"B3": Estimate(value, samples, recall.count), "he/she": mean(marks, mark_scenes)}


def on_later_seasons(models: Mapping[str, Model], scenes: Sequence[Scene]) -> Json:
    traces = {system: list(model.run_all(scenes)) for system, model in models.items()}
    sets: dict[str, list[tuple[Trace, Sequence[Sequence[str]]]]] = {
        "Reader": [(trace, trace.referents) for trace in traces["Reader"]],
        "twin": [(trace, trace.referents) for trace in traces["twin"]],
        "rule": [(trace, plurals.by_rule(trace)) for trace in traces["rules"]],
    }
    set_scores = {
        system: {"whole sets": plurals.mean_set_f1(some, False), "characters only": plurals.mean_set_f1(some, True)}
        for system, some in sets.items()
    }
    answers = {system: predictions_by_id(some) for system, some in traces.items()}
    return {"plurals": _with_lead(set_scores, "rule"), "singular": _with_lead(_linking(scenes, answers), "Tracker")}


def _on_the_test_set(reader: Model, test: Sequence[Scene]) -> Json:
    traces = list(reader.run_all(test))
    answers = {
        "Reader": predictions_by_id(traces),
        "twin": recording.read_variant(recording.READER_TWIN)["predictions"],
        "Tracker": predictions_by_id(load_model("tracker").run_all(test)),
    }
    confidence = [top for trace in traces if trace.probabilities is not None for top in trace.probabilities.max(axis=1)]
    right = [bool(verdict) for trace in traces for verdict in verdicts(trace)]
    return {
        "scores": _with_lead(_linking(test, answers), "Tracker"),
        "calibration error": round(calibration_error(confidence, right), 1),
    }


def _linking(scenes: Sequence[Scene], answers: Mapping[str, Mapping[str, str]]) -> dict[str, Figures]:
    both = Comparison.of(scenes, answers)
    third = both.mentions["type"] == THIRD
    return {
        system: {
            "All F1": both.estimate(system, F1),
            "All accuracy": both.estimate(system, ACCURACY),
            "Third person": both.estimate(system, ACCURACY, third),
        }
        for system in answers
    }


def _answers(model: Model, scenes: Sequence[Scene]) -> Answers:
    return ((trace.scene, trace.predictions) for trace in model.run_all(scenes))


def _through(gold: Scene, found: Trace) -> tuple[Scene, list[str]]:
    """Each gold mention takes the answer of the found mention that holds its last word. A missed one is left alone."""
    pairs = zip(found.scene.mentions, found.predictions, strict=True)
    answer_at = {token: name for mention, name in pairs for token in range(mention.start, mention.end)}
    return gold, [answer_at.get(head, f"missed at {head}") for head in spans.without_clitics(gold).heads]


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
