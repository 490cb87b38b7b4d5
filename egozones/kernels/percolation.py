"""Clique percolation on pivoted search trees that are cut off at depth k − 1.

docs/percolation.md explains the search, proves it exact, and defines the words used here.

Each root grows a tree of its own, so threads can share the roots out. A tree's rows stand for
cliques, and its leaves for faces: cliques of k − 1 nodes. `grow` joins the leaves within a tree,
and lists the faces that lie in other trees, which `locate` finds once those have grown.
"""

from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing

# Columns of a tree: the node that a row adds to its clique, how many rows on its children start,
# and their number, or LEAF.
NODE, AHEAD, CHILDREN = range(3)
LEAF = -1
# Cells of `Growth.filled`.
ROWS, MEMBERS, FACES = range(3)
# What a tree has in place of one community of all its leaves.
NO_LEAVES, SEVERAL, UNKNOWN = -1, -2, -3
ONE = np.uint64(1)


class Roots(NamedTuple):
    """The roots, which are nodes or edges, and the network that their trees grow in."""

    nodes: Array  # a row of one or two nodes for each root
    ptr: Array  # with `candidates`, the nodes that may extend each root
    candidates: Array
    up_ptr: Array  # with `up_idx`, each edge at its end of lower degree
    up_idx: Array
    up_roots: Array  # which root each of those edges is; empty if the roots are nodes
    rows: Array  # the size of each root's tree, once it is grown or surveyed
    closed: Array  # whether that tree has leaves, and each has a candidate


class Growth(NamedTuple):
    """Trees, one after another, and what was found in them."""

    tree: Array
    joined: Array  # a union-find over the rows
    members: Array  # rows of a leaf, and a node of its community
    faces: Array  # rows of a leaf, and the nodes of an outer face in its community
    filled: Array  # how many rows, members and faces there are


class Scratch(NamedTuple):
    """Sets of candidates are rows of bits, numbered by their place among the root's candidates."""

    place: Array  # each node's place, or −1
    marked: Array  # whether each node is in the current clique
    local: Array  # the root's candidates
    hits: Array
    path: Array  # the row at each depth
    clique: Array  # the nodes along that path
    linked: Array  # each candidate's neighbours
    among: Array  # the candidates at each depth
    allowed: Array  # those of them that the current child may use
    left: Array
    reached: Array
    told: Array  # the candidates already listed as members of the latest community


def new_growth(room: int, k: int) -> Growth:
    tree, members, faces = (np.empty((room, width), np.int32) for width in (3, 2, k))
    return Growth(tree, np.empty(room, np.int32), members, faces, np.zeros(3, np.int64))


def new_scratch(n: int, widest: int, k: int) -> Scratch:
    size, words = widest + 1, widest // 64 + 1
    by_node = np.full(n, -1, np.int32), np.zeros(n, np.uint8)
    by_place = np.empty(size, np.uint32), np.empty(size, np.int32)
    by_depth = np.empty(k + 1, np.int64), np.empty(k + 1, np.uint32)
    sets = np.empty((size, words), np.uint64), *np.empty((2, k + 1, words), np.uint64)
    return Scratch(*by_node, *by_place, *by_depth, *sets, *np.empty((3, words), np.uint64))


@borrowing
def _ones(word: int) -> int:
    """Count a word's bits. The compiler turns this into one instruction."""
    count = 0
    while word:
        word &= word - ONE
        count += 1
    return count


@borrowing
def _bit(place: int) -> int:
    return ONE << np.uint64(place & 63)


@borrowing
def _lowest(word: int, index: int) -> int:
    """Return the place of the lowest bit in a set's word of that index."""
    return 64 * index + _ones(~word & (word - ONE))


@borrowing
def find(joined: Array, piece: int) -> int:
    """Return the piece that stands for this one's community."""
    while joined[piece] != piece:
        joined[piece] = joined[joined[piece]]
        piece = np.int64(joined[piece])
    return piece


@borrowing
def unite(joined: Array, one: int, other: int) -> bool:
    """Join two pieces' communities, and return whether they were apart."""
    one, other = find(joined, one), find(joined, other)
    if one < other:
        joined[other] = one
    else:
        joined[one] = other
    return one != other


