"""Overlaps of pairs of groups, reached through the nodes that they share.

A cover is `ptr` and `idx`. Its transpose, `node_ptr` and `node_idx`, lists each node's groups in
ascending order. A pair is measured from its first group. That group's members are numbered from
1, and `later[member]` is the stretch of `node_idx` that lists the member's later groups.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.common import ONE, ZERO, count_bits, spend

NEAR, FAR = np.uint64(6), np.uint64(16)  # members ahead, whose data is prefetched
WORD = np.uint64(64)
DIGIT = 6  # bits that are sorted at a time


@borrowing
def _tally(
    one: int, ptr: Array, idx: Array, node_ptr: Array, node_idx: Array, later: Array,
    shared: Array, met: Array,
) -> int:  # fmt: skip
    """Fill `later`, count a group's members in each later group, and list those in `met`."""
    n_met, member = ZERO, ZERO
    for at in range(np.uint64(ptr[one]), np.uint64(ptr[one + 1])):
        if at + FAR < np.uint64(len(idx)):
            prefetch(node_ptr, idx[at + FAR] + ONE)
            prefetch(node_idx, node_ptr[idx[at + NEAR] + ONE] - 1)
        entry = stop = np.uint64(node_ptr[idx[at] + ONE])
        while node_idx[entry - ONE] != one:
            entry -= ONE
            met[n_met] = other = node_idx[entry]
            n_met += np.uint64(shared[other] == 0)
            shared[other] += 1
        member += ONE
        later[member, 0], later[member, 1] = entry, stop
    return n_met


@borrowing
def _keep_overlapping(
    one: int, sizes: Array, nested: bool, shared: Array, met: Array, n_met: int
) -> int:
    """Move to the front of `met` the groups whose overlap counts, and return their number."""
    kept = ZERO
    for place in range(n_met):
        other = met[place]
        met[place], met[kept] = met[kept], other
        kept += np.uint64(nested | ((shared[other] < sizes[one]) & (shared[other] < sizes[other])))
    return kept


@adaptive_kernel
def count_overlaps(
    part: int, first: int, last: int, ptr: Array, idx: Array, node_ptr: Array, node_idx: Array,
    sizes: Array, widest: int, nested: bool, counts: Array, spent: Array, limit: int,
) -> None:  # fmt: skip
    """Count each group's overlaps with later groups, until all parts together pass `limit`."""
    shared, met = np.zeros(len(ptr), np.uint32), np.empty(len(ptr), np.uint32)
    later = np.empty((widest + 1, 2), np.uint64)
    total = 0
    for one in range(first, last):
        n_met = _tally(one, ptr, idx, node_ptr, node_idx, later, shared, met)
        counts[one] = _keep_overlapping(one, sizes, nested, shared, met, n_met)
        for place in range(n_met):
            shared[met[place]] = 0
        total += counts[one]
        if one % 64 == 0 and spend(spent, part, total) > limit:
            return
    spent[part] = total


@borrowing
def _link_members(
    start: int, stop: int, before: int, idx: Array, node_idx: Array, up_ptr: Array, up_idx: Array,
    member_of: Array, later: Array, holds: Array, linked: Array, ends: Array,
) -> int:  # fmt: skip
    """Give each of up to 64 members a bit, so that their edges can be counted all at once.

    The bit is set in the later groups that hold the member, and in the members that it links up
    to. List those in `ends`, and return their number.
    """
    n_ends = ZERO
    linked[0] = 1  # stands for the nodes outside the group, which are never listed
    for at in range(start, stop):
        if at + FAR < np.uint64(len(idx)):
            prefetch(up_ptr, idx[at + FAR])
            prefetch(up_idx, up_ptr[idx[at + NEAR]])
        x, member, bit = idx[at], at + ONE - before, ONE << at - start
        if later[member, 0] < later[member, 1]:
            for entry in range(later[member, 0], later[member, 1]):
                holds[node_idx[entry]] |= bit
            for link in range(up_ptr[x], up_ptr[x + ONE]):
                ends[n_ends] = end = member_of[up_idx[link]]
                n_ends += np.uint64(linked[end] == 0)
                linked[end] |= bit
    return n_ends


