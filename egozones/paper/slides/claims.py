"""What the slides say, with a check for each statement and number."""

from collections import Counter
from collections.abc import Callable
from math import log, nan
from statistics import fmean, median
from typing import Any

import networkx as nx
import pandas as pd

from egozones.analysis.robustness import rewirings
from egozones.core.clustering import clustering
from egozones.core.tally import mean
from egozones.paper.checks import (
    ALMOST_ALL,
    CLOSE,
    MOST,
    PARTLY,
    ROUGHLY,
    Check,
    Finding,
    Networks,
    about,
    every,
    lacking,
    lower,
    named,
    value,
)
from egozones.paper.evidence import Evidence, Measure, Results
from egozones.paper.measures import share
from egozones.paper.slides.contents import AUTHORS, PROTEINS, WEIGHTED, WORDS, YCR072C
from egozones.paper.slides.curves import Curve
from egozones.paper.verdicts import BY_CONSTRUCTION, CHANGED, FITTED, INPUT, SETTLES, Claim, numbers

RIBOSOME = "GO:0042254", "GO:0042255"  # its biogenesis, and its assembly


def _communities_of(node: str) -> Measure:
    return Measure(
        f"the number of communities of {node}", lambda r: len(r.cover("cliques").groups_of(node))
    )


def _several(where: str, name: str, network: str, node: str) -> Claim:
    check = every(_communities_of(node), named(network), "over", 1)
    return Claim(
        where, f"At k = 4, {name} is in several communities", check, see=(f"Around {name}",)
    )


def _unlike_the_matrix(results: Results) -> float:
    """NetworkX works as the slides describe, from the overlaps of the maximal cliques."""
    cover = results.cover("cliques")
    theirs = nx.community.k_clique_communities(cover.network.to_networkx(), cover.k)
    return len(set(theirs) ^ set(cover))


def _with_cut_nodes(results: Results) -> float:
    cover = results.cover("cliques")
    graph = cover.network.to_igraph()
    return sum(not graph.subgraph(cover.members(at)).is_biconnected() for at in range(len(cover)))


def _clique_sizes(words: str, summary: Callable[[list[int]], float]) -> Check:
    def measure(results: Results) -> float:
        return summary(
            list(map(len, results.cover("cliques").network.to_igraph().maximal_cliques(3)))
        )

    name = f"the {words} size of a maximal clique of three nodes or more"
    return every(Measure(name, measure), THREE, "from", (10, 100))


def _bright(results: Results, by_share: bool = True) -> tuple[float, list[float]]:
    """Set Louvain's parts against BRIGHT's communities, of which one is that of light.

    It has the largest share of LIGHT's neighbours among its words, or else the most of them.
    Return the percentage of that one's other words that stay with BRIGHT, and for each further
    community the largest percentage that stays together.
    """
    cover, parts = results.cover("cliques"), results.cover("louvain")
    net, (home,) = cover.network, parts.groups_of("BRIGHT")
    near = set(net.labels[net.neighbours(net.position("LIGHT"))])
    groups = [cover[at] - {"BRIGHT"} for at in cover.groups_of("BRIGHT")]
    if not groups:
        return nan, []
    light, *others = sorted(groups, key=lambda g: -len(g & near) / len(g) ** by_share)
    pieces = (Counter(parts.groups_of(word)[0] for word in group) for group in others)
    kept = [100 * max(counts.values()) / counts.total() for counts in pieces]
    return 100 * len(light & parts[home]) / len(light), kept


def _staying(words: str, by_share: bool) -> Check:
    name = f"in the community {words}, the percentage of words that stay with BRIGHT"
    measure = Measure(name, lambda r: _bright(r, by_share)[0], louvain=True)
    return every(measure, named(WORDS), "over", MOST)


def _broken(words: str, test: Callable[[float], bool]) -> Check:
    name = f"the percentage of BRIGHT's other communities of which no part holds {words} words"
    measure = Measure(name, lambda r: 100 * fmean(map(test, _bright(r)[1])), louvain=True)
    return every(measure, named(WORDS), "over", MOST)


