"""Pivoted search trees that are cut off at depth k − 1: how they are held, grown and walked.

A tree's rows stand for cliques, and its leaves for faces: cliques of k − 1 nodes.
"""

from typing import NamedTuple

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing, prefetch
from egozones.kernels.common import ONE, count_bits

# Columns of a tree: the node that a row adds to its clique, how many rows on its children start,
# and their number, or LEAF.
NODE, AHEAD, CHILDREN = range(3)
LEAF = -1
# Cells of `Growth.filled`.
ROWS, MEMBERS, FACES = range(3)
NEAR, FAR = 8, 20  # candidates ahead, mostly of later roots, whose data is prefetched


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
def bit(place: int) -> int:
    return ONE << np.uint64(place & 63)


@borrowing
def lowest(word: int, index: int) -> int:
    """Return the place of the lowest bit in a set's word of that index."""
    return 64 * index + count_bits(~word & (word - ONE))


@borrowing
def link_candidates(roots: Roots, root: int, scratch: Scratch) -> int:
    """Fill `local`, `place` and `linked` with the root's candidates, and return their number."""
    local, linked, hits = scratch.local, scratch.linked, scratch.hits
    first = np.int64(roots.ptr[root])
    size = np.int64(roots.ptr[root + 1]) - first
    for at in range(size):
        if first + at + FAR < roots.ptr[-1]:
            soon, later = roots.candidates[first + at + NEAR], roots.candidates[first + at + FAR]
            prefetch(roots.up_ptr, later)
            prefetch(scratch.place, later)
            prefetch(roots.up_idx, roots.up_ptr[soon])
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
            linked[at, other >> 6] |= bit(other)
            linked[other, at >> 6] |= bit(at)
    return size


@borrowing
def _pivot(among: Array, depth: int, linked: Array, words: int, size: int) -> int:
    """Return the candidate with the most neighbours among the candidates."""
    most, pivot = -1, 0
    for index in range(words):
        word = among[depth, index]
        while word and most < size - 1:
            at, degree = lowest(word, index), 0
            word &= word - ONE
            for other in range(words):
                degree += count_bits(linked[np.uint64(at), other] & among[depth, other])
            if degree > most:
                most, pivot = degree, at
    return pivot


@borrowing
def add_row(growth: Growth, node: int) -> None:
    row = growth.filled[ROWS]
    growth.tree[row, NODE], growth.tree[row, CHILDREN], growth.joined[row] = node, 0, row
    growth.filled[ROWS] += 1


@borrowing
def branch(growth: Growth, depth: int, words: int, size: int, scratch: Scratch) -> None:
    """Give the row at `depth` its children: a pivot, then the candidates not adjacent to that."""
    among, linked = scratch.among, scratch.linked
    pivot, first = _pivot(among, depth, linked, words, size), growth.filled[ROWS]
    add_row(growth, scratch.local[pivot])
    for index in range(words):
        scratch.allowed[depth, index] = among[depth, index] & linked[pivot, index]
        word = among[depth, index] & ~linked[pivot, index]
        while word:
            at = lowest(word, index)
            if at != pivot:
                add_row(growth, scratch.local[at])
            word &= word - ONE
    row, scratch.path[depth + 1] = scratch.path[depth], first
    growth.tree[row, AHEAD], growth.tree[row, CHILDREN] = first - row, growth.filled[ROWS] - first


@borrowing
def enter(tree: Array, depth: int, words: int, scratch: Scratch) -> int:
    """Add the node of the row at `depth` to the clique, and return its number of candidates."""
    node, size = np.uint32(tree[scratch.path[depth], NODE]), 0
    scratch.clique[depth - 1], scratch.marked[node] = node, 1
    at = np.uint32(scratch.place[node])
    for index in range(words):
        scratch.among[depth, index] = scratch.allowed[depth - 1, index] & scratch.linked[at, index]
        size += count_bits(scratch.among[depth, index])
    return size


@borrowing
def move_on(growth: Growth, base: int, depth: int, survey: int, scratch: Scratch) -> int:
    """Leave the row at `depth` for the next that is not below it. Return its depth, or `base`."""
    while depth > base:
        node, above = scratch.clique[depth - 1], scratch.path[depth - 1]
        scratch.marked[node], at = 0, np.uint32(scratch.place[node])
        scratch.allowed[depth - 1, at >> 6] |= bit(at)  # later siblings may use this node
        scratch.path[depth] += 1
        first = above + growth.tree[above, AHEAD]
        if scratch.path[depth] < first + growth.tree[above, CHILDREN]:
            break
        depth -= 1
        if survey:
            growth.filled[ROWS] = first
    return depth


@borrowing
def descend(tree: Array, first: int, end: int, marked: Array) -> int:
    """Return the leaf that the marked face leads to, from among the siblings `first` to `end`."""
    while True:
        row = end - 1
        while row > first and not marked[np.uint32(tree[row, NODE])]:
            row -= 1
        if tree[row, CHILDREN] <= 0:
            return row
        first = row + tree[row, AHEAD]
        end = first + tree[row, CHILDREN]


@adaptive_kernel
def locate(faces: Array, tree: Array, marked: Array, rows: Array) -> None:
    """Move each face's entry in `rows` from the top of its root's tree down to its leaf."""
    for face in range(len(faces)):
        for at in range(faces.shape[1]):
            marked[faces[face, at]] = 1
        rows[face] = descend(tree, np.int64(rows[face]), np.int64(rows[face]) + 1, marked)
        for at in range(faces.shape[1]):
            marked[faces[face, at]] = 0
