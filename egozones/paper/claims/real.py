"""The claims about how the sixteen real networks differ in their dependencies and zones."""

from egozones.paper import measures as m
from egozones.paper.checks import (
    HUNDREDS,
    MOST,
    ROUGHLY,
    enough,
    every,
    higher,
    lacking,
    lower,
    named,
)
from egozones.paper.evidence import Measure
from egozones.paper.kinds import (
    ALL,
    BIOLOGICAL,
    COLLABORATION,
    COMMUNICATION,
    REAL,
    SOCIAL,
    TECHNOLOGICAL,
    TRUTH,
    high,
    low,
    very_low,
)
from egozones.paper.verdicts import CHANGED, INPUT, SETTLES, Claim, numbers

# fmt: off
AT = "Real networks"
TEAMS, IMPERSONAL = COLLABORATION + TRUTH, TECHNOLOGICAL + BIOLOGICAL
LOOSE, TIGHT = BIOLOGICAL + SOCIAL + COMMUNICATION, TECHNOLOGICAL + COLLABORATION + COMMUNICATION
OTHERS, HUMAN = LOOSE + TECHNOLOGICAL, COLLABORATION + COMMUNICATION + SOCIAL
FACEBOOK, AMAZON, INTERNET = named("facebook"), named("com-amazon"), named("as-22july06")
DBLP, DECAGON, ENRON = named("com-dblp"), named("PP-Decagon"), named("Email-Enron")
INDEPENDENCE = "The share of neighbours that are mutually independent is 1 − NetDep."

PROMINENCY_VALUES = Measure("the number of distinct prominency values",
                            lambda r: len(r["series"]["prominency"][0]), "prominency")
MUTUAL = Measure("the percentage of nodes with a two-way dependent neighbour",
                 m.share("tw_dep", lambda neighbours: neighbours > 0), "dependency_ccdf")
WEAK_TO_STRONG = Measure("the ratio of weakly to strongly prominent nodes",
                         lambda r: r.of(m.WEAK) / r.of(m.STRONG))
SMALL_TO_LARGE = Measure("the ratio of mean embeddedness in zones of up to three nodes to that in "
                         "zones of over ten", lambda r: m.over_zones("embeddedness", 1, 3)(r)
                         / r.of(m.LARGE_EMBEDDEDNESS), "embeddedness")
SCATTER = Measure("the standard deviation of mean embeddedness over the sizes from ten nodes on",
                  m.by_size("embeddedness", lambda _, means: means.std(),
                            (m.LARGE, float("inf")), 1), "embeddedness")
FROM_DEGREE = Measure(f"the largest factor between degree and zone size, {m.AT_THE_TOP}",
                      m.gap("degree", "zone_size"), "zone_ccdf")

