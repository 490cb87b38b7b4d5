"""The claims about the ER, BA and TC networks, and about football."""

from statistics import fmean

from egozones.paper import measures as m
from egozones.paper.checks import (
    ALMOST_ALL,
    DOZENS,
    HUNDREDS,
    MOST,
    VERY_FEW,
    Check,
    Finding,
    between,
    every,
    higher,
    lower,
    short,
    uses,
    value,
)
from egozones.paper.evidence import Evidence
from egozones.paper.kinds import BA, ER, REAL, SMALL, TC, named
from egozones.paper.measures import Measure
from egozones.paper.verdicts import BY_CONSTRUCTION, FITTED, Claim, numbers

AT = "Generated networks"
FOOTBALL, PLOTTED_TC = named("football"), named("TC-0.7-3", "TC-0.97-3")
VARIANT = "The model's description allows several variants. Ours is the one nearest this value."
TC_DETAILS = (
    "The paper does not say how the TC model starts, or what it does when no neighbour is free. "
    "These details may account for it, but that has not been shown."
)

SMALL_ZONES = Measure(
    "the percentage of zones with at most three nodes",
    m.share("zone_size", lambda size: size <= 3),
    "zones",
)
MULTI_EGO = Measure(
    "the percentage of multi-ego zones", lambda r: 100 * r["multi_ego_zones"] / r["zones"], "zones"
)
NON_TRIVIAL = Measure(
    "the number of non-trivial zones", lambda r: r["zones"] - r["trivial_zones"], "zones"
)
OVERLAPS = Measure("the number of overlaps", "overlaps", "overlaps")
OFTEN_CO_LIAISON = Measure(
    "the percentage of nodes that are a co-liaison in more than two zones",
    m.share("co_liaisonship", lambda zones: zones > 2),
    "zone_ccdf",
)
STRONG_AMONG_PROMINENT = Measure(
    "the percentage of prominent nodes that are strongly so",
    lambda record: 100 * m.STRONG.of(record) / (m.PROMINENT.of(record) or 1),
    "properties",
)
CENTRES = Measure(
    "the number of centres (prominent nodes)",
    lambda record: sum(record["series"]["centre_degree"][1]),
    "properties",
)
CENTRE_STANDS_OUT = Measure(
    "the ratio of the largest degree of a centre to the mean degree",
    lambda r: max(r["series"]["centre_degree"][0], default=0) / r["mean_degree"],
    "properties",
)
CENTRED = Measure(
    "the percentage of zones of ten nodes or more that hold a centre of more than mean degree",
    lambda record: 100 * m.over_zones("centred", m.LARGE)(record),
    "zones",
)
PEAK = Measure(
    "the peak of mean embeddedness by zone size",
    lambda record: max(record["series"]["embeddedness"][1]),
    "embeddedness",
)
RISE, FALL = (
    Measure(
        f"the correlation of mean embeddedness with log size, {words},",
        m.trend("embeddedness", *sizes),
        "embeddedness",
    )
    for words, sizes in (("up to ten nodes", (1, m.LARGE)), ("from ten nodes on", (m.LARGE,)))
)


def _football_is_nearest_er(evidence: Evidence) -> Finding:
    own = evidence["football"]["net_dep"]
    means = [fmean(evidence[name]["net_dep"] for name in kind.names) for kind in (ER, BA, TC)]
    er, ba, tc = (abs(mean - own) for mean in means)
    text = "NetDep is {} in football. Its mean is {} in ER, {} in BA and {} in TC."
    return er < ba < tc, text.format(*map(short, (own, *means)))