def _prediction(evidence: Evidence) -> Finding:
    rows = evidence[PROTEINS].record("functions")["predicted"]
    ranks = [sum(other["p"] < row["p"] for other in rows) for row in rows if row["id"] in RIBOSOME]
    words = "{name} ({hits} of {annotated} annotated members, q = {q:.0e})"
    text = "; ".join(words.format(**row) for row in rows[:3]) or "none"
    return bool(ranks) and (PARTLY if min(ranks) else True), f"The most enriched are {text}."


def _confirmed(evidence: Evidence) -> Finding:
    known = [term for term in RIBOSOME if term in evidence[PROTEINS].record("functions")["known"]]
    return bool(known), f"Of those terms, the annotations give it {' and '.join(known) or 'none'}."


def _scanned(name: str, pick: Callable[[pd.DataFrame], pd.Series]) -> Measure:
    """Measure the first value that is picked from a scan, in which k rises and w* falls."""

    def measure(results: Results) -> float:
        scan = pd.DataFrame(results.record("scan")["scan"]).eval("ratio = largest / second")
        return float(next(iter(pick(scan)), nan))

    return Measure(name, measure, "scan")


def _curve(results: Results, key: str) -> Curve:
    return Curve.of(*results["series"][key])


def _shape(key: str, words: str) -> tuple[Measure, Measure]:
    return (
        Measure(f"{MISFIT} for the {words}", lambda r: _curve(r, key).misfit, key),
        Measure(f"the slope of the {words} on log axes", lambda r: _curve(r, key).exponent, key),
    )


def _scale(results: Results) -> float:
    """δ is the mean that a member adds to its community's degree."""
    head, _ = _curve(results, "degree").split()
    found = results.cover("cliques").statistics().distributions
    return -1 / head.fit(False)[0] / (results["k"] * fmean(found["degree"] / found["size"]))


def _fitted_range(results: Results) -> float:
    start, largest = results["size_exponent_from"] or nan, results["max_community"] or nan
    return 100 * log(largest / start) / log(largest / results["k"])


def _clustering_over_chance(results: Results) -> float:
    chance = [
        mean(clustering(net)) for net in rewirings(results.cover("cliques").overlap_network())
    ]
    return float(results["community_clustering"]) / float(max(chance))


# fmt: off
THREE = Networks("the three networks", (AUTHORS, PROTEINS, WEIGHTED))
TWO = Networks("the networks of authors and of words", (AUTHORS, WEIGHTED))
MISFIT = "the error of a power law over that of an exponential"
NO_WEIGHTS = lacking("the weights of co-authorship", "CFinder's file is cut at 0.1 and has none")
FOLLOWS: dict[str, Any] = {"basis": BY_CONSTRUCTION, "note": "This follows from the definition."}
IDENTIFIED: dict[str, Any] = {"basis": FITTED, "see": ("Around Ycr072c",), "note": (
    f"CFinder's file does not name Ycr072c. We take it to be {YCR072C}, five of whose seven "
    "partners are Ycr072c's in the network of Collins et al. (2007).")}
LOUVAIN: dict[str, Any] = {"see": ("A partition around bright",), "note": (
    "The slides speak of a divisive method, and name none. The partition here is Louvain's.")}

KEPT = Measure("f*", "kept_share")
RATIO = Measure("the ratio of the largest community to the second",
                lambda r: r["max_community"] / r["second_community"])
LEAST_K = _scanned("the least k that has no giant community at an f* of 0.5 or more",
                   lambda scan: scan.query("chosen and kept_share >= 0.5")["k"])
SIZE_MISFIT, SIZE_SLOPE = _shape("size", "community sizes")
HEAD = Measure(f"{MISFIT} for the head of the community degrees",
               lambda r: _curve(r, "degree").split()[0].misfit, "crossover")
TAIL = Measure(f"{MISFIT} for the tail of the community degrees",
               lambda r: _curve(r, "degree").split()[1].misfit, "crossover")
CLUSTERING = Measure("the clustering of the network of communities", "community_clustering")

