"""The figures that describe a network and its zones, as plain numbers ready for JSON."""

from __future__ import annotations

import numpy as np

from egozones.core.cover import Cover
from egozones.core.deferred import pd
from egozones.core.network import Network
from egozones.core.tally import Summary, extent, mean


def network_summary(net: Network) -> Summary:
    degrees = net.merged().degrees
    return {
        "nodes": net.n_nodes,
        "edges": net.n_edges,
        "total_weight": net.total_weight,
        "weighted": net.weighted,
        "directed": net.directed,
        "isolated_nodes": int((degrees == 0).sum()),
        **extent("degree", degrees),
        "notes": list(net.notes),
    }


def overlaps_summary(overlaps: pd.DataFrame) -> Summary:
    """Summarise `Cover.overlaps`. Sizes of the groups inside run over the distinct ones."""
    inside = overlaps["inside"].to_numpy()
    holding = inside >= 0
    sizes = np.zeros(inside.max(initial=0) + 1, np.int64)
    sizes[inside[holding]] = overlaps["inside_size"].to_numpy()[holding]
    return {
        "overlaps": len(overlaps),
        **extent("overlap", overlaps["size"].to_numpy()),
        "overlaps_with_zone": int(holding.sum()),
        "zones_in_overlaps": int((sizes > 0).sum()),
        **extent("zone_in_overlap", sizes[sizes > 0]),
    }


def partition_summary(zones: Cover, partition: Cover) -> Summary:
    """Compare each community of a partition with the zone that matches it best."""
    matches = zones.best_matches(partition)
    sizes, best, mcc = (matches[name].to_numpy() for name in ("size", "match", "mcc"))
    return {
        "louvain_communities": len(partition),
        **extent("louvain_size", sizes),
        **extent("louvain_zone", zones.sizes[best]),
        **extent("louvain_mcc", mcc),
        "weighted_louvain_mcc": float((mcc * sizes).sum() / max(sizes.sum(), 1)),
        "louvain_embeddedness": mean(partition.embeddedness),
        "louvain_zone_embeddedness": mean(zones.embeddedness[best]),
    }


def truth_summary(truth: Cover, unique_matches: pd.DataFrame) -> Summary:
    """Summarise the ground truth and a cover's two-step match with it."""
    mcc = unique_matches["mcc"].to_numpy()
    return {
        "truth_groups": len(truth),
        "min_truth_size": int(truth.sizes.min()) if len(truth) else 0,
        **extent("truth_size", truth.sizes),
        "matched": len(mcc),
        "mean_matched_mcc": mean(mcc),
        "perfect_percent": 100 * mean(mcc == 1),
        "close_percent": 100 * mean(mcc > 0.9),
    }
