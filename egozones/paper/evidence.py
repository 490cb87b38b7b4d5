"""What claims are tested on: every network's figures under one seed, and ways to compare them."""

import operator
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np

from egozones.core.wording import listed
from egozones.methods.zones import Zones
from egozones.study.records import Record
from egozones.study.status import OK

Measure = str | Callable[[Record], float]  # a record's key, or a function of the record
Finding = tuple[bool, str]  # whether a statement holds, and the figures that show it
RELATIONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class NoDataError(Exception):
    """A claim needs a network that the run lacks."""


@dataclass
class Evidence:
    records: dict[str, Record]
    small_zones: dict[str, Zones]

    def __getitem__(self, name: str) -> Record:
        if self.records[name]["status"] != OK:
            raise NoDataError(name)
        return self.records[name]

    def zones(self, name: str) -> Zones:
        if name not in self.small_zones:
            raise NoDataError(name)
        return self.small_zones[name]

    def values(self, measure: Measure, names: Iterable[str]) -> dict[str, float]:
        get = operator.itemgetter(measure) if isinstance(measure, str) else measure
        return {name: get(self[name]) for name in names}


def _short(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _span(values: Iterable[float]) -> str:
    ordered = sorted(values)
    return " to ".join(dict.fromkeys(map(_short, (ordered[0], ordered[-1]))))


def every(
    measure: Measure, names: Sequence[str], relation: str, bound: float, share: float = 1
) -> Callable[[Evidence], Finding]:
    """Test a bound on every network, or on more than a share of them."""

    def test(evidence: Evidence) -> Finding:
        values = evidence.values(measure, names)
        against = [
            f"{n} {_short(v)}" for n, v in values.items() if not RELATIONS[relation](v, bound)
        ]
        holds = not against or len(names) - len(against) > share * len(names)
        return holds, _span(values.values()) + (f"; not {listed(against)}" if against else "")

    return test


def exceeds(
    measure: Measure, higher: Sequence[str], lower: Sequence[str], on_average: bool = False
) -> Callable[[Evidence], Finding]:
    """Test that each of some networks has a higher value than each of the others."""

    def test(evidence: Evidence) -> Finding:
        high, low = (list(evidence.values(measure, names).values()) for names in (higher, lower))
        if on_average:
            high, low = [fmean(high)], [fmean(low)]
        return min(high) > max(low), f"{_span(high)} against {_span(low)}"

    return test


def same(found: Iterable[Hashable] | Any, expected: str) -> Finding:
    """Compare a set of labels with those that a text lists."""
    names = sorted(map(str, found))
    return names == sorted(expected.split()), ", ".join(names) or "none"


def share_where(key: str, test: Callable[[np.ndarray], np.ndarray]) -> Callable[[Record], float]:
    """Measure the share of a distribution's values that pass a test."""

    def measure(record: Record) -> float:
        values, counts = map(np.array, record["series"][key])
        return float(counts[test(values)].sum() / counts.sum())

    return measure


def trend(key: str, low: int = 1, high: int = 10**9) -> Callable[[Record], float]:
    """Measure the correlation of a mean by size with log size, within a range of sizes."""

    def measure(record: Record) -> float:
        sizes, means = map(np.array, record["series"][key])
        kept = (low <= sizes) & (sizes <= high)
        return float(np.corrcoef(np.log(sizes[kept]), means[kept])[0, 1]) if kept.sum() > 1 else 0

    return measure


def denser_overlaps(low: int = 2, high: int = 10**9) -> Callable[[Record], float]:
    """Measure the share of sizes at which overlaps are denser than zones, on average."""

    def measure(record: Record) -> float:
        zones, overlaps = (
            dict(zip(*record["series"][key], strict=True))
            for key in ("zone_density", "overlap_density")
        )
        sizes = [size for size in overlaps if size in zones and low <= size <= high]
        return fmean([overlaps[size] > zones[size] for size in sizes] or [0])

    return measure
