"""How far groups and memberships stand out from chance."""

from math import log

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.communities.score import Graph, crowding, products
from egozones.kernels.communities.state import NONE, State, row


@borrowing
def surprise(seen: float, expected: float) -> float:
    return seen * log(seen / expected) if seen > 0 and expected > 0 else 0.0


@adaptive_kernel
def own_scores(graph: Graph, state: State) -> Array:
    """Return the terms of the score that belong to each group."""
    scores = np.zeros(len(state.groups))
    for node in range(len(state.counts)):
        if state.counts[node] > 1:
            for entry in range(*row(graph, node)):
                if state.credit[entry] != NONE:
                    dilution = graph.weights[entry] * graph.log[state.counts[node]]
                    scores[state.credit[entry]] -= dilution
    for place in range(len(scores)):
        group = state.groups[place]
        size, weight = int(group["size"]), group["weight"]
        expected = graph.chance * products(group["volume"], group["squares"])
        inside = surprise(weight, expected) + crowding(weight, size) - crowding(expected, size)
        scores[place] += inside + graph.log_factorial[size] - graph.log[size]
    return scores


@adaptive_kernel
def group_strengths(graph: Graph, state: State, total: float, strengths: Array) -> None:
    """Turn each group's own terms into the nats that it saves as the network's only group."""
    n = len(state.counts)
    for place in range(len(strengths)):
        group = state.groups[place]
        size, weight, volume = int(group["size"]), group["weight"], group["volume"]
        outside = surprise(volume - 2 * weight, volume) - surprise(total - weight, total)
        strengths[place] += outside - graph.log_factorial[n] + graph.log_factorial[n - size]


@adaptive_kernel
def weights_inside(graph: Graph, indptr: Array, members: Array) -> tuple[Array, Array]:
    """Return each membership's weight to the other members, and each node's to none of them."""
    inside, holder = np.zeros(len(members)), np.full(len(graph.degrees), NONE, np.int32)
    loose, claimed = graph.degrees.copy(), np.zeros(len(graph.indices), np.bool_)
    for group in range(len(indptr) - 1):
        for place in range(indptr[group], indptr[group + 1]):
            holder[members[place]] = group
        for place in range(indptr[group], indptr[group + 1]):
            for entry in range(*row(graph, members[place])):
                if holder[graph.indices[entry]] == group:
                    inside[place] += graph.weights[entry]
                    if not claimed[entry]:
                        loose[members[place]] -= graph.weights[entry]
                        claimed[entry] = True
    return inside, loose
