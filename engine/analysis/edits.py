"""What does an edit to a scene change, and what in a scene is new to a model?"""

from entityscope.engine.dialogue.editing import align
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model
from entityscope.engine.models.trace import Trace


def changed_predictions(before: Trace, after: Trace) -> dict[int, str]:
    """For each mention of the edited scene that now has another answer, the one it had."""
    moved = align(before.scene, after.scene)
    old_answers = zip(before.scene.heads, before.predictions, strict=True)
    was = {moved[head]: name for head, name in old_answers if head in moved}
    new_answers = enumerate(zip(after.scene.heads, after.predictions, strict=True))
    return {index: was[head] for index, (head, name) in new_answers if head in was and was[head] != name}


def unknown_words(model: Model, scene: Scene) -> list[int]:
    """The tokens that the model has no vector for. One that uses no vectors misses none."""
    words = [token.lower() for token in scene.tokens]
    known = model.word_vectors(["the", *dict.fromkeys(words)])
    if not known:
        return []
    return [index for index, word in enumerate(words) if word not in known and any(map(str.isalnum, word))]


def unknown_speakers(model: Model, scene: Scene) -> list[str]:
    cast = model.own_cast or scene.cast
    return [] if model.open_cast else [name for name in scene.speakers if name not in cast.ids]
