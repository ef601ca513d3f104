"""What ships of the language models, so that the page, the lesson and a site need no download."""

from pathlib import Path

import numpy as np

from entityscope.engine.analysis.geometry.layers import pictures_by_layer
from entityscope.engine.analysis.language import SentenceStudy, pointing_in, transformer_of
from entityscope.engine.dialogue.corpora.samples import sample_scenes, scenes_about_anyone
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.models.language import shipped
from entityscope.engine.models.language.candidates import right_candidates
from entityscope.engine.models.language.sentences import EXAMPLE, ProbeSentence
from entityscope.engine.models.model import Model
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import load_model
from entityscope.engine.studies.language import documents, record, rivals
from entityscope.engine.studies.language.study import CHOSEN, FULL, QUICK, study_by_name

EXAMPLES = {
    "station": "When Mary and John got to the station, John handed a ticket to",
    "key": EXAMPLE,
    "he": "When Mary and John got to the station, he handed a ticket to",
    "she": "After Tom and Anna left the office, she lent an umbrella to",
}


def rebuild_studies(data: Path) -> None:
    """Both models must have been fetched."""
    for short, size in ((shipped.GPT2, FULL), (shipped.SMOLLM2, QUICK)):
        study_by_name(short, data, size, shipped.FOLDER / short, "auto")


def rebuild_shown() -> None:
    model = load_model(shipped.GPT2)
    record.write(record.SCENES_FILE, in_our_scenes(model))
    record.write(record.EXAMPLES_FILE, {name: on_an_example(model, text) for name, text in EXAMPLES.items()})
    record.write(record.LAYERS_FILE, pictures_by_layer({shipped.GPT2: model}, sample_scenes()))


def in_our_scenes(model: Model) -> Json:
    """Those that have a he or she."""
    found = {scene: pointing_in(model, scene) for scene in (*sample_scenes(), *scenes_about_anyone())}
    return {scene.id: each | {"data": fingerprint([scene])} for scene, each in found.items() if each["pronouns"]}


def on_an_example(model: Model, text: str) -> Json:
    study, recorded = SentenceStudy(model, ProbeSentence.parse(text)), record.study_of(shipped.GPT2)
    groups = [record.group_of(recorded, name) for name in recorded["groups"]]
    alone = [[(layer, head)] for layer, head in np.ndindex(transformer_of(model).grid)]
    return study.overview() | {
        "changed": study.changed([*groups, *alone]),
        "random": {str(size): study.changed_at_random(size) for size in (1, CHOSEN)},
        "guesses": study.guesses_by_layer(),
    }


def rebuild_reader_marks(data: Path) -> None:
    """Reader on the cases of the heads. This needs no language model."""
    reader, sets = load_model("reader"), {}
    for name, scenes in documents.held_out_sets(data).items():
        ids, marks = [], []
        for trace in reader.run_all(filter(documents.he_and_she, scenes)):
            for question in documents.he_and_she(trace.scene):
                ids.append(documents.case_id(trace.scene, question))
                marks.append(right_candidates(trace.scene, question)[rivals.by_model(trace, question)])
        sets[name] = {"ids": ids, "marks": {reader.label: record.as_marks(marks)}}
    record.write(record.READER_FILE, {"weights": reader.card["weights_sha256"], "sets": sets})