@borrowing
def _descend(tree: Array, first: int, end: int, marked: Array) -> int:
    """Return the leaf that the marked face leads to, from among the siblings `first` to `end`."""
    while True:
        row = end - 1
        while row > first and not marked[np.uint32(tree[row, NODE])]:
            row -= 1
        if tree[row, CHILDREN] <= 0:
            return row
        first = row + tree[row, AHEAD]
        end = first + tree[row, CHILDREN]


@borrowing
def _link(roots: Roots, root: int, scratch: Scratch) -> int:
    """Fill `local`, `place` and `linked` with the root's candidates, and return their number."""
    local, linked, hits = scratch.local, scratch.linked, scratch.hits
    first = np.int64(roots.ptr[root])
    size = np.int64(roots.ptr[root + 1]) - first
    for at in range(size):
        local[at] = roots.candidates[first + at]
        scratch.place[local[at]] = at
        for index in range(size // 64 + 1):
            linked[at, index] = 0
    for at in range(size):
        count = 0
        for entry in range(roots.up_ptr[local[at]], roots.up_ptr[local[at] + 1]):
            hits[count] = scratch.place[roots.up_idx[entry]]  # to test it first would be slower
            earlier = not len(roots.up_roots) or roots.up_roots[entry] < root
            count += int((hits[count] >= 0) & earlier)
        for hit in range(count):
            other = np.uint32(hits[hit])
            linked[at, other >> 6] |= _bit(other)
            linked[other, at >> 6] |= _bit(at)
    return size


@borrowing
def _pivot(among: Array, depth: int, linked: Array, words: int, size: int) -> int:
    """Return the candidate with the most neighbours among the candidates."""
    most, pivot = -1, 0
    for index in range(words):
        word = among[depth, index]
        while word and most < size - 1:
            at, degree = _lowest(word, index), 0
            word &= word - ONE
            for other in range(words):
                degree += _ones(linked[np.uint64(at), other] & among[depth, other])
            if degree > most:
                most, pivot = degree, at
    return pivot


@borrowing
def _add_row(growth: Growth, node: int) -> None:
    row = growth.filled[ROWS]
    growth.tree[row, NODE], growth.tree[row, CHILDREN], growth.joined[row] = node, 0, row
    growth.filled[ROWS] += 1


@borrowing
def _branch(growth: Growth, depth: int, words: int, size: int, scratch: Scratch) -> None:
    """Give the row at `depth` its children: a pivot, then the candidates not adjacent to that."""
    among, linked = scratch.among, scratch.linked
    pivot, first = _pivot(among, depth, linked, words, size), growth.filled[ROWS]
    _add_row(growth, scratch.local[pivot])
    for index in range(words):
        scratch.allowed[depth, index] = among[depth, index] & linked[pivot, index]
        word = among[depth, index] & ~linked[pivot, index]
        while word:
            at = _lowest(word, index)
            if at != pivot:
                _add_row(growth, scratch.local[at])
            word &= word - ONE
    row, scratch.path[depth + 1] = scratch.path[depth], first
    growth.tree[row, AHEAD], growth.tree[row, CHILDREN] = first - row, growth.filled[ROWS] - first


@borrowing
def _enter(tree: Array, depth: int, words: int, scratch: Scratch) -> int:
    """Add the node of the row at `depth` to the clique, and return its number of candidates."""
    node, size = np.uint32(tree[scratch.path[depth], NODE]), 0
    scratch.clique[depth - 1], scratch.marked[node] = node, 1
    at = np.uint32(scratch.place[node])
    for index in range(words):
        scratch.among[depth, index] = scratch.allowed[depth - 1, index] & scratch.linked[at, index]
        size += _ones(scratch.among[depth, index])
    return size


@borrowing
def _move_on(growth: Growth, base: int, depth: int, survey: int, scratch: Scratch) -> int:
    """Leave the row at `depth` for the next that is not below it. Return its depth, or `base`."""
    while depth > base:
        node, above = scratch.clique[depth - 1], scratch.path[depth - 1]
        scratch.marked[node], at = 0, np.uint32(scratch.place[node])
        scratch.allowed[depth - 1, at >> 6] |= _bit(at)  # later siblings may use this node
        scratch.path[depth] += 1
        first = above + growth.tree[above, AHEAD]
        if scratch.path[depth] < first + growth.tree[above, CHILDREN]:
            break
        depth -= 1
        if survey:
            growth.filled[ROWS] = first
    return depth


@borrowing
def _take_connected(left: Array, reached: Array, linked: Array, words: int) -> int:
    """Remove one connected set from `left`, and return a member; −1 if nothing is left."""
    start = -1
    for index in range(words):
        reached[index] = 0
        if start < 0 and left[index]:
            start = _lowest(left[index], index)
            left[index] ^= _bit(start)
    at = start
    while at >= 0:
        more, remaining = -1, np.uint64(0)
        for index in range(words):
            reached[index] |= left[index] & linked[np.uint64(at), index]
            left[index] &= ~reached[index]
            remaining |= left[index]
            if reached[index]:
                more = index
        if more < 0 or not remaining:
            break
        at = _lowest(reached[more], more)
        reached[more] ^= _bit(at)
    return start


@borrowing
def _join_faces(growth: Growth, base: int, k: int, scratch: Scratch) -> None:
    """Join the current leaf to the other faces of a k-clique, or list them if they are outer."""
    path, clique, marked = scratch.path, scratch.clique, scratch.marked
    for without in range(base, k - 1):
        first, own = path[without] + growth.tree[path[without], AHEAD], path[without + 1]
        if first < own:  # the node left out is no pivot
            marked[clique[without]] = 0
            unite(growth.joined, path[k - 1], _descend(growth.tree, first, own, marked))
            marked[clique[without]] = 1
    for without in range(base):
        face = growth.filled[FACES]
        growth.faces[face, 0], growth.filled[FACES] = path[k - 1], face + 1
        for at in range(1, k):
            growth.faces[face, at] = clique[at - int(at <= without)]


@borrowing
def _add_member(growth: Growth, leaf: int, node: int) -> None:
    member = growth.filled[MEMBERS]
    growth.members[member, 0], growth.members[member, 1] = leaf, node
    growth.filled[MEMBERS] += 1


@borrowing
def _list_members(
    growth: Growth, leaf: int, is_new: bool, base: int, k: int, words: int, scratch: Scratch
) -> None:
    """List the current leaf's nodes and candidates, but not those just listed for the same."""
    left, told = scratch.left, scratch.told
    for index in range(words):
        left[index] = scratch.among[k - 1, index]
        if is_new:
            told[index] = 0
    for depth in range(k - 1):
        if depth >= base:
            at = np.uint32(scratch.place[scratch.clique[depth]])
            left[at >> 6] |= _bit(at)
        elif is_new:
            _add_member(growth, leaf, scratch.clique[depth])
    for index in range(words):
        word = left[index] & ~told[index]
        told[index] |= word
        while word:
            _add_member(growth, leaf, scratch.local[_lowest(word, index)])
            word &= word - ONE


@borrowing
def _has_room(growth: Growth, size: int, k: int) -> bool:
    """Return whether there is room for all that a row with so many candidates can add."""
    filled = growth.filled
    return max(filled[ROWS], filled[MEMBERS] + k, filled[FACES] + size) + size < len(growth.tree)


@adaptive_kernel
def grow(
    chosen: Array, roots: Roots, k: int, survey: int, growth: Growth, scratch: Scratch, stop: Array
) -> tuple[int, int, int, int]:
    """Grow the chosen roots' trees while there is room. Return how many, and what they filled.

    With `survey` above 0, only fill in `roots.rows` and `roots.closed`, until past that many rows.
    """
    base, filled, done = roots.nodes.shape[1], growth.filled, (0, 0, 0, 0)
    clique, marked, surveyed = scratch.clique, scratch.marked, 0
    for turn in range(len(chosen)):
        root, depth = chosen[turn], base
        size = width = _link(roots, root, scratch)
        words, rows, leaves, bare, latest = width // 64 + 1, 1, 0, 0, -1
        for index in range(words):
            scratch.among[base, index] = ~np.uint64(0) if index < words - 1 else _bit(width) - ONE
        for at in range(base):
            clique[at], marked[roots.nodes[root, at]] = roots.nodes[root, at], 1
        scratch.path[base] = filled[ROWS]
        _add_row(growth, clique[0])

        while True:
            if stop[0] or not _has_room(growth, size + 1, k):
                return done
            row = scratch.path[depth]
            if depth < k - 1 <= depth + size:
                _branch(growth, depth, words, size, scratch)
                rows, depth = rows + np.int64(growth.tree[row, CHILDREN]), depth + 1
                if 0 < survey < surveyed + rows:
                    roots.rows[root] = rows
                    return done
            else:
                if depth == k - 1:
                    growth.tree[row, CHILDREN] = LEAF
                    leaves, bare = leaves + 1, bare + int(size == 0)
                if depth == k - 1 and size and not survey:
                    for index in range(words):
                        scratch.left[index] = scratch.among[depth, index]
                    while True:
                        at = _take_connected(scratch.left, scratch.reached, scratch.linked, words)
                        if at < 0:
                            break
                        clique[depth], marked[scratch.local[at]] = scratch.local[at], 1
                        _join_faces(growth, base, k, scratch)
                        marked[clique[depth]] = 0
                    earlier, latest = latest, find(growth.joined, row)
                    _list_members(growth, latest, latest != earlier, base, k, words, scratch)
                depth = _move_on(growth, base, depth, survey, scratch)
                if depth == base:
                    break
            size = _enter(growth.tree, depth, words, scratch)

        for at in range(base):
            marked[clique[at]] = 0
        for at in range(width):
            scratch.place[scratch.local[at]] = -1
        roots.rows[root], roots.closed[root] = rows, leaves > 0 and bare == 0
        done, surveyed = (turn + 1, filled[ROWS], filled[MEMBERS], filled[FACES]), surveyed + rows
    return done


@adaptive_kernel
def locate(faces: Array, tree: Array, marked: Array, rows: Array) -> None:
    """Move each face's entry in `rows` from the top of its root's tree down to its leaf."""
    for face in range(len(faces)):
        for at in range(faces.shape[1]):
            marked[faces[face, at]] = 1
        rows[face] = _descend(tree, np.int64(rows[face]), np.int64(rows[face]) + 1, marked)
        for at in range(faces.shape[1]):
            marked[faces[face, at]] = 0


@adaptive_kernel
def unite_all(joined: Array, ones: Array, others: Array) -> None:
    for link in range(len(ones)):
        unite(joined, np.int64(ones[link]), np.int64(others[link]))


@borrowing
def _sole_community(tree: Array, joined: Array, top: int, rows: int) -> int:
    """Return the community of all of a tree's leaves; NO_LEAVES or SEVERAL if there is none."""
    sole = NO_LEAVES
    for row in range(top, top + rows):
        if tree[row, CHILDREN] == LEAF:
            if NO_LEAVES != sole != find(joined, row):
                return SEVERAL
            sole = find(joined, row)
    return sole


@adaptive_kernel
def absorb(
    waiting: Array, roots: Roots, tops: Array, tree: Array, joined: Array, used: int, sole: Array
) -> int:
    """Give a single leaf to each closed root whose candidates' leaves are all one community.

    `tops` has the first row of each tree, or −1. `sole` is UNKNOWN for every node, and keeps what
    `_sole_community` said. Return the rows now used.
    """
    for turn in range(len(waiting)):
        root, community, witnesses = waiting[turn], NO_LEAVES, 0
        for entry in range(roots.ptr[root], roots.ptr[root + 1]):
            node = roots.candidates[entry]
            if sole[node] == UNKNOWN and tops[node] >= 0:
                sole[node] = _sole_community(tree, joined, tops[node], roots.rows[node])
            if sole[node] >= 0 and community in (NO_LEAVES, sole[node]):
                community, witnesses = sole[node], witnesses + 1
            elif sole[node] != NO_LEAVES:
                witnesses = 0
                break
        if witnesses > 1:  # a single leaf could be a face in no k-clique
            tops[root], roots.rows[root] = used, 1
            tree[used, CHILDREN], joined[used] = LEAF, community
            used += 1
    return used


@adaptive_kernel
def number_communities(
    joined: Array, members: Array, number: Array, latest: Array
) -> tuple[int, int]:
    """Rewrite `members` as rows of a community's number and a node, dropping most repeats.

    `number` is −1 for each piece, and `latest` for each node. Return the counts of the communities
    and of the rows.
    """
    count, kept = 0, 0
    for member in range(len(members)):
        piece, node = find(joined, np.int64(members[member, 0])), members[member, 1]
        if number[piece] < 0:
            number[piece], count = count, count + 1
        members[kept, 0], members[kept, 1] = number[piece], node
        kept += int(latest[node] != number[piece])
        latest[node] = number[piece]
    return count, kept
