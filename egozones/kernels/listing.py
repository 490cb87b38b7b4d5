"""List the k-cliques that weights or arcs leave in doubt, and chain those that count.

docs/percolation.md says how this shares the work with the search for plain cliques.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, inlined
from egozones.kernels.percolation import unite


class Edges(NamedTuple):
    """The network, with each edge at its end of lower degree, and what makes a clique count.

    Entry e of `up_idx` is the cell 2e of the other arrays, and the cell 2e + 1 from its other end.
    """

    up_ptr: Array
    up_idx: Array
    values: Array  # a clique counts only if these sum to `least`
    least: float
    one_way: Array  # nor if these arcs form a cycle in it; empty if directions do not matter
    kinds: Array  # a clique of edges of one kind need not be listed; NaN is of no kind


class Scratch(NamedTuple):
    """The root is at place 0, and its candidates follow. Most arrays have a row for each depth."""

    place: Array  # each node's place, or −1
    cells: Array  # the edge's cell for each two places, or −1
    unplaced: Array
    arcs_in: Array
    path: Array  # the places of the current clique
    sums: Array  # its sum of values
    mixed: Array  # whether it has an odd edge: one that is not of the root's usual kind
    sizes: Array
    among: Array  # the candidates
    gains: Array  # the sum of each one's values to the clique
    odd: Array  # whether it has an odd edge to the clique
    promises: Array  # the most that it can add to a k-clique's sum
    eligible: Array  # whether it can bring an odd edge


def new_scratch(n: int, widest: int, k: int) -> Scratch:
    size = widest + 1
    places = np.full(n, -1, np.int32), np.empty((size, size), np.int32)
    by_depth = [np.empty(k + 1, kind) for kind in (np.int64, float, bool, np.int64)]
    by_candidate = [np.empty((k + 1, size), kind) for kind in (np.int64, float, bool, float, bool)]
    return Scratch(*places, *np.empty((2, size), np.int64), *by_depth, *by_candidate)


@inlined
def _node(up_ptr: Array, up_idx: Array, root: int, at: int) -> int:
    return np.int64(up_idx[up_ptr[root] + at - 1]) if at else root


@inlined
def _fill_cells(up_ptr: Array, up_idx: Array, root: int, place: Array, cells: Array) -> int:
    """Fill `cells` with the network among a root and its candidates, and return their number."""
    size = np.int64(up_ptr[root + 1] - up_ptr[root]) + 1
    for at in range(size):
        place[_node(up_ptr, up_idx, root, at)] = at
        for other in range(size):
            cells[at, other] = -1
    for at in range(size):
        node = _node(up_ptr, up_idx, root, at)
        for entry in range(up_ptr[node], up_ptr[node + 1]):
            other = place[up_idx[entry]]
            if other >= 0:
                cells[at, other], cells[other, at] = 2 * entry, 2 * entry + 1
    for at in range(size):
        place[_node(up_ptr, up_idx, root, at)] = -1
    return size


@inlined
def _least_sum(values: Array, cells: Array, size: int, edges: int) -> float:
    """Return a lower bound on the sum of any so many of the values in `cells`."""
    negative, lowest = 0.0, math.inf
    for at in range(size):
        for other in range(at):
            if cells[at, other] >= 0 and values[cells[at, other]] < 0:
                negative, edges = negative + values[cells[at, other]], edges - 1
            elif cells[at, other] >= 0:
                lowest = min(lowest, values[cells[at, other]])
    return negative + edges * lowest if edges > 0 else negative


@inlined
def _order(one_way: Array, cells: Array, places: Array, size: int, arcs_in: Array) -> bool:
    """Sort places so that few one-way arcs lead backward, and return whether none does."""
    for at in range(size):
        arcs_in[places[at]] = 0
        for other in range(size):
            cell = cells[places[other], places[at]]
            arcs_in[places[at]] += int(cell >= 0 and one_way[cell])
    acyclic = True
    for at in range(size):
        for other in range(at + 1, size):
            if arcs_in[places[other]] < arcs_in[places[at]]:
                places[at], places[other] = places[other], places[at]
        acyclic = acyclic and arcs_in[places[at]] == 0
        for other in range(at + 1, size):
            cell = cells[places[at], places[other]]
            arcs_in[places[other]] -= int(cell >= 0 and one_way[cell])
    return acyclic


@adaptive_kernel
def doubt(
    roots: Array, edges: Edges, k: int, scratch: Scratch, doubtful: Array, stop: Array
) -> None:
    """Mark an edge of each k-clique that does not count, and few others, in `doubtful`."""
    cells, order = scratch.cells, scratch.unplaced
    for turn in range(len(roots)):
        if stop[0]:
            return
        size = _fill_cells(edges.up_ptr, edges.up_idx, roots[turn], scratch.place, cells)
        light = _least_sum(edges.values, cells, size, k * (k - 1) // 2) < edges.least
        for at in range(size):
            order[at] = at
        cyclic = len(edges.one_way) > 0 and not _order(
            edges.one_way, cells, order, size, scratch.arcs_in
        )
        for at in range(size if light or cyclic else 0):
            for earlier in range(at):
                cell = cells[order[at], order[earlier]]
                if cell >= 0 and (
                    (light and edges.values[cell] < 0) or (cyclic and edges.one_way[cell])
                ):
                    doubtful[cell >> 1] = True


@inlined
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


@inlined
def _extend(edges: Edges, usual: float, depth: int, scratch: Scratch) -> None:
    """Keep for `depth` those candidates of the depth before that are adjacent to its last node."""
    among, gains, odd, size = scratch.among, scratch.gains, scratch.odd, 0
    for at in range(scratch.sizes[depth - 1]):
        cell = scratch.cells[scratch.path[depth - 1], among[depth - 1, at]]
        if cell >= 0:
            among[depth, size] = among[depth - 1, at]
            gains[depth, size] = gains[depth - 1, at] + edges.values[cell]
            odd[depth, size] = odd[depth - 1, at] or edges.kinds[cell] != usual
            size += 1
    scratch.sizes[depth] = size


@inlined
def _appraise(edges: Edges, usual: float, depth: int, k: int, scratch: Scratch) -> None:
    """Fill in the candidates' promises, and which are eligible."""
    for at in range(scratch.sizes[depth]):
        best, eligible = -math.inf, scratch.mixed[depth] or scratch.odd[depth, at]
        for other in range(scratch.sizes[depth]):
            cell = scratch.cells[scratch.among[depth, at], scratch.among[depth, other]]
            if cell >= 0:
                best = max(best, edges.values[cell])
                eligible = eligible or edges.kinds[cell] != usual
        scratch.promises[depth, at] = scratch.gains[depth, at] + best * (k - depth - 1) / 2
        scratch.eligible[depth, at] = eligible


