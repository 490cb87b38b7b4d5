"""Measures of each group on its own. A cover is `ptr` and `idx`, as in a CSR matrix."""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel


@adaptive_kernel
def upward(indptr: Array, indices: Array) -> tuple[Array, Array]:
    """Keep each edge only at its end of lower degree, so that no hub's row is long."""
    up_ptr = np.zeros(len(indptr), np.uint32)
    up_idx = np.empty(len(indices) // 2 + 1, np.uint32)
    kept = 0
    for x in range(len(indptr) - 1):
        rank = np.int64(indptr[x + 1] - indptr[x]) << 32 | x
        for entry in range(indptr[x], indptr[x + 1]):
            y = indices[entry]
            up_idx[kept] = y
            kept += (np.int64(indptr[y + 1] - indptr[y]) << 32 | np.int64(y)) > rank
        up_ptr[x + 1] = kept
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
    member = np.zeros(len(indptr), np.uint8)
    for group in range(first, last):
        inside, ends = 0, 0
        for at in range(ptr[group], ptr[group + 1]):
            member[idx[at]] = 1
        for at in range(ptr[group], ptr[group + 1]):
            x = idx[at]
            ends += np.int64(indptr[x + 1] - indptr[x])
            for entry in range(up_ptr[x], up_ptr[x + 1]):
                inside += np.int64(member[up_idx[entry]])
        for at in range(ptr[group], ptr[group + 1]):
            member[idx[at]] = 0
        counts[0, group], counts[1, group] = inside, ends


@adaptive_kernel
def digests(ptr: Array, idx: Array) -> Array:
    """Hash each group's members, whatever their order."""
    sums = np.zeros(len(ptr) - 1, np.uint64)
    for group in range(len(sums)):
        for at in range(ptr[group], ptr[group + 1]):
            mixed = np.multiply(idx[at] + np.uint64(1), np.uint64(0x9E3779B97F4A7C15))
            mixed = np.multiply(mixed ^ mixed >> np.uint64(30), np.uint64(0xBF58476D1CE4E5B9))
            sums[group] = np.add(sums[group], mixed ^ mixed >> np.uint64(27))
    return sums


@adaptive_kernel
def first_equal(ptr: Array, idx: Array, n: int, digest: Array, order: Array) -> Array:
    """Return each group's first equal, comparing members where digests agree."""
    first = np.arange(len(order))
    holder = np.full(n, -1, np.int32)
    run = 0
    for place in range(len(order)):
        group = order[place]
        if digest[group] != digest[order[run]]:
            run = place
        for earlier in range(run, place):
            other = order[earlier]
            equal = ptr[other + 1] - ptr[other] == ptr[group + 1] - ptr[group]
            for at in range(ptr[other], ptr[other + 1]):
                holder[idx[at]] = other
            for at in range(ptr[group], ptr[group + 1]):
                equal &= holder[idx[at]] == other
            if equal:
                first[group] = other
                break
    return first
