"""The claims about how zones match the known communities of four real networks."""

from egozones.paper import measures as m
from egozones.paper.checks import ALMOST_ALL, DOZENS, MOST, VERY_FEW, about, every, lower, named
from egozones.paper.contents import WITH_TRUTH
from egozones.paper.evidence import Measure
from egozones.paper.kinds import TRUTH
from egozones.paper.verdicts import INPUT, SETTLES, Claim, numbers

# fmt: off
AT, DBLP, AMAZON = "Ground truth", named("com-dblp"), named("com-amazon")
FALL = Measure("the correlation of mean MCC with log size, over sizes with ten matches or more,",
               m.by_size("mcc_by_size", m.trend), "mcc_by_size")
BEST_SIZE = Measure("the zone size with the highest mean MCC, of those with ten matches or more,",
                    m.by_size("mcc_by_size", lambda sizes, mcc: sizes[mcc.argmax()]), "mcc_by_size")
LARGE_MATCH, LARGER_MATCH = (
    Measure(f"the mean MCC of the matched zones with {size} nodes or more",
            m.over_zones("mcc_by_size", size), "mcc_by_size") for size in (DOZENS[0], 100))
DROP = Measure(f"the ratio of the mean MCC of the matched zones with {DOZENS[0]} nodes or more to "
               "that of all", lambda r: r.of(LARGE_MATCH) / r["mean_matched_mcc"], "mcc_by_size")
UNMATCHED = Measure("the percentage of communities without a zone of their own",
                    lambda r: 100 - r.of(m.UNIQUELY_MATCHED))
POOR = Measure("the percentage of matches with MCC under 0.5",
               m.share("mcc", lambda mcc: mcc < 0.5), "mcc")

CLAIMS = [
    *numbers(AT, m.NODES, {"com-youtube": "1134890", "anobii": "158330"}, **INPUT),
    *numbers(AT, Measure("the number of edges", "edges"),
             {"com-youtube": "2987624", "anobii": "785939"}, **INPUT),
    *numbers(AT, m.KNOWN_GROUPS,
             {"com-amazon": "5000", "com-dblp": "5000", "com-youtube": "5000", "anobii": "4797"},
             reason="The copy that was read lists another number. Some public copies of com-dblp "
             "leave out its repeated communities, and so have 4,961.", **INPUT),
    Claim(AT, "Over 71% of com-amazon's communities have no zone of their own",
          every(UNMATCHED, AMAZON, "from", (71, 72)), basis=SETTLES,
          note="This settled that a community counts as often as the published file repeats it. "
          "A share that is given as over 71% is read as one from 71% to 72%.",
          reason="No reason is known for certain. Several zones often match a community equally "
          "well, and the paper does not say which of them it takes.",
          others={"If any higher share will do": every(UNMATCHED, AMAZON, "over", 71)}),
    *(Claim(AT, f"In {name}, almost every community has a zone of its own",
            every(m.UNIQUELY_MATCHED, named(name), "over", ALMOST_ALL),
            rewired=name in TRUTH.names) for name in WITH_TRUTH[1:]),
    *numbers(AT, Measure("the number of zones matched", "matched"), {"com-dblp": "4850"},
             reason="No reason is known for certain. Several zones often match a community equally "
             "well, and the paper does not say which of them it takes."),
    Claim(AT, "Almost 40% of com-dblp's matches are perfect",
          every(Measure("the percentage of matches with MCC 1", "perfect_percent"),
                DBLP, "from", (38, 40))),
    Claim(AT, "In com-amazon and com-dblp, more than half of the matches have an MCC above 0.9",
          every(Measure("the percentage of matches with MCC above 0.9", "close_percent"),
                TRUTH, "over", MOST)),
    Claim(f"{AT}; Fig. 15", "In anobii, zones do not represent the known communities well",
          every(m.FAIR_MATCHES, named("anobii"), "under", MOST)),
    Claim("Fig. 15", "In com-youtube, good matches are at least as frequent as poor ones",
          every(m.FAIR_MATCHES, named("com-youtube"), "at least", MOST)),
    *(Claim("Fig. 15", f"In {name}, the match worsens with zone size",
            every(FALL, named(name), "under", 0), rewired=name in TRUTH.names)
      for name in WITH_TRUTH),
    Claim("Fig. 15", "The match worsens with zone size more clearly in com-dblp than in com-amazon",
          lower(FALL, DBLP, AMAZON),
          reason="In com-dblp it falls farther, but less steadily: its smallest zones match badly.",
          others={"If it means the depth of the fall": lower(DROP, DBLP, AMAZON)}),
    Claim("Fig. 15", "In com-dblp, the zones that match best have about ten nodes",
          about(BEST_SIZE, DBLP, 10)),
    Claim(f"{AT}; Fig. 15", "In com-dblp, large zones match poorly",
          every(LARGE_MATCH, DBLP, "under", 0.5), reason="The paper does not say what is large.",
          others={"From 100 nodes on": every(LARGER_MATCH, DBLP, "under", 0.5)}),
    Claim("Fig. 15", "Very few of com-dblp's matches have an MCC under 0.5",
          every(POOR, DBLP, "under", VERY_FEW)),
]
