"""The network as the score sees it, and the score of a whole cover."""

from math import lgamma

import numpy as np

from egozones.core.network import Network
from egozones.kernels.communities.score import MOST_MEMBERSHIPS, Graph
from egozones.kernels.communities.state import State, mirror_entries
from egozones.kernels.communities.strengths import own_scores, surprise

GRID = 2.0**20  # weights are whole multiples of its inverse, so that their sums are exact


def graph_of(net: Network) -> Graph:
    """Prepare an undirected network that has an edge."""
    weights = _evidence(net)
    degrees = np.bincount(net.sources, weights, net.n_nodes) if net.weighted else 1.0 * net.degrees
    ends = degrees.sum()
    logs = np.log(np.arange(max(net.n_nodes, MOST_MEMBERSHIPS) + 1).clip(min=1))
    return Graph(
        *(net.indptr, net.indices, weights, mirror_entries(net.indptr, net.indices), degrees),
        chance=float(ends / (ends**2 - (degrees**2).sum())),
        log=logs,
        log_factorial=logs.cumsum(),
    )


def _evidence(net: Network) -> np.ndarray:
    """Count a heavy edge as one edge, and a lighter one as a part of one.

    A node's typical weight is the mean of its edges' weights, each counted by that weight. Heavy
    starts at the median node's.
    """
    if net.weights is None:
        return np.ones(len(net.indices))
    weights = (net.weights / net.weights.max()).clip(min=1e-150)  # squares must stay above 0
    starts = net.indptr[:-1][net.degrees > 0]
    typical = np.add.reduceat(weights**2, starts) / np.add.reduceat(weights, starts)
    heavy = upper_median(typical)
    return (np.minimum(weights, heavy) * (GRID / heavy)).round().clip(min=1) / GRID


def upper_median(values: np.ndarray) -> float:
    return float(np.sort(values)[len(values) // 2])


def score(graph: Graph, state: State) -> float:
    """Return the nats by which a cover shortens the description of the network."""
    groups, total = state.groups, graph.degrees.sum() / 2
    credited, volume = groups["weight"].sum(), groups["volume"].sum()
    background = surprise(volume - 2 * credited, volume) - surprise(total - credited, total)
    by_count = np.bincount(state.counts)
    orders = by_count @ graph.log_factorial[: len(by_count)] + lgamma(len(groups) + 1)
    counts = graph.log_factorial[by_count].sum() - graph.log_factorial[len(state.counts)]
    memberships = orders + counts - lgamma(groups["size"].sum() + 1)
    return float(own_scores(graph, state).sum() + background + memberships)
