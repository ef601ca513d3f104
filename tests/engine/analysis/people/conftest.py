from dataclasses import replace

import numpy as np
import pytest

from entityscope.engine.analysis.people.answers import answers_of
from entityscope.engine.analysis.people.whole import whole_of
from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.models.trace import Trace
from support import scene_of

STORY = (
    ("Ana: Bo*=Bo , did you*=Bo see Cy*=Cy ?", "Bo: I*=Bo saw him*=Cy . He*=Cy likes you*=Ana ."),
    ("Cy: Where is Annie*=Annie ? She*=Annie owes me*=Cy .", "Bo: Ask Cyril*=Cy , he*=Cy knows ."),
    ("Ana: That landlord*=Di hates Bo*=Bo .",),
)


def _rightly(scene):
    people = sorted({mention.answer for mention in scene.mentions})
    scores = np.array([[person == mention.answer for person in people] for mention in scene.mentions], np.float32)
    return Trace(scene, tuple(people), scores.reshape(len(scene.mentions), len(people)), "score")


@pytest.fixture
def told():
    """Gives a text's scenes, and the answers of a model that is always right. See `scene_of` for the lines."""

    def tell(story=STORY, continues=True):
        scenes = [
            replace(scene_of(*lines, cast=OWN_CAST), number=number, continues=continues and number > 0)
            for number, lines in enumerate(story)
        ]
        return scenes, list(answers_of(map(_rightly, scenes)))

    return tell


@pytest.fixture
def whole(told):
    return whole_of(*told(), "A story", "Ours.")