PROMINENCY = [
    Claim("Introduction", "Real networks have independent nodes, nodes on which none depends, and "
          "nodes with dependencies both ways",
          every(m.STRONG, REAL, "over", 0) & every(m.WEAK, REAL, "over", 0)
          & every(m.PROMINENT, REAL, "under", 100)),
    Claim("Fig. 3", "The share of weakly prominent nodes is especially high in collaboration "
          "networks", higher(m.WEAK, COLLABORATION, REAL.without(COLLABORATION)), basis=SETTLES,
          note="This settled that the collaboration networks keep their weights, which the paper "
          f"leaves unclear. {CHANGED} The caption makes no exception, but the text makes one.",
          others={"Without facebook": higher(m.WEAK, COLLABORATION,
                                             (OTHERS + TRUTH).without(FACEBOOK))}),
    Claim(AT, "In collaboration and ground-truth networks, 9% of nodes or more are weakly "
          "prominent", every(m.WEAK, TEAMS, "at least", 9)),
    Claim(AT, "In the other real networks but facebook, under 9% of nodes are weakly prominent",
          every(m.WEAK, OTHERS.without(FACEBOOK), "under", 9),
          note=f"{CHANGED} The paper names facebook as an exception in its next paragraph.",
          others={"With facebook": every(m.WEAK, OTHERS, "under", 9)}, rewired=True),
    Claim(AT, "Ground-truth networks have fewer prominent nodes than collaboration networks",
          lower(m.PROMINENT, TRUTH, COLLABORATION)),
    Claim(AT, "Ground-truth networks have less co-liaisonship than collaboration networks",
          lower(m.CO_LIAISONSHIP, TRUTH, COLLABORATION)),
    Claim(AT, "Biological, social, communication and technological networks have a higher share of "
          "strongly prominent nodes, except facebook",
          higher(m.STRONG, OTHERS.without(FACEBOOK), TEAMS),
          note="The paper does not say higher than what. It has just spoken of the other kinds.",
          others={"If it means higher than their own share of weakly prominent nodes":
                  every(WEAK_TO_STRONG, OTHERS.without(FACEBOOK), "under", 1)}),
    Claim(f"{AT}; Fig. 3; Fig. 12", "Biological, social, communication and technological networks "
          "have very few weakly prominent nodes, except facebook",
          very_low(m.WEAK, OTHERS.without(FACEBOOK))),
    Claim(AT, "facebook alone of the social networks has very few strongly prominent nodes, and it "
          "has more weakly prominent ones",
          very_low(m.STRONG, FACEBOOK) & lower(m.STRONG, FACEBOOK, SOCIAL.without(FACEBOOK))
          & higher(m.WEAK, FACEBOOK, SOCIAL.without(FACEBOOK))),
    Claim("Fig. 12", "as-22july06 has only a few different prominency values",
          very_low(PROMINENCY_VALUES, INTERNET)),
    Claim("Fig. 12", "Of the four networks in Fig. 12, com-dblp has the most varied prominency",
          higher(PROMINENCY_VALUES, DBLP, INTERNET + ENRON + DECAGON)),
    Claim("Observation 5", "Networks of human interaction have more varied prominency than "
          "technological and biological ones", higher(PROMINENCY_VALUES, HUMAN, IMPERSONAL)),
    Claim(AT, "Technological and biological networks have fewer weakly prominent nodes than those "
          "of human interaction", lower(m.WEAK, IMPERSONAL, HUMAN)),
    Claim(AT, "Prominency is most varied in collaboration networks",
          higher(PROMINENCY_VALUES, COLLABORATION, OTHERS)),
]
STRUCTURE = [
    Claim(AT, "Collaboration and ground-truth networks have a high modularity",
          high(m.MODULARITY, TEAMS), rewired=True),
    Claim(AT, "Collaboration and ground-truth networks have a high clustering, except com-amazon",
          high(m.CLUSTERING, TEAMS.without(AMAZON))
          & lower(m.CLUSTERING, AMAZON, TEAMS.without(AMAZON))),
    Claim(AT, "Collaboration and ground-truth networks have more embedded zones than the others",
          higher(m.EMBEDDEDNESS, TEAMS, OTHERS)),
    Claim(AT, "Collaboration, ground-truth and technological networks have a higher NetDep than "
          "the others", higher(m.NET_DEP, TEAMS + TECHNOLOGICAL, LOOSE)),
    Claim(AT, "com-amazon has smaller zones than com-dblp and the collaboration networks",
          lower(m.MEAN_ZONE, AMAZON, TEAMS.without(AMAZON))),
    *numbers(AT, Measure("the mean size of the outer zone", "mean_outer"), {"com-amazon": "1.995"},
             basis=SETTLES, note="This settled that means run over distinct zones."),
    Claim(AT, "com-amazon's zones are tied to their surroundings more weakly than other networks'",
          higher(m.EMBEDDEDNESS, AMAZON, REAL.without(AMAZON))),
    *numbers(AT, m.MODULARITY, {"com-amazon": "0.926"}),
    Claim(AT, "facebook has a high modularity, but a very low NetDep and embeddedness",
          high(m.MODULARITY, FACEBOOK) & very_low(m.NET_DEP, FACEBOOK)
          & very_low(m.EMBEDDEDNESS, FACEBOOK)),
    Claim(AT, "Biological, social and communication networks have a low NetDep and embeddedness",
          low(m.NET_DEP, LOOSE) & low(m.EMBEDDEDNESS, LOOSE)),
    Claim(AT, "Biological, social and communication networks have a low clustering, except "
          "facebook", low(m.CLUSTERING, LOOSE.without(FACEBOOK)) & high(m.CLUSTERING, FACEBOOK)),
    Claim("Observation 2", "A network with a low NetDep has zones of low embeddedness",
          low(m.EMBEDDEDNESS, ALL.having(m.NET_DEP, "under", REAL.mean()))),
    Claim(AT, "as-22july06 has zones of very low embeddedness, and yet a high NetDep",
          very_low(m.EMBEDDEDNESS, INTERNET) & high(m.NET_DEP, INTERNET)),
    Claim(AT, "Technological networks have a low clustering, under that of collaboration and "
          "ground-truth networks",
          low(m.CLUSTERING, TECHNOLOGICAL) & lower(m.CLUSTERING, TECHNOLOGICAL, TEAMS)),
    *numbers(AT, m.MEAN_DEGREE, {"as-22july06": "4.218", "power": "2.669"}, **INPUT),
    *numbers(AT, m.MEAN["TwIndep"], {"as-22july06": "1.383", "power": "0.906"}),
    Claim(AT, "Technological networks have the lowest mean degree and mean TwIndep",
          lower(m.MEAN_DEGREE, TECHNOLOGICAL, REAL.without(TECHNOLOGICAL))
          & lower(m.MEAN["TwIndep"], TECHNOLOGICAL, REAL.without(TECHNOLOGICAL)), rewired=True),
    Claim(AT, "Technological networks have the highest NetDep",
          higher(m.NET_DEP, TECHNOLOGICAL, REAL.without(TECHNOLOGICAL)), rewired=True),
    Claim("Ego-zones; Summary, point 4", "Some real networks have zones of hundreds of nodes",
          enough(0, m.LARGEST_ZONE, REAL, "at least", HUNDREDS[0]), rewired=True),
    Claim("Fig. 12", "In all real networks, small zones have a low embeddedness",
          every(SMALL_TO_LARGE, REAL, "under", 1)),
    Claim(AT, "In most real networks, embeddedness rises with zone size",
          enough(MOST, m.RISE, REAL, "over", 0), rewired=True),
    Claim(AT, "In com-dblp and the collaboration networks, large zones vary much in embeddedness",
          high(SCATTER, COLLABORATION + DBLP)),
]
NEIGHBOURS = [
    Claim(f"{AT}; Fig. 11", "In real networks, the distributions of zone size, membership and "
          "liaisonship roughly copy the shape of the degrees'",
          every(m.UNLIKE_DEGREE, REAL, "at most", ROUGHLY),
          note="The paper says this from a relatively low value on, which it does not give."),
    Claim("Fig. 11", "as-22july06 and PP-Decagon have fewer co-liaisons than com-dblp and "
          "Email-Enron", lower(m.CO_LIAISONS, INTERNET + DECAGON, DBLP + ENRON)),
    Claim("Observation 3", "Real networks have co-liaisons, and they are rarer in technological "
          "and biological networks than in those of human interaction",
          every(m.CO_LIAISONS, REAL, "over", 0)
          & lower(m.CO_LIAISONS, IMPERSONAL, COLLABORATION + COMMUNICATION),
          note=CHANGED,
          others={"By the means alone": lower(m.CO_LIAISONS, IMPERSONAL.mean(),
                                              (COLLABORATION + COMMUNICATION).mean())},
          reason="The paper itself places Brightkite on the border with the biological networks."),
    Claim(AT, "Where co-liaisons are few, so are the nodes with a two-way dependent neighbour",
          low(MUTUAL, REAL.having(m.CO_LIAISONS, "under", REAL.mean()))),
    Claim("Fig. 11", "Of the four networks in Fig. 11, PP-Decagon has the most independent "
          "neighbours", lower(m.NET_DEP, DECAGON, INTERNET + DBLP + ENRON), note=INDEPENDENCE,
          rewired=True),
    Claim("Observation 4", "Biological networks have more mutually independent neighbours than "
          "technological, collaboration and communication networks",
          lower(m.NET_DEP, BIOLOGICAL, TIGHT), note=INDEPENDENCE),
    Claim(AT, "In biological networks, zone sizes lie farther from the degrees than in "
          "technological, collaboration and communication networks",
          higher(FROM_DEGREE, BIOLOGICAL, TIGHT)),
    Claim(AT, "Social networks too have more mutually independent neighbours than technological, "
          "collaboration and communication networks",
          lower(m.NET_DEP, SOCIAL, TIGHT), note=INDEPENDENCE, rewired=True),
    Claim(AT, "By their independent neighbours, communication networks lie between collaboration "
          "and biological ones", lower(m.NET_DEP, COMMUNICATION, COLLABORATION)
          & higher(m.NET_DEP, COMMUNICATION, BIOLOGICAL), note=INDEPENDENCE),
    Claim(AT, "By its independent neighbours, com-amazon lies between technological and "
          "collaboration networks", lower(m.NET_DEP, AMAZON, TECHNOLOGICAL)
          & higher(m.NET_DEP, AMAZON, COLLABORATION), note=INDEPENDENCE),
]
TIME = Claim("Appendix A; Fig. 17", "The dependencies take a time of order m log n, and the zones "
             "one of order m",
             lacking("the authors' running times", "Figure 17 has those of our own program"))
CLAIMS = [*PROMINENCY, *STRUCTURE, *NEIGHBOURS, TIME]
