"""Leiden communities (Traag, Waltman and van Eck 2019), by igraph."""

from typing import Any

import numpy as np

from egozones.core.partition import Partition
from egozones.core.seeds import igraph_seeded
from egozones.io.networks import as_network


def leiden_communities(network: Any, seed: int = 0) -> Partition:
    """Partition a network into connected communities of high modularity, using its weights.

    Parameters
    ----------
    network : Network, or anything that `as_network` takes
    seed : int, default 0
        The same seed gives the same partition, whatever the order of the input's rows.

    Returns
    -------
    Partition
        A Cover with each node in one group.

    Examples
    --------
    >>> import egozones as ez, networkx as nx
    >>> ez.leiden_communities(nx.ring_of_cliques(2, 4)).to_lists()
    [[0, 1, 2, 3], [4, 5, 6, 7]]

    References
    ----------
    V. A. Traag, L. Waltman and N. J. van Eck, "From Louvain to Leiden: guaranteeing well-connected
    communities", Scientific Reports 9, 5233 (2019). The implementation is igraph's.
    """
    net = as_network(network)
    graph, weights = net.merged().unweighted().to_igraph(), net.merged().edges()[2]
    shares = None if weights is None else (weights / weights.max(initial=0)).tolist()
    with igraph_seeded(seed):
        found = graph.community_leiden("modularity", shares)
    return Partition(net, np.array(found.membership, np.int64))
