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
from entityscope.engine.models.devices import on_device, using
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import Json, array
from entityscope.engine.models.storage.checkpoint import load_weights, read_card
from entityscope.engine.models.trace import Floats, Memory, SlotHistory
from entityscope.engine.stories.batches import encode_stories, predict
from entityscope.engine.stories.network import ARCHITECTURE, Step, StoryNet
from entityscope.engine.stories.story import Sentence, Story
from entityscope.engine.stories.tasks import BabiTask, task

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
    task: BabiTask
    network: StoryNet = field(repr=False)
    card: Json = field(repr=False)

    @property
    def slots(self) -> tuple[str, ...]:
        return self.network.slots

    @property
    def words(self) -> tuple[str, ...]:
        """All that a story may use."""
        return tuple(self.network.index)

    @property
    def keys(self) -> str:
        """Whether its keys are tied to words, learned or random."""
        return self.network.config.keys

    @property
    def device(self) -> torch.device:
        return self.network.gate_bias.device

    def answer(self, stories: Sequence[Story], intervention: Intervention = UNTOUCHED) -> list[str]:
        """One for each question, in order."""
        if not (encoded := encode_stories(self.network, stories)):
            raise InputError("there is no question; end one with a question mark")
        with using(self.device):
            logits, _ = predict(self.network, encoded, intervention)
            return [self.network.answers[row] for row in logits.argmax(dim=1).tolist()]

    def mistakes(self, stories: Sequence[Story], intervention: Intervention = UNTOUCHED) -> list[bool]:
        gold = [question.answer for story in stories for question in story.questions]
        if None in gold:
            raise InputError("every question needs its answer to be scored")
        return [
            given.lower() != str(right).lower()
            for given, right in zip(self.answer(stories, intervention), gold, strict=True)
        ]

    def trace(self, story: Story, question: Sentence, intervention: Intervention = UNTOUCHED) -> StoryTrace:
        with torch.inference_mode(), using(self.device):
            return self._trace(story, question, intervention)

    def nearest_answers(self, values: Floats) -> tuple[list[list[str]], Floats]:
        """For values (sentence, slot, dim), the answer nearest to each, and its cosine."""
        with torch.inference_mode(), using(self.device):
            return self._nearest(torch.tensor(values, device=self.device))

    def _trace(self, story: Story, question: Sentence, intervention: Intervention) -> StoryTrace:
        network = self.network
        sentences = self._encode(story.sentences, network.story_mask)
        steps = network.remember(sentences[None], intervention)
        run = Step(*(torch.cat(field) for field in zip(*steps, strict=True)))  # Each field is (sentence, slot, ...).
        memory = self._memory(story, run)

        logits, attention = network.ask(self._encode([question], network.question_mask), run.values)
        chances, rows = logits.softmax(dim=-1).max(dim=-1)
        replies = [(network.answers[row], chance) for row, chance in zip(rows.tolist(), chances.tolist(), strict=True)]
        readings = np.where(_written(memory, intervention), self._read(run.values), "")
        return StoryTrace(memory, readings.tolist(), array(attention), replies)

    def _nearest(self, values: Tensor) -> tuple[list[list[str]], Floats]:
        cosines, rows = self.network.answer_cosines(values).max(dim=-1)
        return np.array(self.network.answers)[rows.cpu().numpy()].tolist(), array(cosines)

    def _memory(self, story: Story, run: Step) -> Memory:
        start = array(normalize(self.network.keys, dim=-1))
        values, candidates = array(run.values), array(run.candidates)
        step_sizes = array((run.values - run.before).norm(dim=-1))
        terms = {"key": array(run.key_scores), "value": array(run.value_scores)}

        def replay(slots: Sequence[int]) -> SlotHistory:
            kept = list(slots)
            kept_terms = {name: term[:, kept] for name, term in terms.items()}
            return SlotHistory(start[kept], values[:, kept], candidates[:, kept], step_sizes[:, kept], kept_terms)

        lengths = np.array([len(sentence.text.split()) for sentence in story.sentences])
        ends = lengths.cumsum()
        return Memory(self.slots, np.stack([ends - lengths, ends], axis=1), array(run.gates), 1.0, replay)

    def _encode(self, sentences: Sequence[Sentence], mask: Tensor) -> Tensor:
        return self.network.encode(torch.tensor(list(map(self.network.word_ids, sentences)), device=mask.device), mask)

    def _read(self, values: Tensor) -> np.ndarray:
        """(sentence, slot). Henaff's reading, the answer nearest to a value, says little where answers are yes or no.

        There, each slot alone is asked the task's question about each word, and holds those that it says yes to.
        """
        network, words = self.network, self.task.reading_words
        if not words or self.keys != "tied":
            nearest, _ = self._nearest(values)
            return np.array(nearest)
        columns = []
        for slot, name in enumerate(network.slots):
            asked = [Sentence(self.task.reading.format(slot=name, word=word)) for word in words]
            questions = self._encode(asked, network.question_mask).repeat(len(values), 1)
            alone = values[:, slot, None].repeat_interleave(len(words), dim=0)
            logits, _ = network.ask(questions, alone)
            rows = logits.argmax(dim=-1).view(len(values), len(words))
            said = np.array(network.answers)[rows.cpu().numpy()]
            columns.append([" or ".join(np.array(words)[row != "no"]) or "?" for row in said])
        return np.array(columns).T


def _written(memory: Memory, intervention: Intervention) -> np.ndarray:
    """(sentence, slot): whether the slot holds anything yet. A wipe empties it, and a swap moves what it holds."""
    written = memory.gates >= WRITTEN_FROM
    for step in range(1, len(written)):
        order, wiped = intervention.edit(step, memory.slots)
        written[step] |= written[step - 1, order] & ~np.array(wiped)
    return written


def shipped_folder(number: int) -> Path:
    return CHECKPOINTS / "stories" / f"task-{number:02d}"


def load_story_model(number: int, folder: str | PathLike[str] | None = None, device: str = "auto") -> StoryModel:
    """A task's shipped model, or the one in a folder."""
    wanted, path = task(number), shipped_folder(number) if folder is None else Path(folder)
    card = read_card(path, [ARCHITECTURE])
    if card.get("task") != number:
        raise InputError(f"{path}: this model was trained on task {card.get('task')}, not {number}")
    network = on_device(device, lambda place: load_weights(path, card, StoryNet).to(place))
    return StoryModel(wanted, network.eval().requires_grad_(False), card)
