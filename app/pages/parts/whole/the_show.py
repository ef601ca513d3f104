"""The show's words, where they have been downloaded, and what is known of each of its scenes."""

from pathlib import Path

from entityscope.app.payloads.whole.trust import HOW_OFTEN_RIGHT
from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared.cache import shared
from entityscope.app.state.shared.corpus import corpus
from entityscope.engine.analysis.people.labelled import Labelled, labels_for
from entityscope.engine.analysis.people.shipped import episode_scenes
from entityscope.engine.analysis.people.trust import shipped_trust
from entityscope.engine.dialogue.corpora import show
from entityscope.engine.dialogue.corpora.splits import SPLIT_FILES, data_folder
from entityscope.engine.dialogue.scene import Scene

_LABELLED = {
    "train": "SemEval labelled this scene, and **the models trained on it**, so their answers here flatter them.",
    "test": "SemEval labelled this scene for its test set, and no model trained on it.",
    "emory": "Emory labelled this scene, and no model trained on it.",
}
_MODEL_LABELLED = "**Reader trained on this scene**, with model-labelled answers, so its answers here flatter it."
_PREDICTED = (
    "Nobody has labelled this scene, so these are predictions. On labelled scenes that it did not train on, "
    + HOW_OFTEN_RIGHT
)


def folder() -> Path | None:
    """The data folder, once the show in it has been read. None if it is not there."""
    data = data_folder()
    if not show.has_show(data):
        return None
    stamps = tuple((data / file).stat().st_mtime for file in show.FILES)
    waiting.wait_for(
        ("show", data, stamps), "Reading the ten seasons", lambda: len(show.episodes(data)), seconds=1, size=0
    )
    return data


def labels_of(scene: Scene) -> Labelled | None:
    here = corpus()
    twins = [twin for split in SPLIT_FILES for twin in here.items.get(split, ())]
    key = ("labels", scene.episode, here.key)
    return shared(key, 100_000, lambda: labels_for(episode_scenes(data_folder(), scene.episode), twins)).get(scene.id)


def standing(scene: Scene) -> str:
    """Whether it has right answers, and whether the models trained on it. Marked up."""
    if labelled := labels_of(scene):
        return _LABELLED[labelled.original.split]
    return (
        _MODEL_LABELLED if scene.id in shipped_trust()["trained_on"] else _PREDICTED.format(**shipped_trust()["show"])
    )
