"""The claims about the size, content and density of overlaps in the real networks."""

from egozones.paper import measures as m
from egozones.paper.checks import CLOSE, DOZENS, MOST, enough, every, higher, named
from egozones.paper.evidence import Measure, Results
from egozones.paper.kinds import BIOLOGICAL, COLLABORATION, REAL
from egozones.paper.verdicts import CHANGED, Claim

AT = "Overlap density"
CLIQUISH = COLLABORATION + named("Email-Enron")


def _denser(low: int, high: float = float("inf")) -> Measure:
    def measure(results: Results) -> float:
        zones, overlaps = (
            dict(zip(*results["series"][key], strict=True))
            for key in ("zone_density", "overlap_density")
        )
        sizes = [size for size in overlaps if size in zones and low <= size <= high]
        return 100 * sum(overlaps[size] > zones[size] for size in sizes) / len(sizes)

    sizes = f"from {low} " + ("on" if high == float("inf") else f"to {high}")
    name = f"the percentage of the sizes {sizes} at which overlaps are denser than zones"
    return Measure(name, measure, "overlap_density")


# fmt: off
MEAN_OVERLAP = Measure("the mean overlap size", "mean_overlap")
FILLING = Measure(f"the percentage of overlaps that hold {1 / CLOSE:.0%} of both their zones",
                  m.share("overlap_percent", lambda percent: percent >= 100 / CLOSE))
HOLDING = Measure("among overlaps of four nodes or more that are no clique, the percentage that "
                  "hold a zone", m.share("holding", lambda holds: holds > 0))

CLAIMS = [
    Claim("Title; Summary, point 5", "Overlaps may be large, with a size close to that of their "
          "zones", enough(MOST, FILLING, REAL, "over", 0),
          others={"If it is said of most overlaps": enough(MOST, FILLING, REAL, "over", MOST)}),
    Claim(AT, "Except in biological networks, overlaps are small on average",
          every(MEAN_OVERLAP, REAL.without(BIOLOGICAL), "at most", m.LARGE), rewired=True),
    Claim(AT, "Biological networks have larger overlaps than the other real networks",
          higher(MEAN_OVERLAP, BIOLOGICAL, REAL.without(BIOLOGICAL))),
    Claim(AT, "Every real network has a non-trivial number of zones inside overlaps",
          every(Measure("the number of distinct zones in overlaps", "zones_in_overlaps"),
                REAL, "at least", 10)),
    Claim(AT, "Every real network has a large zone inside an overlap",
          every(m.LARGEST_HELD, REAL, "at least", DOZENS[0])),
    Claim(f"Title; {AT}; Fig. 14; Summary, point 6", "In most real networks, overlaps of up to "
          "dozens of nodes are denser than zones of their size",
          enough(MOST, _denser(3, DOZENS[1]), REAL, "over", MOST), rewired=True),
    Claim(AT, "In most real networks, overlaps of 100 nodes or more are denser than zones of their "
          "size",
          enough(MOST, _denser(DOZENS[1] + 1), REAL, "over", MOST), rewired=True),
    Claim(AT, "In collaboration networks and Email-Enron, small zones are denser than overlaps of "
          "their size", every(_denser(3, m.LARGE), CLIQUISH, "under", MOST), see=("Figure 25",),
          note=f"{CHANGED} The other one rests on dyads, whose density is always 1.",
          reason="It is true of dyads and triads, but hardly beyond.",
          others={"If small means at most three nodes, as in the paper's summary":
                  every(_denser(2, 3), CLIQUISH, "under", MOST)}),
    Claim("Summary, point 7", "In most cases, overlaps of larger zones hold other zones, small "
          "cliques aside", enough(MOST, HOLDING, REAL, "over", MOST), rewired=True),
]
