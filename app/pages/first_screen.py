"""What the first screen shows, in the app and on the static site."""

from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.scene import Scene

SCENE, TURNS = "ours-he-and-she-12", 4
NEXT_STEPS: tuple[tuple[str, str, str, dict[str, str]], ...] = (
    ("scenes", "Browse scenes", "Compare every model's answers, word by word.", {"scene": SCENE}),
    ("memory", "Inspect the memory", "Play this scene, and watch it fill.", {"scene": SCENE, "model": "tracker"}),
    ("lesson", "Teach it", "A lesson for a projector, in 20 or 50 minutes.", {}),
)
"""Each is a page, a label, a promise and the parts of an address."""
GUIDE = (
    "**Who is “she”?** Each shaded word refers to somebody. Its colour and the name under it are the model's "
    "answer, and the arcs lead back to the words that the answer rests on. Click another."
)


def example() -> tuple[Scene, int]:
    """The opening of a scene, and the token of its "she"."""
    whole = next(scene for scene in load_split("ours") if scene.id == SCENE)
    scene = whole.excerpt(0, whole.turn_starts[TURNS])
    return scene, next(mention.head for mention in scene.mentions if scene.text(mention) == "she")
