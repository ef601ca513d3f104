"""Reader and its twin learn side by side, on one encoder, from the same examples in the same order."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora import gap
from entityscope.engine.dialogue.corpora.splits import fingerprint
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.files import read_json
from entityscope.engine.mentions.tags import capitals, mentions_of, tags_of
from entityscope.engine.models.characters.lexicon import Lexicon, count_cues
from entityscope.engine.models.network import Json, StoredNetwork, array
from entityscope.engine.models.reader.clues import read_clues
from entityscope.engine.models.reader.config import ReaderConfig
from entityscope.engine.models.reader.known import known_people
from entityscope.engine.models.reader.network import Reader
from entityscope.engine.models.reader.pieces import States
from entityscope.engine.training.course import Course, Recipe
from entityscope.engine.training.reader import disguises, labelled, spans, texts
from entityscope.engine.training.reader.calibration import HeldOut, fit_newcomer_bias, fit_temperature
from entityscope.engine.training.reader.passages import with_labels
from entityscope.engine.training.reader.teacher import ReaderExample, Teacher
from entityscope.engine.training.reader.voice import fit_voice

READER_RECIPE = Recipe(7, 2e-3, 0.02, anneal=True, clip=1.0, decoupled=True, warm_up=0.2)
ENCODER_SHARE = 0.08
"""Of the learning rate."""
TWIN_FOLDER = "twin"
HELD_OUT_EVERY = 10
"""Of the show's scenes and the novels' passages. They choose the settings that training does not."""
STEP_TOKENS = 600
"""A step takes examples until it has this many."""
CUTS = (340, 340, 620, 1200, 2400)
"""A long document is cut into examples of up to so many tokens, drawn anew each time."""
SHOWN = {"litbank": 0.4, "gum": 0.45, "gum-written": 0.7, texts.WRITTEN: 0.3, "train": 0.65, gap.SPLIT: 0.8}
SHOWN |= {labelled.NOVELS: 0.8, labelled.LATER_SEASONS: 0.85}
"""The share of a corpus that an epoch shows, where it is not all."""
WITH_CAST, WITH_PLURALS, RENAMED, AS_CHAT, SINGULAR_THEY = 0.75, 0.65, 0.3, 0.12, 0.08
RENAMED_LEADS = 0.6
"""The same six names would otherwise be learned by heart."""
INNERMOST, NESTED = 0.3, 0.05
OWN_ANSWERS = 0.3
MENTIONS_A_STEP = 100
FINDER_WEIGHT = 0.7
PASSAGE_WEIGHT = 2.0
"""A passage of GAP has one pronoun to learn from, where other texts of its length have a dozen."""
SHARE_OF_THE_START = 0.3
"""Training that goes on from a Reader overfits, so its last weights are mixed with its first."""


class ReaderCourse(Course):
    def __init__(self, start: Reader, origin: Json, recipe: Recipe, scenes: Sequence[Scene], data: Path) -> None:
        """`start` has the weights to begin with, and `origin` says on the card where they are from."""
        self.recipe, self.origin, self.data = recipe, origin, data
        self.vector_source = origin["encoder"]["name"]
        self.departures = ("This model is ours, and not the paper's.",)
        self.originals = {scene.id: scene for scene in scenes}
        self.plurals = {scene.id: scene for scene in texts.with_plurals(scenes)}
        self.held_out = list(scenes[::HELD_OUT_EVERY])
        self.novels, later = labelled.novel_passages(data), labelled.later_scenes(data)
        newly_labelled = [*(passage.scene for passage in self.novels), *later]
        self.held_out_without_cast = newly_labelled[::HELD_OUT_EVERY]
        del newly_labelled[::HELD_OUT_EVERY]
        self.others = [*texts.public_scenes("train", data), *texts.written_scenes(), *newly_labelled]
        self.passages = {passage.scene.id: passage for passage in gap.load_passages("development", data)}
        self.for_replay: list[ReaderExample] = []
        """This epoch's scenes with a cast, as the encoder left them."""
        self.names = read_json(texts.FOLDER / "names.json")["training"].split()

        self.network: Reader = start
        start.config, start.lexicon = ReaderConfig(), Lexicon(count_cues(scenes))
        start.encoder.transformer.get_input_embeddings().requires_grad_(False)
        self.twin = twin_of(start)
        is_trained = "tuned_from" in origin
        self.first_weights = [weight.detach().clone() for weight in self.learner.parameters()] if is_trained else []

    @property
    def learner(self) -> nn.Module:
        reader = self.network
        parts = {"encoder": reader.encoder, "finder": reader.finder, "resolver": reader.resolver}
        return nn.ModuleDict(parts | {"twin": self.twin.resolver})

    def parameter_groups(self) -> list[Json]:
        return parameter_groups(self.network, self.recipe, self.twin.resolver)

    def steps(self, scenes: Sequence[Scene], chance: random.Random) -> list[list[Scene]]:
        def is_shown(scene: Scene) -> bool:
            return chance.random() < SHOWN.get(scene.split, 1)

        self.for_replay.clear()
        held_out = {scene.id for scene in self.held_out}
        shown = [scene for scene in scenes if scene.id not in held_out and is_shown(scene)]
        examples = [self._from_the_show(scene, chance) for scene in shown]
        for scene in self.others:
            parts = filter(is_shown, cut(scene, chance))
            examples += [self._disguised(part, chance) for part in parts if spans.innermost(part).mentions]
        examples += filter(is_shown, (passage.scene for passage in self.passages.values()))
        chance.shuffle(examples)
        return in_steps(examples)

    def _from_the_show(self, scene: Scene, chance: random.Random) -> Scene:
        scene = self.plurals[scene.id] if chance.random() < WITH_PLURALS else scene
        return scene if chance.random() < WITH_CAST else self._disguised(replace(scene, cast=OWN_CAST), chance)

    def _disguised(self, scene: Scene, chance: random.Random) -> Scene:
        if chance.random() < (RENAMED_LEADS if scene.split in ("train", labelled.LATER_SEASONS) else RENAMED):
            scene = disguises.with_other_names(scene, self.names, chance)
        if chance.random() < SINGULAR_THEY:
            scene = disguises.with_singular_they(scene, chance)
        return disguises.as_chat(scene, chance) if chance.random() < AS_CHAT else scene

    def losses(self, scenes: Sequence[Scene], final: bool) -> Iterator[Tensor]:
        for whole in scenes:
            states = self.network.states_in_torch(whole)
            tag_scores = self.network.in_torch().tags(states.tokens, capitals(whole))
            if whole.id in self.passages:
                labelled = with_labels(self.passages[whole.id], mentions_of(whole, array(tag_scores)))
                yield PASSAGE_WEIGHT * self._resolving_loss(self._example(labelled, states))
                continue
            example = self._example(_with_some_mentions(whole), states)
            yield self._resolving_loss(example) + finding_loss(tag_scores, self._tags(whole))
            if whole.cast.names:  # Only these teach the cast term, so each is met twice, the second time cheaply.
                kept = States(states.tokens.detach(), states.speakers.detach())
                self.for_replay.append(replace(example, states=kept))
                yield self._resolving_loss(self.for_replay[int(torch.randint(len(self.for_replay), ()))])

    def _resolving_loss(self, example: ReaderExample) -> Tensor:
        """The mean of Reader's and its twin's."""
        scene, losses = example.scene, []
        for model in (self.network, self.twin):
            teacher = Teacher(scene, example.known, OWN_ANSWERS)
            losses.append(teacher.loss(example.run(model, teacher), members_known=not scene.chained))
        return torch.stack(losses).mean() / MENTIONS_A_STEP

    def _tags(self, scene: Scene) -> list[int]:
        if scene.id in self.originals:
            return spans.sure_tags(scene)
        return tags_of(spans.without_clitics(spans.side_by_side(scene)))

    @torch.no_grad()
    def finish(self, dev: Sequence[Scene]) -> tuple[Json, dict[str, StoredNetwork]]:
        for weight, first in zip(self.learner.parameters(), self.first_weights, strict=False):
            weight.lerp_(first.to(weight.device), SHARE_OF_THE_START)
        reader, lexicon = self.network.eval(), self.network.lexicon
        with_cast = [HeldOut(scene, reader.states(scene), lexicon.without(scene)) for scene in self.held_out]
        without = [*(replace(scene, cast=OWN_CAST) for scene in self.held_out), *self.held_out_without_cast]
        held_out = [*with_cast, *(HeldOut(scene, reader.states(scene), lexicon) for scene in without)]
        passages = [(passage, reader.states(passage.scene)) for passage in self.novels]
        errors = {}
        for name, model in (("reader", reader), ("twin", self.twin.eval())):
            fit_voice(model, passages)
            fit_newcomer_bias(model, held_out)
            errors[name] = fit_temperature(model, held_out)
        facts = {
            "held_out_scenes": [scene.id for scene in without],
            "readers_calibration_error": errors["reader"],
            "twins_calibration_error": errors["twin"],
            "other_data": {"fingerprint": fingerprint(self.others), **texts.CREDITS},
        }
        return facts | self.origin, {TWIN_FOLDER: self.twin}

    def _example(self, scene: Scene, states: States) -> ReaderExample:
        """A scene of the show must look as new as a test scene will, so its own counts are left out."""
        lexicon = self.network.lexicon
        known = known_people(scene, lexicon.without(self.originals[scene.id]) if scene.cast.names else lexicon)
        return ReaderExample(scene, states, read_clues(scene), known)


