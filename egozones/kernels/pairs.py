"""Measures of pairs of groups, reached through the nodes that they share.

A cover is `ptr` and `idx`. Its transpose, `node_ptr` and `node_idx`, lists each node's groups in
ascending order. Kernels that list pairs run twice: first, with empty outputs, only to count.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import inlined, kernel


@kernel
def transpose(ptr: Array, idx: Array, n: int, min_size: int) -> tuple[Array, Array]:
    """List for each of n columns the rows that hold it, among rows of at least `min_size`."""
    starts = np.zeros(n + 2, np.int64)
    for row in range(len(ptr) - 1):
        if ptr[row + 1] - ptr[row] >= min_size:
            for at in range(ptr[row], ptr[row + 1]):
                starts[idx[at] + 2] += 1
    starts = starts.cumsum()
    rows = np.empty(starts[-1], np.uint32)
    for row in range(len(ptr) - 1):
        if ptr[row + 1] - ptr[row] >= min_size:
            for at in range(ptr[row], ptr[row + 1]):
                rows[starts[idx[at] + 1]] = row
                starts[idx[at] + 1] += 1
    return starts[:-1], rows


@inlined
def _first_from(values: Array, low: int, high: int, wanted: int) -> int:
    """Return the first place in an ascending stretch whose value is at least the wanted one."""
    while low < high:
        middle = (low + high) >> 1
        if values[np.uint64(middle)] < wanted:
            low = middle + 1
        else:
            high = middle
    return low


@kernel
def rarest_members(ptr: Array, idx: Array, memberships: Array) -> Array:
    """Return each group's member that is in the fewest groups; for an empty group, n."""
    rarest = np.full(len(ptr) - 1, len(memberships), np.uint32)
    for group in range(len(rarest)):
        fewest = len(ptr)
        for x in idx[ptr[group] : ptr[group + 1]]:
            if memberships[x] < fewest:
                rarest[group], fewest = x, memberships[x]
    return rarest


@kernel
def contents(
    first: int, last: int, ptr: Array, idx: Array, anchor_ptr: Array, anchor_idx: Array,
    min_size: int, counts: Array, limit: int,
) -> Array:  # fmt: skip
    """Return, group after group, the other groups that it contains, and count them.

    The anchors list at each node the groups whose rarest member it is. Only those can be inside.
    """
    found, total = np.empty(4 * (last - first) + len(ptr), np.uint32), 0
    member = np.zeros(len(anchor_ptr), np.uint8)
    for group in range(first, last):
        start, stop = np.uint64(ptr[group]), np.uint64(ptr[group + 1])
        if stop - start < min_size or total > limit:
            continue
        if total + len(ptr) > len(found):
            found = np.concatenate((found, np.empty_like(found)))
        for at in range(start, stop):
            member[idx[at]] = 1
        for at in range(start, stop):
            for entry in range(anchor_ptr[idx[at]], anchor_ptr[idx[at] + 1]):
                other = anchor_idx[entry]
                place, end = np.uint64(ptr[other]), np.uint64(ptr[other + 1])
                if other != group and end - place <= stop - start:
                    while place < end and member[idx[place]]:
                        place += np.uint64(1)
                    if place == end:
                        found[total] = other
                        total, counts[group] = total + 1, counts[group] + 1
        for at in range(start, stop):
            member[idx[at]] = 0
    return found[:total]


@kernel
def closest(ptr: Array, over_ptr: Array, over_idx: Array) -> Array:
    """Mark the larger containers of each group that hold no smaller one of them."""
    sizes = ptr[1:] - ptr[:-1]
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


@inlined
def _tally(
    members: Array, node_ptr: Array, node_idx: Array, least: int, shared: Array, met: Array
) -> int:
    """Count the members in each group from number `least` on. List those groups in `met`."""
    n_met = 0
    for x in members:
        entry = node_ptr[x + 1] - 1
        while entry >= node_ptr[x] and node_idx[np.uint64(entry)] >= least:
            other = node_idx[np.uint64(entry)]
            met[np.uint64(n_met)] = other
            n_met += shared[other] == 0
            shared[other] += 1
            entry -= 1
    return n_met


