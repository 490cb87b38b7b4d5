"""Dependency between neighbours (Definitions 1 and 2).

Each kernel marks the predecessors of a node y, then scans the successors of each predecessor x.
In an undirected network both are the neighbours, and D(x, y) and D(y, x) have one numerator, so
each edge is scanned once, from the end with fewer neighbours.

Lists are filtered by writing every item and counting only those that stay. A branch would be
mispredicted so often as to double the time.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.common import ONE, ZERO, degree_of, rank_of

BATCH = 16  # nodes y that are marked at once, each in a bit of its own
PROBES = 4  # look-ups that settle most unweighted pairs at threshold 0.5
WINDOW = 8  # look-ups that are made without a loop
LONGEST_BLOCK = 256
TERMS = 16  # weighted terms between two tests of whether to go on
NEAR, FAR = np.uint64(12), np.uint64(32)  # entries ahead, whose nodes' data is prefetched
MARGIN = 1 + 1e-6  # keeps a bound on the rest of a sum above its rounding errors


@borrowing
def _add_if(wanted: bool, x: int, y: int, pairs: Array, count: int) -> int:
    pairs[count, 0], pairs[count, 1] = x, y
    return count + np.uint64(wanted)


@borrowing
def _reaches(common: int, degree: int, top: int, bottom: int) -> bool:
    """Whether D = (2 + common) / (2 degree) is at least top / bottom, in integers."""
    return (2 + common) * bottom >= 2 * degree * top


@borrowing
def _count_marked(marked: Array, y: int, indices: Array, start: int, stop: int) -> int:
    count, bit = 0, np.int64(y) % BATCH
    if stop <= start + WINDOW <= len(indices):
        for step in range(WINDOW):
            count += marked[indices[np.uint64(start + step)]] >> bit & (start + step < stop)
    else:
        for entry in range(np.uint64(start), np.uint64(stop)):
            count += marked[indices[entry]] >> bit & 1
    return count


@borrowing
def _keep_hopeful(
    pairs: Array, count: int, marked: Array, ptr: Array, idx: Array, top: int, bottom: int
) -> int:
    """Drop the pairs (x, y) that x's last few neighbours rule out. Return how many are left."""
    kept = ZERO
    for pair in range(count):
        x, y = pairs[pair, 0], pairs[pair, 1]
        stop, degree, bit = np.int64(ptr[x + ONE]), degree_of(ptr, x), np.int64(y) % BATCH
        prefetch(idx, ptr[pairs[min(pair + NEAR, count - ONE), 0] + ONE] - np.int64(1))
        most = degree
        if stop >= PROBES:  # in a shorter row the probes stray into others, and only add hope
            most = max(degree - PROBES, 0)
            for step in range(PROBES):
                most += marked[idx[np.uint64(stop - 1 - step)]] >> bit & 1
        kept = _add_if(_reaches(most, degree, top, bottom), x, y, pairs, kept)
    return kept


