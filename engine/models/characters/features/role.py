"""What part does each slot's person play around a mention: when do they speak, and are they being called?"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.names import is_called_out
from entityscope.engine.models.characters.features.table import floats
from entityscope.engine.models.trace import Floats, Ints

_NEAR_TURNS = 3
_GREETINGS = frozenset({"hey", "hi", "oh", "bye"})


class Role(NamedTuple):
    """Each is (mention, slot), or (slot,) if it holds for the whole scene. A turn is one speaker's whole run."""

    spoke_three_turns_ago: Floats
    spoke_two_turns_ago: Floats
    spoke_last_turn: Floats
    speaks_now: Floats
    speaks_next_turn: Floats
    speaks_in_two_turns: Floats
    speaks_in_three_turns: Floats
    spoke_lately: Floats
    speaks_soon: Floats
    called_in_this_turn: Floats
    about_to_be_called: Floats
    spoken_of_next_turn: Floats
    share_of_turns: Floats
    speaks_in_scene: Floats
    is_someone_else: Floats
    one_over_speakers: Floats
    is_newcomer: Floats


def calling(scene: Scene) -> Floats:
    """(mention, 1): whether each is set off like a name called out, as in "Ross, wait" or "Wait, Ross"."""
    return floats([is_called_out(scene, mention, _GREETINGS) for mention in scene.mentions])[:, None]


def role_features(scene: Scene, names: tuple[str, ...], fit: Floats, voices: Mapping[str, str]) -> Role:
    """`voices` gives the slot behind each speaker label."""
    column = {name: index for index, name in enumerate(names)}
    speaks = np.zeros((len(scene.runs), len(names)), dtype=np.float32)  # (turn, slot)
    for index, run in enumerate(scene.runs):
        speaks[index, [column[voices[name]] for name in run.speakers]] = 1
    turn = np.array([scene.run_of[head] for head in scene.heads], dtype=np.int64)  # (mention,)
    with_margins = np.pad(speaks, ((_NEAR_TURNS, _NEAR_TURNS), (0, 0)))

    def speaks_in(turns_ahead: int) -> Floats:
        return with_margins[turn + _NEAR_TURNS + turns_ahead]

    called = fit * calling(scene)
    called_in, spoken_of_in = np.zeros((2, len(scene.runs) + 1, len(names)), dtype=np.float32)  # (turn, slot)
    np.maximum.at(called_in, turn, called)
    np.maximum.at(spoken_of_in, turn, fit - called)
    return Role(
        spoke_three_turns_ago=speaks_in(-3),
        spoke_two_turns_ago=speaks_in(-2),
        spoke_last_turn=speaks_in(-1),
        speaks_now=speaks_in(0),
        speaks_next_turn=speaks_in(1),
        speaks_in_two_turns=speaks_in(2),
        speaks_in_three_turns=speaks_in(3),
        spoke_lately=(1 + _turns_since(speaks)[turn]) ** -0.5,
        speaks_soon=(1 + _turns_since(speaks[::-1])[::-1][turn]) ** -0.5,
        called_in_this_turn=called_in[turn],
        about_to_be_called=_called_later_in_turn(scene, called, turn),
        spoken_of_next_turn=spoken_of_in[turn + 1],
        share_of_turns=speaks.mean(axis=0),
        speaks_in_scene=speaks.max(axis=0),
        is_someone_else=floats([name == SOMEONE_ELSE for name in names]),
        one_over_speakers=floats([1 / max(len(scene.speakers), 1)] * len(names)),
        is_newcomer=floats([name not in scene.cast.ids for name in names]),
    )


def _turns_since(speaks: Floats) -> Floats:
    """(turn, slot): since the person last spoke, which is infinite before their first turn."""
    now = np.arange(len(speaks), dtype=np.float32)[:, None]
    last_spoke: Floats = np.maximum.accumulate(np.where(speaks > 0, now, -np.inf))
    return now - last_spoke


def _called_later_in_turn(scene: Scene, called: Floats, turn: Ints) -> Floats:
    """A call counts for a tenth less with each token that it lies ahead."""
    ahead = np.zeros_like(called)
    for row in reversed(range(len(turn) - 1)):
        if turn[row] == turn[row + 1]:
            nearness = 0.9 ** (scene.heads[row + 1] - scene.heads[row])
            ahead[row] = nearness * np.maximum(called[row + 1], ahead[row + 1])
    return ahead