@kernel
def count_overlaps(
    part: int, first: int, last: int, ptr: Array, idx: Array, node_ptr: Array, node_idx: Array,
    min_size: int, nested: bool, counts: Array, spent: Array, limit: int,
) -> None:  # fmt: skip
    """Count each group's overlaps with later groups, until all parts together pass `limit`."""
    shared, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    for one in range(first, last):
        size = ptr[one + 1] - ptr[one]
        if size < min_size:
            continue
        n_met = _tally(idx[ptr[one] : ptr[one + 1]], node_ptr, node_idx, one + 1, shared, met)
        for other in met[:n_met]:
            counts[one] += nested or shared[other] < min(size, ptr[other + 1] - ptr[other])
            shared[other] = 0
        spent[part] += counts[one]
        if spent.sum() > limit:
            return


@kernel
def list_overlaps(
    first: int, last: int, ptr: Array, idx: Array, node_ptr: Array, node_idx: Array,
    nested: bool, up_ptr: Array, up_idx: Array, starts: Array, seconds: Array, sizes: Array,
    edges: Array,
) -> None:  # fmt: skip
    """Write each overlap's second group, size and number of edges, from `starts[first group]`."""
    shared, met = np.zeros(len(ptr), np.int32), np.empty(len(ptr), np.uint32)
    row_of = np.zeros(len(ptr), np.int64)
    later = np.zeros(len(node_ptr), np.int64)  # where a member's later groups start, else 0
    holds_x = np.zeros(len(ptr), np.uint8)
    for one in range(first, last):
        if starts[one] == starts[one + 1]:
            continue
        members, row = idx[ptr[one] : ptr[one + 1]], starts[one]
        n_met = _tally(members, node_ptr, node_idx, one + 1, shared, met)
        others = met[:n_met]
        others.sort()
        for other in others:
            if nested or shared[other] < min(len(members), ptr[other + 1] - ptr[other]):
                seconds[row], sizes[row], row_of[other] = other, shared[other], row
                row += 1
            else:
                row_of[other] = -1
            shared[other] = 0
        # An edge of this group lies in its overlap with each later group that holds both ends.
        for x in members:
            later[x] = _first_from(node_idx, node_ptr[x], node_ptr[x + 1], one + 1)
        for x in members:
            own = node_idx[later[x] : node_ptr[x + 1]]
            for other in own:
                holds_x[other] = 1
            for link in range(up_ptr[x], up_ptr[x + 1] if len(own) else up_ptr[x]):
                y = up_idx[link]
                if later[y]:
                    for entry in range(np.uint64(later[y]), np.uint64(node_ptr[y + 1])):
                        shared[node_idx[entry]] += holds_x[node_idx[entry]]
            for other in own:
                holds_x[other] = 0
        later[members] = 0
        for other in others:
            if row_of[other] >= 0:
                edges[row_of[other]] = shared[other]
            shared[other] = 0


@kernel
def largest_inside(
    first: int, last: int, ptr: Array, over_ptr: Array, over_idx: Array, under_ptr: Array,
    under_idx: Array, starts: Array, seconds: Array, inside: Array,
) -> None:  # fmt: skip
    """Write for each overlap the largest group that both its groups contain, the first on a tie."""
    row_of = np.full(len(ptr), -1, np.int64)
    for one in range(first, last):
        if starts[one] == starts[one + 1]:
            continue
        for row in range(starts[one], starts[one + 1]):
            row_of[seconds[row]] = row
        for small in under_idx[under_ptr[one] : under_ptr[one + 1]]:
            size = ptr[small + 1] - ptr[small]
            for other in over_idx[over_ptr[small] : over_ptr[small + 1]]:
                row = row_of[other]
                if row >= starts[one]:
                    if inside[row] < 0 or size > ptr[inside[row] + 1] - ptr[inside[row]]:
                        inside[row] = small
