"""Placing the nodes and edges of an LFR network. Every search has a fixed number of tries.

Node x's memberships are the entries `node_ptr[x]:node_ptr[x + 1]` of `community` and `stubs`.
"""

import numpy as np
from numpy import ndarray as Array
from numpy.random import Generator

from egozones.kernels import adaptive_kernel, inlined

TRIES = 100


@inlined
def _holds(values: Array, start: int, stop: int, wanted: int) -> bool:
    for at in range(np.uint64(start), np.uint64(stop)):
        if values[at] == wanted:
            return True
    return False


@adaptive_kernel
def assign(node_ptr: Array, stubs: Array, order: Array, sizes: Array, rng: Generator) -> Array:
    """Give each membership a random free place in a community large enough for its stubs.

    Nodes come in `order`, the most demanding first, so the communities open from the largest down.
    """
    community = np.full(len(stubs), -1, np.int64)
    owner = np.empty(len(stubs), np.int64)
    places = np.repeat(np.arange(len(sizes)), sizes)  # those before `used` are taken
    used, opened = 0, 0
    for x in order:
        start, stop = node_ptr[x], node_ptr[x + 1]
        owner[start:stop] = x
        for entry in range(stop - 1, start - 1, -1):
            while opened < len(places) and (opened == used or sizes[places[opened]] > stubs[entry]):
                opened += 1
            for _ in range(TRIES):
                at = used + int(rng.random() * (opened - used))
                if not _holds(community, start, stop, places[at]):
                    break
            chosen, places[at] = places[at], places[used]
            used += 1
            for attempt in range(TRIES**2):  # only its own communities are left: trade places
                if not _holds(community, start, stop, chosen):
                    community[entry] = chosen
                    break
                other = int(rng.random() * len(stubs))
                if community[other] < 0 or (stubs[other] >= sizes[chosen] and attempt < TRIES):
                    continue
                y = owner[other]
                if not _holds(community, node_ptr[y], node_ptr[y + 1], chosen):
                    chosen, community[other] = community[other], chosen
            if community[entry] < 0:
                return community
    return community


@inlined
def _may_link(x: int, y: int, rows: Array, near: Array, node_ptr: Array, avoid: Array) -> bool:
    """Whether x and y differ, are not linked, and share none of the communities in `avoid`."""
    if rows[x, 1] - rows[x, 0] > rows[y, 1] - rows[y, 0]:
        x, y = y, x
    if x == y or _holds(near, rows[x, 0], rows[x, 1], y):
        return False
    if len(avoid):
        for entry in range(node_ptr[x], node_ptr[x + 1]):
            if _holds(avoid, node_ptr[y], node_ptr[y + 1], avoid[entry]):
                return False
    return True


@inlined
def _link(x: int, y: int, rows: Array, near: Array) -> None:
    near[rows[x, 1]], near[rows[y, 1]] = y, x
    rows[x, 1] += 1
    rows[y, 1] += 1


@inlined
def _forget(x: int, y: int, rows: Array, near: Array) -> None:
    rows[x, 1] -= 1
    for at in range(rows[x, 0], rows[x, 1]):
        if near[at] == y:
            near[at] = near[rows[x, 1]]


@adaptive_kernel
def _pair_up(
    ends: Array, rows: Array, near: Array, node_ptr: Array, avoid: Array, rng: Generator
) -> int:
    """Join stubs at random. A pair that cannot be joined takes over an end of an earlier edge."""
    for at in range(len(ends) - 1, 0, -1):
        other = int(rng.random() * (at + 1))
        ends[at], ends[other] = ends[other], ends[at]
    made = 0  # the edges so far stand at the front of `ends`
    for tries in (0, TRIES):
        for pair in range(made, len(ends) // 2):
            x, y = ends[2 * pair], ends[2 * pair + 1]
            for _ in range(tries if made else 0):
                if _may_link(x, y, rows, near, node_ptr, avoid):
                    break
                end = int(rng.random() * 2 * made)
                kept, freed = ends[end], ends[end ^ 1]
                if _may_link(x, kept, rows, near, node_ptr, avoid):
                    _forget(kept, freed, rows, near)
                    _forget(freed, kept, rows, near)
                    _link(x, kept, rows, near)
                    ends[end ^ 1], x = x, freed
                x, y = y, x
            if _may_link(x, y, rows, near, node_ptr, avoid):
                _link(x, y, rows, near)
                ends[2 * pair], ends[2 * pair + 1] = ends[2 * made], ends[2 * made + 1]
                ends[2 * made], ends[2 * made + 1] = x, y
                made += 1
    return made


@adaptive_kernel
def wire(
    degrees: Array,
    inside: Array,
    node_ptr: Array,
    community: Array,
    ptr: Array,
    members: Array,
    stubs: Array,
    rng: Generator,
) -> tuple[Array, Array, int]:
    """Return the edges' ends, and how many of the edges lie inside communities.

    Stubs that no community could pair are made up for by random edges in other communities,
    which keeps the mean degree and the mixing as asked.
    """
    n, largest = len(degrees), degrees.max()
    spare = np.minimum(degrees + 2, largest) - degrees
    rows = np.empty((n, 2), np.int64)  # where a node's neighbours start and end in `near`
    rows[:, 0] = rows[:, 1] = np.cumsum(degrees + spare) - degrees - spare
    near, anywhere = np.empty((degrees + spare).sum(), np.int32), community[:0]
    placed = 0
    for group in range(len(ptr) - 1):
        span = slice(ptr[group], ptr[group + 1])
        ends = np.repeat(members[span], stubs[span])
        placed += _pair_up(ends, rows, near, node_ptr, anywhere, rng)
    wanted = inside.sum() // 2
    for _ in range(min(TRIES * (wanted - placed), 5 * wanted + TRIES)):
        at = int(rng.random() * len(members))
        group = np.searchsorted(ptr, at, "right") - 1
        x, y = members[at], members[ptr[group] + int(rng.random() * (ptr[group + 1] - ptr[group]))]
        room = min(inside[x] + spare[x] + rows[x, 0] - rows[x, 1],
                   inside[y] + spare[y] + rows[y, 0] - rows[y, 1])  # fmt: skip
        if room > 0 and _may_link(x, y, rows, near, node_ptr, anywhere):
            _link(x, y, rows, near)
            placed += 1
            if placed == wanted:
                break
    ends = np.repeat(np.arange(n), degrees - inside)
    total = placed + _pair_up(ends, rows, near, node_ptr, community, rng)

    source, target = np.empty(total + 1, np.uint32), np.empty(total + 1, np.uint32)
    made = 0
    for x in range(n):
        for at in range(rows[x, 0], rows[x, 1]):
            source[made], target[made] = x, near[at]
            made += x < near[at]
    return source[:total], target[:total], placed
