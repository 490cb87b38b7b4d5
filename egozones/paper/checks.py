"""The ways in which claims are tested. Each check can say in words what it tests.

Loose words are read in one way throughout, which the constants here state.
"""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from math import isnan
from statistics import fmean
from typing import Any

from egozones.core.wording import joined
from egozones.paper.evidence import Evidence, Measure, NoDataError

MOST, ALMOST_ALL, VERY_FEW = 50, 90, 10  # per cent
DOZENS, HUNDREDS = (24, 99), (200, 999)
CLOSE, ROUGHLY = 1.25, 2  # the factors within which numbers are about equal, and roughly so
RELATIONS: dict[str, Callable[[float, Any], bool]] = {
    "under": operator.lt,
    "at most": operator.le,
    "over": operator.gt,
    "at least": operator.ge,
    "from": lambda value, ends: ends[0] <= value <= ends[1],
}
PARTLY = 0.5
Finding = tuple[float, str]  # whether a statement holds (True, PARTLY or False), and the figures
Use = tuple[Measure, str]  # a measure, and the network whose value is read


@dataclass(frozen=True)
class Networks:
    """Some networks, and what a verdict calls them.

    With a `share`, they stand for that multiple of their mean. A `condition` has the arguments of
    `every` but for the networks, and keeps those that meet it.
    """

    title: str
    names: tuple[str, ...]
    share: float = 0
    condition: tuple[Measure, str, Bound] | None = None

    def __str__(self) -> str:
        return self.title

    def __add__(self, other: Networks) -> Networks:
        title = f"{self}, {other}".replace(" networks, the ", ", ")
        return Networks(
            " and ".join(title.replace(" and ", ", ").rsplit(", ", 1)), self.names + other.names
        )

    def without(self, other: Networks) -> Networks:
        kept = tuple(name for name in self.names if name not in other.names)
        return Networks(f"{self} other than {other}", kept)

    def mean(self, share: float = 1) -> Networks:
        return replace(self, title=f"{'half ' * (share < 1)}the mean of {self}", share=share)

    def having(self, measure: Measure, relation: str, bound: Bound) -> Networks:
        title = f"{self} in which {measure.name} is {_rule(relation, bound)}"
        return replace(self, title=title, condition=(measure, relation, bound))

    def values(self, measure: Measure, evidence: Evidence) -> dict[str, float]:
        values = {name: evidence.value(measure, name) for name in self.names}
        if self.condition:
            other, relation, bound = self.condition
            (limit,) = _limits(other, bound, evidence).values()
            kept = (n for n in values if RELATIONS[relation](evidence.value(other, n), limit))
            values = {name: values[name] for name in kept}
        return {self.title: self.share * fmean(values.values())} if self.share else values

    def uses(self, measure: Measure) -> tuple[Use, ...]:
        measures = measure, *(self.condition or ())[:1]
        return tuple((each, name) for each in measures for name in self.names)


Bound = Networks | float | tuple[float, float]


def named(*names: str) -> Networks:
    return Networks(joined(names), names)


@dataclass(frozen=True)
class Check:
    """`run` gives a number or a Finding, and `reading` says what it tests."""

    run: Callable[[Evidence], Any]
    reading: str = ""
    uses: tuple[Use, ...] = ()

    def __and__(self, other: Check) -> Check:
        """Test both. The result is that of the weaker."""

        def run(evidence: Evidence) -> Finding:
            (first, one), (second, two) = self.run(evidence), other.run(evidence)
            return min(first, second), f"{one} {two}"

        return Check(run, f"{self.reading} {other.reading}".strip(), self.uses + other.uses)


def lacking(what: str, why: str) -> Check:
    """Stand in for a test whose data cannot be had."""

    def run(_: Evidence) -> Finding:
        raise NoDataError(what, why)

    return Check(run)


def value(measure: Measure, networks: Networks) -> Check:
    """Give one network's value, or the largest among several."""
    return Check(lambda e: max(networks.values(measure, e).values()), uses=networks.uses(measure))


