"""What a pronoun may point at. This depends on the text alone, so every model can be asked the same questions."""

from bisect import bisect_left
from dataclasses import dataclass

from entityscope.engine.dialogue.scene import NARRATOR, Run, Scene
from entityscope.engine.mentions.pronouns import FEMININE, MASCULINE
from entityscope.engine.mentions.words import FIRST, SECOND, THIRD, mention_type

PERSONS = (THIRD, FIRST, SECOND)
"""Each has heads of its own."""
REACH = 200
"""In tokens, back from the pronoun."""
MOST_LABELLED = 3
"""Of those who speak a turn together."""


@dataclass(frozen=True)
class Label:
    """A speaker's name, where the script has it before a run."""

    run: int
    speaker: str


Candidate = int | Label
"""A name or a description, by its index among the scene's mentions, or a speaker's label."""


@dataclass(frozen=True)
class PointingQuestion:
    pronoun: int
    """Its index among the scene's mentions."""
    person: str
    candidates: tuple[Candidate, ...]
    """The labels, and then the mentions, each in reading order."""


def labelled_speakers(run: Run) -> tuple[str, ...]:
    return () if run.speakers == (NARRATOR,) else run.speakers[:MOST_LABELLED]


def questions_of(scene: Scene) -> list[PointingQuestion]:
    """One for each pronoun. All may point at a name or description within reach, and I and you at a label too."""
    kinds = [mention_type(scene.words(mention)) for mention in scene.mentions]
    questions = []
    for index, (mention, kind) in enumerate(zip(scene.mentions, kinds, strict=True)):
        if kind not in PERSONS:
            continue
        first = max(mention.head - REACH, 0)
        before = range(bisect_left(scene.heads, first), bisect_left(scene.heads, mention.start))
        nouns = [earlier for earlier in before if kinds[earlier] not in PERSONS]
        runs = range(scene.run_of[first], scene.run_of[mention.head] + 1) if kind != THIRD else ()
        labels = [Label(run, speaker) for run in runs for speaker in labelled_speakers(scene.runs[run])]
        questions.append(PointingQuestion(index, kind, (*labels, *nouns)))
    return questions


def is_he_or_she(scene: Scene, question: PointingQuestion) -> bool:
    return scene.text(scene.mentions[question.pronoun]).lower() in MASCULINE | FEMININE


def right_candidates(scene: Scene, question: PointingQuestion) -> list[bool]:
    answer = scene.mentions[question.pronoun].answer
    return [answer is not None and gold_of(scene, candidate) == (answer,) for candidate in question.candidates]


def gold_of(scene: Scene, candidate: Candidate) -> tuple[str, ...] | None:
    return (candidate.speaker,) if isinstance(candidate, Label) else scene.mentions[candidate].gold


def is_case(scene: Scene, question: PointingQuestion) -> bool:
    """Whether it can be scored: some of its candidates are right, and some wrong."""
    is_singular = question.person != THIRD or is_he_or_she(scene, question)
    return is_singular and set(right_candidates(scene, question)) == {True, False}
