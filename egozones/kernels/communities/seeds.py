"""First groups, each node in at most one: from triangles, or by the Louvain method's moves."""

from math import sqrt

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, prefetch
from egozones.kernels.communities.state import NONE, Rows, row

HUB = 8  # a neighbour with this many times a node's edges is too dear to search for triangles
TRIES = 16  # the most neighbours that are searched, which keeps the work linear
PASSES = 4


@adaptive_kernel
def triangles(rows: Rows, order: Array, seeds: Array) -> None:
    """Let each free node in turn start a seed with all the triangles on its best edge.

    Only its heavier edges count. `seeds` gets the node that started each node's seed.
    """
    near = np.full(len(seeds), NONE, np.int32)
    for turn in range(len(order)):
        node, heaviest = order[turn], 0.0
        if seeds[node] != NONE:
            continue
        start, stop = row(rows, node)
        for entry in range(start, stop):
            heaviest = max(heaviest, float(rows.weights[entry]))
            prefetch(rows.indptr, rows.indices[entry])
        for entry in range(start, stop):
            if seeds[rows.indices[entry]] == NONE and 2 * float(rows.weights[entry]) >= heaviest:
                near[rows.indices[entry]] = node
                prefetch(rows.indices, rows.indptr[rows.indices[entry]])
        best, partner, tries = 0.0, NONE, 0
        for entry in range(start, stop):
            other = rows.indices[entry]
            first, last = row(rows, other)
            if near[other] == node and last - first <= HUB * (stop - start) and tries < TRIES:
                closing, tries = 0.0, tries + 1
                for onward in range(first, last):
                    if near[rows.indices[onward]] == node:
                        closing += float(rows.weights[onward])
                merit = closing * float(rows.weights[entry]) / sqrt(last - first)
                if merit > best:
                    best, partner = merit, np.int64(other)
        if partner != NONE:
            seeds[node] = seeds[partner] = node
            for onward in range(*row(rows, partner)):
                if near[rows.indices[onward]] == node:
                    seeds[rows.indices[onward]] = node


@adaptive_kernel
def louvain_moves(rows: Rows, order: Array, rates: Array, seeds: Array) -> None:
    """Move each node of `order` to the seed in which its weight is most above chance.

    By chance, node i and a seed share `rates[i]` times the product of their volumes. Each node of
    `order` starts as a seed with its own number, and all others have NONE.
    """
    volumes, weights = rows.volumes.copy(), np.zeros(len(seeds))
    near = np.empty(len(seeds) + 1, np.int32)
    for _ in range(PASSES):
        for turn in range(len(order)):
            node, found = order[turn], 0
            for entry in range(*row(rows, order[min(turn + 1, len(order) - 1)])):
                prefetch(seeds, rows.indices[entry])
            for entry in range(*row(rows, node)):
                seed = seeds[rows.indices[entry]]
                if seed != NONE:
                    near[found] = seed
                    found += weights[seed] == 0
                    weights[seed] += float(rows.weights[entry])
            own, rate = seeds[node], rates[node] * rows.volumes[node]
            volumes[own] -= rows.volumes[node]
            best = max(weights[own] - rate * volumes[own], 0.0)
            for place in range(found):
                seed = near[place]
                if weights[seed] - rate * volumes[seed] > best:
                    own, best = seed, weights[seed] - rate * volumes[seed]
                weights[seed] = 0.0
            seeds[node] = own
            volumes[own] += rows.volumes[node]
