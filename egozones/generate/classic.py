"""The paper's three models of a growing or random network."""

import numpy as np

from egozones.core.deferred import igraph
from egozones.core.network import Network, igraph_ends, numbered
from egozones.core.seeds import igraph_seeded
from egozones.generate.checks import require, size, whole
from egozones.kernels.triadic import attach


def erdos_renyi(n: int, p: float, seed: int = 0) -> Network:
    """Link each pair of `n` nodes with probability `p`.

    >>> erdos_renyi(n=5, p=1).n_edges
    10
    """
    whole(0, n=n, seed=seed)
    require(0 <= p <= 1, "p must be from 0 to 1")
    size(n, p * n * (n - 1) / 2)
    with igraph_seeded(seed):
        graph = igraph.Graph.Erdos_Renyi(n, p)
    return Network.from_edges(numbered(n), *igraph_ends(graph))


def barabasi_albert(n: int, m: int, seed: int = 0, textbook: bool = False) -> Network:
    """Grow a network in which each new node links to `m` earlier ones, preferring hubs.

    As in the ego-zones paper, a node attracts in proportion to the links it has received, plus
    one. With `textbook`, it attracts in proportion to its degree, which makes smaller hubs.
    """
    _check_growth(n, m, seed)
    with igraph_seeded(seed):
        graph = igraph.Graph.Barabasi(
            n, m, outpref=textbook, directed=True, zero_appeal=0 if textbook else 1
        )
    return Network.from_edges(numbered(n), *igraph_ends(graph))


def triadic_closure(n: int, m: int, p: float, seed: int = 0) -> Network:
    """Grow a network by closing triangles (Bianconi et al. 2014), from a clique of m + 1 nodes.

    A new node links to a uniformly chosen node. Each of its other `m` − 1 links goes, with
    probability `p`, to a free neighbour of that first node, and otherwise to any free node.
    """
    _check_growth(n, m, seed)
    require(0 <= p <= 1, "p must be from 0 to 1")
    ends = attach(int(n), int(m), float(p), np.random.default_rng(seed))
    return Network.from_edges(numbered(n), ends[::2], ends[1::2])


def _check_growth(n: int, m: int, seed: int) -> None:
    whole(1, n=n, m=m)
    whole(0, seed=seed)
    require(m < n, "m must be less than n")
    size(n, n * m)
