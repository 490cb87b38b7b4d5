"""Which groups of a cover contain which.

A cover is `ptr` and `idx`. `under` lists each group's contents, and `over` its containers.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, inlined, prefetch
from egozones.kernels.common import ONE


@adaptive_kernel
def rarest_members(
    first: int, last: int, ptr: Array, idx: Array, memberships: Array, rarest: Array
) -> None:
    """Write each group's member that is in the fewest groups; for an empty group, n."""
    for group in range(first, last):
        least = len(ptr) << 32 | len(memberships)
        for at in range(np.uint64(ptr[group]), np.uint64(ptr[group + 1])):
            least = min(least, memberships[idx[at]] << 32 | np.int64(idx[at]))
        rarest[group] = least & 0xFFFFFFFF


@borrowing
def _all_marked(marked: Array, idx: Array, at: int, stop: int) -> bool:
    while at < stop and marked[idx[at]]:
        at += ONE
    return at == stop


@adaptive_kernel
def contents(
    first: int, last: int, ptr: Array, idx: Array, anchor_ptr: Array, anchor_idx: Array,
    min_size: int, counts: Array, limit: int,
) -> Array:  # fmt: skip
    """Return, group after group, the other groups that it contains, and count them.

    The anchors list at each node the groups whose rarest member it is. Only those can be inside.
    """
    found, total = np.empty(4 * (last - first) + len(ptr), np.uint32), 0
    member = np.zeros(len(anchor_ptr), np.uint16)
    for group in range(first, last):
        start, stop = np.uint64(ptr[group]), np.uint64(ptr[group + 1])
        if stop - start < min_size or total > limit:
            continue
        if total + len(ptr) > len(found):
            found = _doubled(found, total)
        before = total
        for at in range(start, stop):
            member[idx[at]] = 1
            prefetch(anchor_idx, anchor_ptr[idx[at]])
        for at in range(start, stop):
            for entry in range(
                np.uint64(anchor_ptr[idx[at]]), np.uint64(anchor_ptr[idx[at] + ONE])
            ):
                found[total] = other = anchor_idx[entry]
                total += other != group
                prefetch(idx, ptr[other])
        candidates, total = total, before
        for place in range(before, candidates):
            found[total] = other = found[place]
            begin, end = np.uint64(ptr[other]), np.uint64(ptr[other + ONE])
            total += end - begin <= stop - start and _all_marked(member, idx, begin, end)
        counts[group] = total - before
        for at in range(start, stop):
            member[idx[at]] = 0
    return found[:total]


@inlined
def _doubled(values: Array, used: int) -> Array:
    longer = np.empty(2 * len(values), np.uint32)
    for place in range(used):
        longer[place] = values[place]
    return longer


@adaptive_kernel
def closest(sizes: Array, over_ptr: Array, over_idx: Array) -> Array:
    """Mark the larger containers of each group that hold no smaller one of them."""
    chosen = np.zeros(len(over_idx), np.bool_)
    remote = np.full(len(sizes), -1, np.int32)
    for group in range(len(sizes)):
        while True:
            least = -1
            for entry in range(over_ptr[group], over_ptr[group + 1]):
                other = over_idx[entry]
                if sizes[other] > sizes[group] and remote[other] != group and not chosen[entry]:
                    if least < 0 or sizes[other] < sizes[over_idx[least]]:
                        least = entry
            if least < 0:
                break
            chosen[least], near = True, over_idx[least]
            for entry in range(over_ptr[near], over_ptr[near + 1]):
                if sizes[over_idx[entry]] > sizes[near]:
                    remote[over_idx[entry]] = group
    return chosen


@adaptive_kernel
def largest_inside(
    first: int, last: int, sizes: Array, over_ptr: Array, over_idx: Array, under_ptr: Array,
    under_idx: Array, starts: Array, seconds: Array, sought: Array, inside: Array,
    inside_size: Array,
) -> None:  # fmt: skip
    """Write for each overlap the largest group that both its groups contain, the first on a tie.

    Where there is none, or none is sought, that group is −1 and its size 0.
    """
    best = np.zeros(len(sizes), np.int64)  # for each second group: the size, then 2³² − 1 − group
    for one in range(first, last):
        start, stop, wanted = np.uint64(starts[one]), np.uint64(starts[one + 1]), False
        for row in range(start, stop):
            best[np.uint64(seconds[row])] = 0
            wanted |= sought[row]
        for place in range(under_ptr[one], under_ptr[one + 1] if wanted else 0):
            small = under_idx[np.uint64(place)]
            merit = np.int64(sizes[small]) << 32 | 0xFFFFFFFF - np.int64(small)
            entry = np.uint64(over_ptr[small + ONE]) - ONE
            while over_idx[entry] != one:
                best[over_idx[entry]] = max(best[over_idx[entry]], merit)
                entry -= ONE
        for row in range(start, stop):
            merit = best[np.uint64(seconds[row])] if sought[row] else 0
            inside[row] = 0xFFFFFFFF - (merit & 0xFFFFFFFF) if merit else -1
            inside_size[row] = merit >> 32
