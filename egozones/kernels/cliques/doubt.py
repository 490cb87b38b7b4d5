"""Mark the doubtful edges, so chosen that every k-clique without one counts."""

import math

from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.cliques.neighbourhoods import Around, Edges, fill_cells, sort_by_arcs


@borrowing
def _sum_of_lowest(values: Array, size: int, count: int, lowest: Array) -> float:
    """Sum so many of the lowest among the first values. With too few, the sum is infinite."""
    for rank in range(count):
        lowest[rank] = math.inf
    for at in range(size):
        value = values[at]
        for rank in range(count if count and value < lowest[count - 1] else 0):
            held = lowest[rank]
            lowest[rank], value = value if value < held else held, held if value < held else value
    total = 0.0
    for rank in range(count):
        total += lowest[rank]
    return total


@borrowing
def _doubt_weights(edges: Edges, size: int, k: int, doubtful: Array, around: Around) -> None:
    """Mark the negative edges whose ends, with the worst other nodes, could miss the threshold.

    A node's floor is the least that its edges in a k-clique can sum to. The clique's floors count
    each edge twice.
    """
    cells, floors, row, lowest = around.cells, around.floors, around.row, around.lowest
    for at in range(size):
        for other in range(size):
            row[other] = edges.values[cells[at, other]] if cells[at, other] >= 0 else math.inf
        floors[at] = _sum_of_lowest(row, size, k - 1, lowest)
    others = _sum_of_lowest(floors, size, k - 2, lowest)
    for at in range(size):
        for other in range(at):
            cell = cells[at, other]
            light = floors[at] + floors[other] + others < 2 * edges.least
            if light & (cell >= 0) & (edges.values[cell] < 0):
                doubtful[cell >> 1] = True


@borrowing
def _doubt_arcs(one_way: Array, size: int, doubtful: Array, around: Around) -> None:
    """Mark the one-way arcs that lead backward in the best order found. Each cycle has one."""
    cells, order = around.cells, around.order
    for at in range(size):
        order[at] = at
    for at in range(0 if sort_by_arcs(one_way, cells, order, size, around.arcs_in) else size):
        for earlier in range(at):
            cell = cells[order[at], order[earlier]]
            if cell >= 0 and one_way[cell]:
                doubtful[cell >> 1] = True


@adaptive_kernel
def doubt(roots: Array, edges: Edges, k: int, doubtful: Array, around: Around, stop: Array) -> None:
    """Mark an edge of each k-clique that does not count, and few others, in `doubtful`."""
    for turn in range(len(roots)):
        if stop[0]:
            return
        size = fill_cells(edges.up_ptr, edges.up_idx, roots[turn], around.place, around.cells)
        if edges.least > -math.inf:
            _doubt_weights(edges, size, k, doubtful, around)
        if len(edges.one_way):
            _doubt_arcs(edges.one_way, size, doubtful, around)
