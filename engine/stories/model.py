"""A trained story model: its answers, and its memory sentence by sentence."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from entityscope.engine.errors import InputError
from entityscope.engine.files import CHECKPOINTS
from entityscope.engine.models.anatomy import Diagram, Equation, Part
from entityscope.engine.models.devices import enough_memory, pick_device
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import Json, array
from entityscope.engine.models.storage.checkpoint import load_weights, read_card
from entityscope.engine.models.trace import Floats, Memory, SlotHistory
from entityscope.engine.stories.batches import encode_stories, predict
from entityscope.engine.stories.network import ARCHITECTURE, StoryNet
from entityscope.engine.stories.story import Sentence, Story
from entityscope.engine.stories.tasks import Task, task

WRITTEN_FROM = 0.25
"""A slot is read in words only once some gate has opened this far."""
DIAGRAM: Diagram = (
    (Part("words", "sentence", "Each word's vector times a mask for its place, all added up: s."),),
    (
        Part("key", "key", "How well the sentence matches the slot's key, w, with the slot's bias."),
        Part("value", "value", "How well the sentence matches what the slot holds, h."),
    ),
    (
        Part("gate", "gate", "The sigmoid of both: whether this sentence concerns this slot."),
        Part("candidate", "candidate", "What would be written: a mix of the value, the key and the sentence."),
    ),
    (Part("step", "update ↺", "The gated candidate is added to the value, which is scaled back to length 1."),),
    (
        Part(
            "attention",
            "attention",
            "A question attends to the slots whose values match it, and the answer is read from those.",
        ),
    ),
)
EQUATIONS = (
    Equation("gate", "g = sigmoid(s·w + s·h)", "sigmoid({key} key + {value} value) = {gate}"),
    Equation("candidate", "c = PReLU(U h + V w + W s)", "[{c1}, {c2}, …] of length {candidate}"),
    Equation("step", "h ← (h + g c) / ‖h + g c‖", "h moves by {step}"),
)


@dataclass(frozen=True, eq=False)
class StoryTrace:
    memory: Memory
    readings: list[list[str]]
    """(sentence, slot): what the slot holds, in words, or nothing"""
    attention: Floats
    """(sentence, slot), were the question asked there"""
    replies: list[tuple[str, float]]
    """For each sentence, the answer were the question asked there, and its softmax."""


@dataclass(frozen=True, eq=False)
class StoryModel:
    task: Task
    network: StoryNet = field(repr=False)
    card: Json = field(repr=False)

    def answer(self, stories: Sequence[Story], intervention: Intervention = UNTOUCHED) -> list[str]:
        """One for each question, in order."""
        if not (encoded := encode_stories(self.network, stories)):
            raise InputError("there is no question; end one with a question mark")
        with enough_memory():
            return [
                self.network.answers[row]
                for row in predict(self.network, encoded, intervention)[0].argmax(dim=1).tolist()
            ]

    def mistakes(self, stories: Sequence[Story], intervention: Intervention = UNTOUCHED) -> list[bool]:
        gold = [question.answer for story in stories for question in story.questions]
        if None in gold:
            raise InputError("every question needs its answer to be scored")
        return [
            given.lower() != str(right).lower()
            for given, right in zip(self.answer(stories, intervention), gold, strict=True)
        ]

    @torch.inference_mode()
    def trace(self, story: Story, question: Sentence, intervention: Intervention = UNTOUCHED) -> StoryTrace:
        network, keys = self.network, self.network.keys
        sentences = self._encode(story.sentences, network.story_mask)
        steps = network.remember(sentences[None], intervention)
        values, gates, candidates, befores = (torch.cat(column) for column in zip(*steps, strict=True))
        logits, attention = network.ask(self._encode([question], network.question_mask), values)
        chances, rows = logits.softmax(dim=-1).max(dim=-1)
        terms = {
            "key": array(sentences @ keys.T + network.gate_bias),
            "value": array((sentences[:, None] * befores).sum(-1)),
        }
        whole = (array(values), array(candidates), array((values - befores).norm(dim=-1)))
        start = array(normalize(keys, dim=-1))

        def replay(slots: Sequence[int]) -> SlotHistory:
            kept = list(slots)
            values, candidates, sizes = (part[:, kept] for part in whole)
            return SlotHistory(start[kept], values, candidates, sizes, {name: t[:, kept] for name, t in terms.items()})

        ends = np.cumsum([len(sentence.text.split()) for sentence in story.sentences])
        memory = Memory(network.slots, np.stack([np.r_[0, ends[:-1]], ends], axis=1), array(gates), 1.0, replay)
        written = np.zeros(gates.shape, dtype=bool)
        for step, opened in enumerate(memory.gates >= WRITTEN_FROM):
            order, wiped = intervention.edit(step, network.slots)
            written[step] = opened | (written[step - 1, order] & ~np.array(wiped) if step else False)
        replies = [(network.answers[row], chance) for row, chance in zip(rows.tolist(), chances.tolist(), strict=True)]
        return StoryTrace(memory, np.where(written, self._read(values), "").tolist(), array(attention), replies)

    def _encode(self, sentences: Sequence[Sentence], mask: Tensor) -> Tensor:
        return self.network.encode(torch.tensor(list(map(self.network.word_ids, sentences)), device=mask.device), mask)

    def _read(self, values: Tensor) -> np.ndarray:
        """(sentence, slot). Henaff's reading, the answer nearest to a value, says little where answers are yes or no.

        There, each slot alone is asked the task's question about each word, and holds those that it says yes to.
        """
        network, words = self.network, self.task.reading_words
        if not words or network.config.keys != "tied":
            return np.array(
                [[network.answers[row] for row in rows] for rows in network.nearest_answers(values).tolist()]
            )
        columns = []
        for slot, name in enumerate(network.slots):
            asked = [Sentence(self.task.reading.format(slot=name, word=word)) for word in words]
            questions = self._encode(asked, network.question_mask).repeat(len(values), 1)
            logits = network.ask(questions, values[:, slot, None].repeat_interleave(len(words), dim=0))[0]
            said = np.array(network.answers)[logits.argmax(dim=-1).view(len(values), -1).cpu().numpy()]
            columns.append([" or ".join(np.array(words)[row != "no"]) or "?" for row in said])
        return np.array(columns).T


def shipped_folder(number: int) -> Path:
    return CHECKPOINTS / "stories" / f"task-{number:02d}"


def load_story_model(number: int, folder: str | PathLike[str] | None = None, device: str = "auto") -> StoryModel:
    """A task's shipped model, or the one in a folder."""
    wanted, path = task(number), shipped_folder(number) if folder is None else Path(folder)
    card = read_card(path, [ARCHITECTURE])
    if card.get("task") != number:
        raise InputError(f"{path}: this model was trained on task {card.get('task')}, not {number}")
    return StoryModel(
        wanted, load_weights(path, card, StoryNet).to(pick_device(device)).eval().requires_grad_(False), card
    )
