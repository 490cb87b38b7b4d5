"""List the k-cliques that weights or arcs leave in doubt, and chain those that count.

docs/percolation.md says how this shares the work with the search for plain cliques.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.percolation import unite

AHEAD = 4  # cliques whose faces are on their way from memory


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
    bests: Array  # each place's highest value to other candidates
    has_odd: Array  # whether it has an odd edge to one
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
    by_depth = [np.empty(k + 1, kind) for kind in (np.uint32, float, bool, np.int64)]
    by_candidate = [np.empty((k + 1, size), kind) for kind in (np.uint32, float, bool, float, bool)]
    by_place = [np.empty(size, kind) for kind in (np.int64, np.int64, float, bool)]
    return Scratch(*places, *by_place, *by_depth, *by_candidate)


@borrowing
def _node(up_ptr: Array, up_idx: Array, root: int, at: int) -> int:
    return np.int64(up_idx[np.int64(up_ptr[root]) + at - 1]) if at else root


@borrowing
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


@borrowing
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


@borrowing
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
    roots: Array, edges: Edges, k: int, doubtful: Array, scratch: Scratch, stop: Array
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
def _extend(edges: Edges, usual: float, depth: int, scratch: Scratch) -> None:
    """Keep for `depth` those candidates of the depth before that are adjacent to its last node."""
    among, gains, odd, size = scratch.among, scratch.gains, scratch.odd, 0
    for at in range(scratch.sizes[depth - 1]):
        cell = scratch.cells[scratch.path[depth - 1], among[depth - 1, at]]
        among[depth, size] = among[depth - 1, at]
        gains[depth, size] = gains[depth - 1, at] + edges.values[cell]
        odd[depth, size] = odd[depth - 1, at] | (edges.kinds[cell] != usual)
        size += int(cell >= 0)
    scratch.sizes[depth] = size


@borrowing
def _appraise(edges: Edges, usual: float, depth: int, k: int, scratch: Scratch) -> None:
    """Fill in the candidates' promises, and which are eligible.

    Two nodes short of a k-clique, that would cost more than it saves, so it is not done afresh.
    """
    afresh = depth == 1 or depth < k - 2
    for at in range(scratch.sizes[depth]):
        place = scratch.among[depth, at]
        if afresh:
            best, odd = -math.inf, False
            for other in range(scratch.sizes[depth]):
                cell = scratch.cells[place, scratch.among[depth, other]]
                best = max(best, edges.values[cell] if cell >= 0 else -math.inf)
                odd |= (cell >= 0) & (edges.kinds[cell] != usual)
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
    scratch.gains[depth, best] = scratch.gains[depth, last]
    scratch.odd[depth, best] = scratch.odd[depth, last]
    scratch.eligible[depth, best] = scratch.eligible[depth, last]
    promises[depth, best] = promises[depth, last]
    return True


@borrowing
def _can_be_ordered(one_way: Array, size: int, scratch: Scratch) -> bool:
    """Return whether the first so many places of the path are free of a one-way cycle."""
    if not len(one_way):
        return True
    for at in range(size):
        scratch.unplaced[at] = scratch.path[at]
    return _order(one_way, scratch.cells, scratch.unplaced, size, scratch.arcs_in)


@borrowing
def _complete(
    edges: Edges, root: int, cliques: Array, sums: Array, found: int, scratch: Scratch
) -> int:
    """List the k-cliques that a last candidate makes of the path. Return how many there are now."""
    last, path = cliques.shape[1] - 1, scratch.path
    for at in range(scratch.sizes[last]):
        total = scratch.sums[last] + scratch.gains[last, at]
        if total >= edges.least and (scratch.mixed[last] or scratch.odd[last, at]):
            path[last] = scratch.among[last, at]
            if _can_be_ordered(edges.one_way, last + 1, scratch):
                if found < len(cliques):
                    for depth in range(last + 1):
                        cliques[found, depth] = _node(edges.up_ptr, edges.up_idx, root, path[depth])
                    sums[found] = total
                found += 1
    return found


@adaptive_kernel
def list_cliques(
    roots: Array,
    edges: Edges,
    cliques: Array,
    sums: Array,
    budget: int,
    scratch: Scratch,
    stop: Array,
) -> tuple[int, int]:
    """Write the roots' k-cliques that count and are not of one kind, as far as there is room.

    Return their number, and that of the smaller cliques tried. The work ends once the two together
    pass `budget`.
    """
    k, found, tried = cliques.shape[1], 0, 0
    for turn in range(len(roots)):
        root, depth = roots[turn], 1
        size = _fill_cells(edges.up_ptr, edges.up_idx, root, scratch.place, scratch.cells)
        usual = _usual_kind(edges.kinds, scratch.cells, size)
        for at in range(size):
            scratch.among[0, at], scratch.gains[0, at], scratch.odd[0, at] = at, 0.0, False
        scratch.path[0], scratch.sizes[0], scratch.sums[1], scratch.mixed[1] = 0, size, 0.0, False
        while depth:
            if found + tried > budget or stop[0]:
                return found, tried
            _extend(edges, usual, depth, scratch)
            tried += 1
            if depth < k - 1:
                _appraise(edges, usual, depth, k, scratch)
            else:
                found = _complete(edges, root, cliques, sums, found, scratch)
                depth -= 1
            while depth:
                if not _take_best(edges.least, depth, k, scratch):
                    depth -= 1
                elif depth == k - 2 or _can_be_ordered(edges.one_way, depth + 1, scratch):
                    depth += 1
                    break
    return found, tried


@adaptive_kernel
def hash_faces(first: int, last: int, cliques: Array, keys: Array, hashes: Array) -> None:
    """Make `hashes[c, i]` of the keys of clique c's nodes, but for its node i."""
    for clique in range(first, last):
        whole = 0
        for at in range(cliques.shape[1]):
            whole ^= keys[cliques[clique, at]]
        for at in range(cliques.shape[1]):
            hashes[clique, at] = whole ^ keys[cliques[clique, at]]


