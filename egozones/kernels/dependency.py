"""Dependency between neighbours (Definitions 1 and 2).

Each kernel marks the predecessors of a node y, then scans the successors of each predecessor x.
In an undirected network both are the neighbours, and D(x, y) and D(y, x) have one numerator, so
each edge is scanned once, from the end with fewer neighbours.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, inlined

FIRST_BLOCK = 4  # look-ups before the first test; at threshold 0.5 they settle most pairs
LONGEST_BLOCK = 256
MARGIN = 1 + 1e-6  # keeps a bound on the rest of a sum above its rounding errors


@inlined
def _scanned_from_other_end(x: int, y: int, degree_x: int, degree_y: int) -> bool:
    return (np.int64(degree_x) << 32 | np.int64(x)) > (np.int64(degree_y) << 32 | np.int64(y))


@inlined
def _reaches(common: int, degree: int, top: int, bottom: int) -> bool:
    """Whether D = (2 + common) / (2 degree) is at least top / bottom, in integers."""
    return (2 + common) * bottom >= 2 * degree * top


@inlined
def _count_marked(marked: Array, indices: Array, start: int, stop: int) -> int:
    count = 0
    for entry in range(np.uint64(start), np.uint64(stop)):
        count += np.int64(marked[indices[entry]])
    return count


@adaptive_kernel
def unweighted_arcs(
    first: int,
    last: int,
    in_ptr: Array,
    in_idx: Array,
    out_ptr: Array,
    out_idx: Array,
    undirected: bool,
    top: int,
    bottom: int,
) -> Array:
    """Return a row (x, y) for each x that depends on y, for the span's share of the edges."""
    marked = np.zeros(len(in_ptr), np.uint8)
    arcs = np.empty((2 * np.int64(in_ptr[last] - in_ptr[first]) + 2, 2), np.uint32)
    found = np.uint64(0)
    for y in range(np.uint32(first), np.uint32(last)):
        row_start, row_stop = in_ptr[y], in_ptr[y + np.uint32(1)]
        degree_y = np.int64(row_stop - row_start)
        for entry in range(row_start, row_stop):
            marked[in_idx[entry]] = 1
        for entry in range(row_start, row_stop):
            x = in_idx[entry]
            at, stop = np.int64(out_ptr[x]), np.int64(out_ptr[x + np.uint32(1)])
            degree_x = stop - at
            if undirected and _scanned_from_other_end(x, y, degree_x, degree_y):
                continue
            if not undirected and not _reaches(degree_y - 1, degree_x, top, bottom):
                continue
            common, block = 0, FIRST_BLOCK
            if degree_x >= FIRST_BLOCK:
                common = _count_marked(marked, out_idx, at, at + FIRST_BLOCK)
                at += FIRST_BLOCK
            while at < stop and _reaches(common + stop - at, degree_x, top, bottom):
                until = min(at + block, stop)
                common += _count_marked(marked, out_idx, at, until)
                at, block = until, min(2 * block, LONGEST_BLOCK)
            if _reaches(common, degree_x, top, bottom):
                arcs[found, 0], arcs[found, 1] = x, y
                found += np.uint64(1)
                if undirected and _reaches(common, degree_y, top, bottom):
                    arcs[found, 0], arcs[found, 1] = y, x
                    found += np.uint64(1)
        for entry in range(row_start, row_stop):
            marked[in_idx[entry]] = 0
    return arcs[:found]


@adaptive_kernel
def strengths(indptr: Array, weights: Array) -> Array:
    """Return each node's total weight."""
    totals = np.zeros(len(indptr) - 1)
    for node in range(len(totals)):
        total = 0.0
        for entry in range(indptr[node], indptr[node + 1]):
            total += weights[entry]
        totals[node] = total
    return totals


@adaptive_kernel
def numerators(
    first: int,
    last: int,
    in_ptr: Array,
    in_idx: Array,
    in_weights: Array,
    out_ptr: Array,
    out_idx: Array,
    out_weights: Array,
    undirected: bool,
    strength: Array,
    needed: Array,
    sums: Array,
) -> None:
    """Write each edge's numerator into `sums`, at x's entry in y's row; 0 at its other entry.

    A sum stops short once it cannot reach what either end needs. If they need 0, it is whole.
    """
    weight_to_y = np.zeros(len(in_ptr))
    for y in range(np.uint32(first), np.uint32(last)):
        row_start, row_stop = in_ptr[y], in_ptr[y + np.uint32(1)]
        degree_y = np.int64(row_stop - row_start)
        into_y = 0.0
        for entry in range(row_start, row_stop):
            weight_to_y[in_idx[entry]] = in_weights[entry]
            into_y += in_weights[entry]
        for entry in range(row_start, row_stop):
            x = in_idx[entry]
            at, stop = np.int64(out_ptr[x]), np.int64(out_ptr[x + np.uint32(1)])
            sums[entry] = 0.0
            if undirected and _scanned_from_other_end(x, y, stop - at, degree_y):
                continue
            need = min(needed[x], needed[y]) if undirected else needed[x]
            total, block = in_weights[entry], FIRST_BLOCK
            rest_x, rest_y = strength[x] * MARGIN, into_y * MARGIN
            # What is still to come is at most rest_x rest_y / (rest_x + rest_y), by concavity.
            while at < stop and total + _in_series(rest_x, rest_y) >= need:
                until = min(at + block, stop)
                for via in range(np.uint64(at), np.uint64(until)):
                    near, far = out_weights[via], weight_to_y[out_idx[via]]
                    total += _in_series(near, far)
                    rest_x -= near
                    rest_y -= far
                at, block = until, min(2 * block, LONGEST_BLOCK)
            sums[entry] = total
        for entry in range(row_start, row_stop):
            weight_to_y[in_idx[entry]] = 0.0


@inlined
def _in_series(one: float, other: float) -> float:
    return one * (other / (one + other))


@adaptive_kernel
def weighted_arcs(
    in_ptr: Array, in_idx: Array, undirected: bool, needed: Array, sums: Array
) -> Array:
    """Return a row (x, y) for each x whose numerator towards y reaches what x needs."""
    arcs = np.empty((len(in_idx) + 1, 2), np.uint32)
    found = np.uint64(0)
    for y in range(len(in_ptr) - 1):
        for entry in range(in_ptr[y], in_ptr[y + 1]):
            x, total = in_idx[entry], sums[entry]
            arcs[found, 0], arcs[found, 1] = x, y
            found += np.uint64((total > 0) & (total >= needed[x]))
            arcs[found, 0], arcs[found, 1] = y, x
            found += np.uint64(undirected & (total > 0) & (total >= needed[y]))
    return arcs[:found]
