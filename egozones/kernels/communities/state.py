"""The cover that the search changes, and its bookkeeping."""

from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.communities.score import Graph, count_member, refit

NONE = -1


class State(NamedTuple):
    """Each node's groups, and the group that each edge is credited to.

    A node has no more groups than edges, so its groups stand at the start of its row in `slots`.
    """

    counts: Array  # each node's number of groups
    slots: Array
    credit: Array  # beside the graph's entries; NONE for an edge of the background
    awake: Array  # the nodes whose surroundings changed since they last chose their groups
    groups: Array  # of GROUP
    churn: Array  # each group's changes of members since it last sought a partner


@borrowing
def row(graph: Graph, node: int) -> tuple[int, int]:
    """Return the bounds of a node's entries."""
    return np.int64(graph.indptr[node]), np.int64(graph.indptr[node + 1])


@borrowing
def held(graph: Graph, state: State, node: int) -> tuple[int, int]:
    """Return the bounds of a node's groups in `slots`."""
    start = np.int64(graph.indptr[node])
    return start, start + state.counts[node]


@adaptive_kernel
def mirror_entries(indptr: Array, indices: Array) -> Array:
    """Return, for each entry of an undirected network, the opposite one."""
    following, mirror = indptr.copy(), np.empty(len(indices), np.uint32)
    for entry in range(len(indices)):
        mirror[entry] = following[indices[entry]]
        following[indices[entry]] += 1
    return mirror


@adaptive_kernel
def renumber(graph: Graph, state: State, heirs: Array, changed: Array) -> None:
    """Give each group its heir's number, or drop it for NONE, and count all totals afresh.

    An edge of the background whose ends now share a group is credited to it. The members of the
    `changed` groups wake, and so do their neighbours across the background.
    """
    holder = np.full(len(state.groups), NONE, np.int32)
    for node in range(len(state.counts)):
        if _renumber_slots(graph, state, node, heirs, changed, holder):
            state.awake[node] = True
            for entry in range(*row(graph, node)):
                if state.credit[entry] == NONE:
                    state.awake[graph.indices[entry]] = True
        for slot in range(*held(graph, state, node)):
            share = graph.degrees[node] / state.counts[node]
            count_member(state.groups[state.slots[slot]], share, 1)
        _credit_earlier_edges(graph, state, node, heirs, holder)
    for group in range(len(state.groups)):
        refit(graph, state.groups[group])


@borrowing
def _renumber_slots(
    graph: Graph, state: State, node: int, heirs: Array, changed: Array, holder: Array
) -> bool:
    """Mark the node's new groups in `holder`. Return whether any of its old ones changed."""
    start, stop = held(graph, state, node)
    count, touched = 0, False
    for slot in range(start, stop):
        touched |= changed[state.slots[slot]]
        heir = heirs[state.slots[slot]]
        if heir != NONE and holder[heir] != node:
            holder[heir], state.slots[start + count] = node, heir
            count += 1
    state.counts[node] = count
    return touched


@borrowing
def _credit_earlier_edges(
    graph: Graph, state: State, node: int, heirs: Array, holder: Array
) -> None:
    for entry in range(*row(graph, node)):
        other, before = graph.indices[entry], state.credit[entry]
        if other > node:
            break
        group = NONE if before == NONE else heirs[before]
        if group == NONE:
            for slot in range(*held(graph, state, other)):
                if holder[state.slots[slot]] == node:
                    group = state.slots[slot]
        if group != before:
            state.credit[entry] = state.credit[graph.mirror[entry]] = group
        if group != NONE:
            state.groups[group]["weight"] += graph.weights[entry]


@adaptive_kernel
def list_members(graph: Graph, state: State, starts: Array, members: Array) -> None:
    """Write each group's members in ascending order, from its place in `starts`, which moves on."""
    for node in range(len(state.counts)):
        for slot in range(*held(graph, state, node)):
            members[starts[state.slots[slot]]] = node
            starts[state.slots[slot]] += 1


@adaptive_kernel
def label_components(graph: Graph) -> Array:
    """Number each node's connected component, without the wait for SciPy to load."""
    n = len(graph.degrees)
    component, queue = np.full(n, NONE, np.int32), np.empty(n, np.uint32)
    count = reached = 0
    for root in range(n):
        if component[root] == NONE:
            place, queue[reached], component[root] = reached, root, count
            reached += 1
            while place < reached:
                for entry in range(*row(graph, queue[place])):
                    if component[graph.indices[entry]] == NONE:
                        queue[reached] = graph.indices[entry]
                        component[graph.indices[entry]] = count
                        reached += 1
                place += 1
            count += 1
    return component
