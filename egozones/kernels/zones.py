"""Zones and their roles (Definitions 6 and 7), from the arcs of the dependency network.

That network is held in two arrays of two rows each, `ptr` and `idx`: row ON lists the nodes that
a node depends on, and row OF lists its dependants.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.common import ONE, ZERO, spend

ON, OF = 0, 1
DONE = np.uint32(2**32 - 1)
AHEAD = np.uint64(12)  # arcs between a prefetch and its use


@adaptive_kernel
def list_arcs(side: int, arcs: Array, ptr: Array, idx: Array) -> None:
    """Fill one row of `idx`, and of `ptr`, which comes as zeros with one to spare."""
    starts, row = ptr[side], idx[side]
    for arc in range(len(arcs)):
        starts[arcs[arc, side] + np.uint32(2)] += ONE
    total = np.uint32(0)
    for node in range(len(starts)):
        total += starts[node]
        starts[node] = total
    for arc in range(len(arcs)):
        slot = arcs[arc, side] + ONE
        row[starts[slot]] = arcs[arc, 1 - side]
        starts[slot] += ONE


@adaptive_kernel
def condense(ptr: Array, idx: Array) -> tuple[Array, Array]:
    """Return each node's zone and each zone's first ego.

    A zone's egos are a strongly connected component. Zones stand in the order of their first egos.
    """
    n = ptr.shape[1] - 2
    zone_of, first_egos = np.empty(n, np.uint32), np.empty(n, np.uint32)
    low, path = np.empty(n, np.uint32), np.empty((n, 2), np.uint32)
    _least_in_component(ptr[ON], idx[ON], ptr[OF], zone_of, low, first_egos, path)
    zones = ZERO
    for node in range(n):
        least = zone_of[node]
        zone_of[node] = zones
        zone_of[node] = zone_of[least]
        first_egos[zones] = node
        zones += np.uint64(least == node)
    return zone_of, first_egos[:zones]


@borrowing
def _least_in_component(
    on_ptr: Array,
    on_idx: Array,
    of_ptr: Array,
    least: Array,
    low: Array,
    waiting: Array,
    path: Array,
) -> None:
    """Fill `least` by Tarjan's algorithm without recursion, on the nodes with arcs in and out.

    `low` is 0 until a node is met, and DONE once its component is known. `path` holds each
    caller's place in `waiting`, and its next arc.
    """
    n = len(least)
    for node in range(n):
        least[node] = node
        idle = (on_ptr[node] == on_ptr[node + 1]) | (of_ptr[node] == of_ptr[node + 1])
        low[node] = DONE * np.uint32(idle)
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
                    entry += np.uint32(1)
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


@borrowing
def _add_inner(
    zone: int, members: Array, start: int, ptr: Array, idx: Array, zone_of: Array, seen: Array
) -> tuple[int, int]:
    """Add all who depend on the ego at `start`, egos first. Return where they and all end."""
    at, end, egos_end, inner = start, start + ONE, start, seen[members[start]]
    while at < end:
        x = members[at]
        for entry in range(ptr[x], ptr[x + ONE]):
            dependant = idx[entry]
            if seen[dependant] != inner:
                members[end], seen[dependant] = dependant, inner
                end += ONE
                prefetch(idx, ptr[dependant])
        if zone_of[x] == zone:
            members[at], members[egos_end] = members[egos_end], x
            egos_end += ONE
        at += ONE
    return egos_end, end


@borrowing
def _add_outer(members: Array, start: int, end: int, ptr: Array, idx: Array, seen: Array) -> int:
    """Add the other nodes that the inner zone depends on. Return where they end."""
    inner = seen[members[start]]
    for at in range(start, end):
        x = members[at]
        for entry in range(ptr[x], ptr[x + ONE]):
            members[end] = y = idx[entry]
            mark = seen[y]
            end += np.uint64(mark < inner)
            seen[y] = inner if mark == inner else np.uint32(inner + ONE)
    return end


@borrowing
def _liaisons_first(
    members: Array, start: int, end: int, ptr: Array, idx: Array, seen: Array
) -> int:
    """Move forward the outer nodes that depend on no other. Return where they end."""
    if end - start == ONE:
        return end
    liaisons_end = start
    for at in range(start, end):
        x = members[at]
        for entry in range(ptr[x], ptr[x + ONE]):
            if seen[idx[entry]] == seen[x]:
                break
        else:
            members[at], members[liaisons_end] = members[liaisons_end], x
            liaisons_end += ONE
    return liaisons_end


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
    total, start = 0, ZERO
    for zone in range(np.uint32(first), np.uint32(last)):
        ego = first_egos[zone]
        if of_ptr[ego] + AHEAD + ONE < np.uint64(len(of_idx)):  # these arcs are later egos'
            for entry in range(of_ptr[ego] + AHEAD, of_ptr[ego] + AHEAD + ONE + ONE):
                soon = of_idx[entry]
                prefetch(of_idx, of_ptr[soon])
                prefetch(on_idx, on_ptr[soon])
                prefetch(zone_of, soon)
                prefetch(seen, soon)
        members[start], seen[ego] = ego, 2 * zone + 1
        egos_end, inner_end = _add_inner(zone, members, start, of_ptr, of_idx, zone_of, seen)
        end = _add_outer(members, start, inner_end, on_ptr, on_idx, seen)
        liaisons_end = _liaisons_first(members, inner_end, end, on_ptr, on_idx, seen)
        counts[zone, 0], counts[zone, 1] = egos_end - start, inner_end - egos_end
        counts[zone, 2], counts[zone, 3] = liaisons_end - inner_end, end - liaisons_end
        total += np.int64(end - start)
        if total <= room:
            start = end
        elif spend(spent, part, total) > limit:
            break
    spent[part] = total
    return members[:start]
