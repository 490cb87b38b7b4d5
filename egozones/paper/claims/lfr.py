"""The claims about the two LFR networks. Some of their settings are fitted, so these are too."""

from functools import reduce
from operator import and_

from egozones.paper import measures as m
from egozones.paper.checks import ALMOST_ALL, CLOSE, MOST, enough, every, higher, lower
from egozones.paper.evidence import Measure, Results
from egozones.paper.kinds import BIOLOGICAL, LFR, REAL, SOCIAL, TECHNOLOGICAL
from egozones.paper.verdicts import BY_CONSTRUCTION, Claim, numbers

AT = "LFR networks"
FIRST, SECOND = LFR.names


def _outside_the_real(results: Results) -> float:
    real = {key: [results.evidence[name][key] for name in REAL.names] for key in m.PROFILE}
    return sum(not min(real[key]) <= results[key] <= max(real[key]) for key in m.PROFILE)


# fmt: off
OUTSIDE = Measure(f"of {m.IN_PROFILE}, the number outside the real networks' range",
                  _outside_the_real)
FROM_LFR = m.distance(m.IN_PROFILE, LFR, REAL + LFR, m.PROFILE)
MCC_RANGE = Measure("the ratio of the highest to the lowest mean MCC, over sizes with ten matches "
                    "or more,", m.by_size("mcc_by_size", lambda _, mcc: mcc.max() / mcc.min()),
                    "mcc_by_size")

CLAIMS = [
    *numbers(AT, m.KNOWN_GROUPS, {FIRST: "186", SECOND: "1000"}),
    *numbers(AT, Measure("the size of the smallest community", "min_truth_size"),
             {FIRST: "7", SECOND: "3"}, basis=BY_CONSTRUCTION,
             note="The smallest size is an input of the generator.",
             reason="The generator keeps to this size, but the study then takes the largest "
             "component, which cuts into some communities."),
    *numbers(AT, Measure("the mean community size", "mean_truth_size"),
             {FIRST: "98", SECOND: "19"}),
    *numbers(AT, m.LARGEST_ZONE, {FIRST: "88"}),
    *numbers(AT, m.LARGEST_ZONE, {SECOND: "72"},
             reason="Its hubs need more neighbours inside a community than any community has. Our "
             "generator makes them overlapping nodes, which spreads their neighbours out. A "
             "network from Lancichinetti's own program gives 74."),
    *numbers(AT, m.CO_LIAISONSHIP, {FIRST: "0.066", SECOND: "0.095"}),
    Claim(AT, "Some biological, technological and social networks have as little co-liaisonship as "
          "LFR", reduce(and_, (enough(0, m.CO_LIAISONSHIP, kind, "at most", 0.095)
                               for kind in (BIOLOGICAL, TECHNOLOGICAL, SOCIAL))), rewired=True),
    Claim(AT, "LFR networks do not differ much from real ones in any property",
          every(OUTSIDE, LFR, "at most", 0)),
    Claim(f"{AT}; Fig. 13", "Of the real networks, the biological ones are closest to LFR",
          lower(FROM_LFR, BIOLOGICAL, REAL.without(BIOLOGICAL))),
    Claim(AT, "LFR networks have a higher NetDep than biological ones",
          higher(m.NET_DEP, LFR, BIOLOGICAL)),
    Claim(f"{AT}; Fig. 13", "LFR networks have more embedded zones than biological ones",
          higher(m.EMBEDDEDNESS, LFR, BIOLOGICAL)),
    Claim("Fig. 13", "Zones of over ten nodes are more embedded in LFR networks than in biological "
          "ones",
          higher(m.LARGE_EMBEDDEDNESS, LFR, BIOLOGICAL)),
    Claim("Ground truth", "In LFR networks, almost every community has a zone of its own",
          every(m.UNIQUELY_MATCHED, LFR, "over", ALMOST_ALL)),
    Claim("Fig. 16", "In LFR networks, the match hardly differs by zone size",
          every(MCC_RANGE, LFR, "at most", CLOSE)),
    Claim("Fig. 16", "In both LFR networks, most matches have an MCC above 0.5",
          every(m.FAIR_MATCHES, LFR, "over", MOST)),
]
