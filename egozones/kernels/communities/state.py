"""How the network and the nodes' memberships are laid out for the loops."""

from math import log
from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch

NONE = -1
MOST_MEMBERSHIPS = 255  # of one node; it bounds the work on a hub
PACKED = 4

SLOT = np.dtype([("group", np.uint32), ("probability", np.float32)])


class Rows(NamedTuple):
    """An undirected network. A node's `volume` is its weighted degree, or the sum of those."""

    indptr: Array
    indices: Array
    weights: Array
    volumes: Array


class Slots(NamedTuple):
    """The groups that each node may be in, with their probabilities.

    `slots` starts with PACKED places for each node, so that most look-ups stay in the cache. A
    longer list stands after those, beside the node's edges, and so is no longer than they are.
    """

    counts: Array
    spread: Array  # each node's expected number of groups, but at least 1
    log_spread: Array
    slots: Array


@borrowing
def row(rows: Rows, node: int) -> tuple[int, int]:
    """Return the bounds of a node's edges."""
    return np.int64(rows.indptr[node]), np.int64(rows.indptr[node + 1])


@borrowing
def held(rows: Rows, state: Slots, node: int) -> tuple[int, int]:
    """Return the bounds of a node's slots."""
    start, count = PACKED * np.int64(node), np.int64(state.counts[node])
    if count > PACKED:
        start = PACKED * len(state.counts) + np.int64(rows.indptr[node])
    return start, start + count


@borrowing
def room(rows: Rows, node: int) -> int:
    """Return the most slots that a node can have."""
    start, stop = row(rows, node)
    return max(PACKED, min(stop - start, MOST_MEMBERSHIPS))


@borrowing
def note_spread(state: Slots, node: int, expected: float) -> None:
    state.spread[node] = max(expected, 1.0)
    state.log_spread[node] = log(expected) if expected > 1 else 0.0


@borrowing
def foresee(rows: Rows, state: Slots, node: int) -> None:
    """Start to load the groups of all a node's neighbours, so that the waits overlap."""
    for entry in range(*row(rows, node)):
        other = np.int64(rows.indices[entry])
        prefetch(state.counts, other)
        prefetch(state.log_spread, other)
        prefetch(state.slots, PACKED * other)


@adaptive_kernel
def load(
    rows: Rows, state: Slots, starts: Array, order: Array, groups: Array, probabilities: Array
) -> None:
    """Fill the slots from lists that `order` sorts by node. A repeated group's entries add up."""
    own = np.empty(MOST_MEMBERSHIPS, SLOT)
    for node in range(len(starts) - 1):
        count, most, expected = 0, room(rows, node), 0.0
        for listed in range(starts[node], starts[node + 1]):
            entry, place = order[listed], 0
            while place < count and own[place]["group"] != groups[entry]:
                place += 1
            if place < most:
                before = float(own[place]["probability"]) if place < count else 0.0
                own[place]["group"] = groups[entry]
                own[place]["probability"] = min(before + float(probabilities[entry]), 1.0)
                count = max(count, place + 1)
        state.counts[node] = count
        start, _ = held(rows, state, node)
        for place in range(count):
            state.slots[start + place] = own[place]
            expected += float(own[place]["probability"])
        note_spread(state, node, expected)


@adaptive_kernel
def unload(rows: Rows, state: Slots, listed: Array) -> None:
    """Write all the slots into one list, by node."""
    place = 0
    for node in range(len(state.counts)):
        for slot in range(*held(rows, state, node)):
            listed[place] = state.slots[slot]
            place += 1
