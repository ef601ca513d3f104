"""The paper's models, Tracker and the rules learn about one cast by name. A user's corpus must be given one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from entityscope.engine.dialogue.cast import OWN_CAST, UNKNOWN, Cast, counted_cast
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.names import spoken_name
from entityscope.engine.training.reader.chains import by_answer, with_people

MAX_CAST = 1_000
"""EntNet keeps a value for everyone at every token."""


def with_fixed_cast(scenes: Sequence[Scene]) -> list[Scene]:
    """Scenes that share a known cast keep it. Any others get one of all who speak or are an answer."""
    named = [_named(scene) if scene.chained else scene for scene in scenes]
    if not named[0].cast.names or any(scene.cast != named[0].cast for scene in named):
        cast = _cast_of(named)
        named = [replace(scene, cast=cast) for scene in named]
    usable = [scene for scene in named if any(mention.answer in scene.cast.ids for mention in scene.mentions)]
    if not usable:
        raise InputError(f"no answer names anyone in the {named[0].cast.name} cast; try --cast own")
    return usable


def own_cast_of(scenes: Sequence[Scene]) -> Cast | None:
    """The cast that `with_fixed_cast` made for them, if it made one."""
    cast = scenes[0].cast
    return cast if cast.name == OWN_CAST.name else None


def _cast_of(scenes: Sequence[Scene]) -> Cast:
    mentions = Counter(mention.answer for scene in scenes for mention in scene.mentions)
    people = {UNKNOWN}.union(*(scene.people for scene in scenes))
    if len(people) > MAX_CAST:
        raise InputError(
            f"the corpus has {len(people) - 1:,} people, and a fixed cast must have under {MAX_CAST:,}; "
            "train reader, which needs none"
        )
    return counted_cast({name: mentions[name] for name in people})


def _named(scene: Scene) -> Scene:
    """A chain's id means nothing in another scene. It is a speaker, or the name that it is most called, or Unknown."""
    scene = with_people(scene)
    names = {}
    for chain, mentions in by_answer(scene).items():
        called = Counter(filter(None, (spoken_name(scene.words(mention)) for mention in mentions)))
        usual = max(called, key=called.__getitem__, default=UNKNOWN)
        names[chain] = chain if chain in scene.speakers else scene.cast.match(usual)
    return replace(scene.with_answers_renamed(names), chained=False)
