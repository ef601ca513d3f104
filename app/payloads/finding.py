"""A finding in words and tables, all of them plain text."""

import pandas as pd

from entityscope.engine.models.network import Json
from entityscope.engine.studies.findings.finding import FAILS, FEWEST_CASES, HOLDS, MEASUREMENT, UNCLEAR
from entityscope.engine.studies.findings.ours import OURS

MARKS = {HOLDS: "✓", FAILS: "✗", UNCLEAR: "?", MEASUREMENT: "○"}
MOST_TESTS_IN_VIEW = 4
ABOUT_TESTS = (
    "Differences are paired, case by case. An interval that crosses a bound, or one from under "
    f"{FEWEST_CASES} cases, is unclear."
)
_COLUMNS = {"system": "System", "group": "Group", "ours": "Ours", "margin": "± (95%)", "count": "Cases"}


def menu_entry(finding: Json) -> str:
    whose = "Ours: " if finding["source"] == OURS else ""
    return f"{MARKS[finding['verdict']]} {whose}{finding['title']}"


def verdict_words(finding: Json) -> tuple[str, str]:
    """The verdict, and what it rests on."""
    verdict = finding["verdict"]
    if verdict == MEASUREMENT:
        return f"{MARKS[verdict]} A measurement, with no verdict.", finding["criterion"]
    return f"{MARKS[verdict]} {verdict.capitalize()}.", f"Criterion: {finding['criterion']}"


def published_words(finding: Json) -> str:
    """Published figures are on the chart. This is for what a paper says only in words."""
    return finding["published"] if isinstance(finding["published"], str) else ""


def provenance(finding: Json) -> str:
    """As Markdown."""
    if finding["recorded"]:
        return f"**From a recorded run**, which `{finding['recorded']}` repeats."
    return "**Recomputed** from the shipped weights by `entityscope findings`."


def tests_table(finding: Json) -> pd.DataFrame:
    """Those that stand in the claim's way come first."""
    digits = 1 if "%" in finding["measure"] else 3
    tests = sorted(finding["tests"], key=lambda test: [FAILS, UNCLEAR, HOLDS].index(test["verdict"]))
    return pd.DataFrame(
        {
            "What decides it": test["name"],
            "Value": f"{test['value']:.{digits}f}",
            "95% interval": f"{test['low']:.{digits}f} to {test['high']:.{digits}f}",
            "Must be": test["needs"],
            "Result": f"{MARKS[test['verdict']]} {test['verdict']}",
        }
        for test in tests
    )


def figures_table(finding: Json) -> pd.DataFrame:
    return pd.DataFrame(finding["rows"]).round(4).rename(columns=_COLUMNS | {"published": "Published"})