DEPENDENCIES = [
    *(
        Claim(
            AT,
            f"All generated networks have a low maximum of {name}, beside small and real ones",
            lower(m.LARGEST[name], ER + BA + TC, SMALL.mean)
            & lower(m.LARGEST[name], ER + BA + TC, REAL.mean),
        )
        for name in ("OwDep", "TwDep")
    ),
    Claim(
        AT,
        "ER and BA networks have low means of OwDep, TwDep and OwIndep",
        lower(m.MEAN["OwDep"], ER + BA, TC) & lower(m.MEAN["TwDep"], ER + BA, TC),
        note="The means of OwDep and OwIndep are always equal.",
    ),
    Claim(
        AT,
        "ER and BA networks have a higher mean TwIndep than TC networks",
        higher(m.MEAN["TwIndep"], (ER + BA).mean, TC.mean),
    ),
    Claim(
        AT, "ER and BA networks have a lower NetDep than TC networks", lower(m.NET_DEP, ER + BA, TC)
    ),
    *numbers(AT, m.NET_DEP, {"BA-3": "0.087"}, basis=FITTED, note=VARIANT),
    *numbers(
        AT,
        m.NET_DEP,
        {"TC-0.7-3": "0.358", "TC-0.97-3": "0.615"},
        basis=FITTED,
        note=VARIANT,
        reason=TC_DETAILS,
    ),
    Claim(
        AT,
        "BA and TC networks have a higher largest and mean OwIndep than ER networks",
        higher(m.LARGEST["OwIndep"], (BA + TC).mean, ER.mean)
        & higher(m.MEAN["OwIndep"], (BA + TC).mean, ER.mean),
    ),
    Claim(
        AT,
        "In BA-3, up to hundreds of neighbours depend one way on a centre",
        every(m.LARGEST["OwIndep"], named("BA-3"), "at least", HUNDREDS),
        see=("Figure 9",),
    ),
    Claim(
        AT,
        "In the TC networks of Fig. 9, up to dozens of neighbours depend one way on a centre",
        between(m.LARGEST["OwIndep"], PLOTTED_TC, *DOZENS),
        reason="It is true of TC-0.97-3, but TC-0.7-3 stays under two dozen. Both are far below "
        "BA-3, which is the contrast that the paper draws.",
        see=("Figure 9",),
    ),
]
ZONES = [
    Claim(
        AT,
        "ER and BA networks have a very high share of trivial zones, dyads and triads",
        every(SMALL_ZONES, ER + BA, "over", ALMOST_ALL),
    ),
    Claim(
        AT,
        "ER and BA networks have very few multi-ego zones, or none",
        every(MULTI_EGO, ER + BA, "under", VERY_FEW),
    ),
    Claim(AT, "BA networks have large zones", every(m.LARGEST_ZONE, BA, "at least", DOZENS[0])),
    Claim(
        AT,
        "ER networks have no overlaps",
        every(OVERLAPS, ER, "at most", 0),
        basis=BY_CONSTRUCTION,
        note="Only zones of ten nodes or more count, and ER networks have none so large.",
    ),
    *numbers(AT, m.LARGEST_OVERLAP, {"BA-3": "75", "BA-4": "73"}),
    *numbers(AT, m.LARGEST_HELD, {"BA-3": "5", "BA-4": "7"}),
    *(
        Claim(AT, f"TC networks: {measure.name}", value(measure, TC), printed, reason=TC_DETAILS)
        for measure, printed in ((m.LARGEST_OVERLAP, "24"), (m.LARGEST_HELD, "11"))
    ),
    Claim(AT, "ER networks have no co-liaisons", every(m.CO_LIAISONS, ER, "at most", 0)),
    Claim(
        AT,
        "BA networks have few co-liaisons, and hardly any in more than two zones",
        every(m.CO_LIAISONS, BA, "under", VERY_FEW) & every(OFTEN_CO_LIAISON, BA, "under", 1),
    ),
]
FIGURE_10 = [
    *numbers("Fig. 10", m.MODULARITY, {"BA-3": "0.380", "TC-0.7-3": "0.675", "TC-0.97-3": "0.899"}),
    *(
        Claim("Fig. 10", text, check)
        for text, check in {
            "ER zones have at most ten nodes": every(m.LARGEST_ZONE, ER, "at most", 10),
            "In ER networks, embeddedness rises with zone size": every(RISE, ER, "over", 0),
            "In ER-0.0005, embeddedness peaks at about 0.4": (
                between(PEAK, named("ER-0.0005"), 0.35, 0.45)
            ),
            "In BA-3, embeddedness peaks at about 0.2": between(PEAK, named("BA-3"), 0.15, 0.25),
            "In TC-0.7-3, embeddedness peaks above 0.5": every(
                PEAK, named("TC-0.7-3"), "over", 0.5
            ),
            "In TC-0.97-3, embeddedness peaks above 0.6": (
                every(PEAK, named("TC-0.97-3"), "over", 0.6)
            ),
            "In TC networks, embeddedness rises up to about ten nodes, and then falls": (
                every(RISE, PLOTTED_TC, "over", 0) & every(FALL, PLOTTED_TC, "under", 0)
            ),
            "TC zones are more embedded than ER and BA zones": (
                higher(m.EMBEDDEDNESS, PLOTTED_TC, ER + BA)
            ),
            "In ER and BA networks most nodes have prominency 0, and most others have 1": (
                every(m.PROMINENT, ER + BA, "under", MOST)
                & every(STRONG_AMONG_PROMINENT, ER + BA, "over", MOST)
            ),
            "TC networks have more weakly prominent nodes than ER and BA networks": (
                higher(m.WEAK, TC, ER + BA)
            ),
        }.items()
    ),
]
ON_FOOTBALL = [
    *numbers(
        AT,
        m.NODES,
        {"football": "115"},
        basis=BY_CONSTRUCTION,
        note="A download with another count is refused.",
    ),
    *numbers(AT, m.MODULARITY, {"football": "0.604"}),
    *numbers(AT, NON_TRIVIAL, {"football": "7"}),
    *numbers(AT, m.LARGEST_ZONE, {"football": "3"}),
    *numbers(
        AT,
        CENTRES,
        {"football": "0"},
        reason="Four nodes are strongly prominent by the paper's Definition 4, and the paper calls "
        "such nodes centres. The caption of its Fig. 8 is more careful, and says almost none.",
        see=("Figure 8",),
    ),
    Claim(
        AT,
        "By NetDep, football is nearest to the ER networks and farthest from the TC networks",
        Check(
            _football_is_nearest_er,
            "Its distance from the mean NetDep of each kind grows from ER to BA to TC.",
            uses(m.NET_DEP, FOOTBALL + ER + BA + TC),
        ),
    ),
    Claim(
        "Observation 1",
        "Zones are not communities: football has communities, and its zones do not match them",
        every(m.MODULARITY, FOOTBALL, "over", 0.3) & every(m.LOUVAIN_MCC, FOOTBALL, "under", 0.5),
        see=("Figure 8",),
    ),
    Claim(
        "Observation 1",
        "Large zones need centres of high degree as well as communities",
        every(CENTRED, SMALL + TC, "over", ALMOST_ALL)
        & lower(CENTRE_STANDS_OUT, FOOTBALL, SMALL + TC)
        & lower(m.LARGEST_ZONE, FOOTBALL, SMALL + TC),
    ),
]
CLAIMS = [*DEPENDENCIES, *ZONES, *FIGURE_10, *ON_FOOTBALL]
