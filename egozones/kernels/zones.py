"""Zones and their roles (Definitions 6 and 7), from the arcs of the dependency network.

That network is held in two arrays of two rows each, `ptr` and `idx`: row ON lists the nodes that
a node depends on, and row OF lists its dependants.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel

ON, OF = 0, 1
ONE = np.uint32(1)
DONE = np.uint32(2**32 - 1)


@adaptive_kernel
def condense(n: int, arcs: Array) -> tuple[Array, Array, Array, Array]:
    """Return `ptr`, `idx`, each node's zone and each zone's first ego.

    A zone's egos are a strongly connected component. Zones stand in the order of their first egos.
    """
    ptr = np.zeros((2, n + 2), np.uint32)
    idx = np.empty((2, len(arcs)), np.uint32)
    for side in range(2):
        starts, row = ptr[side], idx[side]
        for arc in range(len(arcs)):
            starts[arcs[arc, side] + np.uint32(2)] += ONE
        total = np.uint32(0)
        for node in range(n + 2):
            total += starts[node]
            starts[node] = total
        for arc in range(len(arcs)):
            slot = arcs[arc, side] + ONE
            row[starts[slot]] = arcs[arc, 1 - side]
            starts[slot] += ONE
    zone_of = _least_in_component(n, ptr[ON], idx[ON], ptr[OF])
    first_egos = np.empty(n, np.uint32)
    zones = np.uint64(0)
    for node in range(n):
        least = zone_of[node]
        zone_of[node] = zones
        zone_of[node] = zone_of[least]
        first_egos[zones] = node
        zones += np.uint64(least == node)
    return ptr, idx, zone_of, first_egos[:zones]


@adaptive_kernel
def _least_in_component(n: int, on_ptr: Array, on_idx: Array, of_ptr: Array) -> Array:
    """Tarjan's algorithm without recursion, on the nodes with arcs both in and out."""
    least = np.empty(n, np.uint32)
    low = np.empty(n, np.uint32)  # 0: not met yet; DONE: its component is known
    for node in range(n):
        least[node] = node
        idle = (on_ptr[node] == on_ptr[node + 1]) | (of_ptr[node] == of_ptr[node + 1])
        low[node] = DONE * np.uint32(idle)
    waiting = np.empty(n, np.uint32)
    path = np.empty((n, 2), np.uint32)  # the place in `waiting`, and the next arc, of each caller
    for root in range(n):
        if low[root]:
            continue
        depth, place, height, entry = 0, 0, 1, on_ptr[root]
        waiting[0], low[root] = root, 1
        while True:
            x = waiting[place]
            if entry < on_ptr[x + ONE]:
                y = on_idx[entry]
                if low[y] == 0:
                    path[depth, 0], path[depth, 1] = place, entry
                    waiting[height], low[y] = y, height + 1
                    depth, place, height, entry = depth + 1, height, height + 1, on_ptr[y]
                else:
                    low[x] = min(low[x], low[y])
                    entry += ONE
                continue
            if low[x] == place + 1:
                smallest = x
                for member in range(place, height):
                    smallest = min(smallest, waiting[member])
                for member in range(place, height):
                    least[waiting[member]], low[waiting[member]] = smallest, DONE
                height = place
            if depth == 0:
                break
            depth -= 1
            place, entry = np.int64(path[depth, 0]), path[depth, 1]
    return least


@adaptive_kernel
def grow(
    part: int,
    first: int,
    last: int,
    room: int,
    ptr: Array,
    idx: Array,
    zone_of: Array,
    first_egos: Array,
    counts: Array,
    spent: Array,
    limit: int,
) -> Array:
    """Return the members of a span of zones, and write each zone's count of each role.

    A zone's members run egos, other inner nodes, liaisons, co-liaisons. `spent[part]` receives
    their total. If that passes `room`, the rest are counted but not kept, until all parts
    together pass `limit`.
    """
    on_ptr, on_idx, of_ptr, of_idx = ptr[ON], idx[ON], ptr[OF], idx[OF]
    members = np.empty(room + len(zone_of) + 1, np.uint32)
    seen = np.zeros(len(zone_of), np.uint32)  # 2 zone + 1: inner; 2 zone + 2: outer
    one = np.uint64(1)
    total, start = 0, np.uint64(0)
    for zone in range(np.uint32(first), np.uint32(last)):
        inner, outer = np.uint32(2 * zone + 1), np.uint32(2 * zone + 2)
        members[start], seen[first_egos[zone]] = first_egos[zone], inner
        at, end, egos_end = start, start + one, start
        while at < end:
            x = members[at]
            for entry in range(of_ptr[x], of_ptr[x + ONE]):
                dependant = of_idx[entry]
                if seen[dependant] != inner:
                    members[end], seen[dependant] = dependant, inner
                    end += one
            if zone_of[x] == zone:
                members[at], members[egos_end] = members[egos_end], x
                egos_end += one
            at += one
        inner_end = end
        for at in range(start, inner_end):
            x = members[at]
            for entry in range(on_ptr[x], on_ptr[x + ONE]):
                y = on_idx[entry]
                if seen[y] < inner:
                    members[end], seen[y] = y, outer
                    end += one
        liaisons_end = end if end - inner_end == one else inner_end  # a lone one is a liaison
        for at in range(liaisons_end, end):
            x = members[at]
            for entry in range(on_ptr[x], on_ptr[x + ONE]):
                if seen[on_idx[entry]] == outer:
                    break
            else:
                members[at], members[liaisons_end] = members[liaisons_end], x
                liaisons_end += one
        counts[zone, 0], counts[zone, 1] = egos_end - start, inner_end - egos_end
        counts[zone, 2], counts[zone, 3] = liaisons_end - inner_end, end - liaisons_end
        total += np.int64(end - start)
        if total <= room:
            start = end
        else:
            spent[part] = total
            if spent.sum() > limit:
                break
    spent[part] = total
    return members[:start]


@adaptive_kernel
def mutual_counts(ptr: Array, idx: Array) -> Array:
    """Return each node's number of two-way dependencies."""
    n = ptr.shape[1] - 2
    counts = np.zeros(n, np.int64)
    depended_on_by = np.full(n, -1, np.int32)
    for x in range(n):
        for entry in range(ptr[ON, x], ptr[ON, x + 1]):
            depended_on_by[idx[ON, entry]] = x
        for entry in range(ptr[OF, x], ptr[OF, x + 1]):
            counts[x] += depended_on_by[idx[OF, entry]] == x
    return counts
