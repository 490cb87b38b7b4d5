"""The groups of a cover that match some wanted groups, reached through the nodes that they share.

A cover is `ptr` and `idx`. Its transpose, `node_ptr` and `node_idx`, lists each node's groups.
"""

from heapq import heappop, heappush

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, inlined


@inlined
def tally(members: Array, node_ptr: Array, node_idx: Array, shared: Array, met: Array) -> int:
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


@adaptive_kernel
def best_matches(
    first: int, last: int, wanted_ptr: Array, wanted_idx: Array, ptr: Array, node_ptr: Array,
    node_idx: Array, matches: Array, overlaps: Array, scores: Array,
) -> None:  # fmt: skip
    """Write each wanted group's best match among the groups that it meets, the first on a tie."""
    shared, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    n = float(len(node_ptr) - 1)
    for group in range(first, last):
        members = wanted_idx[wanted_ptr[group] : wanted_ptr[group + 1]]
        for other in met[: tally(members, node_ptr, node_idx, shared, met)]:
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


@adaptive_kernel
def least_entropies(
    first: int, last: int, wanted_ptr: Array, wanted_idx: Array, ptr: Array, node_ptr: Array,
    node_idx: Array, largest_first: Array, entropy: Array, unexplained: Array,
) -> None:  # fmt: skip
    """Write each wanted group's least entropy given one group of the cover."""
    shared, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    n = len(node_ptr) - 1
    for group in range(first, last):
        members = wanted_idx[wanted_ptr[group] : wanted_ptr[group + 1]]
        own, n_met = len(members), tally(members, node_ptr, node_idx, shared, met)
        least = entropy[own] + entropy[n - own]
        for other in largest_first:  # disjoint groups count only if they hold half the nodes
            size = ptr[other + 1] - ptr[other]
            if 2 * (own + size) < n:
                break
            if not shared[other]:
                least = min(least, _unexplained(0, own, size, n, entropy))
        for other in met[:n_met]:
            size = ptr[other + 1] - ptr[other]
            least = min(least, _unexplained(shared[other], own, size, n, entropy))
            shared[other] = 0
        unexplained[group] = least


@adaptive_kernel
def best_scores(
    first: int, last: int, wanted_ptr: Array, wanted_idx: Array, ptr: Array, node_ptr: Array,
    node_idx: Array, most_shared: Array, f1: Array, overlap_score: Array,
) -> None:  # fmt: skip
    """Write the most nodes that each wanted group shares with one group, and its best scores."""
    shared, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    for group in range(first, last):
        members = wanted_idx[wanted_ptr[group] : wanted_ptr[group + 1]]
        own, most, best_f1, best_overlap = float(len(members)), 0.0, 0.0, 0.0
        for other in met[: tally(members, node_ptr, node_idx, shared, met)]:
            common, size = float(shared[other]), float(ptr[other + 1] - ptr[other])
            most, best_f1 = max(most, common), max(best_f1, 2 * common / (own + size))
            best_overlap = max(best_overlap, common * common / (own * size))
            shared[other] = 0
        most_shared[group], f1[group], overlap_score[group] = most, best_f1, best_overlap


@adaptive_kernel
def heaviest_matching(
    wanted_ptr: Array, wanted_idx: Array, ptr: Array, node_ptr: Array, node_idx: Array
) -> Array:
    """Pair groups one to one for the greatest total overlap score. Return each wanted group's.

    This is the Hungarian method. Each wanted group in turn takes a partner, along the cheapest
    chain of takeovers that ends at a free group or leaves someone without. The scores are worked
    out when the search needs them, so the overlapping pairs are never held all at once.
    """
    shared, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    partner, score = np.full(len(wanted_ptr) - 1, -1), np.zeros(len(wanted_ptr) - 1)
    holder, price = np.full(len(ptr), -1), np.zeros(len(ptr))
    cost, bidder, bid = np.zeros(len(ptr)), np.full(len(ptr), -1), np.zeros(len(ptr))
    seen, settled = np.full(len(ptr), -1), np.full(len(ptr), -1)  # in whose turn
    for turn in range(len(partner)):
        waiting, taken = [(0.0, 0)][:0], [0][:0]
        group, so_far, least, loser, end = turn, 0.0, 0.0, turn, -1
        while True:
            members = wanted_idx[wanted_ptr[group] : wanted_ptr[group + 1]]
            for other in met[: tally(members, node_ptr, node_idx, shared, met)]:
                overlap = float(shared[other]) ** 2 / (len(members) * (ptr[other + 1] - ptr[other]))
                shared[other], total = 0, so_far + price[other] - overlap
                cheaper = seen[other] != turn or total < cost[other]
                if total < least and cheaper and settled[other] != turn:
                    seen[other], cost[other], bidder[other], bid[other] = (
                        turn,
                        total,
                        group,
                        overlap,
                    )
                    if holder[other] < 0:
                        least, end = total, np.int64(other)
                    else:
                        heappush(waiting, (total, int(np.int64(other))))
            while len(waiting) and settled[waiting[0][1]] == turn:
                heappop(waiting)
            if len(waiting) == 0 or waiting[0][0] >= least:
                break
            total, nearest = heappop(waiting)
            settled[nearest], group = turn, holder[nearest]
            taken.append(nearest)
            so_far = total + score[group] - price[nearest]
            if so_far < least:
                least, loser, end = so_far, group, -1
        for held in taken:
            price[held] += least - cost[held]
        if end < 0:
            end, partner[loser], score[loser] = partner[loser], -1, 0.0
        while end >= 0:
            group = bidder[end]
            holder[end], score[group] = group, bid[end]
            partner[group], end = end, partner[group]
    return score


@adaptive_kernel
def greedy_unions(
    first: int, last: int, wanted_ptr: Array, wanted_idx: Array, ptr: Array, node_ptr: Array,
    node_idx: Array, idx: Array, added: Array, scores: Array,
) -> None:  # fmt: skip
    """Write the group that each step adds to a wanted group's union, and the MCC after it."""
    hits, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    fresh = np.zeros(len(ptr), np.int64)  # a group's members outside the union; `hits` are wanted
    wanted, taken = np.full(len(node_ptr), -1, np.int32), np.full(len(node_ptr), -1, np.int32)
    n = float(len(node_ptr) - 1)
    for group in range(first, last):
        members = wanted_idx[wanted_ptr[group] : wanted_ptr[group + 1]]
        others = met[: tally(members, node_ptr, node_idx, hits, met)]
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
