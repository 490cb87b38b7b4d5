"""How a published claim is judged. The rules are the same for every claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Any

from egozones.core.wording import joined
from egozones.paper import contents
from egozones.paper.checks import Check, Finding, value
from egozones.paper.evidence import Evidence, NoDataError
from egozones.paper.kinds import named
from egozones.paper.measures import Measure

REPRODUCED, WITHIN_SPREAD, DIFFERS, NO_DATA = contents.VERDICTS
INDEPENDENT, FITTED, BY_CONSTRUCTION = contents.BASES
PREDICTION = 2.373  # standard deviations: the 95% prediction interval of ten normal draws
UNKNOWN = "No reason is known."
FITTED_LFR = "The paper omits some of the LFR settings, so they were fitted to its numbers."


@dataclass(frozen=True)
class Claim:
    """`published` is a number as printed, or None for a statement, whose check gives a Finding."""

    where: str
    text: str
    check: Check
    published: str | None = None
    basis: str = INDEPENDENT
    note: str = ""  # why it has this basis, or which open choice was settled by it
    reason: str = UNKNOWN  # why it differs, if it does
    see: tuple[str, ...] = ()  # tables and figures, beside those that show the check's measures

    def judge(self, seeds: Sequence[Evidence]) -> dict[str, str]:
        """Return the claim's row. The first of the seeds is the one that the tables show."""
        try:
            runs = self._runs(seeds[0])
            results = [self.check.run(each) for each in seeds[: max(runs.values(), default=1)]]
        except NoDataError as error:
            shown, verdict, spread, runs = f"lacks {error}", NO_DATA, "", {}
            reason = f"This run has no results for {error}."
        else:
            shown, verdict, spread = judged(self.published, results)
            reason = self.reason if verdict == DIFFERS else ""
        fitted = self.basis == INDEPENDENT and any(n in contents.LFR for _, n in self.check.uses)
        return {
            "claim": self.text,
            "published": self.published or "stated",
            "reproduced": shown,
            "verdict": verdict,
            "where": self.where,
            "spread": spread,
            "basis": FITTED if fitted else self.basis,
            "reason": reason,
            "seeds": _seeds_in_words(runs),
            "test": self.check.reading,
            "note": FITTED_LFR if fitted else self.note,
            "see": "; ".join(self._shown_in()),
        }

    def _runs(self, evidence: Evidence) -> dict[str, int]:
        """Count the seeds behind each network whose values here depend on chance."""
        return {
            name: evidence[name]["louvain_seeds"] if measure.louvain else contents.SEEDS
            for measure, name in sorted(self.check.uses, key=lambda use: use[0].louvain)
            if measure.louvain or name in (*contents.GENERATED, *contents.LFR)
        }

    def _shown_in(self) -> list[str]:
        own = [self.where.replace("Fig.", "Figure")] * self.where.startswith("Fig.")
        shown = (contents.showing(measure.shown_in, name) for measure, name in self.check.uses)
        return list(dict.fromkeys(filter(None, (*own, *self.see, *shown))))


def numbers(where: str, measure: Measure, printed: dict[str, str], **more: Any) -> list[Claim]:
    """Return a claim for each network's printed value of one measure."""
    return [
        Claim(where, f"{name}: {measure.name}", value(measure, named(name)), number, **more)
        for name, number in printed.items()
    ]


def _seeds_in_words(runs: dict[str, int]) -> str:
    most, once = max(runs.values(), default=0), tuple(name for name in runs if runs[name] == 1)
    return f"{most}, but 1 for {joined(once)}" if most > 1 and once else str(most or "")


def judged(published: str | None, results: list[Any]) -> tuple[str, str, str]:
    """Return the first seed's result in words, the verdict, and the spread over all seeds."""
    return _statement(results) if published is None else _number(published, results)


def _statement(findings: list[Finding]) -> tuple[str, str, str]:
    held, count = sum(bool(holds) for holds, _ in findings), len(findings)
    verdict = REPRODUCED if held == count else WITHIN_SPREAD if 2 * held >= count else DIFFERS
    return findings[0][1], verdict, f"holds for {held} of {count} seeds" if count > 1 else ""


def _number(published: str, values: list[float]) -> tuple[str, str, str]:
    """A value agrees if rounding it, or cutting it off, gives the printed digits."""
    digits = len(published.partition(".")[2])
    unit, target = 10.0**-digits, float(published)
    shown = [f"{value:.{digits + 1}f}" if value % 1 else f"{value:.0f}" for value in values]
    spread = f"{min(shown, key=float)} to {max(shown, key=float)}" if len(set(shown)) > 1 else ""
    if all(target - unit / 2 <= value < target + unit for value in values):
        return shown[0], REPRODUCED, spread
    reach = PREDICTION * stdev(values) if len(set(values)) > 1 else -unit
    inside = abs(target - fmean(values)) <= reach + unit / 2
    return shown[0], WITHIN_SPREAD if inside else DIFFERS, spread
