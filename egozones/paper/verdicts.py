"""How a published claim is judged. The rules are the same for every claim."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isnan
from statistics import fmean, stdev
from typing import Any

from egozones.core.wording import joined
from egozones.paper import contents
from egozones.paper.checks import PARTLY, Check, Finding, Use, named, value
from egozones.paper.evidence import Evidence, Measure, NoDataError

REPRODUCED, WITHIN_SPREAD, IN_PART, DIFFERS, NO_DATA = contents.VERDICTS
INDEPENDENT, SETTLES, FITTED, BY_CONSTRUCTION = contents.BASES
PREDICTION = 2.373  # standard deviations: the 95% prediction interval of ten normal draws
UNKNOWN = "No reason is known."
FITTED_LFR = "The paper omits some of the LFR settings, so they were fitted to its numbers."
REWIRED = "Networks that are rewired at random, with the same degrees, do as well in this test."
INPUT: dict[str, Any] = {"basis": BY_CONSTRUCTION, "note": "This describes the input."}
CHANGED = "This claim's reading has been changed after its result was known."


@dataclass(frozen=True)
class Claim:
    """`published` is a number as printed, or None for a statement, whose check gives a Finding.

    `where` lists each place that makes the claim. `others` has other readings, which are judged
    in its note, each under the words that lead up to its verdict. `rewired` says that rewired
    networks do as well, as benchmarks/rewired.py finds.
    """

    where: str
    text: str
    check: Check
    published: str | None = None
    basis: str = INDEPENDENT
    note: str = ""  # why it has this basis, or this reading
    reason: str = UNKNOWN  # why it does not hold, if it does not
    see: tuple[str, ...] = ()  # tables and figures, beside those that show the check's measures
    others: dict[str, Check] = field(default_factory=dict)
    rewired: bool = False

    @property
    def uses(self) -> list[Use]:
        return [use for check in (self.check, *self.others.values()) for use in check.uses]

    def judge(self, seeds: Sequence[Evidence]) -> dict[str, str]:
        """Return the claim's row. The first of the seeds is the one that the tables show."""
        fitted = self.basis == INDEPENDENT and any(n in contents.LFR for n in _read(self.check))
        notes = [FITTED_LFR * fitted, REWIRED * self.rewired, self.note]
        try:
            shown, verdict, spread, runs = self._outcome(self.check, seeds)
            for words, other in self.others.items():
                found, its_verdict, *_ = self._outcome(other, seeds)
                found = f"It gives {found}." if self.published else found
                notes.append(f"{words}, the verdict is “{its_verdict}”. {found}")
        except NoDataError as error:
            what, why = error.args
            shown, verdict, spread, runs = f"lacks {what}", NO_DATA, "", ""
            reason = f"There is no data for {what}: {why.rstrip('.')}."
        else:
            explained = verdict == DIFFERS or (verdict == IN_PART and self.reason != UNKNOWN)
            reason = self.reason * explained
        return {
            "claim": self.text,
            "published": self.published or "stated",
            "reproduced": shown,
            "verdict": verdict,
            "where": self.where,
            "spread": spread,
            "basis": BY_CONSTRUCTION if self.rewired else FITTED if fitted else self.basis,
            "reason": reason,
            "seeds": runs,
            "test": self.check.reading,
            "note": " ".join(filter(None, notes)),
        }

    def _outcome(self, check: Check, seeds: Sequence[Evidence]) -> tuple[str, str, str, str]:
        """Run it under as many seeds as any network has whose values here depend on chance."""
        runs = {n: len(seeds) for n in _read(check) if n in (*contents.GENERATED, *contents.LFR)}
        runs |= {n: seeds[0][n]["louvain_seeds"] for measure, n in check.uses if measure.louvain}
        most, once = max(runs.values(), default=0), [name for name in runs if runs[name] == 1]
        words = f"{most}, but 1 for {joined(once)}" if most > 1 and once else str(most or "")
        return *judged(self.published, [check.run(each) for each in seeds[: most or 1]]), words


def _read(check: Check) -> list[str]:
    return [each for measure, name in check.uses for each in (name, *measure.against)]


def numbers(where: str, measure: Measure, printed: dict[str, str], **more: Any) -> list[Claim]:
    """Return a claim for each network's printed value of one measure."""
    return [
        Claim(where, f"{name}: {measure.name}", value(measure, named(name)), number, **more)
        for name, number in printed.items()
    ]


def judged(published: str | None, results: list[Any]) -> tuple[str, str, str]:
    """Return the first seed's result in words, the verdict, and the spread over all seeds."""
    return _statement(results) if published is None else _number(published, results)


def _statement(findings: list[Finding]) -> tuple[str, str, str]:
    degrees, count = [holds for holds, _ in findings], len(findings)
    held, partly = degrees.count(True), degrees.count(PARTLY)
    verdict = IN_PART if 2 * (held + partly) >= count else DIFFERS
    verdict = REPRODUCED if held == count else WITHIN_SPREAD if 2 * held >= count else verdict
    spread = f"holds for {held} of {count} seeds" + f", and in part for {partly}" * bool(partly)
    return findings[0][1], verdict, spread * (count > 1)


def _number(published: str, values: list[float]) -> tuple[str, str, str]:
    """A value agrees if rounding it, or cutting it off, gives the printed digits."""
    if any(map(isnan, values)):
        return "none", DIFFERS, ""
    digits = len(published.partition(".")[2])
    unit, target = 10.0**-digits, float(published)
    shown = [f"{value:.{digits + 1}f}" if value % 1 else f"{value:.0f}" for value in values]
    spread = f"{min(shown, key=float)} to {max(shown, key=float)}" if len(set(shown)) > 1 else ""
    if all(target - unit / 2 <= value < target + unit for value in values):
        return shown[0], REPRODUCED, spread
    reach = PREDICTION * stdev(values) if len(set(values)) > 1 else -unit
    inside = abs(target - fmean(values)) <= reach + unit / 2
    return shown[0], WITHIN_SPREAD if inside else DIFFERS, spread
