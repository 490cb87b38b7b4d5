"""List the k-cliques that count and that the search of the sure edges does not cover."""

import math
from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.cliques.neighbourhoods import Around, Edges, fill_cells, node_at, sort_by_arcs

MARGIN = 1e-9  # above the rounding errors of a sum of values


class Scratch(NamedTuple):
    """Most arrays have a row for each depth. An edge is odd unless of the root's usual kind."""

    values: Array  # for each two places; −inf without an edge
    odd_edges: Array
    bests: Array  # each place's highest value to other candidates
    has_odd: Array  # whether it has an odd edge to one
    path: Array  # the places of the current clique
    sums: Array  # its sum of values
    shares: Array  # the part of that sum, with a stand-in's edges, that each of its nodes has
    mixed: Array  # whether it has an odd edge
    sizes: Array
    among: Array  # the candidates, and after them those that have had their turn
    gains: Array  # the sum of each one's values to the clique
    odd: Array  # whether it has an odd edge to the clique
    promises: Array  # the most that it can add to a k-clique's sum
    eligible: Array  # whether it can bring an odd edge


def new_scratch(widest: int, k: int) -> Scratch:
    size = widest + 1
    by_place = [np.empty(shape, kind) for shape in ((size, size), size) for kind in (float, bool)]
    by_depth = [np.empty(k + 1, kind) for kind in (np.uint32, float, float, bool, np.int64)]
    by_candidate = [np.empty((k + 1, size), kind) for kind in (np.uint32, float, bool, float, bool)]
    return Scratch(*by_place, *by_depth, *by_candidate)


@borrowing
def _usual_kind(kinds: Array, cells: Array, size: int) -> float:
    """Return the kind of the root's edge to its best-linked candidate, among those with a kind."""
    most, usual = -1, math.nan
    for at in range(1, size):
        links = 0
        for other in range(size):
            links += int(cells[at, other] >= 0)
        if links > most and not math.isnan(kinds[cells[0, at]]):
            most, usual = links, kinds[cells[0, at]]
    return usual


@borrowing
def _start(edges: Edges, cells: Array, size: int, scratch: Scratch) -> None:
    """Copy out the neighbourhood's edges, and make the root alone the path."""
    usual = _usual_kind(edges.kinds, cells, size)
    for at in range(size):
        scratch.among[0, at], scratch.gains[0, at], scratch.odd[0, at] = at, 0.0, False
        for other in range(size):
            cell = cells[at, other]
            scratch.values[at, other] = edges.values[cell] if cell >= 0 else -math.inf
            scratch.odd_edges[at, other] = (cell >= 0) & (edges.kinds[cell] != usual)
    scratch.path[0], scratch.sizes[0], scratch.sums[1], scratch.mixed[1] = 0, size, 0.0, False


@borrowing
def _extend(depth: int, scratch: Scratch) -> None:
    """Keep for `depth` those candidates of the depth before that are adjacent to its last node."""
    among, gains, odd = scratch.among, scratch.gains, scratch.odd
    above, latest, size = np.uint32(depth - 1), scratch.path[depth - 1], np.uint64(0)
    for at in range(np.uint32(scratch.sizes[above])):
        place = among[above, at]
        value = scratch.values[latest, place]
        among[depth, size], gains[depth, size] = place, gains[above, at] + value
        odd[depth, size] = odd[above, at] | scratch.odd_edges[latest, place]
        size += np.uint64(value > -math.inf)
    scratch.sizes[depth] = size


@borrowing
def _appraise(depth: int, k: int, scratch: Scratch) -> None:
    """Fill in the candidates' promises, and which are eligible.

    Two nodes short of a k-clique, that would cost more than it saves, so it is not done afresh.
    """
    afresh, size = depth == 1 or depth < k - 2, np.uint32(scratch.sizes[depth])
    for at in range(size):
        place = scratch.among[depth, at]
        if afresh:
            best, odd = -math.inf, False
            for other in range(size):
                value = scratch.values[place, scratch.among[depth, other]]
                best = value if value > best else best
                odd |= scratch.odd_edges[place, scratch.among[depth, other]]
            scratch.bests[place], scratch.has_odd[place] = best, odd
        gain, lacking = scratch.gains[depth, at], k - depth - 1
        scratch.promises[depth, at] = gain + scratch.bests[place] * lacking / 2
        scratch.eligible[depth, at] = (
            scratch.mixed[depth] | scratch.odd[depth, at] | scratch.has_odd[place]
        )


