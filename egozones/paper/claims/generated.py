"""The claims about the ER, BA and TC networks, and about football."""

from math import log

from egozones.paper import contents
from egozones.paper import measures as m
from egozones.paper.checks import (
    ALMOST_ALL,
    CLOSE,
    DOZENS,
    HUNDREDS,
    MOST,
    ROUGHLY,
    VERY_FEW,
    Check,
    about,
    enough,
    every,
    higher,
    lower,
    named,
    value,
)
from egozones.paper.evidence import Measure
from egozones.paper.kinds import ALL, BA, ER, FOOTBALL, REAL, SMALL, TC, low
from egozones.paper.verdicts import BY_CONSTRUCTION, CHANGED, FITTED, INPUT, Claim, numbers

# fmt: off
AT = "Generated networks"
PLOTTED = named(*contents.FOUR_GENERATED)
PLOTTED_TC, BA_3 = named("TC-0.7-3", "TC-0.97-3"), named("BA-3")
VARIANT = {"basis": FITTED, "note": "The model's description allows several variants. Ours is the "
           "one nearest this value."}
TC_DETAILS = ("The paper does not say how the TC model starts, or what it does when no neighbour "
              "is free. These details may account for it, but that has not been shown.")
FEW_ZONES = "With the sizes that have under ten zones too"

CONNECTED = Measure("the least p that connects it", lambda r: log(r["nodes"]) / r["nodes"])
SIMILAR_DEGREE = Measure("the percentage of nodes of about the mean degree", lambda r: m.share(
    "degree", lambda k: (r["mean_degree"] / CLOSE <= k) & (k <= r["mean_degree"] * CLOSE))(r))
BEYOND_TRIADS = Measure("the percentage of zones with over three nodes",
                        m.share("zone_size", lambda size: size > 3))
MULTI_EGO = Measure("the percentage of multi-ego zones",
                    lambda r: 100 * r["multi_ego_zones"] / r["zones"])
TRIVIAL = Measure("the percentage of trivial zones", m.share("zone_size", lambda size: size == 1))
NON_TRIVIAL = Measure("the number of non-trivial zones", lambda r: r["zones"] - r["trivial_zones"])
MEMBERSHIP = Measure("the largest membership", "max_membership")
OFTEN_CO_LIAISON = Measure("the percentage of nodes that are a co-liaison in more than two zones",
                           m.share("co_liaisonship", lambda zones: zones > 2), "zone_ccdf")
STRONG_AMONG_PROMINENT = Measure("the percentage of prominent nodes that are strongly so",
                                 lambda r: 100 * r.of(m.STRONG) / r.of(m.PROMINENT))
CENTRES = Measure("the number of centres (prominent nodes)",
                  lambda r: round(r.of(m.PROMINENT) * r["nodes"] / 100))
PREVAILING = Measure("the ratio of the mean TwIndep to the largest other type's",
                     lambda r: r["mean_tw_indep"] / max(r["mean_ow_dep"], r["mean_tw_dep"]))
FROM_FOOTBALL = m.distance("NetDep and the types' means", FOOTBALL, ER + BA + TC + FOOTBALL,
                           ["net_dep", *(f"mean_{key}" for key in m.TYPES.values())])
FROM_SMALL = m.distance(m.IN_PROFILE, SMALL, SMALL + ER + BA + TC, m.PROFILE)
PEAK, ANY_PEAK = (
    Measure(f"the peak of mean embeddedness by zone size, over {sizes},",
            m.by_size("embeddedness", lambda _, means: means.max(), least=least), "embeddedness")
    for sizes, least in (("sizes with ten zones or more", m.SOLID), ("all sizes", 1)))
PEAK_SIZE = Measure("the size with the highest mean embeddedness, of those with ten zones or more,",
                    m.by_size("embeddedness", lambda sizes, means: sizes[means.argmax()]),
                    "embeddedness")
FALL = Measure("the correlation of mean embeddedness with log size, from ten nodes on,",
               m.by_size("embeddedness", m.trend, (m.LARGE, float("inf")), 1), "embeddedness")


def _identical(words: str, plotted_in: str, one: str, other: str, least: int = 1) -> Measure:
    name = f"the largest factor between {words}, {m.AT_THE_TOP}"
    return Measure(name, m.gap(one, other, least), plotted_in)


def _peak(text: str, network: str, relation: str, bound: float | tuple[float, float]) -> Claim:
    solid, every_size = (every(each, named(network), relation, bound) for each in (PEAK, ANY_PEAK))
    return Claim("Fig. 10", f"In {network}, embeddedness peaks {text}", solid,
                 reason="The curve's highest points each rest on fewer than ten zones.",
                 others={FEW_ZONES: every_size})


def _low_maximum(name: str) -> Check:
    return lower(m.LARGEST[name], ER + BA + TC, SMALL) & lower(m.LARGEST[name], ER + BA + TC, REAL)


