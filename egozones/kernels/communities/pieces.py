"""The network within each group, and its connected pieces."""

import numpy as np
from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, prefetch
from egozones.kernels.communities.state import NONE, Rows, row


@adaptive_kernel
def induce(
    first: int, last: int, rows: Rows, indptr: Array, nodes: Array, degrees: Array
) -> tuple[Array, Array]:
    """Return the edges within a span of groups, with their weights, and fill in their `degrees`.

    Each place in `nodes` is a node of the new network, so no edge joins two groups.
    """
    places, room = np.full(len(rows.volumes), NONE, np.int32), 1
    for place in range(indptr[first], indptr[last]):
        start, stop = row(rows, nodes[place])
        room += stop - start
    indices, weights, count = np.empty(room, np.uint32), np.empty(room, np.float32), 0
    for group in range(first, last):
        for place in range(indptr[group], indptr[group + 1]):
            places[nodes[place]] = place
            prefetch(rows.indices, rows.indptr[nodes[place]])
        for place in range(indptr[group], indptr[group + 1]):
            before = count
            for entry in range(*row(rows, nodes[place])):
                other = places[rows.indices[entry]]
                indices[count], weights[count] = max(other, 0), rows.weights[entry]
                count += other >= indptr[group]
            degrees[place] = count - before
    return indices[:count], weights[:count]


@adaptive_kernel
def pieces(first: int, last: int, rows: Rows, indptr: Array, nodes: Array, roots: Array) -> None:
    """Give each place in `nodes` the first place that is connected with it within its group."""
    places, queue = (
        np.full(len(rows.volumes), NONE, np.int32),
        np.empty(len(rows.volumes), np.int32),
    )
    for group in range(first, last):
        for place in range(indptr[group], indptr[group + 1]):
            places[nodes[place]] = place
        waiting = indptr[group + 1] - indptr[group]
        for root in range(indptr[group], indptr[group + 1]):
            if places[nodes[root]] != NONE:
                done, reached, queue[0], places[nodes[root]], roots[root] = 0, 1, root, NONE, root
                while done < reached < waiting:
                    for entry in range(*row(rows, nodes[queue[done]])):
                        other = places[rows.indices[entry]]
                        if other != NONE:
                            queue[reached], places[rows.indices[entry]] = other, NONE
                            roots[other], reached = root, reached + 1
                    done += 1
                waiting -= reached
