"""From training scenes to a checkpoint folder, which appears only once it is whole."""

import json
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import torch

from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.files import check_vacant, folder_when_whole, read_bytes, write_atomically
from entityscope.engine.models.devices import device_name, pick_device, using
from entityscope.engine.models.network import Json
from entityscope.engine.models.storage.checkpoint import CARD, load_model, read_card, save_checkpoint, write_card
from entityscope.engine.models.storage.vectors import WordVectors, shared_vectors
from entityscope.engine.training.held_out import held_out_scores, hold_out
from entityscope.engine.training.loop import History, Loop
from entityscope.engine.training.options import Options
from entityscope.engine.training.seen import openings
from entityscope.engine.training.user_vectors import load_vectors

OFFICIAL_MENTIONS = 13_280
REBUILT_MENTIONS, SHIFTED_MENTIONS = 12_396, 83
_STATE, _JOB = "resume.safetensors", "job.json"


def train(
    options: Options, scenes: Sequence[Scene], out: Path, device: str = "auto", dev: Sequence[Scene] = ()
) -> None:
    """Work goes on in `OUT.partial`; the same call picks it up after a kill.

    The `dev` scenes choose no answer. The card gets their scores, before and after, and a fine-tuned Reader's
    percentages are calibrated on them.
    """
    check_vacant(out)
    if options.folds and options.architecture == "reader":
        raise InputError("--folds makes an ensemble, which Readers cannot form: each has its own labels for people")
    if options.fine_tunes and not dev:
        scenes, dev = hold_out(scenes)
    place = pick_device(device)
    usable = usable_scenes(options, scenes)
    folds = make_folds(usable, options.folds, options.by_episode) if options.folds else []
    vectors = vectors_for(options, usable)
    facts = {
        "seed": options.seed,
        "command": f"{options.command} --device {place.type}",
        "trained_on": device_name(place),
        "torch": torch.__version__,
        "data": _describe_data(scenes) | ({"openings": openings(scenes)} if options.train else {}),
    }
    with folder_when_whole(out) as work, using(place):
        claim_folder(work, options.command, fingerprint(scenes))
        if options.folds is None:
            _fit(options, usable, [], vectors, work, place, facts, dev)
        else:
            for index, (kept, held_out) in enumerate(folds):
                _fit(options, kept, held_out, vectors, work / f"fold-{index + 1}", place, facts)
            cards = [read_card(work / f"fold-{index + 1}") for index in range(options.folds)]
            held = [card["curve"][card["best_epoch"] - 1] for card in cards if card["curve"]]
            ensemble = {"architecture": options.architecture, "members": options.folds, "held_out": held}
            write_card(work, ensemble | facts)
        if dev:
            write_card(work, read_card(work) | {"dev": _before_and_after(options, work, dev, place)})
    (out / _JOB).unlink()


def usable_scenes(options: Options, scenes: Sequence[Scene]) -> list[Scene]:
    usable = [scene for scene in scenes if any(mention.answer for mention in scene.mentions)]
    if len(usable) < (options.folds or 1):
        raise InputError(f"training needs {options.folds or 1} or more scenes with answers; there are {len(usable)}")
    return usable


def vectors_for(options: Options, scenes: Sequence[Scene]) -> WordVectors:
    words = {token.lower() for scene in scenes for token in scene.tokens}
    return load_vectors(options.vectors, words) if options.vectors else shared_vectors()


def make_folds(scenes: Sequence[Scene], count: int, by_episode: bool = False) -> list[tuple[list[Scene], list[Scene]]]:
    """Training and held-out scenes. The division is the same for every seed and model."""
    episodes = sorted({scene.episode for scene in scenes})
    if by_episode and len(episodes) < count:
        raise InputError(f"{count} folds by episode need {count} or more episodes; there are {len(episodes)}")
    units = len(episodes) if by_episode else len(scenes)
    places = random.Random(0).sample(range(units), units)
    if by_episode:
        places = [places[episodes.index(scene.episode)] for scene in scenes]
    return [
        (
            [scene for scene, place in zip(scenes, places, strict=True) if place % count != fold],
            [scene for scene, place in zip(scenes, places, strict=True) if place % count == fold],
        )
        for fold in range(count)
    ]


def claim_folder(work: Path, command: str, data: str) -> None:
    """Work that is picked up again must be the same work."""
    job = json.dumps({"command": command, "data": data}).encode()
    if (work / _JOB).exists() and read_bytes(work / _JOB) != job:
        raise InputError(f"{work}: an unfinished run with other options or data is here; repeat it, or remove this")
    write_atomically(work / _JOB, job)


def _fit(
    options: Options,
    scenes: Sequence[Scene],
    held_out: Sequence[Scene],
    vectors: WordVectors,
    folder: Path,
    device: torch.device,
    facts: Json,
    dev: Sequence[Scene] = (),
) -> None:
    if not (folder / CARD).exists():
        torch.manual_seed(options.seed)
        scenes = options.taught(scenes)
        course = options.course(scenes, vectors)
        title = f"{options.architecture} {folder.name}" if held_out else options.architecture
        progress = History(0)
        if course.recipe.epochs:
            progress = Loop(course, scenes, held_out, options.seed, device).run(folder / _STATE, title)
        counts = Counter(mention.answer for scene in scenes for mention in scene.mentions)
        own = {
            "vectors": course.vector_source,
            "recipe": asdict(course.recipe),
            "departures": course.departures,
            "held_out_scenes": [scene.id for scene in held_out],
            "best_epoch": progress.best_epoch or len(progress.curve),
            "curve": progress.curve,
            "cast": {name: counts[name] for name in scenes[0].cast.names},
        }
        more, companions = course.finish(dev)
        for name, network in companions.items():
            save_checkpoint(folder / name, options.architecture, network, facts | own | more)
        save_checkpoint(folder, options.architecture, course.network, facts | own | more)
    (folder / _STATE).unlink(missing_ok=True)


def _before_and_after(options: Options, folder: Path, dev: Sequence[Scene], device: torch.device) -> Json:
    """From the checkpoint as it is stored, so that `evaluate` gives the same. Only a fine-tuned model has a before."""
    folders = {"before": options.start_folder, "after": folder} if options.fine_tunes else {"after": folder}
    scores = {when: held_out_scores(load_model(path, device=device.type), dev) for when, path in folders.items()}
    return _describe_data(dev) | {"scores": scores}


def _describe_data(scenes: Sequence[Scene]) -> Json:
    mentions = sum(len(scene.mentions) for scene in scenes)
    data: Json = {"fingerprint": fingerprint(scenes), "scenes": len(scenes), "mentions": mentions}
    if mentions == REBUILT_MENTIONS - SHIFTED_MENTIONS:
        data["note"] = (
            "Not the official training file: it was rebuilt from a JSON conversion that appears to drop the last "
            f"turn of every scene, and has {REBUILT_MENTIONS:,} of the official {OFFICIAL_MENTIONS:,} mentions. "
            f"The {SHIFTED_MENTIONS} whose labels are shifted were left out."
        )
    return data
