"""Follow a percolation while the edges arrive one by one. An edge's number is its turn."""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.cliques.pieces import find

NEVER = 2**31 - 1  # the turn of an edge that is not there


@adaptive_kernel
def triangles(up_ptr: Array, up_idx: Array, up_turns: Array, ends: Array, thirds: Array) -> None:
    """Count each triangle in `ends` for its latest edge.

    If `thirds` is not empty, `ends` holds where each edge's list in it has got to, and the
    triangle's third node is added to that list.
    """
    turn_to = np.full(len(up_ptr), -1, np.int64)
    for x in range(len(up_ptr) - 1):
        for entry in range(up_ptr[x], up_ptr[x + 1]):
            turn_to[up_idx[entry]] = up_turns[entry]
        for entry in range(up_ptr[x], up_ptr[x + 1]):
            y, xy = up_idx[entry], up_turns[entry]
            for onward in range(up_ptr[y], up_ptr[y + 1]):
                z, yz = up_idx[onward], up_turns[onward]
                if turn_to[z] >= 0:
                    latest = max(xy, yz, turn_to[z])
                    if len(thirds):
                        thirds[ends[latest]] = z if latest == xy else x if latest == yz else y
                    ends[latest] += 1
        for entry in range(up_ptr[x], up_ptr[x + 1]):
            turn_to[up_idx[entry]] = -1


@borrowing
def _turn(indptr: Array, indices: Array, turns: Array, x: int, y: int) -> int:
    low, high = np.int64(indptr[x]), np.int64(indptr[x + 1])
    while low < high:
        middle = (low + high) >> 1
        if indices[middle] < y:
            low = middle + 1
        else:
            high = middle
    return turns[low] if low < indptr[x + 1] and indices[low] == y else NEVER


@adaptive_kernel
def latest_turns(cliques: Array, indptr: Array, indices: Array, turns: Array) -> Array:
    """Return the turn at which each row of nodes has become a clique, or NEVER."""
    latest = np.full(len(cliques), -1, np.int64)
    for row in range(len(cliques)):
        for one in range(cliques.shape[1]):
            for other in range(one):
                if latest[row] < NEVER:
                    turn = _turn(indptr, indices, turns, cliques[row, one], cliques[row, other])
                    latest[row] = max(latest[row], turn)
    return latest


@adaptive_kernel
def replay(events: Array, is_link: Array, stops: Array, joined: Array, n: int) -> Array:
    """Return, at each of the stops, the number of communities and the two largest sizes.

    An event is two pieces that are linked, or a piece and a node that becomes its member. A
    community's members are a linked list. Of two that join, the smaller moves into the larger.
    """
    heads, sizes = np.full(len(joined), -1, np.int32), np.zeros(len(joined), np.int32)
    following = np.full(len(events), -1, np.int32)  # a list's cells are the events that named them
    held = {np.int64(-1)}
    of_size, found = np.zeros(n + 1, np.int64), np.zeros((len(stops), 3), np.int64)
    count, largest, second, done = 0, 0, 0, 0
    for row in range(len(stops)):
        for event in range(done, stops[row]):
            own, cell = find(joined, np.int64(events[event, 0])), event
            if is_link[event]:
                other = find(joined, np.int64(events[event, 1]))
                if sizes[own] < sizes[other]:
                    own, other = other, own
                joined[other] = own
                if own == other or not sizes[other]:
                    continue
                cell, count = heads[other], count - 1
                of_size[sizes[other]] -= 1
            before = sizes[own]
            count += int(before == 0)
            of_size[before] -= 1
            while cell >= 0:
                key, rest = np.int64(own) << 32 | events[cell, 1], following[cell]
                if key not in held:
                    held.add(key)
                    following[cell], heads[own] = heads[own], cell
                    sizes[own] += 1
                cell = rest
            of_size[sizes[own]] += 1
            if before < largest or of_size[largest] > (sizes[own] == largest):
                second = max(second, min(largest, sizes[own]))
            largest = max(largest, sizes[own])
            while second > 0 and of_size[second] - (second == largest) <= 0:
                second -= 1
        done, found[row, 0], found[row, 1], found[row, 2] = stops[row], count, largest, second
    return found
