"""The documents on which heads are chosen, the others on which they are scored, and the cases in them."""

import random
from collections.abc import Sequence
from pathlib import Path

from entityscope.engine.dialogue.corpora.coreference import load_people
from entityscope.engine.dialogue.corpora.splits import load_split
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.errors import InputError
from entityscope.engine.mentions.words import THIRD
from entityscope.engine.models.language.candidates import PointingQuestion, is_case, questions_of
from entityscope.engine.training.reader import spans

SETS = {"novels": "litbank", "sitcom": "mmc", "talk": "gum"}
OPENING = 700
"""The tokens that a sample takes from a document. They fit one window."""
FEWEST_CASES = 3
"""Of he or she, in an opening that is worth reading."""


def cases_of(scene: Scene) -> list[PointingQuestion]:
    """Where the answers only label chains, no speaker is tied to one, so only he and she can be scored."""
    questions = (question for question in questions_of(scene) if question.person == THIRD or not scene.chained)
    return [question for question in questions if is_case(scene, question)]


def he_and_she(scene: Scene) -> list[PointingQuestion]:
    return [question for question in cases_of(scene) if question.person == THIRD]


def case_id(scene: Scene, question: PointingQuestion) -> str:
    return scene.mention_id(scene.mentions[question.pronoun])


def check_present(data: Path) -> None:
    if not all((data / corpus / "train").is_dir() for corpus in ("litbank", "gum")):
        raise InputError(f"{data}: heads are chosen on LitBank and GUM; run `entityscope fetch --training`")


def training_sets(data: Path) -> dict[str, list[Scene]]:
    """MMC has no training split, so the sitcom here is SemEval's."""
    check_present(data)
    return {
        "novels": _side_by_side("litbank", "train", data),
        "sitcom": load_split("train", data),
        "talk": _side_by_side("gum", "train", data),
    }


def held_out_sets(data: Path) -> dict[str, list[Scene]]:
    """Those that are here. `fetch` does not bring MMC, which states no licence."""
    return {name: _side_by_side(corpus, "dev", data) for name, corpus in SETS.items() if (data / corpus).is_dir()}


def _side_by_side(corpus: str, split: str, data: Path) -> list[Scene]:
    return [spans.without_clitics(spans.side_by_side(scene)) for scene in load_people(corpus, split, data)]


def sample(scenes: Sequence[Scene], tokens: int) -> list[Scene]:
    """The openings of documents drawn at random, until they hold this many tokens."""
    drawn: list[Scene] = []
    for scene in random.Random(0).sample(scenes, len(scenes)):
        if sum(len(opening.tokens) for opening in drawn) >= tokens:
            break
        opening = scene.excerpt(0, min(OPENING, len(scene.tokens)))
        if len(he_and_she(opening)) >= FEWEST_CASES:
            drawn.append(opening)
    return drawn
