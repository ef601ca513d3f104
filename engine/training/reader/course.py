"""Reader and its twin learn side by side, on one encoder, from the same examples in the same order."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import read_json
from entityscope.engine.models.network import Json, StoredNetwork
from entityscope.engine.models.reader.clues import read_clues
from entityscope.engine.models.reader.encoder import Encoded
from entityscope.engine.models.reader.finder import tags_of
from entityscope.engine.models.reader.known import known_people
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.reader.reader import ReaderConfig
from entityscope.engine.models.tracker.lexicon import count_cues
from entityscope.engine.training.course import Course, Recipe
from entityscope.engine.training.reader import disguises, spans, texts
from entityscope.engine.training.reader.calibration import fit_newcomer_bias, fit_temperature
from entityscope.engine.training.reader.pretrained import CREDITS, pretrained_encoder
from entityscope.engine.training.reader.teacher import Example, Teacher

READER_RECIPE = Recipe(7, 2e-3, 0.02, anneal=True, clip=1.0, decoupled=True, warm_up=0.2)
ENCODER_RATE = 1.6e-4
TWIN_FOLDER = "twin"
HELD_OUT_EVERY = 10
STEP_TOKENS = 330
"""A step takes examples until it has this many."""
CUTS = (340, 340, 620, 1200, 2400)
"""A long document is cut into examples of up to so many tokens, drawn anew each time."""
SHOWN = {"litbank": 0.75}
"""The share of a corpus that an epoch shows, where it is not all."""
WITH_CAST, WITH_PLURALS, RENAMED, AS_CHAT, SINGULAR_THEY = 0.75, 0.65, 0.3, 0.12, 0.08
INNERMOST, NESTED = 0.3, 0.05
OWN_ANSWERS = 0.3
MENTIONS_A_STEP = 100
FINDER_WEIGHT = 0.7


class ReaderCourse(Course):
    def __init__(self, encoder: str, recipe: Recipe, scenes: Sequence[Scene], data: Path) -> None:
        self.recipe, self.vector_source = recipe, encoder
        self.departures = ("This model is ours, and not the paper's.",)
        self.originals = {scene.id: scene for scene in scenes}
        self.plurals = {scene.id: scene for scene in texts.with_plurals(scenes)}
        self.held_out = list(scenes[::HELD_OUT_EVERY])
        self.others = [*texts.public_scenes("train", data), *texts.written_scenes()]
        self.dev = texts.public_scenes("dev", data)
        self.met: list[Example] = []
        """This epoch's scenes with a cast, as the encoder left them."""
        self.names = read_json(texts.FOLDER / "names.json")["training"].split()

        config, counts = ReaderConfig(), count_cues(scenes)
        self.network: Reader = Reader(config, pretrained_encoder(encoder), counts)
        self.network.encoder.transformer.get_input_embeddings().requires_grad_(False)
        self.twin = Reader(replace(config, memory=False), self.network.encoder, counts)
        self.twin.finder = self.network.finder

    @property
    def learner(self) -> nn.Module:
        return nn.ModuleDict({"reader": self.network, "twin": self.twin.resolver})

    def parameter_groups(self) -> list[Json]:
        pretrained = [weight for weight in self.network.encoder.parameters() if weight.requires_grad]
        new_parts = nn.ModuleList([self.network.finder, self.network.resolver, self.twin.resolver])
        return [{"params": pretrained, "lr": ENCODER_RATE, "fused": True}, {"params": list(new_parts.parameters())}]

    def steps(self, scenes: Sequence[Scene], chance: random.Random) -> list[list[Scene]]:
        self.met.clear()
        held_out = {scene.id for scene in self.held_out}
        examples = [self._from_the_show(scene, chance) for scene in scenes if scene.id not in held_out]
        for scene in self.others:
            parts = [part for part in cut(scene, chance) if chance.random() < SHOWN.get(scene.split, 1)]
            examples += [self._disguised(part, chance) for part in parts if spans.innermost(part).mentions]
        chance.shuffle(examples)
        return in_steps(examples)

    def _from_the_show(self, scene: Scene, chance: random.Random) -> Scene:
        scene = self.plurals[scene.id] if chance.random() < WITH_PLURALS else scene
        return scene if chance.random() < WITH_CAST else self._disguised(replace(scene, cast=OWN_CAST), chance, 0.8)

    def _disguised(self, scene: Scene, chance: random.Random, renamed: float = RENAMED) -> Scene:
        if chance.random() < renamed:
            scene = disguises.with_other_names(scene, self.names, chance)
        if chance.random() < SINGULAR_THEY:
            scene = disguises.with_singular_they(scene, chance)
        return disguises.as_chat(scene, chance) if chance.random() < AS_CHAT else scene

    def losses(self, scenes: Sequence[Scene], final: bool) -> Iterator[Tensor]:
        for whole in scenes:
            example = self._example(_with_some_mentions(whole))
            encoded = example.encoded
            yield (self._resolving_loss(example) + self._finding_loss(whole, encoded)) / MENTIONS_A_STEP
            if whole.cast.names:  # Only these teach the cast term, so each is met twice, the second time cheaply.
                states = Encoded(encoded.tokens.detach(), encoded.speakers.detach(), encoded.layers)
                self.met.append(replace(example, encoded=states))
                yield self._resolving_loss(self.met[int(torch.randint(len(self.met), ()))]) / MENTIONS_A_STEP

    def _resolving_loss(self, example: Example) -> Tensor:
        """The mean of Reader's and its twin's."""
        scene, losses = example.scene, []
        for model in (self.network, self.twin):
            teacher = Teacher(scene, example.known, OWN_ANSWERS)
            run = example.run(model.resolver, teacher)
            losses.append(teacher.loss(run, members_known=scene.split not in texts.PUBLIC_CORPORA))
        return torch.stack(losses).mean()

    def _finding_loss(self, scene: Scene, encoded: Encoded) -> Tensor:
        if scene.id in self.originals:
            tags = spans.sure_tags(scene)
        else:
            tags = tags_of(spans.without_clitics(spans.side_by_side(scene)))
        return finding_loss(self.network.finder(scene, encoded.tokens), tags)

    @torch.no_grad()
    def finish(self) -> tuple[Json, dict[str, StoredNetwork]]:
        self.learner.eval()
        own_cast = [replace(self.plurals[scene.id], cast=OWN_CAST) for scene in self.held_out]
        scenes = [*self.held_out, *own_cast, *map(spans.side_by_side, self.dev)]
        examples = list(map(self._example, scenes))
        for model in (self.network, self.twin):
            fit_newcomer_bias(model.resolver, examples)
        error = fit_temperature(self.network.resolver, examples)
        facts = {
            "held_out_scenes": [scene.id for scene in self.held_out],
            "readers_calibration_error": error,
            "other_data": {"fingerprint": fingerprint([*self.others, *self.plurals.values()]), **texts.CREDITS},
            "encoder": {"name": self.vector_source, **CREDITS.get(self.vector_source or "", {})},
        }
        return facts, {TWIN_FOLDER: self.twin}

    def _example(self, scene: Scene) -> Example:
        """A scene of the show must look as new as a test scene will, so its own counts are left out."""
        lexicon = self.network.lexicon
        known = known_people(scene, lexicon.without(self.originals[scene.id]) if scene.cast.names else lexicon)
        return Example(scene, self.network.encoder(scene), read_clues(scene), known)