DEPENDENCIES = [
    *numbers(AT, CONNECTED, {"ER-0.001": "0.0009"}, **INPUT),
    Claim(f"{AT}; Fig. 9", "All generated networks have a low maximum of OwDep, beside small and "
          "real ones", _low_maximum("OwDep")),
    Claim(f"{AT}; Fig. 9", "All generated networks have a low maximum of TwDep, beside small and "
          "real ones", _low_maximum("TwDep")),
    Claim(AT, "ER and BA networks have low means of OwDep, TwDep and OwIndep",
          lower(m.MEAN["OwDep"], ER + BA, TC) & lower(m.MEAN["TwDep"], ER + BA, TC),
          note="The means of OwDep and OwIndep are always equal."),
    Claim(AT, "ER and BA networks have a higher mean TwIndep than TC networks",
          higher(m.MEAN["TwIndep"], ER + BA, TC)),
    Claim(AT, "ER and BA networks have a very low NetDep, and TC networks do not",
          every(m.NET_DEP, ER + BA, "under", REAL.mean(0.5))
          & every(m.NET_DEP, TC, "at least", REAL.mean(0.5))),
    Claim(AT, "A network with a high share of small zones has a low NetDep",
          low(m.NET_DEP, ALL.having(BEYOND_TRIADS, "under", 100 - ALMOST_ALL))),
    Claim(AT, "A network with a low NetDep need not have many trivial zones",
          enough(0, TRIVIAL, REAL.having(m.NET_DEP, "under", REAL.mean()), "under", MOST),
          rewired=True),
    *numbers(AT, m.NET_DEP, {"BA-3": "0.087"}, **VARIANT),
    *numbers(AT, m.NET_DEP, {"TC-0.7-3": "0.358", "TC-0.97-3": "0.615"}, reason=TC_DETAILS,
             **VARIANT),
    Claim(AT, "BA and TC networks have a higher largest and mean OwIndep than ER networks",
          higher(m.LARGEST["OwIndep"], BA + TC, ER) & higher(m.MEAN["OwIndep"], BA + TC, ER)),
    Claim(AT, "In BA-3, up to hundreds of neighbours depend one way on a centre",
          every(m.LARGEST["OwIndep"], BA_3, "from", HUNDREDS), see=("Figure 9",)),
    Claim(AT, "In the TC networks of Fig. 9, up to dozens of neighbours depend one way on a centre",
          every(m.LARGEST["OwIndep"], PLOTTED_TC, "from", DOZENS), see=("Figure 9",)),
    Claim(AT, "In the TC network with the stronger communities, OwIndep and OwDep have almost "
          "identical distributions",
          every(_identical("OwIndep and OwDep", "dependency_ccdf", "ow_indep", "ow_dep"),
                named("TC-0.97-3"), "at most", CLOSE),
          reason="Their means are always equal, but their tails are not. A node depends on a few "
          "others at most, while dozens can depend on it."),
    Claim("Fig. 9", "In generated networks, the distributions of zone size and of the three "
          "memberships copy the shape of the degrees'",
          every(m.unlike_degree("zone size or any membership", "zone_ccdf", "zone_size",
                                "membership", "liaisonship", "co_liaisonship"),
                PLOTTED, "at most", ROUGHLY),
          reason="BA-3 has next to no co-liaisons, so their distribution has no tail.",
          others={"Without co-liaisonship": every(m.UNLIKE_DEGREE, PLOTTED, "at most", ROUGHLY)}),
    Claim("Fig. 9", "Zone size, membership and, from 10 on, liaisonship have almost identical "
          "distributions",
          every(_identical("zone size and membership", "zone_ccdf", "zone_size", "membership"),
                PLOTTED, "at most", CLOSE)
          & every(_identical("liaisonship and a membership of 10 or more", "zone_ccdf",
                             "liaisonship", "membership", least=10), PLOTTED, "at most", CLOSE)),
    Claim("Fig. 9", "The distribution of TwIndep copies the shape of the degrees'",
          every(m.unlike_degree("TwIndep", "dependency_ccdf", "tw_indep"),
                PLOTTED, "at most", ROUGHLY), rewired=True),
    Claim("Fig. 9", "Of the four types of neighbour, TwIndep prevails",
          every(PREVAILING, PLOTTED, "over", 1), rewired=True),
]
ZONES = [
    Claim(AT, "ER and BA networks have a very high share of trivial zones, dyads and triads, and "
          "so a small mean zone",
          every(BEYOND_TRIADS, ER + BA, "under", 100 - ALMOST_ALL) & low(m.MEAN_ZONE, ER + BA),
          rewired=True),
    Claim(AT, "ER and BA networks have very few multi-ego zones, or none",
          every(MULTI_EGO, ER + BA, "under", VERY_FEW)),
    Claim(f"{AT}; Fig. 10", "ER zones have at most ten nodes, and memberships are low",
          every(m.LARGEST_ZONE, ER, "at most", 10) & lower(MEMBERSHIP, ER, BA + TC)),
    Claim(AT, "BA networks have large zones", every(m.LARGEST_ZONE, BA, "at least", DOZENS[0])),
    Claim(AT, "ER networks have no overlaps",
          every(Measure("the number of overlaps", "overlaps"), ER, "at most", 0),
          basis=BY_CONSTRUCTION,
          note="Only zones of ten nodes or more count, and ER networks have none so large."),
    *numbers(AT, m.LARGEST_OVERLAP, {"BA-3": "75", "BA-4": "73"}),
    *numbers(AT, m.LARGEST_HELD, {"BA-3": "5", "BA-4": "7"}),
    *(Claim(AT, f"TC networks: {measure.name}", value(measure, TC), printed, reason=TC_DETAILS)
      for measure, printed in ((m.LARGEST_OVERLAP, "24"), (m.LARGEST_HELD, "11"))),
    Claim(AT, "TC networks resemble the small networks, more than ER and BA networks do",
          lower(FROM_SMALL, TC, ER + BA)),
    Claim(AT, "ER networks have no co-liaisons", every(m.CO_LIAISONS, ER, "at most", 0)),
    Claim(AT, "BA networks have few co-liaisons, and hardly any in more than two zones",
          every(m.CO_LIAISONS, BA, "under", VERY_FEW) & every(OFTEN_CO_LIAISON, BA, "under", 1)),
]
FIGURE_10 = [
    *numbers("Fig. 10", m.MODULARITY, {"BA-3": "0.380", "TC-0.7-3": "0.675", "TC-0.97-3": "0.899"}),
    Claim("Fig. 10", "In ER networks and BA-3, embeddedness rises with zone size",
          every(m.RISE, ER + BA_3, "over", 0)),
    Claim("Fig. 10", "In ER networks, embeddedness peaks at about 0.4",
          every(PEAK, ER, "from", (0.35, 0.45)),
          note=f"{CHANGED} The caption speaks of the ER networks, but the figure has one.",
          reason="It is true of ER-0.0005, but ER-0.001 has no zone beyond a triad.",
          others={"For ER-0.0005 alone": every(PEAK, named("ER-0.0005"), "from", (0.35, 0.45))}),
    _peak("at about 0.2", "BA-3", "from", (0.15, 0.25)),
    _peak("above 0.5", "TC-0.7-3", "over", 0.5),
    _peak("above 0.6", "TC-0.97-3", "over", 0.6),
    Claim("Fig. 10", "In TC networks, embeddedness rises up to about ten nodes, and then falls",
          about(PEAK_SIZE, PLOTTED_TC, 10) & every(FALL, PLOTTED_TC, "under", 0),
          reason="The curves flatten at about ten nodes, but peak later and hardly fall."),
    Claim("Fig. 10", "TC zones are more embedded than ER and BA zones",
          higher(m.EMBEDDEDNESS, TC, ER + BA)),
    Claim("Fig. 10", "In ER and BA networks most nodes have prominency 0, and most others have 1",
          every(m.PROMINENT, ER + BA, "under", MOST)
          & every(STRONG_AMONG_PROMINENT, ER + BA, "over", MOST)),
    Claim("Fig. 10", "TC networks have more weakly prominent nodes than ER and BA networks",
          higher(m.WEAK, TC, ER + BA)),
]
ON_FOOTBALL = [
    *numbers(AT, m.NODES, {"football": "115"}, **INPUT),
    Claim("Fig. 8", "Most of football's nodes have a similar degree",
          every(SIMILAR_DEGREE, FOOTBALL, "over", MOST), **INPUT),
    *numbers(AT, m.MODULARITY, {"football": "0.604"}),
    *numbers(AT, NON_TRIVIAL, {"football": "7"}),
    *numbers(f"{AT}; Fig. 8", m.LARGEST_ZONE, {"football": "3"}),
    *numbers(AT, CENTRES, {"football": "0"}, see=("Figure 8",),
             reason="Four nodes are strongly prominent by the paper's Definition 4, and the paper "
             "calls such nodes centres. The caption of its Fig. 8 says almost none."),
    Claim(AT, "By its dependencies, football is nearest to the ER networks and farthest from the "
          "TC networks", lower(FROM_FOOTBALL, ER, BA) & lower(FROM_FOOTBALL, BA, TC),
          see=("Table 7",)),
    Claim(AT, "Football, ER and BA networks have a low share of centres",
          low(m.PROMINENT, FOOTBALL + (ER + BA)), rewired=True),
    Claim("Observation 1; Fig. 8", "Zones are not communities: football has communities, and its "
          "zones do not match them",
          every(m.ABOVE_CHANCE, FOOTBALL, "over", 0)
          & every(m.LOUVAIN_MCC, FOOTBALL, "under", 0.5)),
    Claim("Observation 1", "Networks that have both communities and centres have large zones",
          every(m.LARGEST_ZONE, SMALL + TC, "at least", DOZENS[0]),
          note="The small and the TC networks are those that the paper credits with both."),
    Claim("Real networks", "Large zones need community structure as well as centres",
          lower(m.LARGEST_ZONE, ER + BA, SMALL + TC),
          reason="The paper itself reports large zones in the BA networks, which have hubs but no "
          "communities."),
]
CLAIMS = [*DEPENDENCIES, *ZONES, *FIGURE_10, *ON_FOOTBALL]
