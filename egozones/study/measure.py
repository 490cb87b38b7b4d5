"""All that the tables, figures and claims need to know of one network's zones."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from egozones.analysis import summary
from egozones.core.clustering import clustering
from egozones.core.cover import Cover
from egozones.core.deferred import pd
from egozones.core.tally import Tally, mean, means_by_size, tally
from egozones.methods.zones import Zones
from egozones.study.records import Record

ALL_PAIRS_UP_TO = 1000  # nodes; in larger networks only zones of PAPER_MIN_SIZE overlap by default
PAPER_MIN_SIZE = 10


def zone_figures(zones: Zones, truth: Cover | None, min_size: int | None) -> tuple[Record, Record]:
    """Return the single figures, and the distributions and trends."""
    net = zones.network
    min_size = min_size or (1 if net.n_nodes <= ALL_PAIRS_UP_TO else PAPER_MIN_SIZE)
    overlaps = zones.overlaps(min_size)
    figures = {
        **summary.network_summary(net),
        "mean_clustering": mean(clustering(net)),
        **zones.summary(),
        "overlap_min_size": min_size,
        **summary.overlaps_summary(overlaps),
    }
    counted = {
        "degree": net.merged().degrees,
        "zone_size": zones.sizes,
        "prominency": zones.prominency,
        **zones.role_memberships,
        **zones.dependency_types,
    }
    larger = np.maximum(zones.sizes[overlaps["first"]], zones.sizes[overlaps["second"]])
    series: dict[str, Any] = {
        **{name: tally(values) for name, values in counted.items()},
        "embeddedness": means_by_size(zones.sizes, zones.embeddedness),
        "zone_density": _densities(zones.sizes, zones.density),
        "overlap_density": _densities(overlaps["size"], overlaps["density"]),
        "holding": _holding(overlaps),
        "overlap_percent": tally(100 * overlaps["size"].to_numpy() // larger),  # of the larger zone
    }
    if truth is not None:
        matches = zones.unique_matches(truth)
        figures |= summary.truth_summary(truth, matches)
        series["mcc"], series["match_size"] = tally(matches["mcc"]), tally(matches["match_size"])
        series["mcc_by_size"] = means_by_size(matches["match_size"], matches["mcc"])
    return figures, series


def _holding(overlaps: pd.DataFrame) -> Tally:
    """Count the overlaps without and with a zone, of those that were searched and are no clique."""
    size, density, inside = (overlaps[key].to_numpy() for key in ("size", "density", "inside"))
    searched = (size >= 4) & (density < 1)
    holding = int((searched & (inside >= 0)).sum())
    return Tally([0, 1], [int(searched.sum()) - holding, holding])


def _densities(sizes: ArrayLike, densities: ArrayLike) -> tuple[list[int], list[float]]:
    """A single node has no pairs, so no density to plot."""
    present, means = means_by_size(sizes, densities)
    skip = int(present[:1] == [1])
    return present[skip:], means[skip:]


def partition_figures(zones: Zones, partition: Cover) -> Record:
    return {"modularity": partition.modularity, **summary.partition_summary(zones, partition)}