PICTURES = [
    _several("The communities of bright", "bright", WORDS, "BRIGHT"),
    *numbers("Further examples", _communities_of("GOLD"), {WORDS: "4"}, see=("Around gold",)),
    _several("Further examples", "day", WORDS, "DAY"),
    _several("Further examples", "play", WORDS, "PLAY"),
    _several("Community structure around a node", "Zds1", PROTEINS, "Zds1p"),
    Claim("Social network of scientific collaborators", "At k = 4 and w* = 0.75, an author is in "
          "several communities", NO_WEIGHTS, see=("Around an author",)),
    Claim("Divisive and agglomerative methods", "In a partition, bright stays with the words of "
          "light", _staying("with the largest share of LIGHT's neighbours", True),
          others={f"{CHANGED} In the first, which takes the words of the sky for those of light":
                  _staying("with the most of LIGHT's neighbours", False)}, **LOUVAIN),
    Claim("Divisive and agglomerative methods", "In a partition, most of bright's other "
          "communities disintegrate", _broken("most", lambda kept: kept <= MOST),
          reason="They lose words to other parts, but usually keep most of them together.",
          others={"If any split will do": _broken("all", lambda kept: kept < 100)}, **LOUVAIN),
]
METHOD = [
    Claim("Method", "The components of the clique-clique overlap matrix are the k-clique "
          "communities", every(Measure("the number of communities that only one of the two ways "
                                       "finds", _unlike_the_matrix),
                               named(PROTEINS, WORDS), "at most", 0), **FOLLOWS),
    Claim("Finding communities", "No community has a cut-node or a cut-link",
          every(Measure("the number of communities that have one", _with_cut_nodes),
                THREE, "at most", 0), **FOLLOWS),
    Claim("Overlapping k-clique communities", "In the example, communities share 1 node, or 2 "
          "nodes and a link", lacking("the example", "the slides' text lacks the picture")),
    Claim("Strategy", "In real networks, complete subgraphs typically have 10 to 100 nodes",
          _clique_sizes("median", median),
          reason="Nearly all cliques in these networks are small.",
          others={"If it is said of the largest": _clique_sizes("largest", max)}),
    Claim("Efficiency", "For M edges, the time is about A M^(B ln M)",
          lacking("the slides' program", "ours searches in another way")),
    Claim("The constructions of the networks", "The protein network has no weights",
          every(Measure("its weight per link", lambda r: r["total_weight"] / r["edges"]),
                named(PROTEINS), "from", (1, 1)), **INPUT),
]
FUNCTIONS = [
    Claim("Protein interactions", "Most proteins can be associated with a complex or a function",
          every(Measure("the percentage of the proteins in communities that have a term enriched "
                        "in one of theirs", lambda r: 100 * r.record("functions")["explained"]
                        / r.record("functions")["covered"]), named(PROTEINS), "over", MOST),
          see=("The network of protein communities",)),
    Claim("Protein interactions", "Ycr072c is essential, and has no known function yet",
          lacking("what was known of it in 2005", "later annotations do not tell")),
    Claim("Protein interactions", "The main process of Ycr072c's community is ribosome biogenesis "
          "and assembly", Check(_prediction, "With Ycr072c's own annotations withheld, no process "
                                "is more enriched than ribosome biogenesis or ribosome assembly. "
                                "It holds in part if they are only enriched."), **IDENTIFIED),
    Claim("Protein interactions", "Ycr072c is likely to take part in ribosome biogenesis and "
          "assembly",
          Check(_confirmed, "Later annotations give Ycr072c ribosome biogenesis or ribosome "
                "assembly, or a process that is part of them."), **IDENTIFIED),
]
AT = "Values of k, w*"
THRESHOLDS = [
    Claim(AT, "Past a critical number of links, a giant community appears",
          every(_scanned("the ratio of the largest community to the second, at k = 4 and with all "
                         "links,", lambda scan: scan.query("k == 4")["ratio"][::-1]),
                named(WEIGHTED), "over", 2), rewired=True),
    Claim(AT, "At the chosen k and w*, the largest community is twice as big as the second",
          about(RATIO, named(AUTHORS, WORDS), 2),
          note="These are the files that CFinder ships already cut at w*."),
    *numbers(AT, LEAST_K, {WEIGHTED: "4"}, rewired=True),
    *numbers(AT, LEAST_K, {PROTEINS: "5"},
             reason="The slides themselves draw the proteins at k = 4. Their list may have put "
             "k = 5 against the wrong network."),
    *numbers(AT, KEPT, {PROTEINS: "0.75"},
             reason="By the slides' own account this network has no weights, so a threshold keeps "
             "all its links or none. Their list may have put this f* against the wrong network."),
    Claim(AT, f"{AUTHORS}: the k that the rule chooses", NO_WEIGHTS, "6"),
    Claim(AT, f"{AUTHORS}: f*", NO_WEIGHTS, "0.93"),
    *numbers(AT, KEPT, {WEIGHTED: "0.67"}, basis=SETTLES,
             note="The largest community passes twice the second several times as w* falls. This "
             "bears out our choice of the last w* before it stays larger.",
             others={"At the first such w*": value(_scanned(
                 "f* where the largest community is first over twice the second, at k = 4,",
                 lambda scan: scan.query("k == 4 and second > 0 and ratio > 2")["kept_share"]),
                 named(WEIGHTED))}),
    *numbers(f"Further examples; {AT}", _scanned(
        "f* at w* = 0.025", lambda scan: scan.query("min_weight > 0.02499")["kept_share"][::-1]),
        {WEIGHTED: "0.67"},
        note="The slides give one w* and one f* for the words, though on different slides.",
        reason="That f* belongs to w* = 0.016, which their rule chooses. So their pictures and "
        "their statistics seem to use different thresholds."),
]
AT = "Statistics of the communities"
STATISTICS = [
    Claim(AT, "Community sizes follow a power law",
          every(SIZE_MISFIT, THREE, "under", 1)),
    Claim(AT, "The exponent of the community sizes is between 1 and 1.6",
          every(Measure("the exponent of greatest likelihood", "size_exponent", "size"),
                THREE, "from", (1, 1.6)),
          reason="The slides do not say how they fitted it.",
          others={"With a straight line through the whole curve":
                  every(SIZE_SLOPE, THREE, "from", (1, 1.6))}),
    Claim(AT, "The power law holds over nearly the entire range of sizes",
          every(Measure("the percentage of the logarithmic range that the best fit covers",
                        _fitted_range, "size"), THREE, "over", ALMOST_ALL)),
    Claim(AT, "Most communities have a size of the order of k",
          every(Measure("the percentage of communities of at most 2k nodes",
                        lambda r: share("size", lambda size: size <= ROUGHLY * r["k"])(r), "size"),
                THREE, "over", MOST)),
    Claim(f"{AT}; From statistical features", "The distribution of community degree starts "
          "exponentially, and crosses over to a power law",
          every(HEAD, TWO, "over", 1) & every(TAIL, TWO, "under", 1),
          note="The slides say that the proteins' distribution is short, so it is left out."),
    Claim(AT, "The exponential part of the community degrees has a scale of about kδ",
          about(Measure("the ratio of that scale to kδ", _scale, "crossover"), TWO, 1)),
    Claim(AT, "The tail of the community degrees has the exponent of the sizes",
          every(Measure("the ratio of the tail's slope to the sizes' slope", lambda r: _curve(
              r, "degree").split()[1].exponent / r.of(SIZE_SLOPE), "crossover"),
              TWO, "from", (1 / CLOSE, CLOSE))),
    *(Claim(AT, f"{title} are close to a power law with a large exponent, and have no "
            "characteristic value", every(misfit, networks, "under", 1)
            & every(slope, networks, "over", 1.6),
            note="Large is read as above the range that the slides give for the sizes.")
      for title, networks, (misfit, slope) in (
          ("Overlap sizes", THREE, _shape("overlap", "overlap sizes")),
          ("The memberships of authors and words", TWO, _shape("membership", "memberships")))),
    *numbers(AT, Measure("the largest membership", "max_membership", "membership"),
             {PROTEINS: "4"}),
    Claim(AT, "The proteins' distribution of community degree is short",
          lower(Measure("the largest community degree",
                        lambda r: max(r["series"]["degree"][0], default=0), "degree"),
                named(PROTEINS), TWO)),
    Claim("From statistical features", "The network of communities has a high clustering",
          every(Measure("the ratio of that clustering to the highest in ten rewirings of the "
                        "network of communities", _clustering_over_chance), THREE, "over", ROUGHLY),
          others={"If two communities that overlap a third must more often than not overlap":
                  every(CLUSTERING, THREE, "over", 0.5)}),
]
TOPICS = {
    "The communities around a node": PICTURES,
    "The method": METHOD,
    "The proteins' functions": FUNCTIONS,
    "The choice of k and w*": THRESHOLDS,
    "The statistics of the communities": STATISTICS,
}
