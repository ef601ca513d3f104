"""A claim, its figures, and a verdict that follows from a stated criterion."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import isfinite

from entityscope.engine.analysis.statistics import Estimate
from entityscope.engine.models.network import Json

HOLDS, FAILS, UNCLEAR = "holds", "does not hold", "unclear"
FEWEST_CASES = 30
Figures = Mapping[tuple[str, str], Estimate]
"""By system and group."""


def above(estimate: Estimate, threshold: float = 0.0) -> str:
    """By the whole 95% interval. Too few cases settle nothing."""
    if estimate.count < FEWEST_CASES or not abs(estimate.value - threshold) > estimate.margin:
        return UNCLEAR
    return HOLDS if estimate.value > threshold else FAILS


def below(estimate: Estimate, threshold: float) -> str:
    return {HOLDS: FAILS, FAILS: HOLDS, UNCLEAR: UNCLEAR}[above(estimate, threshold)]


def within(estimate: Estimate, distance: float) -> str:
    return every([above(estimate, -distance), below(estimate, distance)])


def every(verdicts: Iterable[str]) -> str:
    found = set(verdicts)
    return FAILS if FAILS in found else UNCLEAR if UNCLEAR in found else HOLDS


@dataclass(frozen=True, kw_only=True)
class Finding:
    id: str
    title: str
    source: str
    claim: str
    criterion: str
    verdict: str
    measure: str
    figures: Figures
    published: Mapping[tuple[str, str], float] | str
    """Figures by system and group or, where the paper gives none, what its text says."""
    notes: list[str] = field(default_factory=list)
    link: str = ""
    """The page, with its query, that shows the cases."""

    def as_json(self) -> Json:
        printed = {} if isinstance(self.published, str) else self.published
        ours = {key: estimate for key, estimate in self.figures.items() if isfinite(estimate.value)}
        rows = [
            {
                "system": key[0],
                "group": key[1],
                "ours": None,
                "margin": None,
                "count": None,
                "published": printed.get(key),
            }
            | (
                {"ours": round(e.value, 3), "margin": round(e.margin, 3), "count": e.count}
                if (e := ours.get(key))
                else {}
            )
            for key in dict.fromkeys([*ours, *printed])
        ]

        def listed(column: str) -> Json:
            return {f"{row['system']}: {row['group']}": row[column] for row in rows if row[column] is not None}

        plain = {name: value for name, value in vars(self).items() if name != "figures"}
        published = self.published if isinstance(self.published, str) else listed("published")
        return plain | {"published": published, "ours": listed("ours"), "rows": rows}


def by_system(groups: Iterable[str], table: Mapping[str, Iterable[float | None]]) -> dict[tuple[str, str], float]:
    """A published table, a row a system."""
    names = list(groups)
    return {
        (system, group): value
        for system, values in table.items()
        for group, value in zip(names, values, strict=True)
        if value is not None
    }
