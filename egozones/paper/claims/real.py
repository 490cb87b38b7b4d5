"""The claims about how the sixteen real networks differ in their dependencies and zones."""

from statistics import fmean

from egozones.core.wording import listed
from egozones.paper import measures as m
from egozones.paper.checks import (
    HUNDREDS,
    MOST,
    Check,
    Finding,
    enough,
    every,
    higher,
    lower,
    short,
    uses,
)
from egozones.paper.evidence import Evidence
from egozones.paper.kinds import (
    BIOLOGICAL,
    COLLABORATION,
    COMMUNICATION,
    REAL,
    SOCIAL,
    TECHNOLOGICAL,
    TRUTH,
    named,
)
from egozones.paper.measures import Measure
from egozones.paper.verdicts import Claim, numbers

AT = "Real networks"
TEAMS, IMPERSONAL = COLLABORATION + TRUTH, TECHNOLOGICAL + BIOLOGICAL
LOOSE = BIOLOGICAL + SOCIAL + COMMUNICATION
OTHERS, NOT_TECHNOLOGICAL = LOOSE + TECHNOLOGICAL, REAL.without(*TECHNOLOGICAL.names)
FACEBOOK, AMAZON, INTERNET = named("facebook"), named("com-amazon"), named("as-22july06")
EXCEPTION = "The paper's text names facebook as the one exception."
WEIGHTS = "It does not say whether these networks keep their weights, and this claim settled it."

MEAN_ZONE = Measure("the mean zone size", "mean_zone", "zones")
MEAN_OUTER = Measure("the mean size of the outer zone", "mean_outer", "zones")
WEAK_TO_STRONG = Measure(
    "the ratio of weakly to strongly prominent nodes",
    lambda record: m.WEAK.of(record) / m.STRONG.of(record),
    "properties",
)
INDEPENDENT = Measure(
    "the percentage of edges without a dependency",
    lambda record: 100 * (1 - record["net_dep"]),
    "dependencies",
)
RISE = Measure(
    "the correlation of mean embeddedness with log size", m.trend("embeddedness"), "embeddedness"
)
SMALL_TO_LARGE = Measure(
    "the ratio of mean embeddedness in zones of up to three nodes to that in zones of ten or more",
    lambda r: m.over_zones("embeddedness", 1, 3)(r) / m.over_zones("embeddedness", m.LARGE)(r),
    "embeddedness",
)


def _low_together(evidence: Evidence) -> Finding:
    def low(measure: Measure) -> tuple[list[str], str]:
        values = {name: measure.of(evidence[name]) for name in REAL.names}
        mean = fmean(values.values())
        return [name for name in values if values[name] < mean], short(mean)

    (loose, net_dep), (leaky, embeddedness) = low(m.NET_DEP), low(m.EMBEDDEDNESS)
    against = [name for name in loose if name not in leaky]
    return not against, (
        f"{len(loose)} networks have a NetDep under the mean, {net_dep}. In "
        f"{len(loose) - len(against)} of them the embeddedness is under its mean, {embeddedness}"
        + (f", but not in {listed(against)}." if against else ".")
    )


