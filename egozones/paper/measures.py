"""The quantities that the paper's claims are about, as they follow from a network's results."""

from collections.abc import Callable
from math import nan
from statistics import fmean, pstdev

import numpy as np

from egozones.analysis.robustness import rewirings
from egozones.methods.louvain import louvain_communities
from egozones.paper.checks import Networks
from egozones.paper.evidence import Measure, Results

LARGE = 10  # nodes; the paper's least size for the zones whose overlaps it seeks
SOLID = 10  # zones; a mean over fewer makes no peak and no trend
TOP = np.array([0.1, 0.01, 0.001])  # the shares of nodes at which distributions are compared
COUNTS = {"embeddedness": "zone_size", "mcc_by_size": "match_size"}
MEANS = "degree clustering ow_dep tw_dep tw_indep zone inner outer embeddedness membership".split()
PROFILE = [  # the columns of a network's tables that do not grow with its size
    *("modularity", "net_dep", "strongly_prominent_percent", "weakly_prominent_percent"),
    *(f"mean_{key}" for key in (*MEANS, "liaisonship", "co_liaisonship", "overlap")),
]
IN_PROFILE = f"the tables' {len(PROFILE)} means, shares and indices"
Source = Callable[[Results], float]


def series(results: Results, key: str) -> tuple[np.ndarray, np.ndarray]:
    x, y = results["series"][key]
    return np.array(x), np.array(y)


def share(key: str, test: Callable[[np.ndarray], np.ndarray]) -> Source:
    """Measure the percentage of a distribution's values that pass a test."""

    def measure(results: Results) -> float:
        values, counts = series(results, key)
        return 100 * int(counts[test(values)].sum()) / int(counts.sum())

    return measure


def by_size(
    key: str,
    summary: Callable[[np.ndarray, np.ndarray], float],
    sizes: tuple[float, float] = (1, np.inf),
    least: int = SOLID,
) -> Source:
    """Sum up a curve of means by size, from its points that rest on at `least` so many zones."""

    def measure(results: Results) -> float:
        (x, y), (_, counts) = series(results, key), series(results, COUNTS[key])
        kept = (sizes[0] <= x) & (x <= sizes[1]) & (counts >= least)
        return summary(x[kept], y[kept]) if kept.any() else nan

    return measure


def trend(sizes: np.ndarray, means: np.ndarray) -> float:
    return float(np.corrcoef(np.log(sizes), means)[0, 1]) if np.ptp(means) else nan


def over_zones(key: str, low: int, high: float = np.inf) -> Source:
    """Measure a mean over all zones in a range of sizes, from the means at each size."""

    def measure(results: Results) -> float:
        (sizes, means), (_, counts) = series(results, key), series(results, COUNTS[key])
        counts = counts * ((low <= sizes) & (sizes <= high))
        return float(means @ counts) / int(counts.sum())

    return measure


def top_values(results: Results, key: str) -> np.ndarray:
    """Return the values that each of the `TOP` shares reaches, with 1 for 0 as on a log axis."""
    values, counts = series(results, key)
    return np.maximum(values[counts.cumsum().searchsorted((1 - TOP) * counts.sum())], 1)


def gap(one: str, other: str, least: int = 1) -> Source:
    """Measure how far apart two distributions lie, where the `other` is at `least` so high."""

    def measure(results: Results) -> float:
        x, y = top_values(results, one), top_values(results, other)
        return float(np.maximum(x / y, y / x)[y >= least].max(initial=1))

    return measure


def unlike_degree(words: str, plotted_in: str, *keys: str) -> Measure:
    """Two curves have one shape on log axes if the factor between them stays the same."""

    def measure(results: Results) -> float:
        present = (key for key in keys if series(results, key)[0].any())
        factors = [top_values(results, "degree") / top_values(results, key) for key in present]
        return max((each.max() / each.min() for each in factors), default=nan)

    name = f"the largest change in the factor between degree and {words}, {AT_THE_TOP}"
    return Measure(name, measure, plotted_in)