@inlined
def _take_best(least: float, depth: int, k: int, scratch: Scratch) -> bool:
    """Move the most promising eligible candidate onto the path, unless it is hopeless."""
    promises, best, last = scratch.promises, -1, scratch.sizes[depth] - 1
    for at in range(last + 1):
        if scratch.eligible[depth, at] and (
            best < 0 or promises[depth, at] > promises[depth, best]
        ):
            best = at
    if best < 0 or depth + last + 1 < k:
        return False
    runner_up = -math.inf
    for at in range(last + 1):
        runner_up = max(runner_up, promises[depth, at] if at != best else -math.inf)
    if scratch.sums[depth] + promises[depth, best] + (k - depth - 1) * runner_up < least:
        return False
    scratch.path[depth], scratch.sizes[depth] = scratch.among[depth, best], last
    scratch.sums[depth + 1] = scratch.sums[depth] + scratch.gains[depth, best]
    scratch.mixed[depth + 1] = scratch.mixed[depth] or scratch.odd[depth, best]
    scratch.among[depth, best], scratch.odd[depth, best] = (
        scratch.among[depth, last],
        scratch.odd[depth, last],
    )
    scratch.gains[depth, best] = scratch.gains[depth, last]
    scratch.eligible[depth, best] = scratch.eligible[depth, last]
    promises[depth, best] = promises[depth, last]
    return True


@inlined
def _can_be_ordered(one_way: Array, size: int, scratch: Scratch) -> bool:
    """Return whether the first so many places of the path are free of a one-way cycle."""
    if not len(one_way):
        return True
    for at in range(size):
        scratch.unplaced[at] = scratch.path[at]
    return _order(one_way, scratch.cells, scratch.unplaced, size, scratch.arcs_in)


@inlined
def _write_sorted(edges: Edges, root: int, path: Array, cliques: Array, row: int) -> None:
    for filled in range(cliques.shape[1]):
        node, at = _node(edges.up_ptr, edges.up_idx, root, path[filled]), filled
        while at and cliques[row, at - 1] > node:
            cliques[row, at] = cliques[row, at - 1]
            at -= 1
        cliques[row, at] = node


