"""Pairs of groups, one from a snapshot and one from the next.

The earlier cover is `old_ptr` and `old_idx`, with its members' positions in the later snapshot.
Those who have left stand at one position past its end, which is in no group.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel
from egozones.kernels.matching import tally


@adaptive_kernel
def overlapping_pairs(
    old_ptr: Array, old_idx: Array, ptr: Array, node_ptr: Array, node_idx: Array, pairs: Array
) -> int:
    """Count the pairs that share nodes. While `pairs` has room, write both groups and how many."""
    shared, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    count = 0
    for old in range(len(old_ptr) - 1):
        members = old_idx[old_ptr[old] : old_ptr[old + 1]]
        for new in met[: tally(members, node_ptr, node_idx, shared, met)]:
            if count < pairs.shape[1]:
                pairs[0, count], pairs[1, count], pairs[2, count] = old, new, shared[new]
            shared[new], count = 0, count + 1
    return count


@adaptive_kernel
def shared_members(
    old_ptr: Array, old_idx: Array, ptr: Array, idx: Array, n: int, old: Array, new: Array
) -> Array:
    """Return how many nodes each of these pairs shares."""
    shared, holder = np.empty(len(old), np.int64), np.full(n + 1, -1, np.int32)
    for pair in range(len(old)):
        one, other, count = old[pair], new[pair], 0
        if pair == 0 or one != old[pair - 1]:
            for at in range(np.uint64(old_ptr[one]), np.uint64(old_ptr[one + 1])):
                holder[old_idx[at]] = one
        for at in range(np.uint64(ptr[other]), np.uint64(ptr[other + 1])):
            count += int(holder[idx[at]] == one)
        shared[pair] = count
    return shared


@adaptive_kernel
def united_rows(
    old_indptr: Array, old_indices: Array, origin: Array, indptr: Array, indices: Array
) -> tuple[Array, Array]:
    """Return `indptr` and `indices` of two networks' union. Node x was `origin[x]`, unless −1."""
    n = len(origin)
    starts, lister = np.zeros(n + 1, np.uint32), np.full(n, -1, np.int32)
    mixed, count = np.empty(len(old_indices) + len(indices) + 1, np.uint32), 0
    for x in range(n):
        if x < len(indptr) - 1:
            for at in range(indptr[x], indptr[x + 1]):
                mixed[count], lister[indices[at]] = indices[at], x
                count += 1
        if origin[x] >= 0:
            for at in range(old_indptr[origin[x]], old_indptr[origin[x] + 1]):
                mixed[count] = old_indices[at]
                count += int(lister[old_indices[at]] != x)
        starts[x + 1] = count
    ascending, ends = np.empty(count, np.uint32), starts.copy()
    for x in range(n):  # the rows are symmetric, so turning them round sorts them
        for at in range(starts[x], starts[x + 1]):
            ascending[ends[mixed[at]]] = x
            ends[mixed[at]] += 1
    return starts, ascending


@adaptive_kernel
def pair_off(order: Array, old: Array, new: Array, n_old: int, n_new: int) -> Array:
    """Go through pairs in order, and mark each of which both groups are still free."""
    chosen = np.zeros(len(old), np.bool_)
    old_taken, new_taken = np.zeros(n_old, np.bool_), np.zeros(n_new, np.bool_)
    for place in range(len(order)):
        pair = order[place]
        if not old_taken[old[pair]] and not new_taken[new[pair]]:
            chosen[pair] = old_taken[old[pair]] = new_taken[new[pair]] = True
    return chosen