def distance(words: str, own: Networks, among: Networks, keys: list[str]) -> Measure:
    """Each of the keys counts in units of its standard deviation `among` some networks."""

    def measure(results: Results) -> float:
        def offset(key: str) -> float:
            centre, scale = (
                [results.evidence[n][key] for n in side.names] for side in (own, among)
            )
            return float(results[key] - fmean(centre)) / pstdev(scale)

        return float(np.linalg.norm(list(map(offset, keys))))

    name = f"the distance from {own} by {words}, in standard deviations,"
    return Measure(name, measure, against=among.names)


def _above_rewirings(results: Results) -> float:
    chance = (louvain_communities(net).modularity for net in rewirings(results.cover().network))
    return float(results["modularity"] - max(chance))


AT_THE_TOP = "over the top 10%, 1% and 0.1%,"
NODES, MEAN_DEGREE = (
    Measure("the number of nodes", "nodes"),
    Measure("the mean degree", "mean_degree"),
)
CLUSTERING = Measure("the mean clustering coefficient", "mean_clustering")
MODULARITY = Measure("the modularity", "modularity", louvain=True)
ABOVE_CHANCE = Measure("the modularity less the highest of ten rewirings", _above_rewirings)
STRONG, WEAK = (
    Measure(f"the percentage of {how} prominent nodes", f"{how}_prominent_percent")
    for how in ("strongly", "weakly")
)
PROMINENT = Measure("the percentage of prominent nodes", lambda r: r.of(STRONG) + r.of(WEAK))

NET_DEP = Measure("NetDep", "net_dep")
TYPES = {"OwDep": "ow_dep", "OwIndep": "ow_indep", "TwDep": "tw_dep", "TwIndep": "tw_indep"}
LARGEST, MEAN = (
    {name: Measure(f"the {word} {name}", f"{of}_{key}") for name, key in TYPES.items()}
    for word, of in (("largest", "max"), ("mean", "mean"))
)

LARGEST_ZONE = Measure("the size of the largest zone", "max_zone")
MEAN_ZONE = Measure("the mean zone size", "mean_zone")
EMBEDDEDNESS = Measure("the zones' mean embeddedness", "mean_embeddedness")
CO_LIAISONSHIP = Measure("the mean co-liaisonship", "mean_co_liaisonship")
CO_LIAISONS = Measure(
    "the percentage of nodes that are a co-liaison",
    share("co_liaisonship", lambda zones: zones > 0),
    "zone_ccdf",
)
RISE = Measure(
    "the correlation of mean embeddedness with log size, over sizes with ten zones or more,",
    by_size("embeddedness", trend),
    "embeddedness",
)
LARGE_EMBEDDEDNESS = Measure(
    "the mean embeddedness of zones of over ten nodes",
    over_zones("embeddedness", LARGE + 1),
    "embeddedness",
)
UNLIKE_DEGREE = unlike_degree(
    "zone size, membership or liaisonship", "zone_ccdf", "zone_size", "membership", "liaisonship"
)
LARGEST_OVERLAP = Measure("the size of the largest overlap", "max_overlap")
LARGEST_HELD = Measure("the size of the largest zone in an overlap", "max_zone_in_overlap")

LOUVAIN_MCC = Measure(
    "the mean MCC of Louvain's communities with their best zones", "mean_louvain_mcc", louvain=True
)
KNOWN_GROUPS = Measure("the number of known communities", "truth_groups")
UNIQUELY_MATCHED = Measure(
    "the percentage of communities with a zone of their own",
    lambda r: 100 * r["matched"] / r["truth_groups"],
)
FAIR_MATCHES = Measure(
    "the percentage of matches with MCC above 0.5", share("mcc", lambda mcc: mcc > 0.5), "mcc"
)
