"""The claims about how zones match the known communities of four real networks."""

import numpy as np

from egozones.paper import measures as m
from egozones.paper.checks import ALMOST_ALL, MOST, between, every
from egozones.paper.contents import WITH_TRUTH
from egozones.paper.kinds import TRUTH, named
from egozones.paper.verdicts import BY_CONSTRUCTION, Claim, numbers

AT, DBLP = "Ground truth", named("com-dblp")
INPUT = {"basis": BY_CONSTRUCTION, "note": "This counts the input, and is no result of the method."}
EDGES = m.Measure("the number of edges", "edges", "ground_truth")
NODES = m.Measure("the number of nodes", "nodes", "ground_truth")
MATCHED = m.Measure("the number of zones matched", "matched", "ground_truth")
UNMATCHED = m.Measure(
    "the percentage of communities without a zone of their own",
    lambda record: 100 - m.UNIQUELY_MATCHED.of(record),
    "ground_truth",
)
PERFECT = m.Measure("the percentage of matches with MCC 1", "perfect_percent", "ground_truth")
CLOSE = m.Measure("the percentage of matches with MCC above 0.9", "close_percent", "ground_truth")
FALL = m.Measure("the correlation of mean MCC with log size", m.trend("mcc_by_size"), "mcc_by_size")
BEST_SIZE = m.Measure(
    "the zone size with the highest mean MCC",
    lambda r: r["series"]["mcc_by_size"][0][np.argmax(r["series"]["mcc_by_size"][1])],
    "mcc_by_size",
)

CLAIMS = [
    *numbers(AT, NODES, {"com-youtube": "1134890", "anobii": "158330"}, **INPUT),
    *numbers(AT, EDGES, {"com-youtube": "2987624", "anobii": "785939"}, **INPUT),
    *numbers(
        AT,
        m.KNOWN_GROUPS,
        {"com-amazon": "5000", "com-dblp": "5000", "com-youtube": "5000", "anobii": "4797"},
        reason="The copy that was read lists another number. Some public copies of com-dblp "
        "leave out its repeated communities, and so have 4,961.",
        **INPUT,
    ),
    Claim(
        AT,
        "Over 71% of com-amazon's communities have no zone of their own",
        every(UNMATCHED, named("com-amazon"), "over", 71),
        note="This settled that a community counts as often as the published file repeats it.",
    ),
    *(
        Claim(
            AT,
            f"In {name}, almost every community has a zone of its own",
            every(m.UNIQUELY_MATCHED, named(name), "over", ALMOST_ALL),
        )
        for name in WITH_TRUTH[1:]
    ),
    *numbers(
        AT,
        MATCHED,
        {"com-dblp": "4850"},
        reason="No reason is known for certain. Several zones often match a community equally "
        "well, and the paper does not say which of them it takes.",
    ),
    Claim(AT, "Almost 40% of com-dblp's matches are perfect", between(PERFECT, DBLP, 38, 40)),
    Claim(
        AT,
        "In com-amazon and com-dblp, more than half of the matches have an MCC above 0.9",
        every(CLOSE, TRUTH, "over", MOST),
    ),
    *(
        Claim(
            "Fig. 15",
            f"In {name}, the match worsens with zone size",
            every(FALL, named(name), "under", 0),
        )
        for name in WITH_TRUTH
    ),
    Claim(
        "Fig. 15",
        "In com-dblp, the zones that match best have about ten nodes",
        between(BEST_SIZE, DBLP, 5, 15),
    ),
    Claim(
        "Fig. 15",
        "Very few of com-dblp's matches have an MCC under 0.5",
        every(m.FAIR_MATCHES, DBLP, "over", ALMOST_ALL),
    ),
]