@borrowing
def _common(x: int, y: int, marked: Array, ptr: Array, idx: Array, top: int, bottom: int) -> int:
    """Count common neighbours, but stop once they are too few for x to depend on y."""
    at, stop = np.int64(ptr[x]), np.int64(ptr[x + ONE])
    degree, common, block = stop - at, 0, WINDOW
    while True:
        common += _count_marked(marked, y, idx, at, min(at + block, stop))
        at, block = at + block, min(max(common // 2, WINDOW), LONGEST_BLOCK)
        if (at >= stop) | (not _reaches(common + stop - at, degree, top, bottom)):
            return common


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
    marked, entries = np.zeros(len(in_ptr), np.uint16), np.int64(in_ptr[last] - in_ptr[first])
    pairs, arcs = np.empty((entries + 1, 2), np.uint32), np.empty((2 * entries + 1, 2), np.uint32)
    found = ZERO
    for batch in range(first, last, BATCH):
        batch_end, count = min(batch + BATCH, last), ZERO
        for y in range(np.uint32(batch), np.uint32(batch_end)):
            bit, rank = 1 << y % BATCH, rank_of(in_ptr, y) if undirected else 2**63 - 1
            for entry in range(in_ptr[y], in_ptr[y + ONE]):
                if entry + FAR < np.uint64(len(in_idx)):
                    prefetch(out_ptr, in_idx[entry + FAR])
                    prefetch(marked, in_idx[entry + FAR])
                x = in_idx[entry]
                marked[x] |= bit
                count = _add_if(rank_of(out_ptr, x) < rank, x, y, pairs, count)
        for pair in range(_keep_hopeful(pairs, count, marked, out_ptr, out_idx, top, bottom)):
            x, y = pairs[pair, 0], pairs[pair, 1]
            common = _common(x, y, marked, out_ptr, out_idx, top, bottom)
            found = _add_if(_reaches(common, degree_of(out_ptr, x), top, bottom), x, y, arcs, found)
            back = undirected & _reaches(common, degree_of(out_ptr, y), top, bottom)
            found = _add_if(back, y, x, arcs, found)
        for entry in range(in_ptr[batch], in_ptr[batch_end]):
            marked[in_idx[entry]] = 0
    return arcs[:found]


@borrowing
def _two_sum(total: float, lost: float, term: float) -> tuple[float, float]:
    """Add a term, and collect in `lost` what rounding takes (Knuth), so that errors do not grow."""
    rounded = total + term
    taken = rounded - total
    return rounded, lost + ((total - (rounded - taken)) + (term - taken))


@borrowing
def _in_series(one: float, other: float) -> float:
    """Return one × other / (one + other), without underflow however far apart they are."""
    return (one if one < other else other) * ((one if one > other else other) / (one + other))


@adaptive_kernel
def strengths(first: int, last: int, indptr: Array, weights: Array, totals: Array) -> None:
    """Write each node's total weight."""
    for x in range(np.uint32(first), np.uint32(last)):
        total, lost = 0.0, 0.0
        for entry in range(indptr[x], indptr[x + ONE]):
            total, lost = _two_sum(total, lost, weights[entry])
        totals[x] = total + lost


@borrowing
def _prefetch_row(x: int, ptr: Array, idx: Array, weights: Array) -> None:
    prefetch(idx, ptr[x])
    prefetch(weights, ptr[x])
    prefetch(weights, ptr[x] + np.uint64(8))


@borrowing
def _numerator(
    x: int,
    to_y: Array,
    ptr: Array,
    idx: Array,
    weights: Array,
    out_of_x: float,
    into_y: float,
    heaviest: float,
    needed: float,
) -> float:
    """Return the weight that reaches y from x, but stop once that cannot be what is needed.

    By concavity, what is still to come is at most the two ends' remaining weights in series.
    """
    at, stop = np.int64(ptr[x]), np.int64(ptr[x + ONE])
    total, lost = to_y[x], 0.0
    rest_x, rest_y = out_of_x * MARGIN, into_y * MARGIN - total
    while True:
        part = 0.0
        for entry in range(np.uint64(at), np.uint64(min(at + TERMS, stop))):
            near, far = weights[entry], to_y[idx[entry]]
            part += _in_series(near, far)
            rest_x, rest_y = rest_x - near, rest_y - far
        total, lost = _two_sum(total, lost, part)
        at += TERMS
        if at >= stop:
            return total + lost
        if (total + _in_series(rest_x, min(rest_y, (stop - at) * heaviest))) * MARGIN < needed:
            return 0.0


@adaptive_kernel
def weighted_arcs(
    first: int,
    last: int,
    in_ptr: Array,
    in_idx: Array,
    in_weights: Array,
    out_ptr: Array,
    out_idx: Array,
    out_weights: Array,
    undirected: bool,
    out_strength: Array,
    in_strength: Array,
    share: float,
) -> tuple[Array, Array]:
    """Return a row (x, y) for each numerator that reaches a share of x's strength, and those."""
    to_y, scanned = np.zeros(len(in_ptr)), np.empty(len(in_ptr), np.uint32)
    room = 2 * np.int64(in_ptr[last] - in_ptr[first]) + 1
    arcs, numerators, found = np.empty((room, 2), np.uint32), np.empty(room), ZERO
    for y in range(np.uint32(first), np.uint32(last)):
        rank = rank_of(in_ptr, y) if undirected else 2**63 - 1
        count, heaviest = ZERO, 0.0
        for entry in range(in_ptr[y], in_ptr[y + ONE]):
            if entry + FAR < np.uint64(len(in_idx)):
                soon, later = in_idx[entry + NEAR], in_idx[entry + FAR]
                prefetch(out_ptr, later)
                prefetch(to_y, later)
                prefetch(out_strength, soon)
                _prefetch_row(soon, out_ptr, out_idx, out_weights)
            x, weight = in_idx[entry], in_weights[entry]
            to_y[x], scanned[count] = weight, x
            heaviest = weight if weight > heaviest else heaviest
            count += np.uint64(rank_of(out_ptr, x) < rank)
        for_y = share * out_strength[y] if undirected else np.inf
        for place in range(count):
            x = scanned[place]
            _prefetch_row(
                scanned[min(place + ONE + ONE, count - ONE)], out_ptr, out_idx, out_weights
            )
            for_x = share * out_strength[x]
            numerator = _numerator(
                x, to_y, out_ptr, out_idx, out_weights,
                out_strength[x], in_strength[y], heaviest, min(for_x, for_y),
            )  # fmt: skip
            numerators[found] = numerators[found + ONE] = numerator
            found = _add_if(numerator >= for_x, x, y, arcs, found)
            found = _add_if(numerator >= for_y, y, x, arcs, found)
        for entry in range(in_ptr[y], in_ptr[y + ONE]):
            to_y[in_idx[entry]] = 0.0
    return arcs[:found], numerators[:found]