@borrowing
def _take_best(least: float, depth: int, k: int, scratch: Scratch) -> bool:
    """Move the most promising eligible candidate onto the path, unless it is hopeless."""
    promises, last = scratch.promises, scratch.sizes[depth] - 1
    best, promise, highest = -1, -math.inf, -math.inf
    for at in range(last + 1):
        if scratch.eligible[depth, at] and promises[depth, at] > promise:
            best, promise, highest = at, promises[depth, at], max(highest, promise)
        else:
            highest = max(highest, promises[depth, at])
    most = scratch.sums[depth] + promise + (k - depth - 1) * highest
    if best < 0 or depth + last + 1 < k or most < least:
        return False
    scratch.path[depth], scratch.sizes[depth] = scratch.among[depth, best], last
    scratch.sums[depth + 1] = scratch.sums[depth] + scratch.gains[depth, best]
    scratch.mixed[depth + 1] = scratch.mixed[depth] | scratch.odd[depth, best]
    scratch.among[depth, best] = scratch.among[depth, last]
    scratch.among[depth, last] = scratch.path[depth]
    scratch.gains[depth, best] = scratch.gains[depth, last]
    scratch.odd[depth, best] = scratch.odd[depth, last]
    scratch.eligible[depth, best] = scratch.eligible[depth, last]
    promises[depth, best] = promises[depth, last]
    return True


@borrowing
def _can_be_ordered(one_way: Array, size: int, path: Array, around: Around) -> bool:
    """Return whether the first so many places of the path are free of a one-way cycle."""
    if not len(one_way):
        return True
    for at in range(size):
        around.order[at] = path[at]
    return sort_by_arcs(one_way, around.cells, around.order, size, around.arcs_in)


@borrowing
def _stand_in(size: int, scratch: Scratch) -> tuple[int, float]:
    """Return the first of the root's earlier children that is linked to all of the path.

    Also return the sum of values of the two together, or −inf if there is none, and fill `shares`.
    """
    path, values = scratch.path, scratch.values
    for at in range(scratch.sizes[0] - 2, scratch.sizes[1], -1):
        place, total = scratch.among[1, at], scratch.sums[size]
        for depth in range(size):
            total += values[place, path[depth]]
        if total > -math.inf:
            for depth in range(size):
                share = values[place, path[depth]]
                for other in range(size):
                    share += values[path[depth], path[other]] if other != depth else 0.0
                scratch.shares[depth] = share
            return place, total
    return np.uint32(0), -math.inf


@borrowing
def _complete(
    edges: Edges, root: int, thin: bool, cliques: Array, sums: Array, found: int, around: Around,
    scratch: Scratch,
) -> tuple[int, int]:  # fmt: skip
    """List the k-cliques that a last candidate makes of the path.

    Return how many there are now, and how many were left out for their stand-in.
    """
    last, path, values = cliques.shape[1] - 1, scratch.path, scratch.values
    stand_in, both, spared = np.uint32(0), math.nan if thin else -math.inf, 0
    for at in range(np.uint32(scratch.sizes[last])):
        gain = scratch.gains[last, at]
        total = scratch.sums[last] + gain
        if not ((total >= edges.least) & (scratch.mixed[last] | scratch.odd[last, at])):
            continue
        path[last] = place = scratch.among[last, at]
        if math.isnan(both):
            stand_in, both = _stand_in(last, scratch)
        if both > -math.inf and values[stand_in, place] > -math.inf:
            greatest = own = gain + values[stand_in, place]
            for depth in range(np.uint32(last)):
                share = scratch.shares[depth] + values[path[depth], place]
                greatest = share if share > greatest else greatest
            if both + own - greatest >= edges.least + MARGIN:
                spared += 1
                continue
        if _can_be_ordered(edges.one_way, last + 1, path, around):
            if found < len(cliques):
                for depth in range(last + 1):
                    cliques[found, depth] = node_at(edges.up_ptr, edges.up_idx, root, path[depth])
                sums[found] = total
            found += 1
    return found, spared


@adaptive_kernel
def list_cliques(
    roots: Array, edges: Edges, thin: bool, cliques: Array, sums: Array, budget: int,
    scratch: Scratch, around: Around, stop: Array,
) -> tuple[int, int]:  # fmt: skip
    """Write the roots' k-cliques that count and are not of one kind, as far as there is room.

    With `thin`, leave out a clique if it still counts when a stand-in replaces any one of its
    nodes. Return the number written, and that of the other cliques tried. The work ends once the
    two together pass `budget`.
    """
    k, found, tried = cliques.shape[1], 0, 0
    for turn in range(len(roots)):
        root, depth = roots[turn], 1
        size = fill_cells(edges.up_ptr, edges.up_idx, root, around.place, around.cells)
        _start(edges, around.cells, size, scratch)
        while depth:
            if found + tried > budget or stop[0]:
                return found, tried
            _extend(depth, scratch)
            tried += 1
            if depth < k - 1:
                _appraise(depth, k, scratch)
            else:
                found, spared = _complete(edges, root, thin, cliques, sums, found, around, scratch)
                tried, depth = tried + spared // 8, depth - 1
            while depth:
                if not _take_best(edges.least, depth, k, scratch):
                    depth -= 1
                elif depth == k - 2 or _can_be_ordered(
                    edges.one_way, depth + 1, scratch.path, around
                ):
                    depth += 1
                    break
    return found, tried
