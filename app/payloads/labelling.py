"""Scenes to label, with a model's proposals. Every key is then answered in the browser."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from entityscope.app.payloads.script import script_data
from entityscope.engine.analysis.proposals import Proposal
from entityscope.engine.dialogue.scene import Mention, Scene


def scene_to_label(scene: Scene, proposals: Sequence[Proposal], moved: Sequence[Mention]) -> dict[str, Any]:
    """A row is `checked` if the mention has an answer, `moved` if the user has changed its proposal, or `proposed`."""
    moved_to = {(mention.start, mention.end): mention.gold for mention in moved}
    pairs = list(zip(scene.mentions, proposals, strict=True))
    rows = [_row(mention, proposal, moved_to.get((mention.start, mention.end))) for mention, proposal in pairs]
    named = [name for row in rows for name in row["names"]]
    candidates = [name for proposal in proposals for name, _ in proposal.candidates]
    script = script_data(replace(scene, mentions=()), [*named, *scene.cast.leads, *candidates])
    return {
        "title": scene.title,
        "turns": script["turns"],
        "people": script["people"],
        "rows": rows,
        "guesses": {f"{mention.start}-{mention.end}": _guess(proposal) for mention, proposal in pairs},
    }


def _row(mention: Mention, proposal: Proposal, moved_to: tuple[str, ...] | None) -> dict[str, Any]:
    state = "checked" if mention.gold else "moved" if moved_to else "proposed"
    names = mention.gold or moved_to or proposal.names
    return {"start": mention.start, "end": mention.end, "names": names, "state": state}


def _guess(proposal: Proposal) -> dict[str, Any]:
    candidates = [(name, chance and round(chance, 3)) for name, chance in proposal.candidates]
    return {"names": proposal.names, "certainty": round(proposal.certainty, 5), "candidates": candidates}