PROMINENCY = [
    Claim(
        "Fig. 3",
        "Collaboration networks have more weakly prominent nodes than technological and "
        "biological ones",
        higher(m.WEAK, COLLABORATION, IMPERSONAL),
    ),
    Claim(
        "Fig. 3",
        "The share of weakly prominent nodes is especially high in collaboration networks",
        higher(m.WEAK, COLLABORATION, (OTHERS + TRUTH).without("facebook")),
        note=f"{EXCEPTION} {WEIGHTS}",
    ),
    Claim(
        AT,
        "In collaboration and ground-truth networks, 9% of nodes or more are weakly prominent",
        every(m.WEAK, TEAMS, "at least", 9),
    ),
    Claim(
        AT,
        "In the other real networks, under 9% of nodes are weakly prominent",
        every(m.WEAK, OTHERS.without("facebook"), "under", 9),
        note=EXCEPTION,
    ),
    Claim(
        AT,
        "Ground-truth networks have fewer prominent nodes than collaboration networks",
        lower(m.PROMINENT, TRUTH.mean, COLLABORATION.mean),
    ),
    Claim(
        AT,
        "Ground-truth networks have less co-liaisonship than collaboration networks",
        lower(m.CO_LIAISONSHIP, TRUTH, COLLABORATION),
    ),
    Claim(
        AT,
        "Biological, social, communication and technological networks have more strongly than "
        "weakly prominent nodes, except facebook",
        every(WEAK_TO_STRONG, OTHERS.without("facebook"), "under", 1)
        & every(WEAK_TO_STRONG, FACEBOOK, "over", 1),
    ),
    Claim(
        AT,
        "facebook has fewer strongly and more weakly prominent nodes than other social networks",
        lower(m.STRONG, FACEBOOK, SOCIAL.without("facebook"))
        & higher(m.WEAK, FACEBOOK, SOCIAL.without("facebook")),
    ),
    Claim(
        "Fig. 12",
        "as-22july06 and PP-Decagon have fewer weakly prominent nodes than com-dblp and "
        "Email-Enron",
        lower(m.WEAK, named("as-22july06", "PP-Decagon"), named("com-dblp", "Email-Enron")),
    ),
    Claim(
        "Fig. 12",
        "Of the four networks in Fig. 12, com-dblp has the most varied prominency",
        higher(
            m.PROMINENCY_VALUES,
            named("com-dblp"),
            named("as-22july06", "Email-Enron", "PP-Decagon"),
        ),
    ),
    Claim(
        "Observation 5",
        "Networks of human interaction have more varied prominency than technological and "
        "biological ones",
        higher(m.PROMINENCY_VALUES, (COLLABORATION + COMMUNICATION + SOCIAL).mean, IMPERSONAL.mean),
    ),
    Claim(
        "Observation 5",
        "Prominency is most varied in collaboration networks",
        higher(m.PROMINENCY_VALUES, COLLABORATION.mean, OTHERS),
    ),
]
STRUCTURE = [
    Claim(
        AT,
        "Collaboration and ground-truth networks have a high modularity",
        higher(m.MODULARITY, TEAMS, OTHERS.mean),
    ),
    Claim(
        AT,
        "Collaboration and ground-truth networks have a high clustering, except com-amazon",
        higher(m.CLUSTERING, TEAMS.without("com-amazon"), OTHERS.mean)
        & lower(m.CLUSTERING, AMAZON, TEAMS.without("com-amazon")),
    ),
    Claim(
        AT,
        "Collaboration and ground-truth networks have a higher embeddedness and NetDep",
        higher(m.EMBEDDEDNESS, TEAMS.mean, OTHERS.mean)
        & higher(m.NET_DEP, TEAMS.mean, OTHERS.mean),
    ),
    Claim(
        AT,
        "com-amazon has smaller zones than com-dblp and the collaboration networks",
        lower(MEAN_ZONE, AMAZON, TEAMS.without("com-amazon")),
    ),
    *numbers(
        AT,
        MEAN_OUTER,
        {"com-amazon": "1.995"},
        note="This settled that means run over distinct zones, and not over nodes.",
    ),
    *numbers(AT, m.MODULARITY, {"com-amazon": "0.926"}),
    Claim(
        AT,
        "facebook has a high modularity, but a low NetDep and embeddedness",
        higher(m.MODULARITY, FACEBOOK, REAL.mean)
        & lower(m.NET_DEP, FACEBOOK, REAL.mean)
        & lower(m.EMBEDDEDNESS, FACEBOOK, REAL.mean),
    ),
    Claim(
        AT,
        "Biological, social and communication networks have a low NetDep and embeddedness",
        lower(m.NET_DEP, LOOSE, TEAMS + TECHNOLOGICAL) & lower(m.EMBEDDEDNESS, LOOSE, TEAMS),
    ),
    Claim(
        AT,
        "Biological, social and communication networks have a low clustering, except facebook",
        lower(m.CLUSTERING, LOOSE.without("facebook"), TEAMS.without("com-amazon")),
    ),
    Claim(
        "Observation 2",
        "A network with a low NetDep has zones of low embeddedness",
        Check(
            _low_together,
            "Low is under the mean of the sixteen real networks.",
            uses(m.NET_DEP, REAL) + uses(m.EMBEDDEDNESS, REAL),
        ),
    ),
    Claim(
        AT,
        "as-22july06 has zones of low embeddedness, and yet a high NetDep",
        lower(m.EMBEDDEDNESS, INTERNET, REAL.mean) & higher(m.NET_DEP, INTERNET, REAL.mean),
    ),
    Claim(
        AT,
        "Technological networks cluster less than collaboration and ground-truth networks",
        lower(m.CLUSTERING, TECHNOLOGICAL, TEAMS),
    ),
    *numbers(AT, m.MEAN_DEGREE, {"as-22july06": "4.218", "power": "2.669"}),
    *numbers(AT, m.MEAN["TwIndep"], {"as-22july06": "1.383", "power": "0.906"}),
    Claim(
        AT,
        "Technological networks have the lowest mean degree and mean TwIndep",
        lower(m.MEAN_DEGREE, TECHNOLOGICAL, NOT_TECHNOLOGICAL)
        & lower(m.MEAN["TwIndep"], TECHNOLOGICAL, NOT_TECHNOLOGICAL),
    ),
    Claim(
        AT,
        "Technological networks have the highest NetDep",
        higher(m.NET_DEP, TECHNOLOGICAL, NOT_TECHNOLOGICAL),
    ),
    Claim(
        "Ego-zones",
        "Some real networks have zones of hundreds of nodes",
        enough(0, m.LARGEST_ZONE, REAL, "at least", HUNDREDS),
    ),
    Claim(
        "Fig. 12",
        "In all real networks, small zones have a low embeddedness",
        every(SMALL_TO_LARGE, REAL, "under", 1),
    ),
    Claim(
        "Fig. 12",
        "In most real networks, embeddedness rises with zone size",
        enough(MOST, RISE, REAL, "over", 0),
    ),
]
NEIGHBOURS = [
    Claim(
        "Fig. 11",
        "as-22july06 and PP-Decagon have fewer co-liaisons than com-dblp and Email-Enron",
        lower(m.CO_LIAISONS, named("as-22july06", "PP-Decagon"), named("com-dblp", "Email-Enron")),
    ),
    Claim(
        AT,
        "Each technological and biological network has fewer co-liaisons than the collaboration "
        "and communication networks",
        lower(m.CO_LIAISONS, IMPERSONAL, COLLABORATION + COMMUNICATION),
        reason="Brightkite has few co-liaisons. The paper reads this claim off its plots, and "
        "elsewhere places Brightkite on the border with the biological networks.",
    ),
    Claim(
        "Observation 3",
        "Co-liaisons are rarer in technological and biological networks than in those of human "
        "interaction",
        lower(m.CO_LIAISONS, IMPERSONAL.mean, (COLLABORATION + COMMUNICATION).mean),
    ),
    Claim(
        "Fig. 11",
        "Of the four networks in Fig. 11, PP-Decagon has the most independent neighbours",
        higher(INDEPENDENT, named("PP-Decagon"), named("as-22july06", "com-dblp", "Email-Enron")),
    ),
    *(
        Claim(
            "Observation 4",
            f"{title} networks have more independent neighbours than technological, "
            "collaboration and communication networks",
            higher(INDEPENDENT, kind.mean, TECHNOLOGICAL + COLLABORATION + COMMUNICATION),
        )
        for title, kind in (("Biological", BIOLOGICAL), ("Social", SOCIAL))
    ),
    Claim(
        "Observation 4",
        "By their independent neighbours, communication networks lie between collaboration and "
        "biological ones",
        higher(INDEPENDENT, COMMUNICATION, COLLABORATION.mean)
        & lower(INDEPENDENT, COMMUNICATION, BIOLOGICAL.mean),
    ),
]
CLAIMS = [*PROMINENCY, *STRUCTURE, *NEIGHBOURS]
