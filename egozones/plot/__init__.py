"""Plots and drawings. Each function takes `ax=` and returns the axes that it drew on."""

from egozones.core.tally import Tally
from egozones.plot.charts import (
    ccdf,
    cdf,
    chance_dots,
    curves,
    mean_by_size,
    percolation_scan,
    prominency_bars,
    timings,
)
from egozones.plot.drawings import (
    communities_around,
    dependency_network,
    prominent_nodes,
    zone_network,
    zone_overlap,
    zone_roles,
)
from egozones.plot.groups import community_network, group_members
from egozones.plot.history import alluvial, timeline
from egozones.plot.map import group_map, write_map
from egozones.plot.style import style

__all__ = [
    "Tally",
    "alluvial",
    "ccdf",
    "cdf",
    "chance_dots",
    "communities_around",
    "community_network",
    "curves",
    "dependency_network",
    "group_map",
    "group_members",
    "mean_by_size",
    "percolation_scan",
    "prominency_bars",
    "prominent_nodes",
    "style",
    "timeline",
    "timings",
    "write_map",
    "zone_network",
    "zone_overlap",
    "zone_roles",
]