@adaptive_kernel
def list_cliques(
    roots: Array,
    edges: Edges,
    starts: Array,
    cliques: Array,
    sums: Array,
    budget: int,
    scratch: Scratch,
    stop: Array,
) -> int:
    """Write each root's k-cliques that count and are not of one kind, from its row in `starts` on.

    `starts` moves on with them, also if `cliques` has no rows: that is how they are counted.
    Return the number of smaller cliques tried. The work ends once the two pass `budget`.
    """
    k, tried, found = cliques.shape[1], 0, 0
    for turn in range(len(roots)):
        root, depth = roots[turn], 1
        size = _fill_cells(edges.up_ptr, edges.up_idx, root, scratch.place, scratch.cells)
        usual = _usual_kind(edges.kinds, scratch.cells, size)
        for at in range(size):
            scratch.among[0, at], scratch.gains[0, at], scratch.odd[0, at] = at, 0.0, False
        scratch.path[0], scratch.sizes[0], scratch.sums[1], scratch.mixed[1] = 0, size, 0.0, False
        while depth:
            if tried + found > budget or stop[0]:
                return tried
            _extend(edges, usual, depth, scratch)
            tried += 1
            if depth < k - 1:
                _appraise(edges, usual, depth, k, scratch)
            else:
                for at in range(scratch.sizes[depth]):
                    total = scratch.sums[depth] + scratch.gains[depth, at]
                    if total >= edges.least and (scratch.mixed[depth] or scratch.odd[depth, at]):
                        scratch.path[depth] = scratch.among[depth, at]
                        if _can_be_ordered(edges.one_way, k, scratch):
                            if len(cliques):
                                _write_sorted(edges, root, scratch.path, cliques, starts[root])
                                sums[starts[root]] = total
                            starts[root] += 1
                            found += 1
                depth -= 1
            while depth:
                if not _take_best(edges.least, depth, k, scratch):
                    depth -= 1
                elif depth == k - 2 or _can_be_ordered(edges.one_way, depth + 1, scratch):
                    depth += 1
                    break
    return tried


@adaptive_kernel
def number_faces(
    cliques: Array, keys: Array, heads: Array, following: Array, faces: Array, numbers: Array
) -> int:
    """Fill `faces` with the distinct faces as they first occur, and return their count.

    `numbers[c, i]` becomes the face of clique c without its node i. `heads`, all −1 and as long as
    a power of two, and `following` are a chained hash table. A face's hash is of its nodes' `keys`.
    """
    k, count = cliques.shape[1], 0
    for clique in range(len(cliques)):
        whole = 0
        for at in range(k):
            whole ^= keys[cliques[clique, at]]
        for without in range(k):
            slot = (whole ^ keys[cliques[clique, without]]) & (len(heads) - 1)
            face, at = np.int64(heads[slot]), 0
            while face >= 0 and at < k - 1:
                if faces[face, at] == cliques[clique, at + int(at >= without)]:
                    at += 1
                else:
                    face, at = np.int64(following[face]), 0
            if face < 0:
                for at in range(k - 1):
                    faces[count, at] = cliques[clique, at + int(at >= without)]
                following[count], heads[slot] = heads[slot], count
                face, count = count, count + 1
            numbers[clique, without] = face
    return count


@adaptive_kernel
def chain(numbers: Array, joined: Array, links: Array, named: Array) -> None:
    """Join each clique's faces in turn, and mark what is new about it.

    That is, in `links`, the faces that were apart from its first face and, in `named`, the nodes
    that no face of an earlier clique holds.
    """
    k, seen = numbers.shape[1], 0
    for clique in range(len(numbers)):
        old = 0
        for at in range(k):
            old += int(numbers[clique, at] < seen)
        for at in range(k):
            named[clique, at] = old == int(numbers[clique, at] < seen)
            links[clique, at] = unite(
                joined, np.int64(numbers[clique, 0]), np.int64(numbers[clique, at])
            )
        seen += k - old


@adaptive_kernel
def count_arcs(
    ptr: Array,
    idx: Array,
    up_ptr: Array,
    up_idx: Array,
    arcs: Array,
    by_member: Array,
    inside: Array,
) -> None:
    """Count the arcs inside each group: outgoing and incoming, in `by_member`'s two columns.

    `arcs` says for each edge whether there is one from its lower end, and whether there is one
    back. The edges within some group are marked in `inside`.
    """
    entry_of = np.full(len(up_ptr), -1, np.int64)
    for group in range(len(ptr) - 1):
        for member in range(ptr[group], ptr[group + 1]):
            entry_of[idx[member]] = member
        for member in range(ptr[group], ptr[group + 1]):
            for edge in range(up_ptr[idx[member]], up_ptr[idx[member] + 1]):
                other = entry_of[up_idx[edge]]
                if other >= ptr[group]:
                    inside[edge] = True
                    for way in range(2):
                        by_member[member, way] += int(arcs[edge, way])
                        by_member[other, 1 - way] += int(arcs[edge, way])
