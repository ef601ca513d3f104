"""Having a model propose answers for many scenes, through the queue."""

from collections.abc import Sequence
from dataclasses import replace

from entityscope.app.state.jobs import waiting
from entityscope.app.state.shared import cache, library
from entityscope.app.state.shared.library import FINDER, with_found_mentions
from entityscope.engine.analysis.proposals import Proposal, proposals_of
from entityscope.engine.dialogue.scene import Scene

BATCH_TOKENS = 30_000
"""Longer work is labelled in batches, so that the first proposals come soon and the browser holds little."""
Proposed = tuple[Scene, list[Proposal]]
"""A scene whose mentions have been found, and a proposal for each."""


def batches_of(scenes: Sequence[Scene]) -> list[range]:
    """Runs of neighbouring scenes."""
    starts, tokens = [0], 0
    for index, scene in enumerate(scenes):
        if tokens and tokens + len(scene.tokens) > BATCH_TOKENS:
            starts.append(index)
            tokens = 0
        tokens += len(scene.tokens)
    return list(map(range, starts, [*starts[1:], len(scenes)]))


def propose(name: str, scenes: Sequence[Scene]) -> list[Proposed]:
    """The model sees no answer, so giving one does not make it run again."""
    unanswered = list(map(_without_answers, scenes))
    new = [scene for scene in unanswered if not cache.find(_key(name, scene))]
    found = waiting.wait_for(
        ("proposals", name, *(scene.key for scene in unanswered)),
        f"{library.model(name).label} is reading your scenes",
        lambda: [_for_scene(name, scene) for scene in waiting.with_progress(unanswered, len(unanswered))],
        seconds=library.seconds_to_run([FINDER, name], new),
        size=sum(map(_size, scenes)),
    )
    pairs = zip(scenes, found, strict=True)
    return [(marked if scene.spotted else scene, proposals) for scene, (marked, proposals) in pairs]


def _for_scene(name: str, scene: Scene) -> Proposed:
    """Kept by itself too, so that a change to one scene does not run the others again."""

    def run() -> Proposed:
        marked = with_found_mentions(scene)
        return marked, proposals_of(library.model(name).run(marked)) if marked.mentions else []

    return waiting.wait_for(_key(name, scene), "", run, seconds=0, size=_size(scene))


def _without_answers(scene: Scene) -> Scene:
    mentions = tuple(replace(mention, gold=None) for mention in scene.mentions)
    return replace(scene, mentions=mentions, chained=False)


def _key(name: str, scene: Scene) -> tuple[str, ...]:
    return "proposals of a scene", name, scene.key


def _size(scene: Scene) -> int:
    return 300 * len(scene.tokens)
