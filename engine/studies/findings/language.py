"""Claims about a language model that has no entity memory built in. They rest on the records of its study."""

from collections.abc import Iterator

import numpy as np

from entityscope.engine.analysis.scores.statistics import Estimate, mean
from entityscope.engine.models.language.heads import best_heads, head_name, in_words
from entityscope.engine.models.language.sentences import OFF, PATCHED
from entityscope.engine.models.language.shipped import GPT2, SMOLLM2
from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.finding import Check, Claim, Figures, lead
from entityscope.engine.studies.findings.ours import OURS
from entityscope.engine.studies.language import record
from entityscope.engine.studies.language.effects import GIVERS, NAME, PRONOUN, RANDOM
from entityscope.engine.studies.language.record import BEST_HEAD, GENDER, NEAREST

SETS = {"novels": "Novels", "sitcom": "A sitcom", "talk": "Talk"}
NOVELS = SETS["novels"]
POINTING = Claim(
    id="lm-pointing",
    title="GPT-2's heads",
    source=OURS,
    claim="One of GPT-2's heads points from “he” or “she” to the right person, by more than nearness and gender.",
    criterion="In novels, the head that was best on the training documents leads both baselines.",
    checks=lambda figures: (lead(figures, BEST_HEAD, baseline, NOVELS, above=0) for baseline in (NEAREST, GENDER)),
    measure="He and she, among the same candidates (%)",
    link="heads",
    recorded="language",
)


def pointing() -> Json:
    study, second = record.study_of(GPT2), record.study_of(SMOLLM2)
    by_set = {group: record.beside_reader(name) for name, group in SETS.items()}
    again = record.accuracies(record.marks_by_case(second["sets"]["novels"]))
    leads = {group: scores[BEST_HEAD] - scores[GENDER] for group, scores in by_set.items()}
    return POINTING.judged(
        {(system, group): score for group, scores in by_set.items() for system, score in scores.items()},
        [
            f"The best is {in_words(record.group_of(study, record.BEST_POINTER))}, counted from 0, chosen on "
            f"{study['training']['cases']} cases in other documents. Its lead over the nearest of that gender is "
            + "; ".join(f"{gap.value:.1f} ± {gap.margin:.1f} in {group.lower()}" for group, gap in leads.items())
            + ". Intervals are over documents.",
            "The gender baseline is told more than a head is: it reads the gold chains, before and after the pronoun.",
            "Reader chooses among the same candidates. It was trained for the task, and sees the words that follow. "
            "These are its development sets, which may favour it. These figures cannot be set beside "
            "its scores elsewhere, which count every pronoun.",
            f"In a second model, {second['label']}, {in_words(record.group_of(second, record.BEST_POINTER))} gets "
            f"{again[BEST_HEAD].value:.1f}% of {again[BEST_HEAD].count} of the novels' cases, where the two baselines "
            f"get {again[NEAREST].value:.1f}% and {again[GENDER].value:.1f}%.",
        ],
    )


MOVERS, AGAINST = ((9, 9), (9, 6), (10, 0)), ((10, 7), (11, 10))
"""As Wang et al. published them."""
DIRECT, WHOLE = "A head's direct effect", "The whole model"
LEAD, HIGHEST, LOWEST = "The right name's lead", "The highest other head", "The lowest other head"


def _movers_checks(figures: Figures) -> Iterator[Check]:
    yield Check(LEAD, figures[LEAD, WHOLE], above=0)
    yield from (lead(figures, f"Head {head_name(head)}", HIGHEST, DIRECT, above=0) for head in MOVERS)
    yield from (lead(figures, f"Head {head_name(head)}", LOWEST, DIRECT, below=0) for head in AGAINST)


NAME_MOVERS = Claim(
    id="name-movers",
    title="Name movers",
    source="Wang et al.",
    claim="GPT-2's heads 9.9, 9.6 and 10.0 write the name that should come next, and 10.7 and 11.10 write against it.",
    criterion="The right name leads. Each of the three adds more to that lead directly than any other head, and each "
    "of the two takes more from it.",
    checks=_movers_checks,
    measure="Logit of the right name less the giver's",
    published={(LEAD, WHOLE): 3.56},
    link="heads?view=used",
    recorded="language",
)


