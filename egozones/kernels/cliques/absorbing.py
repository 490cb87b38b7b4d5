"""Spare a root its tree when its neighbourhood is known to be one community."""

from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.cliques.pieces import find
from egozones.kernels.cliques.trees import CHILDREN, LEAF, Roots

# What a tree has in place of one community of all its leaves.
NO_LEAVES, SEVERAL, UNKNOWN = -1, -2, -3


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
