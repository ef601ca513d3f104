"""What does a memory look like when the task cannot be done without it? EntNet as Henaff et al. (2017) define it."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, prelu

from entityscope.engine.errors import InputError
from entityscope.engine.models.intervention import UNTOUCHED, Intervention
from entityscope.engine.models.network import Json, Storable
from entityscope.engine.stories.story import Sentence

ARCHITECTURE = "story-entnet"
KEYS = ("tied", "learned", "random")


@dataclass(frozen=True)
class StoryConfig:
    keys: str = "tied"
    dim: int = 64
    slots: int = 10
    """With tied keys there is one for each entity word instead."""
    longest: int = 12
    """Words in a sentence."""
    mask_noise: float = 0.0
    """How far the masks start from 1. With none, word order is invisible at first."""
    slope: float = 1.0
    """Where the PReLUs start. At 1 they are linear."""
    matching_start: bool = False
    """Begin by copying sentences into slots, behind gates that open only for a shared word.

    From the usual start, task 16 settles on counting colours and never learns to find a slot by what it holds.
    """


class Step(NamedTuple):
    """The memory after one sentence, each as (story, slot, ...)."""

    values: Tensor
    gates: Tensor
    candidates: Tensor
    before: Tensor
    key_scores: Tensor
    value_scores: Tensor


class StoryNet(Storable):
    def __init__(
        self, config: StoryConfig, words: Sequence[str], answers: Sequence[str], entities: Sequence[str]
    ) -> None:
        super().__init__()
        self.config, self.answers, self.entities = config, tuple(answers), tuple(entities)
        self.index = {word: row for row, word in enumerate(words, start=1)}
        tied, dim = config.keys == "tied", config.dim
        self.slots = tuple(map(str.title, entities)) if tied else tuple(f"Slot {n + 1}" for n in range(config.slots))
        self.embedding = nn.Embedding(len(words) + 1, dim, padding_idx=0)
        self.free_keys = None if tied else nn.Parameter(torch.empty(config.slots, dim), config.keys == "learned")
        self.U, self.V, self.W, self.H = (nn.Linear(dim, dim, bias=False) for _ in "UVWH")
        self.R = nn.Linear(dim, len(answers), bias=False)
        for weights in self.parameters():
            nn.init.normal_(weights, std=0.1)
        nn.init.zeros_(self.embedding.weight[0])
        self.story_mask, self.question_mask = (
            nn.Parameter(1 + config.mask_noise * torch.randn(config.longest, dim)) for _ in range(2)
        )
        self.write_slope, self.read_slope = (nn.Parameter(torch.full([dim], config.slope)) for _ in range(2))
        self.gate_bias = nn.Parameter(torch.zeros(len(self.slots)))
        if config.matching_start:
            self._start_matching()
        self.register_buffer("tied_rows", torch.tensor([self.index[word] for word in entities]), persistent=False)

    @torch.no_grad()
    def _start_matching(self) -> None:
        nn.init.eye_(self.W.weight)
        self.U.weight *= 0.1
        self.V.weight *= 0.1
        self.embedding.weight *= 3
        nn.init.constant_(self.gate_bias, -3)

    @property
    def keys(self) -> Tensor:
        """w, (slot, dim)"""
        keys: Tensor = self.embedding(self.tied_rows) if self.free_keys is None else self.free_keys
        return keys

    def word_ids(self, sentence: Sentence) -> list[int]:
        words, where = sentence.words, f"line {sentence.line}: " if sentence.line else ""
        if unknown := [word for word in dict.fromkeys(words) if word not in self.index]:
            raise InputError(f"{where}this task's vocabulary lacks {', '.join(map(repr, unknown[:5]))}")
        if len(words) > self.config.longest:
            raise InputError(f"{where}a sentence of {len(words)} words is over the limit of {self.config.longest}")
        return [self.index[word] for word in words] + [0] * (self.config.longest - len(words))

    def encode(self, ids: Tensor, mask: Tensor) -> Tensor:
        """Eq. 1: (..., word) to (..., dim). A word at a place is looked up once, however often it occurs."""
        table = (mask[:, None] * self.embedding.weight).flatten(0, 1)
        rows = (ids + torch.arange(len(mask), device=ids.device) * len(self.embedding.weight)).flatten(0, -2)
        weights = (ids > 0).flatten(0, -2).to(table)
        sums = nn.functional.embedding_bag(rows, table, mode="sum", per_sample_weights=weights)
        return sums.view(*ids.shape[:-1], -1)

    def remember(self, sentences: Tensor, intervention: Intervention = UNTOUCHED) -> Iterator[Step]:
        """`sentences` is s, (story, sentence, dim). An intervention counts sentences where it says tokens."""
        keys = self.keys
        start = values = keys.expand(len(sentences), -1, -1)
        writable = torch.tensor(intervention.writable(self.slots), device=keys.device)[:, None]
        has_words = sentences.any(dim=-1)
        from_keys = self.V(keys)
        # What does not depend on the values is worked out for all the sentences at once.
        key_scores = (sentences @ keys.T + self.gate_bias).unbind(1)
        from_sentences = self.W(sentences)[:, :, None].unbind(1)
        for step, s in enumerate(sentences[:, :, None].unbind(1)):
            before = intervention.edited(values, start, step, self.slots)
            value_score = (s * before).sum(dim=-1)
            gate = (value_score + key_scores[step]).sigmoid()  # Eq. 2  (story, slot)
            candidate = _phi(self.U(before) + from_keys + from_sentences[step], self.write_slope)  # Eq. 3
            values = normalize(torch.addcmul(before, gate[..., None], candidate), dim=-1)  # Eqs. 4 and 5
            is_written = writable & has_words[:, step, None, None]
            values, gate = torch.where(is_written, values, before), gate * is_written[..., 0]
            yield Step(values, gate, candidate, before, key_scores[step], value_score)

    def ask(self, questions: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
        """Eq. 6. From q (question, dim) and h (question, slot, dim), the answers' logits and the attention."""
        attention = (questions[:, None] * values).sum(dim=-1).softmax(dim=-1)
        read = (attention[..., None] * values).sum(dim=1)
        return self.R(_phi(questions + self.H(read), self.read_slope)), attention

    def answer_cosines(self, values: Tensor) -> Tensor:
        """For each value h, the cosine of phi(H h) with each answer's row of R."""
        read = _phi(self.H(values), self.read_slope)
        return normalize(read, dim=-1) @ normalize(self.R.weight, dim=-1).T

    def describe(self) -> tuple[Json, Json]:
        return asdict(self.config), {
            "words": list(self.index),
            "answers": self.answers,
            "entities": self.entities,
        }

    @classmethod
    def restore(cls, config: Json, tables: Json, tensors: dict[str, Tensor]) -> Self:
        return cls(StoryConfig(**config), tables["words"], tables["answers"], tables["entities"])


def _phi(inputs: Tensor, slope: Tensor) -> Tensor:
    return prelu(inputs.flatten(0, -2), slope).view_as(inputs)
