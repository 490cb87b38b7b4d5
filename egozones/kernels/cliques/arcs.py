"""Count the arcs inside communities, for each member's share of outgoing ones."""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel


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
