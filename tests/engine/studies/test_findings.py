"""Every criterion can fail, and can hold: each is given made-up figures of both kinds."""

import numpy as np
import pytest

from entityscope.engine.analysis.scores.statistics import Estimate, mean
from entityscope.engine.studies.findings import architecture, books, knowledge, language, memory, ours, performance
from entityscope.engine.studies.findings.finding import FAILS, HOLDS, MEASUREMENT, UNCLEAR, Check, Claim, verdict_of
from entityscope.engine.studies.findings.report import shipped_findings
from entityscope.engine.studies.measures import ACCURACY, F1, MAIN_F1, PAPER, READER, RULES, THIRD_ACCURACY, TRACKER
from entityscope.engine.studies.recording import (
    PROMPTED,
    READER_TWIN,
    SEARCHED_COSINE,
    SEARCHED_DOT_PRODUCT,
    SEPARATE,
    TRACKER_TWIN,
)

CLAIMS = {
    claim.id: claim
    for module in (performance, architecture, memory, knowledge, ours, books, language)
    for claim in vars(module).values()
    if isinstance(claim, Claim)
}
TYPES = {"first person": 90, "second person": 60, "proper noun": 60, "third person": 20, "common noun": 20}


def table(groups, **systems):
    return {(system, group): value for system, value in systems.items() for group in groups}


def of(system, values):
    return {(system, group): value for group, value in values.items()}


# For each claim: figures under which it holds, and then changes, each of which alone must make it fail.
CASES = {
    "table-1": (
        table([F1, ACCURACY], BiLSTM=50, EntLib=60, EntNet=60),
        [{("EntLib", F1): 45}, {("EntNet", ACCURACY): 45}],
    ),
    "table-1-main": (
        table([MAIN_F1], BiLSTM=85, EntLib=86, EntNet=84),
        [{("EntLib", MAIN_F1): 90}, {("EntNet", MAIN_F1): 80}],
    ),
    "table-1-entnet": (
        table([F1, ACCURACY], EntLib=60, EntNet=61),
        [{("EntNet", F1): 67}, {("EntNet", F1): 53}, {("EntNet", ACCURACY): 57}],
    ),
    "figure-5": (
        table(["over 1000"], BiLSTM=80, EntLib=80, EntNet=80) | table(["under 20"], BiLSTM=20, EntLib=40, EntNet=40),
        [{("EntNet", "under 20"): 10}, {("BiLSTM", "over 1000"): 50}],
    ),
    "figure-6": (
        {(model, kind): value for model in PAPER for kind, value in TYPES.items()},
        [{("BiLSTM", "third person"): 70}, {("EntNet", "proper noun"): 95}, {("EntLib", "common noun"): 70}],
    ),
    "table-2": (table(["all"], BiLSTM=0.1, EntLib=0.3, EntNet=0.3), [{("EntNet", "all"): 0.0}]),
    "figures-7-8": (
        of("EntLib", {"first person, hidden layer": 90, "first person, query layer": 92})
        | of("EntLib", {"other mentions, hidden layer": 40, "other mentions, query layer": 60}),
        [{("EntLib", "first person, hidden layer"): 50}, {("EntLib", "other mentions, query layer"): 30}],
    ),
    "table-3": (
        table(["hidden layer"], BiLSTM=0.4, EntLib=0.2, EntNet=0.2) | table(["query layer"], EntLib=0.6, EntNet=0.6),
        [{("EntLib", "query layer"): 0.3}, {("EntNet", "hidden layer"): 0.5}],
    ),
    "separate-matrices": (
        of("EntLib", {architecture.FIRST_F1: 90, architecture.REST_ACCURACY: 60})
        | of(SEPARATE, {architecture.FIRST_F1: 70, architecture.REST_ACCURACY: 59}),
        [{(SEPARATE, architecture.FIRST_F1): 95}, {(SEPARATE, architecture.REST_ACCURACY): 50}],
    ),
    "dot-product": (
        table([F1, ACCURACY], **{SEARCHED_COSINE: 60, SEARCHED_DOT_PRODUCT: 59}),
        [{(SEARCHED_DOT_PRODUCT, F1): 50}, {(SEARCHED_DOT_PRODUCT, ACCURACY): 57}],
    ),
    "frozen-memory": (table([ACCURACY], EntNet=80, **{"EntNet, frozen": 80}), [{("EntNet, frozen", ACCURACY): 78}]),
    "table-4": (table(["descriptions"], BiLSTM=1, EntLib=2, EntNet=2), [{("EntNet", "descriptions"): 15}]),
    "table-5-gender": (
        table(["man or woman", "he or she"], Chance=0.5, EntLib=0.6, EntNet=0.6),
        [{("EntLib", "he or she"): 0.8}, {("EntNet", "man or woman"): 0.8}],
    ),
    "table-5-job": (table(["job"], Chance=0.2, EntLib=0.3, EntNet=0.3), [{("EntNet", "job"): 0.7}]),
    "table-5-relation": (table(["relation"], Chance=0.2, EntLib=0.3, EntNet=0.3), [{("EntLib", "relation"): 0.7}]),
    "tied-keys": (table(memory.TASKS, **{memory.TIED: 1, memory.RANDOM: 9}), [{(memory.RANDOM, "task 7"): 1.5}]),
    "tracker-twin": (table([THIRD_ACCURACY], **{TRACKER: 60, TRACKER_TWIN: 50}), [{(TRACKER, THIRD_ACCURACY): 45}]),
    "tracker-unseen": (
        table([ACCURACY, THIRD_ACCURACY], **{TRACKER: 60, RULES: 50, TRACKER_TWIN: 50}),
        [{(RULES, ACCURACY): 65}, {(RULES, THIRD_ACCURACY): 65}, {(TRACKER_TWIN, THIRD_ACCURACY): 65}],
    ),
    "tracker-renamed": (
        table([ours.SPEAKERS, THIRD_ACCURACY], **{TRACKER: 60, RULES: 50}),
        [{(RULES, ours.SPEAKERS): 65}, {(RULES, THIRD_ACCURACY): 65}],
    ),
    "reader-twin": (table([THIRD_ACCURACY], **{READER: 70, READER_TWIN: 60}), [{(READER_TWIN, THIRD_ACCURACY): 75}]),
    "reader-distance": (
        table(books.FAR, **{READER: 60, READER_TWIN: 50}),
        [{(READER_TWIN, distance): 65} for distance in books.FAR],
    ),
    "prompted-lm": (
        table([ours.ANSWERABLE], **{TRACKER: 60, READER: 70, PROMPTED: 50}),
        [{(TRACKER, ours.ANSWERABLE): 45}, {(READER, ours.ANSWERABLE): 45}],
    ),
    "lm-pointing": (
        table([language.NOVELS], **{language.BEST_HEAD: 70, language.NEAREST: 50, language.GENDER: 60}),
        [{(language.NEAREST, language.NOVELS): 75}, {(language.GENDER, language.NOVELS): 75}],
    ),
    "name-movers": (
        table([language.DIRECT], **{f"Head {head}": 1 for head in ("9.9", "9.6", "10.0")})
        | table([language.DIRECT], **{"Head 10.7": -1, "Head 11.10": -1, language.HIGHEST: 0.5, language.LOWEST: -0.5})
        | {(language.LEAD, language.WHOLE): 3},
        [
            {("Head 10.0", language.DIRECT): 0.4},
            {("Head 11.10", language.DIRECT): -0.4},
            {(language.LEAD, language.WHOLE): -1},
        ],
    ),
    "lm-pointers-matter": (
        table(language.CONDITIONS.values(), **{language.POINTERS: 2, language.NAME_MOVING: 3, language.AT_RANDOM: 0}),
        [
            {(language.AT_RANDOM, language.CONDITIONS["pronoun", "patched"]): 2.5},
            {(language.NAME_MOVING, language.CONDITIONS["name", "patched"]): 5},
        ],
    ),
}


