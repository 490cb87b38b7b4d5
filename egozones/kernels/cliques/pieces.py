"""The union-find whose pieces, which are leaves or faces, make up the communities."""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing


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


@adaptive_kernel
def unite_all(joined: Array, ones: Array, others: Array) -> None:
    for link in range(len(ones)):
        unite(joined, np.int64(ones[link]), np.int64(others[link]))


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
