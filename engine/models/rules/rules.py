"""How far do four rules get? No learning but counting, and every answer names the rule that gave it."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from torch import Tensor

from entityscope.engine.dialogue.cast import SOMEONE_ELSE, Cast
from entityscope.engine.dialogue.scene import Mention, Scene
from entityscope.engine.mentions.names import bearers, index_by_word, spoken_name
from entityscope.engine.mentions.words import FIRST, PROPER, SECOND, THIRD, mention_type
from entityscope.engine.models.anatomy import Part
from entityscope.engine.models.characters.candidates import cast_index, strangers
from entityscope.engine.models.characters.lexicon import Counts, Lexicon, head_word
from entityscope.engine.models.intervention import Intervention
from entityscope.engine.models.network import Json, StoredNetwork, stored_cast
from entityscope.engine.models.trace import Trace

SPEAKER = "First person: the speaker."
LAST_SPEAKER = "Second person: the last other speaker."
NEXT_SPEAKER = "Second person: nobody else has spoken yet, so the next speaker."
LAST_NAMED = "Third person: the last one named who is neither speaking nor spoken to."
BEARER = "A name: the one who bears it."
USUAL = "Any other word: whoever it most often meant in training."
NO_RULE = "No rule finds anyone."


class Rules(StoredNetwork):
    label = "Rules (ours)"
    summary = (
        "Four rules, not from the paper: I is the speaker, you the last other speaker, he or she the last one named."
    )
    diagram = (
        (Part("words", "word", "The mention's last word."), Part("speaker", "speakers", "Who speaks when.")),
        (Part("reason", "rule", "One rule for each person of pronoun, and one for every other word."),),
        (Part("answer", "answer", "Whoever the rule points to."),),
    )

    def __init__(self, counts: Counts, own_cast: Cast | None = None) -> None:
        super().__init__()
        self.own_cast = own_cast
        self.lexicon = Lexicon({cue: names for cue, names in counts.items() if cue.startswith("word ")})

    @property
    def open_cast(self) -> bool:
        return True

    def trace(self, scenes: Sequence[Scene], intervention: Intervention) -> list[Trace]:
        return [self._trace(scene) for scene in scenes]

    def _trace(self, scene: Scene) -> Trace:
        recast = self.with_own_cast(scene)
        reading = _Reading(recast, self.lexicon if recast.cast.names else Lexicon())
        answers = [reading.answer(mention) for mention in scene.mentions]
        entities = tuple(dict.fromkeys([*scene.speakers, *(name for name, _ in answers), SOMEONE_ELSE]))
        scores = np.zeros((len(answers), len(entities)), dtype=np.float32)
        scores[range(len(answers)), [entities.index(name) for name, _ in answers]] = 1
        return Trace(scene, entities, scores, "rule", reasons=tuple(reason for _, reason in answers))

    def describe(self) -> tuple[Json, Json]:
        return {}, {"counts": self.lexicon.counts} | self.cast_table()

    @classmethod
    def restore(cls, config: Json, tables: Json, tensors: dict[str, Tensor]) -> Self:
        return cls(tables["counts"], stored_cast(tables))


class _Reading:
    """One pass through a scene, remembering who has been named."""

    def __init__(self, scene: Scene, lexicon: Lexicon) -> None:
        self.scene, self.lexicon = scene, lexicon
        self.present = index_by_word([*scene.speakers, *strangers(scene, lexicon)])
        self.named: dict[str, None] = {}

    def answer(self, mention: Mention) -> tuple[str, str]:
        kind, speakers = mention_type(self.scene.words(mention)), self.scene.speakers_at(mention.head)
        if kind == FIRST and speakers:
            return speakers[0], SPEAKER
        if kind == SECOND:
            return self._addressee(mention)
        if kind == THIRD:
            taking_part = {*speakers, self._addressee(mention)[0]}
            if name := next((name for name in reversed(self.named) if name not in taking_part), None):
                return name, LAST_NAMED
        name, reason = self._by_word(mention)
        if kind == PROPER and name != SOMEONE_ELSE:
            self.named.pop(name, None)
            self.named[name] = None
        return name, reason

    def _addressee(self, mention: Mention) -> tuple[str, str]:
        runs, now = self.scene.runs, self.scene.run_of[mention.head]
        for others, reason in (
            (range(now - 1, -1, -1), LAST_SPEAKER),
            (range(now + 1, len(runs)), NEXT_SPEAKER),
        ):
            names = (name for index in others for name in runs[index].speakers if name not in runs[now].speakers)
            if name := next(names, None):
                return name, reason
        return SOMEONE_ELSE, NO_RULE

    def _by_word(self, mention: Mention) -> tuple[str, str]:
        spoken, cast = spoken_name(self.scene.words(mention)) or "", self.scene.cast
        present = bearers(spoken, self.present)
        if newcomer := next((name for name in present if name not in cast.ids), None):
            return newcomer, BEARER
        if usual := self.lexicon.likeliest(f"word {head_word(self.scene, mention)}", 1):
            return usual[0], USUAL
        if bearing := present or bearers(spoken, cast_index(cast)):
            return bearing[0], BEARER
        return SOMEONE_ELSE, NO_RULE
