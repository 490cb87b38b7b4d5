"""The claims about the size, content and density of overlaps in the real networks."""

from egozones.paper import measures as m
from egozones.paper.checks import DOZENS, MOST, enough, every, higher
from egozones.paper.kinds import BIOLOGICAL, COLLABORATION, REAL, named
from egozones.paper.verdicts import Claim

AT = "Overlap density"
HELD = m.Measure("the number of distinct zones in overlaps", "zones_in_overlaps", "overlaps")
MEAN_OVERLAP = m.Measure("the mean overlap size", "mean_overlap", "overlaps")
HOLDING = m.Measure(
    "among overlaps of four nodes or more that are no clique, the percentage that hold a zone",
    m.share("holding", lambda holds: holds > 0),
    "overlaps",
)

CLAIMS = [
    Claim(
        AT,
        "Every real network has a non-trivial number of zones inside overlaps",
        every(HELD, REAL, "at least", 10),
    ),
    Claim(
        AT,
        "Biological networks have larger overlaps than the other real networks",
        higher(MEAN_OVERLAP, BIOLOGICAL.mean, REAL.without(*BIOLOGICAL.names)),
    ),
    Claim(
        AT,
        "In most real networks, overlaps of up to dozens of nodes are denser than zones of "
        "their size",
        enough(MOST, m.denser_overlaps(3, DOZENS[1]), REAL, "over", MOST),
    ),
    Claim(
        AT,
        "In collaboration networks and Email-Enron, small zones are denser than overlaps of "
        "their size",
        every(m.denser_overlaps(2, 3), named(*COLLABORATION.names, "Email-Enron"), "at most", 0),
        note="Small means dyads and triads, as in the paper's summary. At seven to ten nodes, the "
        "overlaps are the denser in all four.",
        see=("Figure 25",),
    ),
    Claim(
        "Summary, point 6",
        "In most cases, overlaps are denser than zones of the same size",
        enough(MOST, m.denser_overlaps(3), REAL, "over", MOST),
    ),
    Claim(
        "Summary, point 7",
        "In most cases, overlaps of larger zones hold other zones, small cliques aside",
        enough(MOST, HOLDING, REAL, "over", MOST),
    ),
]
