"""A claim, its figures, and a verdict that follows from them by a stated criterion."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf, isfinite

from entityscope.engine.analysis.scores.statistics import Estimate
from entityscope.engine.models.network import Json

HOLDS, FAILS, UNCLEAR = "holds", "does not hold", "unclear"
MEASUREMENT = "measurement"
"""In place of a verdict, where a result could hardly have come out otherwise."""
FEWEST_CASES = 30
STORED_DIGITS = 6
"""A figure is rounded again to be shown. Stored with three, 82.0502 would show as 82.0."""
Figures = Mapping[tuple[str, str], Estimate]
"""By system and group."""


@dataclass(frozen=True)
class Check:
    """One comparison that a claim rests on. It holds if its whole 95% interval lies between the bounds."""

    name: str
    estimate: Estimate
    above: float = -inf
    below: float = inf

    @property
    def interval(self) -> tuple[float, float]:
        return self.estimate.value - self.estimate.margin, self.estimate.value + self.estimate.margin

    @property
    def verdict(self) -> str:
        """It fails only if the whole interval lies outside the bounds. Too few cases settle nothing."""
        low, high = self.interval
        if self.estimate.count < FEWEST_CASES:
            return UNCLEAR
        if self.above < low and high < self.below:
            return HOLDS
        return FAILS if high < self.above or low > self.below else UNCLEAR

    def as_json(self) -> Json:
        bounds = {"above": self.above, "below": self.below}
        low, high = self.interval
        return {
            "name": self.name,
            "value": round(self.estimate.value, STORED_DIGITS),
            "low": round(low, STORED_DIGITS),
            "high": round(high, STORED_DIGITS),
            "needs": " and ".join(f"{side} {bound:.3g}" for side, bound in bounds.items() if isfinite(bound)),
            "verdict": self.verdict,
        }


def lead(figures: Figures, first: str, second: str, group: str, above: float = -inf, below: float = inf) -> Check:
    """A check on the paired difference between two systems."""
    return Check(f"{first} minus {second}: {group}", figures[first, group] - figures[second, group], above, below)


def verdict_of(checks: Iterable[Check]) -> str:
    """One check that fails is enough to fail a claim, and all must hold for it to hold."""
    found = {check.verdict for check in checks}
    return next((verdict for verdict in (FAILS, UNCLEAR, HOLDS) if verdict in found), MEASUREMENT)


@dataclass(frozen=True, kw_only=True)
class Claim:
    """All that is fixed before any figure is seen."""

    id: str
    title: str
    source: str
    claim: str
    criterion: str
    """The checks in words or, for a measurement, why it has none."""
    checks: Callable[[Figures], Iterable[Check]] = lambda figures: ()
    measure: str
    published: Mapping[tuple[str, str], float] | str = ""
    """Figures by system and group or, where the paper gives none, what its text says. Our own claims have neither."""
    link: str = ""
    """The page, with its query, that shows the cases."""
    recorded: str = ""
    """Where it rests on a recorded run, the part of the rebuild that records it."""

    def judged(self, figures: Figures, notes: Sequence[str] = ()) -> Json:
        """The finding, as it is shipped and printed."""
        checks = list(self.checks(figures))
        rows = self._rows(figures)

        def column(name: str) -> Json:
            return {f"{row['system']}: {row['group']}": row[name] for row in rows if row[name] is not None}

        return {
            "id": self.id,
            "title": self.title,
            "source": self.source,
            "claim": self.claim,
            "criterion": self.criterion,
            "verdict": verdict_of(checks),
            "tests": [check.as_json() for check in checks],
            "measure": self.measure,
            "published": self.published if isinstance(self.published, str) else column("published"),
            "notes": list(notes),
            "link": self.link,
            "recorded": self.recorded and f"python -m entityscope.engine.rebuild {self.recorded}",
            "ours": column("ours"),
            "rows": rows,
        }

    def _rows(self, figures: Figures) -> list[Json]:
        printed = {} if isinstance(self.published, str) else self.published
        ours = {key: estimate for key, estimate in figures.items() if isfinite(estimate.value)}
        rows = []
        for system, group in dict.fromkeys([*ours, *printed]):
            row: Json = {"system": system, "group": group, "ours": None, "margin": None, "count": None}
            if estimate := ours.get((system, group)):
                value, margin = round(estimate.value, STORED_DIGITS), round(estimate.margin, STORED_DIGITS)
                row.update(ours=value, margin=margin, count=estimate.count)
            rows.append(row | {"published": printed.get((system, group))})
        return rows


def by_system(groups: Iterable[str], table: Mapping[str, Iterable[float | None]]) -> dict[tuple[str, str], float]:
    """A published table, a row a system."""
    names = list(groups)
    return {
        (system, group): value
        for system, values in table.items()
        for group, value in zip(names, values, strict=True)
        if value is not None
    }