def name_movers() -> Json:
    study = record.study_of(GPT2)
    direct, leads = np.array(study["direct"]), study["sentences"][NAME]
    ranked = best_heads(direct.mean(axis=-1), direct[..., 0].size)
    highest, *_, lowest = (head for head in ranked if head not in MOVERS + AGAINST)
    heads = {f"Head {head_name(head)}": head for head in MOVERS} | {HIGHEST: highest, LOWEST: lowest}
    heads |= {f"Head {head_name(head)}": head for head in AGAINST}
    untouched, off = mean(leads["untouched"]), record.lead_lost(study, NAME, f"{record.MOVERS} {OFF}")
    attention = np.mean(study["movers' attention"])
    return NAME_MOVERS.judged(
        {(LEAD, WHOLE): untouched} | {(system, DIRECT): mean(direct[head]) for system, head in heads.items()},
        [
            f"The sentences are our own, {direct.shape[-1]} for the direct effects and {untouched.count} others for "
            "the rest, such as “When Mary and John got to the station, John handed a ticket to”.",
            "A direct effect is the lead that is lost when one head gives its mean over sentences about other people, "
            f"and every other head is held as it was. The highest other head is {head_name(highest)}, and the lowest "
            f"{head_name(lowest)}.",
            f"The right name leads in {np.mean(np.array(leads['untouched']) > 0):.0%} of our sentences (published: "
            f"99.3%), with a mean probability of {np.mean(leads['probability']):.0%} (published: 49%).",
            f"Our three highest are {in_words(record.group_of(study, record.MOVERS))}. They put {attention:.2f} of "
            f"their attention on the right name (published: 0.59). Yet with all three switched off, the lead is "
            f"{1 - off.value / untouched.value:.0%} of what it was (published: 95%): other heads make up for them.",
        ],
    )


GROUPS = {
    record.BEST_POINTER: "The best pointer alone",
    record.POINTERS: "The three best pointers",
    record.MOVERS: "The three name movers",
    RANDOM: "Three heads at random",
}
POINTERS, NAME_MOVING, AT_RANDOM = (GROUPS[group] for group in (record.POINTERS, record.MOVERS, RANDOM))
CONDITIONS = {
    (PRONOUN, PATCHED): "“He” or “she” gives; patched",
    (PRONOUN, OFF): "“He” or “she” gives; switched off",
    (NAME, PATCHED): "The giver is named; patched",
    (NAME, OFF): "The giver is named; switched off",
}


def _mattering_checks(figures: Figures) -> Iterator[Check]:
    for giver in GIVERS:
        group = CONDITIONS[giver, PATCHED]
        movers = figures[NAME_MOVING, group]
        half = Estimate(movers.value / 2, movers.samples / 2, movers.count)
        yield lead(figures, POINTERS, AT_RANDOM, group, above=0)
        yield Check(f"{POINTERS} minus half the name movers: {group}", figures[POINTERS, group] - half, above=0)


MATTERING = Claim(
    id="lm-pointers-matter",
    title="Pointing and mattering",
    source=OURS,
    claim="The heads of GPT-2 that point at the right person are the heads that decide whom it names next.",
    criterion="Patched, the three best pointers move the right name's lead more than three heads at random, and at "
    "least half as much as the three name movers, whether the giver is named or is a pronoun.",
    checks=_mattering_checks,
    measure="Fall in the right name's lead (logits)",
    link="heads?view=used",
    recorded="language",
)


def mattering() -> Json:
    study, second = record.study_of(GPT2), record.study_of(SMOLLM2)

    def patched(of: Json, group: str) -> str:
        lost = record.lead_lost(of, PRONOUN, f"{group} {PATCHED}")
        return f"{lost.value:.2f} ± {lost.margin:.2f}"

    whole = {giver: record.lead_lost(study, giver, "swapped").value for giver in GIVERS}
    return MATTERING.judged(
        {
            (system, condition): record.lead_lost(study, giver, f"{group} {change}")
            for (giver, change), condition in CONDITIONS.items()
            for group, system in GROUPS.items()
        },
        [
            f"The pointers are {in_words(record.group_of(study, record.POINTERS))}, chosen on training documents. The "
            f"name movers are {in_words(record.group_of(study, record.MOVERS))}, chosen on other sentences of the "
            "same templates, which favours them. The random heads are drawn afresh for each sentence.",
            "A patched head gives what it gave when the other person was the giver. Swapping the giver in the "
            f"sentence itself lowers the lead by {whole[NAME]:.2f} for a name, and {whole[PRONOUN]:.2f} for a pronoun.",
            f"In {second['label']}, with a pronoun, patching the pointers costs {patched(second, record.POINTERS)}, "
            f"the name movers {patched(second, record.MOVERS)}, and three at random {patched(second, RANDOM)}.",
            "Gender alone settles these pronouns. A head that matters little here may matter in other sentences.",
        ],
    )


def findings() -> list[Json]:
    return [name_movers(), pointing(), mattering()]
