"""The claims about the two LFR networks. Some of their settings are fitted, so these are too."""

from egozones.paper import measures as m
from egozones.paper.checks import ALMOST_ALL, MOST, every, higher
from egozones.paper.kinds import BIOLOGICAL, LFR
from egozones.paper.verdicts import BY_CONSTRUCTION, Claim, numbers

AT = "LFR networks"
FIRST, SECOND = LFR.names
SMALLEST = m.Measure("the size of the smallest community", "min_truth_size", "ground_truth")
MEAN_SIZE = m.Measure("the mean community size", "mean_truth_size", "ground_truth")

CLAIMS = [
    *numbers(AT, m.KNOWN_GROUPS, {FIRST: "186", SECOND: "1000"}),
    *numbers(
        AT,
        SMALLEST,
        {FIRST: "7", SECOND: "3"},
        basis=BY_CONSTRUCTION,
        note="The smallest size is an input of the generator.",
        reason="The generator keeps to this size, but the study then takes the largest component, "
        "which cuts into some communities.",
    ),
    *numbers(AT, MEAN_SIZE, {FIRST: "98", SECOND: "19"}),
    *numbers(AT, m.LARGEST_ZONE, {FIRST: "88"}),
    *numbers(
        AT,
        m.LARGEST_ZONE,
        {SECOND: "72"},
        reason="Its hubs need more neighbours inside a community than any community has. Our "
        "generator makes them overlapping nodes, which spreads their neighbours out. A network "
        "from Lancichinetti's own program gives 74.",
    ),
    *numbers(AT, m.CO_LIAISONSHIP, {FIRST: "0.066", SECOND: "0.095"}),
    Claim(
        AT,
        "LFR networks have a higher NetDep than biological ones",
        higher(m.NET_DEP, LFR.mean, BIOLOGICAL.mean),
    ),
    Claim(
        "Fig. 13",
        "LFR networks have more embedded zones than biological ones",
        higher(m.EMBEDDEDNESS, LFR.mean, BIOLOGICAL.mean),
    ),
    Claim(
        "Ground truth",
        "In LFR networks, almost every community has a zone of its own",
        every(m.UNIQUELY_MATCHED, LFR, "over", ALMOST_ALL),
    ),
    Claim(
        "Fig. 16",
        "In both LFR networks, most matches have an MCC above 0.5",
        every(m.FAIR_MATCHES, LFR, "over", MOST),
    ),
]
