"""Clique percolation on pivoted search trees that are cut off at depth k − 1.

docs/percolation.md explains the search, proves it exact, and defines the words used here.

Each root grows a tree of its own, so threads can share the roots out. A tree's rows stand for
cliques, and its leaves for faces: cliques of k − 1 nodes. `grow` joins the leaves within a tree,
and lists the faces that lie in other trees, which `locate` finds once those have grown.
"""

from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, inlined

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
    filled: Array


class Scratch(NamedTuple):
    """Sets of candidates are rows of bits, numbered by their place among the root's candidates."""

    place: Array  # each node's place, or −1
    marked: Array  # whether each node is in the current clique
    hits: Array
    linked: Array  # each candidate's neighbours
    path: Array  # the row at each depth
    clique: Array  # the nodes along that path
    among: Array  # the candidates at each depth
    allowed: Array  # those of them that the current child may use
    left: Array
    reached: Array
    told: Array  # the candidates already listed as members of the latest community


def new_growth(room: int, k: int) -> Growth:
    tree, members, faces = (np.empty((room, width), np.int32) for width in (3, 2, k))
    return Growth(tree, np.empty(room, np.int32), members, faces, np.zeros(3, np.int64))


def new_scratch(n: int, widest: int, k: int) -> Scratch:
    words = widest // 64 + 1
    nodes = np.full(n, -1, np.int32), np.zeros(n, np.uint8)
    local = np.empty(widest + 1, np.int32), np.empty((widest + 1, words), np.uint64)
    by_depth = *np.empty((2, k + 1), np.int64), *np.empty((2, k + 1, words), np.uint64)
    return Scratch(*nodes, *local, *by_depth, *np.empty((3, words), np.uint64))


@inlined
def _ones(word: int) -> int:
    """Count a word's bits. The compiler turns this into one instruction."""
    count = 0
    while word:
        word &= word - ONE
        count += 1
    return count


@inlined
def _bit(place: int) -> int:
    return ONE << np.uint64(place & 63)


@inlined
def _lowest(word: int, index: int) -> int:
    """Return the place of the lowest bit in a set's word of that index."""
    return 64 * index + _ones(~word & (word - ONE))


@inlined
def find(joined: Array, piece: int) -> int:
    """Return the piece that stands for this one's community."""
    while joined[piece] != piece:
        joined[piece] = joined[joined[piece]]
        piece = np.int64(joined[piece])
    return piece


@inlined
def unite(joined: Array, one: int, other: int) -> bool:
    """Join two pieces' communities, and return whether they were apart."""
    one, other = find(joined, one), find(joined, other)
    joined[max(one, other)] = min(one, other)
    return one != other


@inlined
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


