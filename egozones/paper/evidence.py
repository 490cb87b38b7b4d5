"""What claims are tested on: every network's results under one seed, and measures of them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from math import nan
from statistics import StatisticsError
from typing import Any

from egozones.methods.zones import ego_zones
from egozones.paper.teaching import EXAMPLES
from egozones.study.records import OK, Record


class NoDataError(Exception):
    """A claim needs data that the run lacks. The arguments say what that is, and why."""


@dataclass(frozen=True)
class Measure:
    """A number that follows from one network's results."""

    name: str
    source: str | Callable[[Results], float]  # a key of the results, or a function of them
    plotted_in: str = ""  # the kind of panel that shows the curve behind it
    louvain: bool = False  # whether it changes with Louvain's seed
    against: tuple[str, ...] = ()  # the other networks that it reads


@dataclass
class Evidence:
    """`records` has each network's by their names, and `figures` its numbers under this seed.

    `cover` takes a network, a method and a seed.
    """

    figures: dict[str, Record]
    cover: Callable[[str, str, int], Any]
    records: dict[str, dict[str, Record]] = field(default_factory=dict)
    seed: int = 0
    _values: dict[tuple[Measure, str], float] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Results:
        figures = {} if name in EXAMPLES else _present(name, self.figures.get(name))
        return Results(name, figures, self)

    def value(self, measure: Measure, name: str) -> float:
        """One that is not defined, as a ratio to nothing or a mean of none, is NaN."""
        if (measure, name) not in self._values:
            source, results = measure.source, self[name]
            try:
                found = results[source] if isinstance(source, str) else source(results)
            except (ZeroDivisionError, StatisticsError):
                found = nan
            self._values[measure, name] = nan if found is None else float(found)
        return self._values[measure, name]


@dataclass
class Results:
    """One network's part of the evidence."""

    name: str
    figures: Record
    evidence: Evidence

    def __getitem__(self, key: str) -> Any:
        return self.figures[key]

    def of(self, measure: Measure) -> float:
        return self.evidence.value(measure, self.name)

    def record(self, name: str) -> Record:
        """Return one of the network's further records, such as "scan"."""
        return _present(f"{self.name} ({name})", self.evidence.records[self.name].get(name))

    def cover(self, method: str = "zones") -> Any:
        if self.name in EXAMPLES:
            return ego_zones(EXAMPLES[self.name])
        return self.evidence.cover(self.name, method, self.evidence.seed * (method == "louvain"))


def _present(name: str, record: Record | None) -> Record:
    if record is None or record["status"] != OK:
        raise NoDataError(name, (record or {}).get("reason", "it is not in the study"))
    return record