def finding_loss(guesses: Tensor, tags: Sequence[int]) -> Tensor:
    """Summed over the tokens."""
    wanted = torch.tensor(tags, device=guesses.device)
    return FINDER_WEIGHT * cross_entropy(guesses, wanted, ignore_index=spans.UNSURE, reduction="sum")


def in_steps(examples: Sequence[Scene]) -> list[list[Scene]]:
    steps: list[list[Scene]] = [[]]
    for example in examples:
        if sum(len(scene.tokens) for scene in steps[-1]) >= STEP_TOKENS:
            steps.append([])
        steps[-1].append(example)
    return steps


def _with_some_mentions(scene: Scene) -> Scene:
    """Users' files give nested mentions in each of these ways."""
    draw = float(torch.rand(()))
    if scene.split not in texts.PUBLIC_CORPORA or draw < NESTED:
        return scene
    return spans.innermost(scene) if draw < NESTED + INNERMOST else spans.side_by_side(scene)


def cut(scene: Scene, chance: random.Random) -> Iterator[Scene]:
    """At turns. A last part that would be short stays with the one before it."""
    start, length = 0, len(scene.tokens)
    while start < length:
        limit = start + chance.choice(CUTS)
        end = max((turn for turn in scene.turn_starts if start < turn <= limit), default=limit)
        end = length if length - end < min(CUTS) / 2 else end
        yield scene.excerpt(start, end)
        start = end