@borrowing
def _count_edges(
    ends: Array, n_ends: int, node_idx: Array, later: Array, holds: Array, linked: Array,
    edges: Array,
) -> None:  # fmt: skip
    """Count each link in every later group that holds both its ends, and clear `linked`."""
    for place in range(n_ends):
        member = ends[place]
        for entry in range(later[member, 0], later[member, 1]):
            edges[node_idx[entry]] += count_bits(holds[node_idx[entry]] & linked[member])
        linked[member] = 0


@borrowing
def _sort(values: Array, count: int, below: int, spare: Array, starts: Array) -> None:
    """Sort the first values, which are distinct, by their digits or else by counting lower ones."""
    if count <= len(starts):
        for place in range(count):
            spare[place] = values[place]
        for place in range(count):
            value, lower = spare[place], np.uint32(0)
            for other in range(count):
                lower = np.uint32(lower + (spare[other] < value))
            values[lower] = value
        return
    shift, mask = 0, len(starts) - 1
    while below >> shift:
        for digit in range(len(starts)):
            starts[digit] = 0
        for place in range(count):
            spare[place] = values[place]
            starts[np.uint64(np.int64(values[place]) >> shift & mask)] += 1
        total = np.uint32(0)
        for digit in range(len(starts)):
            starts[digit], total = total, np.uint32(total + starts[digit])
        for place in range(count):
            digit = np.uint64(np.int64(spare[place]) >> shift & mask)
            values[starts[digit]] = spare[place]
            starts[digit] += 1
        shift += DIGIT


@adaptive_kernel
def list_overlaps(
    first: int, last: int, ptr: Array, idx: Array, node_ptr: Array, node_idx: Array, sizes: Array,
    widest: int, nested: bool, up_ptr: Array, up_idx: Array, starts: Array, rows: Array,
) -> None:  # fmt: skip
    """Write each overlap's second group, size and number of edges, from `starts[first group]`."""
    shared, met = np.zeros(len(ptr), np.uint32), np.empty(len(ptr), np.uint32)
    member_of, ends = np.zeros(len(node_ptr), np.uint32), np.empty(widest + 1, np.uint32)
    holds, linked = np.zeros(len(ptr), np.uint64), np.zeros(widest + 1, np.uint64)
    later = np.empty((widest + 1, 2), np.uint64)
    edges, spare = np.zeros(len(ptr), np.uint32), np.empty(len(ptr), np.uint32)
    digits = np.empty(1 << DIGIT, np.uint32)
    for one in range(first, last):
        if starts[one] == starts[one + 1]:
            continue
        n_met = _tally(one, ptr, idx, node_ptr, node_idx, later, shared, met)
        kept = _keep_overlapping(one, sizes, nested, shared, met, n_met)
        begin, end = np.uint64(ptr[one]), np.uint64(ptr[one + 1])
        for at in range(begin, end):
            prefetch(up_idx, up_ptr[idx[at]])
            member_of[idx[at]] = at + ONE - begin
        for start in range(begin, end, WORD):
            n_ends = _link_members(
                start, min(start + WORD, end), begin, idx, node_idx, up_ptr, up_idx, member_of,
                later, holds, linked, ends,
            )  # fmt: skip
            _count_edges(ends, n_ends, node_idx, later, holds, linked, edges)
            for place in range(n_met):
                holds[met[place]] = 0
        _sort(met, kept, len(ptr), spare, digits)
        for place in range(kept):
            other, row = met[place], np.uint64(starts[one]) + np.uint64(place)
            rows[0, row], rows[1, row], rows[2, row] = other, shared[other], edges[other]
        for place in range(n_met):
            shared[met[place]] = edges[met[place]] = 0
        for at in range(begin, end):
            member_of[idx[at]] = 0
