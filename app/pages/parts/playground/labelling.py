"""Labelling by keyboard: a model's proposals for a batch of scenes, for the user to check."""

from collections.abc import Sequence
from typing import Any

from entityscope.app.pages.blocks import Choice, Component
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.labelling import scene_to_label
from entityscope.app.payloads.look import SLOT_COLOURS
from entityscope.app.state.jobs.proposing import batches_of, propose
from entityscope.app.state.visitor.inbox import inbox
from entityscope.app.state.visitor.work import Work, wording_key
from entityscope.app.state.visitor.workbench import Workbench
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model


def pick_batch(visit: Visit, scenes: Sequence[Scene]) -> tuple[range, Choice | None]:
    batches = {str(batch.start + 1): batch for batch in batches_of(scenes)}
    if len(batches) == 1:
        return batches["1"], None
    choice = visit.choice(
        "from", "Scenes to label", {first: f"{first} to {batch.stop}" for first, batch in batches.items()}
    )
    return batches[choice.value], choice


def labeller(visit: Visit, bench: Workbench, model: Model, batch: range) -> Component:
    """It keeps its own labels up to date, so it is given a new payload only when something else has changed."""
    session, version = visit.session, (bench.edition, model.name, batch)
    if session.get("labeller's version") != version:
        session["labeller's payload"] = _payload(inbox().heard, bench.work, model, batch)
        session["labeller's version"] = version
    return Component("labeller", session["labeller's payload"])


def _payload(heard: int, work: Work, model: Model, batch: range) -> dict[str, Any]:
    scenes = work.scenes[batch.start : batch.stop]
    to_label = []
    for index, (scene, proposals) in zip(batch, propose(model.name, scenes), strict=True):
        key = wording_key(scene)
        to_label.append(scene_to_label(scene, proposals, work.proposed.get(key, ())) | {"index": index, "wording": key})
    cast = scenes[0].cast
    commonest_first = sorted(zip(cast.counts, cast.names, strict=True), reverse=True)
    return {
        "scenes": to_label,
        "sceneCount": len(work.scenes),
        "model": model.label,
        "cast": [name for _, name in commonest_first],
        "palette": SLOT_COLOURS,
        "heard": heard,
    }
