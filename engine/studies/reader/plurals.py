"""Who are "we" and "they"? Reader's sets on Emory's plural mentions, against a rule's."""

from collections.abc import Iterable, Sequence

from entityscope.engine.analysis.scores.identity import set_f1
from entityscope.engine.analysis.scores.statistics import Estimate, mean
from entityscope.engine.dialogue.cast import SOMEONE_ELSE
from entityscope.engine.mentions.pronouns import form_of
from entityscope.engine.mentions.words import PROPER, mention_type
from entityscope.engine.models.trace import Trace

NEARBY_RUNS = 6


def by_rule(trace: Trace) -> list[Sequence[str]]:
    """We is the speaker and the nearest other speaker. They is the last two named who are neither.

    Any other plural, such as "you guys", is the others who speak nearby. `trace` says whom each name means.
    """
    scene, named, sets = trace.scene, list[str](), list[Sequence[str]]()
    for mention, answer in zip(scene.mentions, trace.predictions, strict=True):
        now, speakers = scene.run_of[mention.head], scene.speakers_at(mention.head)
        nearby = range(max(now - NEARBY_RUNS, 0), min(now + NEARBY_RUNS + 1, len(scene.runs)))
        nearest_first = sorted(nearby, key=lambda run: abs(run - now))
        others = [
            *dict.fromkeys(name for run in nearest_first for name in scene.runs[run].speakers if name not in speakers)
        ]
        we = [*speakers, *others[:1]]
        they = [name for name in dict.fromkeys(reversed(named)) if name not in we][:2]
        sets.append({"we": we, "they": they}.get(form_of(scene.words(mention)), others))
        if mention_type(scene.words(mention)) == PROPER and answer != SOMEONE_ELSE:
            named.append(answer)
    return sets


def mean_set_f1(answers: Iterable[tuple[Trace, Sequence[Sequence[str]]]], characters_only: bool) -> Estimate:
    """The corpus also puts "(other)" and "(general)" in its sets, which no system names. They may be left out."""
    marks, scenes = [], []
    for trace, sets in answers:
        for mention, predicted in zip(trace.scene.mentions, sets, strict=True):
            if mention.gold and len(mention.gold) > 1:
                gold = [name for name in mention.gold if not (characters_only and name.startswith("("))]
                if gold:
                    marks.append(set_f1(gold, predicted))
                    scenes.append(trace.scene.id)
    return mean(marks, scenes)
