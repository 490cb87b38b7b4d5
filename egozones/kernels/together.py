"""How many groups two nodes share.

A cover is `ptr` and `idx`. Its transpose, `node_ptr` and `node_idx`, lists each node's groups in
ascending order.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, inlined


@inlined
def _in_common(x: int, y: int, node_ptr: Array, node_idx: Array) -> int:
    """Seek each group of the node that has fewer among the other's, which may be a hub's many."""
    if node_ptr[x + 1] - node_ptr[x] > node_ptr[y + 1] - node_ptr[y]:
        x, y = y, x
    count, low, stop = 0, node_ptr[y], node_ptr[y + 1]
    for entry in range(node_ptr[x], node_ptr[x + 1]):
        high = stop
        while low < high:
            middle = (low + high) >> 1
            if node_idx[middle] < node_idx[entry]:
                low = middle + 1
            else:
                high = middle
        if low < stop and node_idx[low] == node_idx[entry]:
            count += 1
    return count


@adaptive_kernel
def shared_groups(
    first: int, last: int, source: Array, target: Array, node_ptr: Array, node_idx: Array
) -> Array:
    """Return the number of groups that hold both ends of each pair."""
    counts = np.empty(last - first, np.int32)
    for pair in range(first, last):
        x, y = np.int64(source[pair]), np.int64(target[pair])
        counts[pair - first] = _in_common(x, y, node_ptr, node_idx)
    return counts


@adaptive_kernel
def count_pairs(
    first: int, last: int, ptr: Array, idx: Array, node_ptr: Array, node_idx: Array,
    other_ptr: Array, other_idx: Array, stands_for: Array, most: int,
) -> Array:  # fmt: skip
    """Count the pairs of nodes that share j groups, for each j from 1 to `most`.

    Row 0 has them all, row 1 those that also share a group of the other cover, and row 2 those
    that share j there too. A node stands for `stands_for[x]` nodes that have the same groups.
    Members must be ascending.
    """
    pairs = np.zeros((3, most + 1), np.int64)
    shared, met = np.zeros(len(node_ptr), np.int32), np.empty(len(node_ptr), np.uint32)
    for x in range(first, last):
        n_met = 0
        for group in node_idx[node_ptr[x] : node_ptr[x + 1]]:
            at = np.int64(ptr[group + 1]) - 1
            while at >= ptr[group] and idx[np.uint64(at)] >= x:
                y = idx[np.uint64(at)]
                met[np.uint64(n_met)] = y
                n_met += int(shared[y] == 0)
                shared[y] += 1
                at -= 1
        for y in met[:n_met]:
            count = stands_for[x] * stands_for[y]
            if x == y:
                count = (count - stands_for[x]) // 2
            pairs[0, shared[y]] += count
            if len(other_idx):
                there = _in_common(np.int64(x), np.int64(y), other_ptr, other_idx)
                pairs[1, shared[y]] += count if there else 0
                pairs[2, shared[y]] += count if there == shared[y] else 0
            shared[y] = 0
    return pairs
