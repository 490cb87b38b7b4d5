"""Mark the doubtful edges, so chosen that every k-clique without one counts."""

import math

from numpy import ndarray as Array

from egozones.kernels import adaptive_kernel, borrowing
from egozones.kernels.cliques.neighbourhoods import Around, Edges, fill_cells, sort_by_arcs


@borrowing
def _least_sum(values: Array, cells: Array, size: int, edges: int) -> float:
    """Return a lower bound on the sum of any so many of the values in `cells`."""
    negative, lowest = 0.0, math.inf
    for at in range(size):
        for other in range(at):
            if cells[at, other] >= 0 and values[cells[at, other]] < 0:
                negative, edges = negative + values[cells[at, other]], edges - 1
            elif cells[at, other] >= 0:
                lowest = min(lowest, values[cells[at, other]])
    return negative + edges * lowest if edges > 0 else negative


@adaptive_kernel
def doubt(roots: Array, edges: Edges, k: int, doubtful: Array, around: Around, stop: Array) -> None:
    """Mark an edge of each k-clique that does not count, and few others, in `doubtful`."""
    cells, order = around.cells, around.order
    for turn in range(len(roots)):
        if stop[0]:
            return
        size = fill_cells(edges.up_ptr, edges.up_idx, roots[turn], around.place, cells)
        light = _least_sum(edges.values, cells, size, k * (k - 1) // 2) < edges.least
        for at in range(size):
            order[at] = at
        cyclic = len(edges.one_way) > 0 and not sort_by_arcs(
            edges.one_way, cells, order, size, around.arcs_in
        )
        for at in range(size if light or cyclic else 0):
            for earlier in range(at):
                cell = cells[order[at], order[earlier]]
                if cell >= 0 and (
                    (light and edges.values[cell] < 0) or (cyclic and edges.one_way[cell])
                ):
                    doubtful[cell >> 1] = True
