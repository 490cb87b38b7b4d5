"""Judge the shape of a cumulative distribution as the eye does: by straight lines on log axes."""

from typing import NamedTuple

import numpy as np

LEAST_POINTS = 5  # on each side of a crossover


class Curve(NamedTuple):
    """Each value above 0, and the logarithm of the share of values that reach it."""

    values: np.ndarray
    logs: np.ndarray

    @classmethod
    def of(cls, values: list[int], counts: list[int]) -> "Curve":
        shares, kept = np.cumsum(counts[::-1])[::-1] / sum(counts), np.array(values) > 0
        return cls(np.array(values)[kept], np.log(shares[kept]))

    def fit(self, power_law: bool) -> tuple[float, np.ndarray]:
        """Return the slope and the fitted logarithms, of a power law or else an exponential."""
        x = np.log(self.values) if power_law else self.values
        line = np.polyfit(x, self.logs, 1) if len(x) > 2 else np.full(2, np.nan)
        return float(line[0]), np.polyval(line, x)

    def error(self, power_law: bool) -> float:
        return float(((self.fit(power_law)[1] - self.logs) ** 2).sum())

    @property
    def misfit(self) -> float:
        """The error of a power law over that of an exponential."""
        return float(np.sqrt(self.error(True) / self.error(False)))

    @property
    def exponent(self) -> float:
        return -self.fit(True)[0]

    def split(self) -> tuple["Curve", "Curve"]:
        """Return the head and the tail that fit best, each with the better of the two laws."""
        cuts = range(LEAST_POINTS, len(self.values) - LEAST_POINTS + 1) or [len(self.values)]
        ways = (
            (Curve(self.values[:at], self.logs[:at]), Curve(self.values[at:], self.logs[at:]))
            for at in cuts
        )
        return min(ways, key=lambda way: sum(min(p.error(True), p.error(False)) for p in way))
