"""The members that lead a group, and the group in which each node is most at home."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from egozones.core.cover import Cover
from egozones.methods.zones import Zones

EDGES_AT_ONCE = 1 << 22


class Leading(NamedTuple):
    """`members` is the cover's `indices`, with each group's leading members first.

    `home[x]` is the group that holds most of node x's weight, or −1 if x is in none.
    """

    members: np.ndarray
    home: np.ndarray


def leading(cover: Cover) -> Leading:
    """Rank members by their weight inside the group, times the share of their weight that this is.

    So a hub of the whole network does not lead every group that it touches. A zone's ego leads it.
    """
    adjacency = cover.network.merged().adjacency().astype(float)
    adjacency.data /= adjacency.data.max(initial=0) or 1  # or huge weights' squares would overflow
    groups, inside = cover.matrix(), np.zeros(len(cover.indices))
    work = (groups @ np.diff(adjacency.indptr).astype(np.int64)).cumsum() // EDGES_AT_ONCE
    for first, last in pairwise(np.flatnonzero(np.diff(work, prepend=-1, append=-1))):
        part = groups[first:last]
        # Adding 1, and taking it off again, keeps the entries of members without a link inside.
        weights = ((part @ adjacency).multiply(part) + part).tocsr()
        inside[cover.indptr[first] : cover.indptr[last]] = weights.sorted_indices().data - 1
    nodes, owners = groups.sorted_indices().indices, cover.owners
    total = adjacency.sum(axis=1)[nodes]
    # In 32 bits, sums that differ only by the order of their terms come out as ties.
    lead = (inside**2 / np.where(total > 0, total, 1)).astype(np.float32)
    if isinstance(cover, Zones):
        lead[nodes == cover.first_egos[owners]] = np.inf
    home, rising = np.full(cover.network.n_nodes, -1), np.lexsort((-cover.sizes[owners], lead))
    home[nodes[rising]] = owners[rising]
    return Leading(nodes[np.lexsort((-lead, owners))], home)