def every(measure: Measure, these: Networks, relation: str, bound: Bound) -> Check:
    """Compare networks with a bound, or with other networks.

    This is the one rule for kinds of network. A statement holds if it is true of each network,
    against each of the others. It holds in part if it is true only of their means.
    """
    passes, between_kinds = RELATIONS[relation], isinstance(bound, Networks) and not bound.share

    def run(evidence: Evidence) -> Finding:
        ours, theirs = these.values(measure, evidence), _limits(measure, bound, evidence)
        text = f"{measure.name} is {span(ours.values())} in {these}"
        if isinstance(bound, Networks):
            text += f", against {span(theirs.values())} {'in' if between_kinds else 'as'} {bound}"
        failing = [(x, y) for x in ours for y in theirs if not passes(ours[x], theirs[y])]
        if not failing or not ours or len(ours) == len(theirs) == 1:
            return bool(ours) and not failing, sentence(text)
        means = [fmean(ours.values()), fmean(theirs.values()) if between_kinds else theirs[""]]
        shown = {name: f"{name} ({short(x)})" for name, x in (ours | theirs).items() if name}
        listing = "; ".join if between_kinds else joined
        text += f". It fails for {listing(_exceptions(failing, shown))}"
        if passes(*means):
            average = " against ".join(map(short, means[: 1 + between_kinds]))
            return PARTLY, sentence(f"{text}. It holds on average ({average})")
        return False, sentence(f"{text}. It fails on average too")

    each = "each of " * (len(these.names) > 1)
    reading = f"in {each}{these}, {measure.name} is {_rule(relation, bound)}"
    return Check(run, sentence(reading), these.uses(measure) + _uses(measure, bound))


def higher(measure: Measure, these: Networks, those: Networks) -> Check:
    return every(measure, these, "over", those)


def lower(measure: Measure, these: Networks, those: Networks) -> Check:
    return every(measure, these, "under", those)


def about(measure: Measure, networks: Networks, number: float) -> Check:
    return every(measure, networks, "from", (number / CLOSE, number * CLOSE))


def enough(percent: int, measure: Measure, these: Networks, relation: str, bound: Bound) -> Check:
    """Test a bound on more than a percentage of the networks in which the measure is defined."""
    rule = _rule(relation, bound)

    def run(evidence: Evidence) -> Finding:
        found = these.values(measure, evidence)
        values = {name: x for name, x in found.items() if not isnan(x)}
        against = [
            f"{n} ({short(x)})" for n, x in values.items() if not RELATIONS[relation](x, bound)
        ]
        passed = len(values) - len(against)
        text = f"{measure.name} is {span(values.values())} in {these}. It is {rule} in {passed} of "
        text += f"{len(values)}" + " that have a value" * (len(values) < len(found))
        text += f", and not in {joined(against)}" if against and passed and percent else ""
        return 100 * passed > percent * len(values), sentence(text)

    some = f"more than {percent}% of {these}" if percent else f"one of {these} at least"
    return Check(run, sentence(f"in {some}, {measure.name} is {rule}"), these.uses(measure))


def _limits(measure: Measure, bound: Bound, evidence: Evidence) -> dict[str, Any]:
    if not isinstance(bound, Networks):
        return {"": bound}
    values = bound.values(measure, evidence)
    return {"": values[bound.title]} if bound.share else values


def _uses(measure: Measure, bound: Bound) -> tuple[Use, ...]:
    return bound.uses(measure) if isinstance(bound, Networks) else ()


def _rule(relation: str, bound: Bound) -> str:
    if isinstance(bound, Networks):
        whose = "" if bound.share else "that in " + "each of " * (len(bound.names) > 1)
        return f"{relation} {whose}{bound}"
    ends = bound if isinstance(bound, tuple) else [bound]
    return f"{relation} {' to '.join(f'{end:,g}' for end in ends)}"


def _exceptions(failing: list[tuple[str, str]], shown: dict[str, str]) -> list[str]:
    """Name the network in most of the failing pairs with its rivals there, then the next."""
    counts = Counter(name for pair in failing for name in pair if name)
    if not counts:
        return []
    ((worst, count),) = counts.most_common(1)
    rivals = [shown[n] for pair in failing if worst in pair for n in pair if n not in (worst, "")]
    against = f" against {f'{count} networks' if count > 3 else joined(rivals)}" if rivals else ""
    return [shown[worst] + against, *_exceptions([p for p in failing if worst not in p], shown)]


def short(number: float) -> str:
    if isnan(number):
        return "not defined"
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"


def span(numbers: Iterable[float]) -> str:
    ordered = sorted(number for number in numbers if not isnan(number)) or [float("nan")]
    return " to ".join(dict.fromkeys(map(short, (ordered[0], ordered[-1]))))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
