"""The right slot for each mention, given the slots as they stand, and the losses that follow."""

from collections import defaultdict
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.pronouns import form_of
from entityscope.engine.models.reader.clues import Clues
from entityscope.engine.models.reader.equations import GROUP, HE, INCLUDES, IS, SHE, SORTS, THEY
from entityscope.engine.models.reader.known import Known
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.reader.pieces import States
from entityscope.engine.models.reader.preparing import prepare
from entityscope.engine.models.reader.resolving import Choose, Resolution
from entityscope.engine.models.trace import Floats
from entityscope.engine.training.reader.chains import is_plural

FORM_WEIGHTS = {"i": 0.5, "he": 1.5, "she": 1.5, "we": 0.7}
"""Any other form counts once."""
SORT_WEIGHT, MEMBER_WEIGHT = 0.3, 0.4
_IMPOSSIBLE = -1e4


@dataclass(frozen=True)
class ReaderExample:
    """A scene as the equations take it."""

    scene: Scene
    states: States
    clues: Clues
    known: Known

    def run(self, reader: Reader, choose: Choose) -> Resolution:
        equations = reader.in_torch()
        prepared = prepare(self.scene, self.states, self.clues, self.known, equations, reader.config)
        return Resolution.alone(prepared, equations, reader.config, choose)


class Teacher:
    """Chooses the slots in training. A slot belongs to whoever it was opened for, whatever is written to it later.

    A mention with no answer goes where the model says, and teaches nothing. A slot that it opens is nobody's, until a
    newcomer who has an answer takes it.
    """

    def __init__(self, scene: Scene, known: Known, own_answers: float) -> None:
        """`own_answers` is the share of mentions that go where the model says, so that it meets its own mistakes."""
        self.scene, self.known = scene, len(known.names)
        self.people = [frozenset(mention.gold or ()) for mention in scene.mentions]
        self.owners = [frozenset([name]) for name in known.names]
        self.trusted = (torch.rand(len(self.people)) < own_answers).tolist()
        self.right: list[list[int]] = []

    def __call__(self, index: int, scores: Floats) -> int:
        new, person = len(self.owners), self.people[index]
        theirs = [slot for slot, owner in enumerate(self.owners) if owner == person]
        if not person:
            right, slot = list(range(new + 1)), int(scores.argmax())
        elif theirs:
            right = theirs[:1] if theirs[0] < self.known else theirs
            slot = right[0]
        else:
            right = [*(slot for slot, owner in enumerate(self.owners) if not owner), new]
            slot = right[int(scores[right].argmax())]
        self.right.append(right)
        slot = int(scores.argmax()) if self.trusted[index] else slot
        if slot == new:
            self.owners.append(person)
        elif not self.owners[slot]:
            self.owners[slot] = person
        return slot

    def scores(self, run: Resolution) -> Tensor:
        """(mention, slot, 2)"""
        summed = [decision.scores.total for decision in run.decisions]
        return pad_sequence(summed, batch_first=True, padding_value=_IMPOSSIBLE)

    def is_right(self, scores: Tensor) -> Tensor:
        """(mention, slot)"""
        right = torch.zeros(scores.shape[:2], dtype=torch.bool)
        for row, slots in enumerate(self.right):
            right[row, slots] = True
        return right.to(scores.device)

    def loss(self, run: Resolution, members_known: bool) -> Tensor:
        """Summed over the mentions."""
        scores = self.scores(run)
        forms = [form_of(self.scene.words(mention)) for mention in self.scene.mentions]
        weights = scores.new_tensor([FORM_WEIGHTS.get(form, 1.0) for form in forms])
        loss = weights @ _missed(scores[..., IS].log_softmax(dim=-1), self.is_right(scores))
        loss = loss + SORT_WEIGHT * _missed(run.prepared.sorts, self._possible_sorts(forms).to(scores.device)).sum()
        return loss + MEMBER_WEIGHT * self._member_loss(run, scores[..., INCLUDES]) if members_known else loss

    def _possible_sorts(self, forms: list[str]) -> Tensor:
        """(mention, sort). A person whom no pronoun describes may be any of he, she and they."""
        called: defaultdict[frozenset[str], set[int]] = defaultdict(set)
        for person, form in zip(self.people, forms, strict=True):
            called[person] |= {"he": {HE}, "she": {SHE}, "they": {THEY}}.get(form, set())
        possible = torch.zeros(len(forms), SORTS, dtype=torch.bool)
        for row, person in enumerate(self.people):
            sorts = [GROUP] if is_plural(person) else list(called[person] or (HE, SHE, THEY))
            possible[row, sorts if person else slice(None)] = True
        return possible

    def _member_loss(self, run: Resolution, scores: Tensor) -> Tensor:
        is_open, included = torch.zeros(2, *scores.shape)
        individuals = [slot for slot, owner in enumerate(self.owners) if owner and not is_plural(owner)]
        for row, (group, decision) in enumerate(zip(self.people, run.decisions, strict=True)):
            if is_plural(group):
                open_now = [slot for slot in individuals if slot < len(decision.scores.people)]
                is_open[row, open_now] = 1
                included[row, [slot for slot in open_now if self.owners[slot] <= group]] = 1
        return binary_cross_entropy_with_logits(scores, included.to(scores), is_open.to(scores), reduction="sum")


def _missed(log_chances: Tensor, right: Tensor) -> Tensor:
    """For each row, minus the log of all the right columns' probability."""
    return -log_chances.masked_fill(~right, _IMPOSSIBLE).logsumexp(dim=-1)
