"""Connected components that are communities in their own right."""

import numpy as np

from egozones.core.cover import Cover
from egozones.kernels.communities.score import LEAST_SIZE, Graph
from egozones.kernels.communities.state import label_components
from egozones.methods.communities.search import Search


def with_islands(graph: Graph, groups: Cover, strengths: np.ndarray) -> tuple[Cover, np.ndarray]:
    """Add each component that is a clique without a group, or is small and has several.

    The search credits an edge to one group, so it cannot find a whole and its parts. Small means
    at most √(2m) nodes, in a network of m edges.
    """
    net = groups.network
    component = label_components(graph)
    sizes, ends = np.bincount(component), np.bincount(component, net.degrees)
    home = component[groups.indices[groups.indptr[:-1]]]
    held = np.bincount(home, minlength=len(sizes))
    cliques = (held == 0) & (sizes >= LEAST_SIZE) & (ends == sizes * (sizes - 1))
    wholes = (held > 1) & (sizes**2 <= 2 * net.n_edges)
    wholes[home[groups.sizes == sizes[home]]] = False  # listed already
    chosen = cliques | wholes
    if not chosen.any():
        return groups, strengths
    nodes = np.flatnonzero(chosen[component])
    islands = Cover.from_pairs(net, chosen.cumsum()[component[nodes]] - 1, nodes, chosen.sum())
    alone = Search(graph)
    alone.plant(islands, np.arange(len(islands)))
    indptr = np.append(groups.indptr, islands.indptr[1:] + len(groups.indices))
    both = Cover(net, indptr, np.append(groups.indices, islands.indices))
    return both, np.append(strengths, alone.strengths().clip(min=0))
