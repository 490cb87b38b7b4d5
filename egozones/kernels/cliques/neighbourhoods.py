"""A root and its candidates as a matrix, for rules on weights and arcs. The root is at place 0."""

from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import borrowing


class Edges(NamedTuple):
    """The network, with each edge at its end of lower degree, and what makes a clique count.

    Entry e of `up_idx` is the cell 2e of the other arrays, and the cell 2e + 1 from its other end.
    """

    up_ptr: Array
    up_idx: Array
    values: Array  # a clique counts only if these sum to `least`
    least: float
    one_way: Array  # nor if these arcs form a cycle in it; empty if directions do not matter
    kinds: Array  # a clique of edges of one kind need not be listed; NaN is of no kind


class Around(NamedTuple):
    """Room for one root's neighbourhood."""

    place: Array  # each node's place, or −1
    cells: Array  # the edge's cell for each two places, or −1
    order: Array  # places to be sorted by their arcs
    arcs_in: Array
    row: Array  # one place's values to the others
    lowest: Array  # the lowest of those
    floors: Array  # their sum, for each place


def new_around(n: int, widest: int) -> Around:
    size = widest + 1
    cells = np.empty((size, size), np.int32)
    by_place = *np.empty((2, size), np.int64), *np.empty((3, size))
    return Around(np.full(n, -1, np.int32), cells, *by_place)


@borrowing
def node_at(up_ptr: Array, up_idx: Array, root: int, at: int) -> int:
    return np.int64(up_idx[np.int64(up_ptr[root]) + at - 1]) if at else root


@borrowing
def fill_cells(up_ptr: Array, up_idx: Array, root: int, place: Array, cells: Array) -> int:
    """Fill `cells` with the network among a root and its candidates, and return their number."""
    size = np.int64(up_ptr[root + 1] - up_ptr[root]) + 1
    for at in range(size):
        place[node_at(up_ptr, up_idx, root, at)] = at
        for other in range(size):
            cells[at, other] = -1
    for at in range(size):
        node = node_at(up_ptr, up_idx, root, at)
        for entry in range(up_ptr[node], up_ptr[node + 1]):
            other = place[up_idx[entry]]
            if other >= 0:
                cells[at, other], cells[other, at] = 2 * entry, 2 * entry + 1
    for at in range(size):
        place[node_at(up_ptr, up_idx, root, at)] = -1
    return size


@borrowing
def sort_by_arcs(one_way: Array, cells: Array, places: Array, size: int, arcs_in: Array) -> bool:
    """Sort places so that few one-way arcs lead backward, and return whether none does."""
    for at in range(size):
        arcs_in[places[at]] = 0
        for other in range(size):
            cell = cells[places[other], places[at]]
            arcs_in[places[at]] += int(cell >= 0 and one_way[cell])
    acyclic = True
    for at in range(size):
        for other in range(at + 1, size):
            if arcs_in[places[other]] < arcs_in[places[at]]:
                places[at], places[other] = places[other], places[at]
        acyclic = acyclic and arcs_in[places[at]] == 0
        for other in range(at + 1, size):
            cell = cells[places[at], places[other]]
            arcs_in[places[other]] -= int(cell >= 0 and one_way[cell])
    return acyclic