@borrowing
def _all_marked(faces: Array, face: int, marks: Array) -> bool:
    marked = 1
    for at in range(faces.shape[1] - 1):
        marked &= marks[faces[face, at]]
    return marked == 1


@adaptive_kernel
def number_faces(cliques: Array, heads: Array, marks: Array, faces: Array, numbers: Array) -> int:
    """Fill `faces` with the distinct faces as they first occur, and count them until it is full.

    `numbers[c, i]` is the hash of clique c without its node i, and becomes that face's number.
    `heads`, all −1 at first, holds the latest face of each hash, and a face's last column the one
    before it. `marks` is 0 for each node.
    """
    k, count, cells = cliques.shape[1], 0, faces.ravel()
    for clique in range(len(cliques)):
        for at in range(k):
            marks[cliques[clique, at]] = 1
            if clique + 2 * AHEAD < len(cliques):
                prefetch(heads, numbers[clique + 2 * AHEAD, at])
                prefetch(cells, np.int64(heads[numbers[clique + AHEAD, at]]) * k)
        for without in range(k):
            slot, marks[cliques[clique, without]] = numbers[clique, without], 0
            face = np.int64(heads[slot])
            while face >= 0 and not _all_marked(faces, face, marks):
                face = np.int64(faces[face, k - 1])
            if face < 0:
                if count == len(faces):
                    return count + 1
                for at in range(k - 1):
                    faces[count, at] = cliques[clique, at + int(at >= without)]
                faces[count, k - 1], heads[slot] = heads[slot], count
                face, count = count, count + 1
            numbers[clique, without], marks[cliques[clique, without]] = face, 1
        for at in range(k):
            marks[cliques[clique, at]] = 0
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
            prefetch(joined, numbers[min(clique + AHEAD, len(numbers) - 1), at])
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
