"""The quantities that the paper's claims are about, as they follow from a network's record."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from egozones.study.records import Record

LARGE = 10  # nodes; the paper's least size for the zones whose overlaps it seeks


@dataclass(frozen=True)
class Measure:
    name: str
    source: str | Callable[[Record], float]  # a key of the record, or a function of it
    shown_in: str  # the kind of table or panel in which a reader can see it
    louvain: bool = False  # whether it changes with Louvain's seed

    def of(self, record: Record) -> float:
        try:
            return record[self.source] if isinstance(self.source, str) else self.source(record)
        except ZeroDivisionError:  # as at a threshold far from the paper's; then no bound holds
            return np.nan


def _series(record: Record, key: str) -> tuple[np.ndarray, np.ndarray]:
    x, y = record["series"][key]
    return np.array(x), np.array(y)


def share(key: str, test: Callable[[np.ndarray], np.ndarray]) -> Callable[[Record], float]:
    """Measure the percentage of a distribution's values that pass a test."""

    def measure(record: Record) -> float:
        values, counts = _series(record, key)
        return float(100 * counts[test(values)].sum() / max(counts.sum(), 1))

    return measure


def trend(key: str, low: int = 1, high: float = np.inf) -> Callable[[Record], float]:
    """Measure the correlation of a mean by size with log size, within a range of sizes."""

    def measure(record: Record) -> float:
        sizes, means = _series(record, key)
        kept = (low <= sizes) & (sizes <= high)
        return float(np.corrcoef(np.log(sizes[kept]), means[kept])[0, 1]) if kept.sum() > 1 else 0

    return measure


def over_zones(key: str, low: int, high: float = np.inf) -> Callable[[Record], float]:
    """Measure a mean over all zones in a range of sizes, from the means at each size."""

    def measure(record: Record) -> float:
        (sizes, means), (_, counts) = _series(record, key), _series(record, "zone_size")
        counts = counts * ((low <= sizes) & (sizes <= high))
        return float(means @ counts / max(counts.sum(), 1))

    return measure


def denser_overlaps(low: int, high: float = np.inf) -> Measure:
    def measure(record: Record) -> float:
        zones, overlaps = (
            dict(zip(*record["series"][key], strict=True))
            for key in ("zone_density", "overlap_density")
        )
        sizes = [size for size in overlaps if size in zones and low <= size <= high]
        return 100 * fmean([overlaps[size] > zones[size] for size in sizes] or [0])

    sizes = "sizes" if high == np.inf else f"the sizes {low} to {high}"
    name = f"the percentage of {sizes} at which overlaps are denser than zones"
    return Measure(name, measure, "overlap_density")


NODES = Measure("the number of nodes", "nodes", "properties")
MEAN_DEGREE = Measure("the mean degree", "mean_degree", "properties")
CLUSTERING = Measure("the mean clustering coefficient", "mean_clustering", "properties")
MODULARITY = Measure("the modularity", "modularity", "properties", louvain=True)
STRONG, WEAK = (
    Measure(f"the percentage of {how} prominent nodes", f"{how}_prominent_percent", "properties")
    for how in ("strongly", "weakly")
)
PROMINENT = Measure(
    "the percentage of prominent nodes", lambda r: STRONG.of(r) + WEAK.of(r), "properties"
)
PROMINENCY_VALUES = Measure(
    "the number of distinct prominency values",
    lambda record: len(record["series"]["prominency"][0]),
    "prominency",
)

NET_DEP = Measure("NetDep", "net_dep", "dependencies")
TYPES = {"OwDep": "ow_dep", "OwIndep": "ow_indep", "TwDep": "tw_dep", "TwIndep": "tw_indep"}
LARGEST, MEAN = (
    {
        name: Measure(f"the {word} {name}", f"{of}_{key}", "dependencies")
        for name, key in TYPES.items()
    }
    for word, of in (("largest", "max"), ("mean", "mean"))
)

LARGEST_ZONE = Measure("the size of the largest zone", "max_zone", "zones")
EMBEDDEDNESS = Measure("the zones' mean embeddedness", "mean_embeddedness", "zones")
CO_LIAISONSHIP = Measure("the mean co-liaisonship", "mean_co_liaisonship", "memberships")
CO_LIAISONS = Measure(
    "the percentage of nodes that are a co-liaison",
    share("co_liaisonship", lambda zones: zones > 0),
    "zone_ccdf",
)
LARGEST_OVERLAP = Measure("the size of the largest overlap", "max_overlap", "overlaps")
LARGEST_HELD = Measure(
    "the size of the largest zone in an overlap", "max_zone_in_overlap", "overlaps"
)

LOUVAIN_MCC = Measure(
    "the mean MCC of Louvain's communities with their best zones",
    "mean_louvain_mcc",
    "louvain",
    louvain=True,
)
KNOWN_GROUPS = Measure("the number of known communities", "truth_groups", "ground_truth")
UNIQUELY_MATCHED = Measure(
    "the percentage of communities with a zone of their own",
    lambda record: 100 * record["matched"] / record["truth_groups"],
    "ground_truth",
)
FAIR_MATCHES = Measure(
    "the percentage of matches with MCC above 0.5", share("mcc", lambda mcc: mcc > 0.5), "mcc"
)
