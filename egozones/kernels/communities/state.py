"""The cover that the search changes, and its bookkeeping."""

from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.communities.score import MOST_MEMBERSHIPS, Graph, count_member, refit

NONE = -1
AWAKE = 255  # so many nudges wake any node
PACKED = 2


class State(NamedTuple):
    """Each node's groups, and the group that each edge is credited to.

    `slots` starts with PACKED places for each node, so that most look-ups stay in the cache. After
    those it runs beside the graph's entries, since a node has no more groups than edges.
    """

    counts: Array  # each node's number of groups
    slots: Array
    credit: Array  # beside the graph's entries; NONE for an edge of the background
    nudges: Array  # the changes around each node since it last chose its groups
    groups: Array  # of GROUP
    churn: Array  # each group's changes of members since it last sought a partner


@borrowing
def row(graph: Graph, node: int) -> tuple[int, int]:
    """Return the bounds of a node's entries."""
    return np.int64(graph.indptr[node]), np.int64(graph.indptr[node + 1])


@borrowing
def held(graph: Graph, state: State, node: int) -> tuple[int, int]:
    """Return the bounds of a node's groups in `slots`."""
    start, count = PACKED * np.int64(node), np.int64(state.counts[node])
    if count > PACKED:
        start = PACKED * len(state.counts) + np.int64(graph.indptr[node])
    return start, start + count


@borrowing
def hold(graph: Graph, state: State, node: int, groups: Array, count: int) -> None:
    """Note the first `count` of `groups` as the node's."""
    state.counts[node] = count
    start, _ = held(graph, state, node)
    for place in range(count):
        state.slots[start + place] = groups[place]


@borrowing
def nudge(state: State, node: int) -> None:
    state.nudges[node] = min(np.int64(state.nudges[node]) + 1, AWAKE)


@borrowing
def foresee(state: State, node: int) -> None:
    """Start to load a node's groups."""
    prefetch(state.counts, node)
    prefetch(state.slots, PACKED * np.int64(node))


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
    """Give each group its heir's number, or drop it for NONE, and count the members afresh.

    The groups hold nothing yet but their inherited weight. An edge of the background whose ends
    now share a group is credited to it. The members of the `changed` groups wake, and nudge their
    neighbours across the background.
    """
    n, own = len(state.counts), np.empty(MOST_MEMBERSHIPS, np.uint32)
    holder, touched = np.full(len(state.groups), NONE, np.int32), np.zeros(n, np.bool_)
    for entry in range(len(state.credit)):
        state.credit[entry] = heirs[state.credit[entry]]  # `heirs` ends with NONE
    for node in range(n):
        count = 0
        for slot in range(*held(graph, state, node)):
            touched[node] |= changed[state.slots[slot]]
            heir = heirs[state.slots[slot]]
            if heir != NONE and holder[heir] != node:
                holder[heir], own[count] = node, heir
                count += 1
        hold(graph, state, node, own, count)
        for place in range(count):
            count_member(state.groups[own[place]], graph.degrees[node] / count, 1)
    for node in range(n):
        if touched[node]:
            state.nudges[node] = AWAKE
            _credit_background(graph, state, node, holder)
    for group in range(len(state.groups)):
        refit(graph, state.groups[group])


@borrowing
def _credit_background(graph: Graph, state: State, node: int, holder: Array) -> None:
    for slot in range(*held(graph, state, node)):
        holder[state.slots[slot]] = node
    for entry in range(*row(graph, node)):
        if state.credit[entry] == NONE:
            other, group = graph.indices[entry], NONE
            nudge(state, other)
            for slot in range(*held(graph, state, other)):
                if holder[state.slots[slot]] == node:
                    group = np.int64(state.slots[slot])
            if group != NONE:
                state.credit[entry] = state.credit[graph.mirror[entry]] = group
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
