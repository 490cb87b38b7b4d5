"""Grow each root's tree, and join its leaves on the way.

Trees do not depend on each other, so threads can share the roots out. Faces that lie in other
trees are listed, to be located once those have grown.
"""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.cliques.pieces import find, unite
from egozones.kernels.cliques.trees import (
    AHEAD,
    CHILDREN,
    FACES,
    LEAF,
    MEMBERS,
    ROWS,
    Growth,
    Roots,
    Scratch,
    add_row,
    bit,
    branch,
    descend,
    enter,
    link_candidates,
    lowest,
    move_on,
)
from egozones.kernels.common import ONE


@borrowing
def _take_connected(left: Array, reached: Array, linked: Array, words: int) -> int:
    """Remove one connected set from `left`, and return a member; −1 if nothing is left."""
    start = -1
    for index in range(words):
        reached[index] = 0
        if start < 0 and left[index]:
            start = lowest(left[index], index)
            left[index] ^= bit(start)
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
        at = lowest(reached[more], more)
        reached[more] ^= bit(at)
    return start


@borrowing
def _join_faces(growth: Growth, base: int, k: int, scratch: Scratch) -> None:
    """Join the current leaf to the other faces of a k-clique, or list them if they are outer."""
    path, clique, marked = scratch.path, scratch.clique, scratch.marked
    for without in range(base, k - 1):
        first, own = path[without] + growth.tree[path[without], AHEAD], path[without + 1]
        if first < own:  # the node left out is no pivot
            marked[clique[without]] = 0
            unite(growth.joined, path[k - 1], descend(growth.tree, first, own, marked))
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
            left[at >> 6] |= bit(at)
        elif is_new:
            _add_member(growth, leaf, scratch.clique[depth])
    for index in range(words):
        word = left[index] & ~told[index]
        told[index] |= word
        while word:
            _add_member(growth, leaf, scratch.local[lowest(word, index)])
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
        size = width = link_candidates(roots, root, scratch)
        words, rows, leaves, bare, latest = width // 64 + 1, 1, 0, 0, -1
        for index in range(words):
            scratch.among[base, index] = ~np.uint64(0) if index < words - 1 else bit(width) - ONE
        for at in range(base):
            clique[at], marked[roots.nodes[root, at]] = roots.nodes[root, at], 1
        scratch.path[base] = filled[ROWS]
        add_row(growth, clique[0])

        while True:
            if stop[0] or not _has_room(growth, size + 1, k):
                return done
            row = scratch.path[depth]
            if depth < k - 1 <= depth + size:
                branch(growth, depth, words, size, scratch)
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
                depth = move_on(growth, base, depth, survey, scratch)
                if depth == base:
                    break
            size = enter(growth.tree, depth, words, scratch)

        for at in range(base):
            marked[clique[at]] = 0
        for at in range(width):
            scratch.place[scratch.local[at]] = -1
        roots.rows[root], roots.closed[root] = rows, leaves > 0 and bare == 0
        done, surveyed = (turn + 1, filled[ROWS], filled[MEMBERS], filled[FACES]), surveyed + rows
    return done
