"""The `presence` term. A he, a she or "the girl" is more likely somebody who matters, and somebody who is there.

Reader learns from passages, in which nobody is famous and nobody has left. So these weights are not learned: they were
chosen on two whole novels.
"""

import numpy as np

from entityscope.engine.mentions.descriptions import owner_of
from entityscope.engine.mentions.pronouns import FORMS, NOUN
from entityscope.engine.mentions.roster import Roster
from entityscope.engine.models.reader.resolving import Resolution
from entityscope.engine.models.reader.slots import HOW_OFTEN, SPOKEN_OF, WHEN
from entityscope.engine.models.trace import Floats

FAME, FAME_OF_A_VOICE, ABSENCE = 3.0, 1.5, -3.0
GONE_AFTER = 300
"""Tokens in which somebody has not spoken, been addressed, or come up in the narration."""


def fame(run: Resolution, roster: Roster) -> Floats:
    """(slot + 1,), from 0 to 1: how often the whole text names each."""
    return np.array([*(roster.fame.get(person.label, 0) for person in run.slots.people), 0], dtype=np.float32)


def presence_term(run: Resolution, index: int, roster: Roster, is_narration: bool) -> Floats:
    """(slot + 1,), for a mention that is no name. `is_narration` only where there are speeches to tell it from."""
    scene, form = run.prepared.scene, FORMS[run.prepared.clues.forms[index]]
    is_indefinite = scene.tokens[scene.mentions[index].start].lower() in ("a", "an")
    is_owned = owner_of(scene, index) is not None  # "My father" is seldom anyone whom the text often names.
    is_a_description = form == NOUN and not (is_indefinite or is_owned) and run.prepared.group_chances[index] < 0.5
    if not (is_a_description or form in ("he", "she")):
        return np.zeros(len(run.slots) + 1, dtype=np.float32)
    term = FAME * fame(run, roster)
    if is_narration:
        on_stage = run.slots.doings[:, :SPOKEN_OF]
        is_recent = (on_stage[..., HOW_OFTEN] > 0) & (on_stage[..., WHEN] >= scene.heads[index] - GONE_AFTER)
        term[:-1] += ABSENCE * ~is_recent.any(axis=1)
    return term
