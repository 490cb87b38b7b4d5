"""How a published claim is judged. The rules are the same for every claim."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from egozones.paper.evidence import Evidence, Finding, NoDataError

REPRODUCED, WITHIN_SPREAD, DIFFERS, NO_DATA = "reproduced", "within spread", "differs", "no data"
PREDICTION = 2.373  # standard deviations: the 95% prediction interval of ten normal draws


@dataclass(frozen=True)
class Claim:
    """`published` is a number as printed, or None for a statement, whose test gives a Finding."""

    where: str
    text: str
    published: str | None
    compute: Callable[[Evidence], float] | Callable[[Evidence], Finding]

    def judge(self, seeds: Sequence[Evidence]) -> dict[str, str]:
        """Return the claim's row. The first of the seeds is the one that the tables show."""
        try:
            results: list = [self.compute(evidence) for evidence in seeds]
        except NoDataError as error:
            shown, verdict, spread = f"lacks {error}", NO_DATA, ""
        else:
            shown, verdict, spread = (
                _statement(results) if self.published is None else _number(self.published, results)
            )
        row = {"claim": self.text, "published": self.published or "stated", "reproduced": shown}
        return {**row, "verdict": verdict, "where": self.where, "spread": spread}


def _statement(findings: list[Finding]) -> tuple[str, str, str]:
    held = sum(bool(holds) for holds, _ in findings)
    verdict = REPRODUCED if held == len(findings) else WITHIN_SPREAD if held else DIFFERS
    return findings[0][1], verdict, f"holds for {held}" if len(set(findings)) > 1 else ""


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
