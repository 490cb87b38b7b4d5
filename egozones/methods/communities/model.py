"""The network as the score sees it, and the prices that the whole cover sets for a move."""

from math import log

import numpy as np

from egozones.core.network import Network
from egozones.kernels.communities.score import MOST_MEMBERSHIPS, Graph, Prices
from egozones.kernels.communities.state import State, mirror_entries

GRID = 2.0**20  # weights are whole multiples of its inverse, so that their sums are exact
YOUNG_LEAVING = 0.5
OV = 0.0


def graph_of(net: Network, resolution: float) -> Graph:
    """Prepare an undirected network that has an edge."""
    weights = _evidence(net)
    degrees = np.bincount(net.sources, weights, net.n_nodes) if net.weighted else 1.0 * net.degrees
    ends = degrees.sum()
    logs = np.log(np.arange(max(net.n_nodes, MOST_MEMBERSHIPS) + 1).clip(min=1))
    return Graph(
        *(net.indptr, net.indices, weights, mirror_entries(net.indptr, net.indices), degrees),
        chance=float(ends / (ends**2 - (degrees**2).sum())),
        resolution=float(resolution),
        log=logs,
        log_factorial=logs.cumsum(),
    )


def _evidence(net: Network) -> np.ndarray:
    """Count a heavy edge as one edge, and a lighter one as a part of one.

    Heavy starts midway, on a log scale, from the median edge to the median node's heaviest.
    """
    if net.weights is None:
        return np.ones(len(net.indices))
    heaviest = np.maximum.reduceat(net.weights, net.indptr[:-1][net.degrees > 0])
    middles = (np.quantile(weights, 0.5, method="lower") for weights in (net.weights, heaviest))
    unit = np.prod(np.sqrt(list(middles)))
    return (np.minimum(net.weights, unit) / unit * GRID).round().clip(min=1) / GRID


def prices_of(graph: Graph, state: State, growing: bool) -> Prices:
    """Return the slopes of the score's shared terms at this cover.

    While groups are `growing`, their own figures would hold them back. So the prices are then
    those of a cover that holds every node once and at least half of the weight.
    """
    groups, total = state.groups, graph.degrees.sum() / 2
    credited, volume = groups["weight"].sum(), groups["volume"].sum()
    leaving = (volume - 2 * credited + 2) / (volume + 2)  # of the members' weight
    background = (total - credited + 1) / (total + 1)  # of all weight
    memberships = max(groups["size"].sum(), 1)
    counts = np.arange(MOST_MEMBERSHIPS + 1)
    if growing:
        leaving = background = min(leaving, YOUNG_LEAVING)
        outsider, costs = 0.0, OV * (counts - 1.0).clip(min=0)
        memberships = max(memberships, len(state.counts))
    else:
        outsider = leaving - 1 - log(leaving)
        costs = -np.log(np.bincount(state.counts, minlength=len(counts)) + 0.5**counts)
    return Prices(
        edge=log(background / leaving**2) - 1 - (graph.resolution - 1) * _mean_lift(graph, state),
        outsider=float(outsider),
        membership=log(memberships),
        count=costs - graph.log_factorial[counts],
    )


def _mean_lift(graph: Graph, state: State) -> float:
    """Return the mean, over the credited weight, of the log of its group's rate over chance."""
    if graph.resolution == 1:
        return 0.0
    groups = state.groups[state.groups["per_product"] > 0]
    lifts = np.log(groups["per_product"] / graph.resolution / graph.chance)
    return float((lifts * groups["weight"]).sum() / max(groups["weight"].sum(), 1 / GRID))
