"""Stories as padded tensors of word ids, and the answers that a network gives to them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.stories.network import StoryNet
from entityscope.engine.stories.story import Sentence, Story

BATCH_SENTENCES = 8_000
"""Padding included, when only answering."""


@dataclass(frozen=True)
class EncodedQuestion:
    sentences: np.ndarray
    """(sentence, word)"""
    questions: np.ndarray
    """(question, word + 2): the words, the last sentence before it, and its answer's row or -1"""


def encode_stories(network: StoryNet, stories: Sequence[Story]) -> list[EncodedQuestion]:
    """Sentences after a story's last question are checked and then left out."""
    answers = {answer.lower(): row for row, answer in enumerate(network.answers)}
    known: dict[str, list[int]] = {}

    def ids(sentence: Sentence) -> list[int]:
        if sentence.text not in known:
            known[sentence.text] = network.word_ids(sentence)
        return known[sentence.text]

    encoded = []
    for story in stories:
        sentences = [ids(sentence) for sentence in story.sentences]
        questions = [[*ids(q), q.after - 1, answers.get((q.answer or "").lower(), -1)] for q in story.questions]
        if questions:
            encoded.append(EncodedQuestion(np.array(sentences[: story.questions[-1].after]), np.array(questions)))
    return encoded


def redeal(
    network: StoryNet, stories: Sequence[EncodedQuestion], groups: Sequence[str], seed: int
) -> list[EncodedQuestion]:
    """The same stories about other people and places: within each group, words and answers trade places."""
    chance, answers = np.random.default_rng(seed), [answer.lower() for answer in network.answers]
    words, rows = (np.tile(np.arange(size), (len(stories), 1)) for size in (len(network.index) + 1, len(answers)))
    for group in map(str.split, groups):
        order = chance.random((len(stories), len(group))).argsort(axis=1)
        ids = np.array([network.index[word] for word in group])
        words[:, ids] = ids[order]
        if group[0] in answers:
            places = np.array([answers.index(word) for word in group])
            rows[:, places] = places[order]
    dealt = []
    for story, new_words, new_rows in zip(stories, words, rows, strict=True):
        questions = story.questions.copy()
        questions[:, :-2], questions[:, -1] = new_words[questions[:, :-2]], new_rows[questions[:, -1]]
        dealt.append(EncodedQuestion(new_words[story.sentences], questions))
    return dealt


def logits(
    network: StoryNet, batch: Sequence[EncodedQuestion], intervention: Intervention = UNTOUCHED
) -> tuple[Tensor, Tensor]:
    """For each question of the batch, the answers' logits and the right answer's row."""
    device = network.gate_bias.device
    padded = np.zeros((len(batch), max(len(story.sentences) for story in batch), network.config.longest), np.int64)
    for row, story in zip(padded, batch, strict=True):
        row[: len(story.sentences)] = story.sentences
    asked = np.concatenate([story.questions for story in batch])
    story_of = np.repeat(np.arange(len(batch)), [len(story.questions) for story in batch])
    asked[:, -2] += story_of * padded.shape[1]  # Now a row among all the batch's sentences.
    sentences, questions = torch.from_numpy(padded).to(device), torch.from_numpy(asked).long().to(device)
    steps = network.remember(network.encode(sentences, network.story_mask), intervention)
    values = torch.stack([step.values for step in steps], dim=1)
    queries = network.encode(questions[:, :-2], network.question_mask)
    when_asked = values.flatten(0, 1).index_select(0, questions[:, -2])
    scores, _ = network.ask(queries, when_asked)
    return scores, questions[:, -1]


@torch.inference_mode()
def predict(
    network: StoryNet, stories: Sequence[EncodedQuestion], intervention: Intervention = UNTOUCHED
) -> tuple[Tensor, Tensor]:
    """`logits`, for any number of stories."""
    parts = [logits(network, batch, intervention) for batch in _batches(stories)]
    return torch.cat([scores for scores, _ in parts]), torch.cat([rows for _, rows in parts])


def _batches(stories: Sequence[EncodedQuestion]) -> Iterator[Sequence[EncodedQuestion]]:
    size = max(BATCH_SENTENCES // max(len(story.sentences) for story in stories), 1)
    return (stories[first : first + size] for first in range(0, len(stories), size))