def twin_of(reader: Reader) -> Reader:
    """It shares the encoder and the finder, and starts from the same weights. In place of slots, it reaches further."""
    config = reader.config
    twin = Reader(
        replace(config, memory=False, reach=config.reach + config.slots), reader.encoder, reader.lexicon.counts
    )
    twin.finder = reader.finder
    twin.resolver.load_state_dict(reader.resolver.state_dict(), strict=False)
    return twin


def parameter_groups(reader: Reader, recipe: Recipe, *others: nn.Module) -> list[Json]:
    pretrained = [weight for weight in reader.encoder.parameters() if weight.requires_grad]
    rest = nn.ModuleList([reader.finder, reader.resolver, *others])
    gentle = ENCODER_SHARE * recipe.learning_rate
    return [{"params": pretrained, "lr": gentle, "fused": True}, {"params": list(rest.parameters())}]


def finding_loss(guesses: Tensor, tags: Sequence[int]) -> Tensor:
    wanted = torch.tensor(tags, device=guesses.device)
    summed = cross_entropy(guesses, wanted, ignore_index=spans.UNSURE, reduction="sum")
    return FINDER_WEIGHT * summed / MENTIONS_A_STEP


def in_steps(examples: Sequence[Scene], tokens: int = STEP_TOKENS) -> list[list[Scene]]:
    steps: list[list[Scene]] = [[]]
    for example in examples:
        if sum(len(scene.tokens) for scene in steps[-1]) >= tokens:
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