def judged(name, values, noise=0.001):
    chance = np.random.default_rng(0)
    figures = {key: Estimate(value, value + chance.normal(0, noise, 200), 100) for key, value in values.items()}
    return CLAIMS[name].judged(figures)


@pytest.mark.parametrize("name", CASES)
def test_a_claim_holds_or_fails_or_is_unclear_as_the_evidence_has_it(name):
    holding, changes = CASES[name]
    assert judged(name, holding)["verdict"] == HOLDS
    assert [judged(name, holding | change)["verdict"] for change in changes] == [FAILS] * len(changes)
    assert judged(name, holding, noise=100)["verdict"] == UNCLEAR, "a noisy test set must never make a claim hold"


def test_every_claim_has_such_cases_or_is_shown_as_a_measurement():
    assert shipped_findings().keys() <= CLAIMS.keys()
    assert {judged(name, {})["verdict"] for name in CLAIMS.keys() - CASES.keys()} == {MEASUREMENT}


def test_a_finding_gives_the_difference_and_interval_that_decide_it():
    holding, _ = CASES["table-1-entnet"]
    test = judged("table-1-entnet", holding | {("EntNet", F1): 64}, noise=1)["tests"][0]
    assert (test["name"], test["value"]) == (f"EntNet minus EntLib: {F1}", 4)
    assert (test["needs"], test["verdict"]) == ("above -5 and below 5", UNCLEAR)
    assert test["high"] - 4 == pytest.approx(1.96 * 2**0.5, rel=0.15)


def test_verdicts_follow_the_interval_and_the_count():
    clear, few = mean([1, 3] * 50), mean([1, 3] * 5)
    holds, unclear, fails = (Check("", clear, above=bound) for bound in (1, 1.9, 3))
    assert [holds.verdict, unclear.verdict, fails.verdict] == [HOLDS, UNCLEAR, FAILS]
    assert Check("", few, above=0).verdict == UNCLEAR
    assert [verdict_of([holds, unclear]), verdict_of([unclear, fails])] == [UNCLEAR, FAILS]
