"""Authors of a single paper say nothing about who else belongs together, so they come last."""

import numpy as np

from egozones.core.cover import Cover
from egozones.core.network import Network


def recurring(net: Network) -> np.ndarray:
    """Mark the nodes that share several papers with others; without papers, all nodes."""
    if net.papers is None:
        return np.ones(net.n_nodes, bool)
    joint = net.papers.indices[(net.papers.sizes > 1).repeat(net.papers.sizes)]
    return np.bincount(joint, minlength=net.n_nodes) > 1


def with_one_paper_authors(cover: Cover, recurs: np.ndarray) -> Cover:
    """Add each node that does not recur to the groups with most of its recurring neighbours."""
    if recurs.all():
        return cover
    others, net = np.flatnonzero(~recurs), cover.network.merged()
    neighbours = (net.unweighted().adjacency()[others] * recurs).astype(np.int32)
    held = (neighbours @ cover.matrix().T).tocoo()
    joins = 2 * held.data > neighbours.sum(axis=1)[held.row]
    groups = np.append(cover.owners, held.col[joins])
    return Cover.from_pairs(
        cover.network, groups, np.append(cover.indices, others[held.row[joins]]), len(cover)
    )