@inlined
def _link(
    up_ptr: Array,
    up_idx: Array,
    up_roots: Array,
    root: int,
    local: Array,
    place: Array,
    hits: Array,
    linked: Array,
) -> None:
    """Fill `place` and `linked` with the network among the root's candidates, `local`."""
    for at in range(len(local)):
        place[local[at]] = at
        for index in range(len(local) // 64 + 1):
            linked[at, index] = 0
    for at in range(len(local)):
        count = 0
        for entry in range(up_ptr[local[at]], up_ptr[local[at] + 1]):
            hits[count] = other = place[up_idx[entry]]  # kept by counting it: a branch is slower
            count += int((other >= 0) & (not len(up_roots) or up_roots[entry] < root))
        for hit in range(count):
            other = np.uint32(hits[hit])
            linked[at, other >> 6] |= _bit(other)
            linked[other, at >> 6] |= _bit(at)


@inlined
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


@inlined
def _add_row(tree: Array, joined: Array, row: int, node: int) -> int:
    tree[row, NODE], tree[row, CHILDREN], joined[row] = node, 0, row
    return row + 1


@inlined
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


@inlined
def _join_faces(
    tree: Array, joined: Array, path: Array, clique: Array, marked: Array, base: int, k: int
) -> None:
    """Join the current leaf to those faces of its k-clique that lie in earlier branches."""
    for depth in range(base, k - 1):  # the face without clique[depth]
        first, own = path[depth] + tree[path[depth], AHEAD], path[depth + 1]
        if first < own:  # so that node is no pivot
            marked[clique[depth]] = 0
            unite(joined, path[k - 1], _descend(tree, first, own, marked))
            marked[clique[depth]] = 1


@inlined
def _list_faces(faces: Array, filled: int, leaf: int, clique: Array, base: int, k: int) -> int:
    """List the faces of the k-clique that lack a node of the root. Return how many there are."""
    for without in range(base):
        faces[filled + without, 0] = leaf
        for at in range(1, k):
            faces[filled + without, at] = clique[at - int(at <= without)]
    return filled + base


@inlined
def _list_members(
    members: Array, filled: int, leaf: int, local: Array, nodes: Array, told: Array, words: int
) -> int:
    """List the candidates in `nodes` that are not yet `told`. Return how many members there are."""
    for index in range(words):
        word = nodes[index] & ~told[index]
        told[index] |= word
        while word:
            members[filled, 0], members[filled, 1] = leaf, local[_lowest(word, index)]
            filled += 1
            word &= word - ONE
    return filled


@adaptive_kernel
def grow(
    chosen: Array,
    roots: Roots,
    k: int,
    survey: int,
    growth: Growth,
    scratch: Scratch,
    stop: Array,
) -> int:
    """Grow the trees of the chosen roots, and return how many of them found room in `growth`.

    With `survey` above 0, only fill in `roots.rows` and `roots.closed`, up to that many rows.
    """
    nodes, ptr, candidates, up_ptr, up_idx, up_roots, rows, closed = roots
    tree, joined, members, faces, filled = growth
    place, marked, hits, linked, path, clique, among, allowed, left, reached, told = scratch
    base, used, n_members, n_faces, reused = nodes.shape[1], 0, 0, 0, 0
    for turn in range(len(chosen)):
        root, start = chosen[turn], used + reused
        local = candidates[ptr[root] : ptr[root + 1]]
        size, words, depth = len(local), len(local) // 64 + 1, base
        if used == len(tree):
            return turn
        _link(up_ptr, up_idx, up_roots, root, local, place, hits, linked)
        for index in range(words):
            among[base, index] = ~np.uint64(0) if index < words - 1 else _bit(size) - ONE
        for at in range(base):
            clique[at], marked[nodes[root, at]] = nodes[root, at], 1
        path[base], latest, leaves, bare = used, -1, 0, 0
        used = _add_row(tree, joined, used, np.int64(nodes[root, 0]))

        while True:
            row = path[depth]
            if max(used, n_members + k, n_faces + size) + size > len(tree) or stop[0]:
                return turn
            if depth < k - 1 <= depth + size:  # branch: on a pivot, then on its non-neighbours
                if 0 < survey < reused:
                    rows[root] = used + reused - start
                    return turn
                pivot, first = _pivot(among, depth, linked, words, size), used
                used = _add_row(tree, joined, used, np.int64(local[pivot]))
                for index in range(words):
                    allowed[depth, index] = among[depth, index] & linked[pivot, index]
                    word = among[depth, index] & ~linked[pivot, index]
                    while word:
                        at = _lowest(word, index)
                        if at != pivot:
                            used = _add_row(tree, joined, used, np.int64(local[at]))
                        word &= word - ONE
                tree[row, AHEAD], tree[row, CHILDREN] = first - row, used - first
                depth += 1
                path[depth] = first
            else:
                if depth == k - 1:
                    tree[row, CHILDREN] = LEAF
                    leaves, bare = leaves + 1, bare + int(size == 0)
                if depth == k - 1 and size and not survey:  # this leaf lies in k-cliques
                    for index in range(words):
                        left[index] = among[depth, index]
                    at = _take_connected(left, reached, linked, words)
                    while at >= 0:
                        clique[depth], marked[local[at]] = local[at], 1
                        _join_faces(tree, joined, path, clique, marked, base, k)
                        n_faces = _list_faces(faces, n_faces, row, clique, base, k)
                        marked[local[at]] = 0
                        at = _take_connected(left, reached, linked, words)
                    community = find(joined, row)
                    for index in range(words):
                        left[index] = among[depth, index]
                        told[index] = told[index] if community == latest else np.uint64(0)
                    for at in range(depth):
                        if at >= base:
                            left[place[clique[at]] >> 6] |= _bit(place[clique[at]])
                        elif community != latest:
                            members[n_members, 0], members[n_members, 1] = community, clique[at]
                            n_members += 1
                    latest = community
                    n_members = _list_members(members, n_members, latest, local, left, told, words)

                while depth > base:  # move on to the next sibling, which may use this row's node
                    above, at = path[depth - 1], np.int64(place[clique[depth - 1]])
                    marked[clique[depth - 1]] = 0
                    allowed[depth - 1, at >> 6] |= _bit(at)
                    path[depth] += 1
                    first = above + tree[above, AHEAD]
                    if path[depth] < first + tree[above, CHILDREN]:
                        break
                    depth -= 1
                    if survey:
                        used, reused = first, reused + used - first
                if depth == base:
                    break

            node, size = np.uint32(tree[path[depth], NODE]), 0
            clique[depth - 1], marked[node] = node, 1
            for index in range(words):
                among[depth, index] = allowed[depth - 1, index] & linked[place[node], index]
                size += _ones(among[depth, index])

        for at in range(base):
            marked[clique[at]] = 0
        for at in range(len(local)):
            place[local[at]] = -1
        rows[root], closed[root] = used + reused - start, leaves > 0 and bare == 0
        filled[ROWS], filled[MEMBERS], filled[FACES] = used, n_members, n_faces
    return len(chosen)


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


@inlined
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
def number_communities(joined: Array, members: Array, number: Array) -> int:
    """Replace each member's piece by its community's number, and return the count of those."""
    count = 0
    for member in range(len(members)):
        piece = find(joined, np.int64(members[member, 0]))
        if not number[piece]:
            count += 1
            number[piece] = count
        members[member, 0] = number[piece] - 1
    return count
