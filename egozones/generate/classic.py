"""The paper's three models of a growing or random network."""

import numpy as np

from egozones.core.checks import whole
from egozones.core.deferred import igraph
from egozones.core.network import Network, igraph_ends, numbered
from egozones.core.seeds import igraph_seeded
from egozones.generate.checks import require, size
from egozones.kernels.triadic import attach


def erdos_renyi(n: int, p: float, seed: int = 0) -> Network:
    """Link each pair of nodes with the same probability.

    Parameters
    ----------
    n : int
        The number of nodes.
    p : float
        The probability of each link.
    seed : int, default 0

    Returns
    -------
    Network

    Examples
    --------
    >>> import egozones as ez
    >>> ez.generate.erdos_renyi(n=5, p=1)
    <Network: 5 nodes, 10 unweighted edges>

    References
    ----------
    E. N. Gilbert, "Random graphs", Annals of Mathematical Statistics 30, 1141–1144 (1959).
    """
    whole(0, n=n, seed=seed)
    require(0 <= p <= 1, "p must be from 0 to 1")
    size(n, p * n * (n - 1) / 2)
    with igraph_seeded(seed):
        graph = igraph.Graph.Erdos_Renyi(n, p)
    return Network.from_edges(numbered(n), *igraph_ends(graph))


def barabasi_albert(n: int, m: int, seed: int = 0, textbook: bool = False) -> Network:
    """Grow a network in which each new node links to earlier ones, preferring hubs.

    Parameters
    ----------
    n : int
        The number of nodes.
    m : int
        The number of links that each new node makes.
    seed : int, default 0
    textbook : bool, default False
        Let a node attract in proportion to its degree. By default it attracts by the links that it
        has received, plus one, as in the ego-zones paper. That makes larger hubs.

    Returns
    -------
    Network

    Examples
    --------
    >>> import egozones as ez
    >>> ez.generate.barabasi_albert(n=100, m=2)
    <Network: 100 nodes, 197 unweighted edges>

    References
    ----------
    A.-L. Barabási and R. Albert, "Emergence of scaling in random networks", Science 286, 509–512
    (1999).
    """
    _check_growth(n, m, seed)
    with igraph_seeded(seed):
        graph = igraph.Graph.Barabasi(
            n, m, outpref=textbook, directed=True, zero_appeal=0 if textbook else 1
        )
    return Network.from_edges(numbered(n), *igraph_ends(graph))


def triadic_closure(n: int, m: int, p: float, seed: int = 0) -> Network:
    """Grow a network by closing triangles, from a clique of m + 1 nodes.

    Parameters
    ----------
    n : int
        The number of nodes.
    m : int
        The number of links that each new node makes. The first goes to a uniformly chosen node.
    p : float
        The probability that each further link goes to a neighbour of that node, and not to any
        node.
    seed : int, default 0

    Returns
    -------
    Network

    Examples
    --------
    >>> import egozones as ez
    >>> ez.generate.triadic_closure(n=100, m=2, p=0.7)
    <Network: 100 nodes, 197 unweighted edges>

    References
    ----------
    G. Bianconi, R. K. Darst, J. Iacovacci and S. Fortunato, "Triadic closure as a basic generating
    mechanism of communities in complex networks", Physical Review E 90, 042806 (2014).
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
