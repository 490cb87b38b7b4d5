"""The groups of a cover that match some wanted groups, reached through the nodes that they share.

A cover is `ptr` and `idx`. Its transpose, `node_ptr` and `node_idx`, lists each node's groups.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import inlined, kernel


@inlined
def _tally(members: Array, node_ptr: Array, node_idx: Array, shared: Array, met: Array) -> int:
    """Count the members in each group. List the groups that have any in `met`."""
    n_met = 0
    for x in members:
        for entry in range(np.uint64(node_ptr[x]), np.uint64(node_ptr[x + 1])):
            other = node_idx[entry]
            met[np.uint64(n_met)] = other
            n_met += int(shared[other] == 0)
            shared[other] += 1
    return n_met


@inlined
def mcc(shared: float, one: float, other: float, n: float) -> float:
    """Matthews' correlation of two sets among n nodes; of unequal ones, 0 if one is everything."""
    if shared == one == other > 0:
        return 1.0
    spread = one * (n - one) * (other * (n - other))
    return (shared * n - one * other) / np.sqrt(spread) if spread > 0 else 0.0


@kernel
def best_matches(
    first: int, last: int, wanted_ptr: Array, wanted_idx: Array, ptr: Array, node_ptr: Array,
    node_idx: Array, matches: Array, overlaps: Array, scores: Array,
) -> None:  # fmt: skip
    """Write each wanted group's best match among the groups that it meets, the first on a tie."""
    shared, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    n = float(len(node_ptr) - 1)
    for group in range(first, last):
        members = wanted_idx[wanted_ptr[group] : wanted_ptr[group + 1]]
        for other in met[: _tally(members, node_ptr, node_idx, shared, met)]:
            size = float(ptr[other + 1] - ptr[other])
            score = mcc(float(shared[other]), float(len(members)), size, n)
            best = matches[group]
            if best < 0 or score > scores[group] or (score == scores[group] and other < best):
                matches[group], overlaps[group], scores[group] = other, shared[other], score
            shared[other] = 0


@inlined
def _unexplained(shared: int, own: int, other: int, n: int, entropy: Array) -> float:
    """Return the entropy of one group given another, by McDaid's rule against opposites."""
    agreeing = entropy[shared] + entropy[n - own - other + shared]
    differing = entropy[own - shared] + entropy[other - shared]
    if agreeing < differing - 1e-12:
        return entropy[own] + entropy[n - own]
    return agreeing + differing - entropy[other] - entropy[n - other]


@kernel
def agreement(
    first: int, last: int, wanted_ptr: Array, wanted_idx: Array, ptr: Array, node_ptr: Array,
    node_idx: Array, largest_first: Array, entropy: Array, f1: Array, unexplained: Array,
) -> None:  # fmt: skip
    """Write each wanted group's best F1, and its least entropy given one group of the cover."""
    shared, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    n = len(node_ptr) - 1
    for group in range(first, last):
        members = wanted_idx[wanted_ptr[group] : wanted_ptr[group + 1]]
        own, n_met = len(members), _tally(members, node_ptr, node_idx, shared, met)
        best, least = 0.0, entropy[own] + entropy[n - own]
        for other in largest_first:  # disjoint groups count only if they hold half the nodes
            size = ptr[other + 1] - ptr[other]
            if 2 * (own + size) < n:
                break
            if not shared[other]:
                least = min(least, _unexplained(0, own, size, n, entropy))
        for other in met[:n_met]:
            size = ptr[other + 1] - ptr[other]
            best = max(best, 2 * shared[other] / (own + size))
            least = min(least, _unexplained(shared[other], own, size, n, entropy))
            shared[other] = 0
        f1[group], unexplained[group] = best, least


@kernel
def greedy_unions(
    first: int, last: int, wanted_ptr: Array, wanted_idx: Array, ptr: Array, idx: Array,
    node_ptr: Array, node_idx: Array, added: Array, scores: Array,
) -> None:  # fmt: skip
    """Write the group that each step adds to a wanted group's union, and the MCC after it."""
    hits, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    fresh = np.zeros(len(ptr), np.int64)  # a group's members outside the union; `hits` are wanted
    wanted, taken = np.full(len(node_ptr), -1, np.int32), np.full(len(node_ptr), -1, np.int32)
    n = float(len(node_ptr) - 1)
    for group in range(first, last):
        members = wanted_idx[wanted_ptr[group] : wanted_ptr[group + 1]]
        others = met[: _tally(members, node_ptr, node_idx, hits, met)]
        others.sort()
        wanted[members], fresh[others] = group, ptr[others + 1] - ptr[others]
        shared, size, score = 0.0, 0.0, -np.inf
        for step in range(added.shape[1]):
            best = -1
            for other in others:
                gain = mcc(shared + hits[other], size + fresh[other], float(len(members)), n)
                if hits[other] and gain > score + 1e-12:
                    best, score = other, gain
            if best < 0:
                break
            added[group, step], scores[group, step:] = best, score
            shared, size = shared + hits[best], size + fresh[best]
            for x in idx[ptr[best] : ptr[best + 1]]:
                if taken[x] != group:
                    taken[x] = group
                    for other in node_idx[node_ptr[x] : node_ptr[x + 1]]:
                        fresh[other] -= 1
                        hits[other] -= wanted[x] == group
        hits[others] = 0
