"""Eq. R11's weights, fitted after the rest, on passages that Reader reads by itself."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from entityscope.engine.mentions.pronouns import NOUN
from entityscope.engine.models.reader.bookmark import Bookmark
from entityscope.engine.models.reader.equations import LISTENS, SPEAKS
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.reader.pieces import States
from entityscope.engine.models.reader.preparing import Prepared
from entityscope.engine.models.reader.scene_pass import ScenePass
from entityscope.engine.models.reader.weights import voice_weights
from entityscope.engine.models.trace import Floats
from entityscope.engine.training.reader.labelled import NovelPassage

ROUNDS, STEPS = 3, 150
"""Each round reads the passages with the last round's voices, so that it learns to go on from its own mistakes."""
LEARNING_RATE, WEIGHT_DECAY = 0.02, 3e-3


@dataclass(frozen=True)
class SpeakerChoice:
    clues: Floats
    """(slot + 1, clue)"""
    right: np.ndarray
    """(slot + 1, 2): who speaks, and who is addressed. A column is all False where that is not known."""


def fit_voice(reader: Reader, passages: Sequence[tuple[NovelPassage, States]]) -> None:
    reading, ready = reader.reading(), list[tuple[NovelPassage, Prepared, Bookmark]]()
    for passage, states in passages:
        opening = reading.opening([passage.scene])
        ready.append((passage, reading.prepared(passage.scene, states, opening), opening))
    torch.manual_seed(0)
    voice = voice_weights()
    for _ in range(ROUNDS):
        reader.voice.load_state_dict(voice.state_dict())
        reading = reader.reading()
        reads = ((passage, reading.read(prepared, opening)) for passage, prepared, opening in ready)
        _fit(voice, [choice for passage, read in reads for choice in choices(passage, read)])
    reader.voice.load_state_dict(voice.state_dict())


def choices(passage: NovelPassage, read: ScenePass) -> Iterator[SpeakerChoice]:
    """Somebody new is the right answer for a person whom nothing has mentioned yet."""
    owners, scene = _owners(read), passage.scene
    for said in read.conversation.said:
        if voices := passage.voices.get(said.speech.start):
            named_before = {mention.answer for mention in scene.mentions if mention.head < said.speech.start}
            right = np.zeros((len(said.clues), 2), dtype=bool)
            for role, name in zip((SPEAKS, LISTENS), voices, strict=True):
                right[:-1, role] = [owners.get(number) == name for number in said.candidates]
                right[-1, role] = bool(name) and name not in named_before and not right[:, role].any()
            yield SpeakerChoice(said.clues, right)


def _owners(read: ScenePass) -> dict[int, str]:
    """Whom each slot is for, by its number. Names count most, and the mentions that the voices decide least."""
    votes = defaultdict[int, Counter[str]](Counter)
    for index, (mention, decision) in enumerate(zip(read.scene.mentions, read.run.decisions, strict=True)):
        is_noun = read.conversation.forms[index] == NOUN
        weight = 100 if read.naming.bearers(index) else 20 if is_noun else 1 if decision.is_bound else 10
        votes[decision.person.number][mention.answer or "?"] += weight
    return {number: counts.most_common(1)[0][0] for number, counts in votes.items()}


def _fit(voice: torch.nn.Module, choices: Sequence[SpeakerChoice]) -> None:
    clues, right = (
        torch.from_numpy(np.concatenate([getattr(c, part) for c in choices])) for part in ("clues", "right")
    )
    speech = torch.repeat_interleave(torch.tensor([len(choice.clues) for choice in choices]))

    def by_speech(values: Tensor) -> Tensor:
        return values.new_zeros(len(choices), 2).index_add(0, speech, values)

    is_known = by_speech(right.float()) > 0
    optimiser = torch.optim.Adam(voice.parameters(), LEARNING_RATE, weight_decay=WEIGHT_DECAY)
    with torch.enable_grad():
        for step in range(STEPS):
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - step / STEPS)
            odds = voice(clues).clamp(-30, 30).exp()
            chance_of_right = by_speech(odds * right)[is_known] / by_speech(odds)[is_known]
            optimiser.zero_grad()
            torch.autograd.backward(-chance_of_right.log().mean())
            optimiser.step()
