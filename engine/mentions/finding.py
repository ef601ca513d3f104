"""The one way to a scene's mentions.

Those that a file gives stay as they are. Plain text gets the spotter's quick guess as it is read, and is marked as
`spotted`. A model that has a finder of its own then replaces the guess, and any other takes it as it stands.
"""

from collections.abc import Callable
from dataclasses import replace

from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.mentions.spotting import spotter

Finder = Callable[[Scene], tuple[Mention, ...]]


def as_plain_text(scene: Scene, guess: bool = True) -> Scene:
    """Without any mentions that it had. The guess can be spared for a model that will find its own."""
    bare = replace(scene, mentions=(), spotted=True)
    return replace(bare, mentions=spotter().find(bare)) if guess else bare


def settled(scene: Scene, finder: Finder | None = None) -> Scene:
    """With mentions that no model will replace."""
    if not scene.spotted:
        return scene
    return replace(scene, mentions=finder(scene) if finder else scene.mentions, spotted=False)
