"""Start new groups, from zones and from triangles. A node joins at most one seed of a batch."""

from math import sqrt

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.communities.score import MOST_MEMBERSHIPS, Graph
from egozones.kernels.communities.state import NONE, State, held, row

HUB = 8  # a neighbour with this many times a node's edges is too dear to search for triangles
TRIES = 16  # the most neighbours that are searched, which keeps the work linear


@borrowing
def _plant(graph: Graph, state: State, node: int, group: int, taken: Array) -> None:
    (before, _), (first, last) = held(graph, state, node), row(graph, node)
    taken[node] = True
    if state.counts[node] < min(last - first, MOST_MEMBERSHIPS):
        state.counts[node] += 1
        start, stop = held(graph, state, node)
        for place in range(stop - start - 1):
            state.slots[start + place] = state.slots[before + place]
        state.slots[stop - 1] = group


@adaptive_kernel
def plant_groups(
    graph: Graph, state: State, indptr: Array, indices: Array, order: Array, taken: Array
) -> Array:
    """Plant the given groups in `order`, but none that meets an earlier one. Return which."""
    planted, group = np.zeros(len(order), np.bool_), len(state.groups)
    for turn in range(len(order)):
        start, stop = indptr[order[turn]], indptr[order[turn] + 1]
        planted[turn] = True
        for place in range(start, stop):
            planted[turn] &= not taken[indices[place]]
        if planted[turn]:
            for place in range(start, stop):
                _plant(graph, state, indices[place], group, taken)
            group += 1
    return planted


@adaptive_kernel
def plant_triangles(
    graph: Graph, state: State, order: Array, taken: Array, least: float, group: int
) -> int:
    """Plant, for each node in turn, the triangles on its best edge of the background.

    Their far edges must weigh more than `least` together. The new groups are numbered from
    `group`. Return the number that follows the last.
    """
    near = np.full(len(taken), NONE, np.int32)
    for turn in range(len(order)):
        node, soon = order[turn], graph.indptr[order[min(turn + 2, len(order) - 1)]]
        prefetch(state.credit, soon)
        prefetch(graph.indices, soon)
        prefetch(graph.weights, soon)
        if taken[node] or _mark_free_neighbours(graph, state, node, taken, near) < 2:
            continue
        partner = _best_partner(graph, state, node, near, least)
        if partner != NONE:
            _plant(graph, state, node, group, taken)
            _plant(graph, state, partner, group, taken)
            for entry in range(*row(graph, partner)):
                if _closes(graph, state, node, entry, near):
                    _plant(graph, state, graph.indices[entry], group, taken)
            group += 1
    return group


@borrowing
def _mark_free_neighbours(graph: Graph, state: State, node: int, taken: Array, near: Array) -> int:
    """Mark those across the background whose edge has at least half the heaviest's weight."""
    heaviest, count = 0.0, 0
    for entry in range(*row(graph, node)):
        if state.credit[entry] == NONE:
            heaviest = max(heaviest, graph.weights[entry])
            prefetch(taken, graph.indices[entry])
            prefetch(graph.indptr, graph.indices[entry])
    for entry in range(*row(graph, node)):
        other = graph.indices[entry]
        if state.credit[entry] == NONE and 2 * graph.weights[entry] >= heaviest:
            if not taken[other]:
                near[other] = node
                count += 1
                prefetch(graph.indices, graph.indptr[other])
    return count


@borrowing
def _closes(graph: Graph, state: State, node: int, entry: int, near: Array) -> bool:
    """Return whether an entry in the row of a marked neighbour leads to another."""
    return near[graph.indices[entry]] == node and state.credit[entry] == NONE


@borrowing
def _best_partner(graph: Graph, state: State, node: int, near: Array, least: float) -> int:
    """Return the marked neighbour with the most triangles for its degree, or NONE."""
    start, stop = row(graph, node)
    best, partner, tries = 0.0, NONE, 0
    for entry in range(start, stop):
        other = graph.indices[entry]
        if near[other] != node:
            continue
        first, last = row(graph, other)
        if last - first > HUB * (stop - start):
            continue
        closing = 0.0
        for onward in range(first, last):
            if _closes(graph, state, node, onward, near):
                closing += graph.weights[onward]
        merit = closing * graph.weights[entry] / sqrt(last - first)
        if merit > best and closing > least:
            best, partner = merit, np.int64(other)
        tries += 1
        if tries == TRIES:
            break
    return partner
