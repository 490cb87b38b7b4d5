"""The ways in which claims are tested. Each check can say in words what it tests.

The paper's loose words are read in one way throughout, which the constants here state.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from egozones.core.wording import listed
from egozones.paper.evidence import Evidence
from egozones.paper.kinds import Networks
from egozones.paper.measures import Measure

MOST, ALMOST_ALL, VERY_FEW = 50, 90, 10  # per cent
DOZENS, HUNDREDS = (24, 99), 200
RELATIONS = {
    "under": operator.lt,
    "at most": operator.le,
    "over": operator.gt,
    "at least": operator.ge,
}
Finding = tuple[bool, str]  # whether a statement holds, and the figures that show it


@dataclass(frozen=True)
class Check:
    """`run` gives a number or a Finding. `uses` lists the measures that it reads, by network."""

    run: Callable[[Evidence], Any]
    reading: str = ""
    uses: tuple[tuple[Measure, str], ...] = ()

    def __and__(self, other: Check) -> Check:
        """Test both. The figures of each are shown in turn."""

        def run(evidence: Evidence) -> Finding:
            (first, one), (second, two) = self.run(evidence), other.run(evidence)
            return first and second, f"{one} {two}"

        return Check(run, f"{self.reading} {other.reading}", self.uses + other.uses)


def value(measure: Measure, networks: Networks) -> Check:
    """Give one network's value, or the largest among several."""
    return Check(
        lambda evidence: max(_values(evidence, measure, networks).values()),
        uses=uses(measure, networks),
    )


def every(measure: Measure, networks: Networks, relation: str, bound: float) -> Check:
    return enough(100, measure, networks, relation, bound)


def enough(
    percent: int, measure: Measure, networks: Networks, relation: str, bound: float
) -> Check:
    """Test a bound on all networks, or on more than a percentage of them."""
    rule = f"{relation} {bound:,}"
    return _bounded(measure, networks, rule, lambda x: RELATIONS[relation](x, bound), percent)


def between(measure: Measure, networks: Networks, low: float, high: float) -> Check:
    return _bounded(measure, networks, f"from {low:g} to {high:g}", lambda x: low <= x <= high, 100)


def _bounded(
    measure: Measure, networks: Networks, rule: str, passes: Callable[[float], bool], percent: int
) -> Check:
    def run(evidence: Evidence) -> Finding:
        values = _values(evidence, measure, networks)
        against = [f"{name} ({short(x)})" for name, x in values.items() if not passes(x)]
        passed = len(values) - len(against)
        text = f"{measure.name} is {span(values.values())} in {networks}"
        if against and passed:
            text += f"; it is {rule} in {passed} of {len(values)}"
            text += f", and not in {listed(against)}" if percent else ""
        return not against or 100 * passed > percent * len(values), sentence(text)

    some = f"more than {percent}% of {networks}" if percent else f"one of {networks} at least"
    reading = f"{measure.name} is {rule} in {networks.each if percent == 100 else some}"
    return Check(run, sentence(reading), uses(measure, networks))


def higher(measure: Measure, these: Networks, those: Networks) -> Check:
    return _ordered(measure, these, "higher", those)


def lower(measure: Measure, these: Networks, those: Networks) -> Check:
    return _ordered(measure, these, "lower", those)


def _ordered(measure: Measure, these: Networks, relation: str, those: Networks) -> Check:
    def run(evidence: Evidence) -> Finding:
        ours, theirs = (_values(evidence, measure, side) for side in (these, those))
        high, low = (ours, theirs) if relation == "higher" else (theirs, ours)
        least, most = min(high, key=high.__getitem__), max(low, key=low.__getitem__)
        holds = all(one > other for one in high.values() for other in low.values())
        text = f"{measure.name} is {span(ours.values())} in {these}, and "
        text += f"{span(theirs.values())} in {those}"
        return holds, sentence(text + f"; it is no higher in {least} than in {most}" * (not holds))

    reading = f"{measure.name} is {relation} in {these.each} than in {those.each}"
    return Check(run, sentence(reading), uses(measure, these + those))


def uses(measure: Measure, networks: Networks) -> tuple[tuple[Measure, str], ...]:
    return tuple((measure, name) for name in networks.names)


def _values(evidence: Evidence, measure: Measure, networks: Networks) -> dict[str, float]:
    values = {name: measure.of(evidence[name]) for name in networks.names}
    return {str(networks): fmean(values.values())} if networks.averaged else values


def short(number: float) -> str:
    return f"{number:,.0f}" if abs(number) >= 100 else f"{round(number, 4):.3g}"


def span(numbers: Iterable[float]) -> str:
    ordered = sorted(numbers)
    return " to ".join(dict.fromkeys(map(short, (ordered[0], ordered[-1]))))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
