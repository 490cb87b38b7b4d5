"""Measures of each group on its own. A cover is `ptr` and `idx`, as in a CSR matrix."""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, prefetch
from egozones.kernels.common import ONE, ZERO, degree_of, rank_of

NEAR, FAR = np.uint64(8), np.uint64(24)  # entries ahead, whose nodes' data is prefetched


@adaptive_kernel
def transpose(ptr: Array, idx: Array, n: int) -> tuple[Array, Array]:
    """List for each of n columns the rows that hold it."""
    starts = np.zeros(n + 2, np.int64)
    for at in range(len(idx)):
        starts[idx[at] + ONE + ONE] += 1
    total = 0
    for column in range(n + 2):
        total += starts[column]
        starts[column] = total
    rows = np.empty(total, np.uint32)
    for row in range(len(ptr) - 1):
        for at in range(np.uint64(ptr[row]), np.uint64(ptr[row + 1])):
            rows[np.uint64(starts[idx[at] + ONE])] = row
            starts[idx[at] + ONE] += 1
    return starts[:-1], rows


@adaptive_kernel
def upward(indptr: Array, indices: Array) -> tuple[Array, Array]:
    """Keep each edge only at its end of lower degree, so that no hub's row is long."""
    up_ptr = np.zeros(len(indptr), np.uint32)
    up_idx = np.empty(len(indices) // 2 + 1, np.uint32)
    kept = ZERO
    for x in range(np.uint32(len(indptr) - 1)):
        rank = rank_of(indptr, x)
        for entry in range(indptr[x], indptr[x + ONE]):
            if entry + FAR < np.uint64(len(indices)):
                prefetch(indptr, indices[entry + FAR])
            up_idx[kept] = y = indices[entry]
            kept += np.uint64(rank_of(indptr, y) > rank)
        up_ptr[x + ONE] = kept
    return up_ptr, up_idx


@adaptive_kernel
def edge_counts(
    first: int,
    last: int,
    ptr: Array,
    idx: Array,
    indptr: Array,
    up_ptr: Array,
    up_idx: Array,
    counts: Array,
) -> None:
    """Write each group's edges inside, and the sum of its members' degrees."""
    member = np.zeros(len(indptr), np.uint16)
    for group in range(first, last):
        start, stop, inside, ends = np.uint64(ptr[group]), np.uint64(ptr[group + 1]), 0, 0
        for at in range(start, stop):
            if at + FAR < np.uint64(len(idx)):
                prefetch(indptr, idx[at + FAR])
                prefetch(up_ptr, idx[at + FAR])
                prefetch(up_idx, up_ptr[idx[at + NEAR]])
            member[idx[at]] = 1
            ends += degree_of(indptr, idx[at])
        for at in range(start, stop):
            for entry in range(up_ptr[idx[at]], up_ptr[idx[at] + ONE]):
                inside += np.int64(member[up_idx[entry]])
        for at in range(start, stop):
            member[idx[at]] = 0
        counts[0, group], counts[1, group] = inside, ends


def digests(ptr: Array, idx: Array, salt: int = 1) -> Array:
    """Hash each group's members, whatever their order."""
    mixed = (np.arange(idx.max(initial=0) + 1, dtype=np.uint64) + salt) * 0x9E3779B97F4A7C15
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9
    sums = np.zeros(len(idx) + 1, np.uint64)
    np.cumsum((mixed ^ mixed >> 27)[idx], out=sums[1:])
    return np.diff(sums[ptr])
