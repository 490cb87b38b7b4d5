"""The kinds of network that the paper compares. High and low are said against its real networks."""

from egozones.paper import contents
from egozones.paper.checks import Check, Networks, every, named
from egozones.paper.evidence import Measure


def _kind(title: str, names: list[str]) -> Networks:
    return Networks(f"the {title} networks", tuple(names))


SMALL, REAL = _kind("small", contents.SMALL), _kind("real", contents.REAL)
ER, BA, TC = _kind("ER", contents.ER), _kind("BA", contents.BA), _kind("TC", contents.TC)
LFR = _kind("LFR", contents.LFR)
COLLABORATION, COMMUNICATION, SOCIAL, TECHNOLOGICAL, BIOLOGICAL, TRUTH = (
    _kind(title.replace(" ", "-"), names) for title, names in contents.REAL_BY_KIND.items()
)
FOOTBALL = named("football")
ALL = Networks("the paper's networks", (SMALL + ER + BA + TC + FOOTBALL + REAL).names)


def high(measure: Measure, networks: Networks) -> Check:
    return every(measure, networks, "over", REAL.mean())


def low(measure: Measure, networks: Networks) -> Check:
    return every(measure, networks, "under", REAL.mean())


def very_low(measure: Measure, networks: Networks) -> Check:
    return every(measure, networks, "under", REAL.mean(0.5))
